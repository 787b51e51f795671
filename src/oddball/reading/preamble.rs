//! The lines with which our own text output states its puzzle, before the plan.

use itertools::Itertools;

use super::error::{Cause, Fault};
use super::layout::{self, Line};
use super::lexer::{self, Kind, written_out};
use super::rule_table::{
    CHECKING_FOR, CORRECT_TOTAL, INCORRECT_TOTAL, PLAN_HEADING, Rule, SOLUTION_HEADING, SOLVING_FOR,
};
use super::submission::Submission;
use crate::oddball::rules::variant::{Goal, Odd};
use crate::words::{lines_of, parse_count};

/// The rules lie within this many lines, even after a mail program has wrapped them.
const MOST_LINES: usize = 60;

/// Fills in what the user has not given from the puzzle that the text states, if it states one.
pub fn with_stated_puzzle(mut given: Submission) -> Result<Submission, Fault> {
    let start = lines_of(&given.text).take(MOST_LINES).join("\n");
    let tokens = lexer::tokens(&start);
    let lines = layout::lines(&tokens);
    let Some(size) = lines.first().and_then(size_stated_in) else {
        return Ok(given);
    };
    given.balls = given.balls.or(leading_count(&size).map(u64::from));

    // A wrapped line may start with a number and a full stop, so only a quote's marks are margin here.
    let unquoted = |line: &Line| {
        written_out(line.whole)
            .trim_start_matches(['>', ' '])
            .to_owned()
    };
    let prose = lines.iter().map(unquoted).join(" ");
    let rules = (prose.split_inclusive('.'))
        .map(|sentence| Rule::stated_by(sentence.trim()))
        .skip_while(|stated| !stated.is_some_and(|(rule, _)| rule.is_premise()));

    let refusal = |cause: Cause| cause.in_line(lines[0].number);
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
                given.twists = given
                    .twists
                    .with_pan_limit(given.twists.pan_limit().or(Some(limit)));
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
    if given.variant.odd == Odd::Either {
        given.variant.odd = stated_odd;
    }
    Ok(given)
}

/// How many of the `lines` our own output has up to the heading of its plan. Any other text has none.
pub fn lines_before_the_plan(lines: &[Line]) -> usize {
    let is_heading =
        |line: &Line| [SOLUTION_HEADING, PLAN_HEADING].contains(&written_out(line.tokens).as_str());
    let heading = lines
        .first()
        .and_then(size_stated_in)
        .and_then(|_| lines.iter().position(is_heading));
    heading.map_or(0, |index| index + 1)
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

/// What follows the opening words, such as "12 balls and 3 weighings."
fn size_stated_in(line: &Line) -> Option<String> {
    let text = written_out(line.tokens);
    let size = [SOLVING_FOR, CHECKING_FOR]
        .into_iter()
        .find_map(|words| text.strip_prefix(words))?;
    Some(size.to_owned())
}

/// The number in "12 balls".
fn leading_count(words: &str) -> Option<u32> {
    parse_count(words.split(' ').next()?).ok()?.try_into().ok()
}
