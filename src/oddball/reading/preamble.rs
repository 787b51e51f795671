//! The lines with which our own text output states its puzzle, before the plan.

use itertools::Itertools;

use super::error::{Cause, Fault};
use super::layout::{self, Line};
use super::lexer::{self, Kind, numbered_lines, written_out};
use super::rule_table::{
    CHECKING_FOR, CORRECT_TOTAL, INCORRECT_TOTAL, PLAN_HEADING, Rule, SOLUTION_HEADING, SOLVING_FOR,
};
use super::submission::Submission;
use crate::oddball::rules::variant::{Goal, Odd};
use crate::words::parse_count;

/// The rules lie within this many lines, even after a mail program has wrapped them.
const MOST_LINES: usize = 60;
/// A shorter line was not wrapped, unless the next starts with a small letter.
const SHORTEST_WRAPPED: usize = 50;
/// The rules are followed by a headline and its reason, and then by any faults of the plan.
const PARAGRAPHS_OF_THE_ANSWER: usize = 2;
const STARTS_OF_FAULTS: [&str; 3] = ["Weighing ", "Line ", "It can't tell "];

/// Fills in what the user has not given from the puzzle that the text states, if it states one.
pub fn with_stated_puzzle(mut given: Submission) -> Result<Submission, Fault> {
    let start = numbered_lines(&given.text).take(MOST_LINES);
    let start = start.map(|(_, line)| line).join("\n");
    let tokens = lexer::tokens(&start, &given.leave_out);
    let lines = layout::lines(&tokens);
    let Some(balls) = lines.first().and_then(balls_stated_in) else {
        return Ok(given);
    };
    let refusal = |cause: Cause| cause.in_line(lines[0].number);
    let stated = balls.into();
    if let Some(given) = given.balls.filter(|&given| given != stated) {
        return Err(refusal(Cause::OtherCount { stated, given }));
    }
    given.balls = Some(stated);

    let prose = lines[1..].iter().map(unquoted).join(" ");
    let rules = prose
        .split_inclusive('.')
        .map(str::trim)
        .map(Rule::stated_by);
    let mut stated_odd = Odd::Either;
    for stated in rules {
        let (rule, filling) = stated.ok_or_else(|| refusal(Cause::UnknownRule))?;
        match rule {
            Rule::OneOdd(odd) => stated_odd = odd,
            Rule::MaybeOneOdd(odd) => {
                stated_odd = odd;
                given.variant.maybe_none = true;
            }
            Rule::TwoOdd(odd) => {
                stated_odd = odd;
                given.twists = given.twists.with_two_odd(true);
            }
            Rule::KnownOfOne | Rule::KnownOfSeveral => return Err(refusal(Cause::StartsFromKnown)),
            Rule::Spare => given.spare = given.spare.or(Some(filling.to_owned())),
            Rule::Lie => given.twists = given.twists.with_lie(true),
            Rule::PanLimit => {
                let limit = leading_count(filling).ok_or_else(|| refusal(Cause::UnknownRule))?;
                let limit = given.twists.pan_limit().unwrap_or(limit);
                given.twists = given.twists.with_pan_limit(Some(limit));
            }
            Rule::Task { goal, .. } => {
                // Where the direction is known, the task never asks for it.
                if goal == Goal::Find && stated_odd == Odd::Either {
                    given.variant.goal = Goal::Find;
                }
                break;
            }
        }
    }
    if ![Odd::Either, stated_odd].contains(&given.variant.odd) {
        return Err(refusal(Cause::OtherDirection));
    }
    given.variant.odd = stated_odd;
    Ok(given)
}

/// How many of the `lines` our own output has before its plan, or before a line that someone has
/// added. Any other text has none.
pub fn lines_before_the_plan(lines: &[Line]) -> usize {
    if lines.first().and_then(balls_stated_in).is_none() {
        return 0;
    }
    let paragraphs = lines[1..].chunk_by(|line, next| {
        let text = unquoted(line);
        let goes_on =
            text.len() >= SHORTEST_WRAPPED || unquoted(next).starts_with(char::is_lowercase);
        goes_on && !text.ends_with('.')
    });

    let mut count = 1;
    let mut answer_left = PARAGRAPHS_OF_THE_ANSWER;
    for paragraph in paragraphs {
        let text = paragraph.iter().map(unquoted).join(" ");
        if [SOLUTION_HEADING, PLAN_HEADING].contains(&text.as_str()) {
            return count + 1;
        }
        let mut sentences = text.split_inclusive('.').map(str::trim);
        let is_known = sentences.all(|sentence| Rule::stated_by(sentence).is_some())
            || STARTS_OF_FAULTS.iter().any(|start| text.starts_with(start));
        match answer_left {
            _ if is_known => {}
            0 => break,
            _ => answer_left -= 1,
        }
        count += paragraph.len();
    }
    count
}

/// A wrapped line may start with a number and a full stop, so only a quote's marks are margin here.
fn unquoted(line: &Line) -> String {
    let text = written_out(line.whole);
    text.trim_start_matches(['>', ' ']).to_owned()
}

/// Whether `line` is one of the last two of our own output.
pub fn is_total(line: &Line) -> bool {
    let [words @ .., count] = line.tokens else {
        return false;
    };
    // Most lines fail the first two tests, which spares writing them out.
    count.is(Kind::Number)
        && words.last().is_some_and(|colon| colon.is(':'))
        && [CORRECT_TOTAL, INCORRECT_TOTAL]
            .map(str::trim_end)
            .contains(&written_out(words).as_str())
}

/// The 12 of "Solving for 12 balls and 3 weighings."
fn balls_stated_in(line: &Line) -> Option<u32> {
    let text = written_out(line.tokens);
    let starts = [SOLVING_FOR, CHECKING_FOR];
    let size = starts.iter().find_map(|start| text.strip_prefix(start))?;
    let is_size =
        |word: &str| word.parse::<u32>().is_ok() || ["balls", "and", "weighings"].contains(&word);
    leading_count(size).filter(|_| size.trim_end_matches('.').split(' ').all(is_size))
}

/// The number in "12 balls".
fn leading_count(words: &str) -> Option<u32> {
    parse_count(words.split(' ').next()?).ok()?.try_into().ok()
}
