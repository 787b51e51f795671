//! The lines with which our own text output states its puzzle, before the plan.

use itertools::Itertools;

use super::error::{Cause, Fault};
use super::layout::{self, Line};
use super::lexer::{self, Kind, written_out};
use crate::oddball::submission::Submission;
use crate::oddball::twists::Twists;
use crate::oddball::variant::{Goal, Odd, Variant};
use crate::words::{lines_of, parse_count};

const OPENINGS: [&str; 2] = ["Solving for ", "Checking a plan for "];
const PLAN_HEADINGS: [&str; 2] = ["Solution", "Plan"];
const PREMISES: [&str; 2] = ["One ball ", "Two balls "];
/// The last sentence of the rules starts so.
const TASK: &str = "Find the odd ball";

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
    let balls = size.split(' ').next().and_then(|count| count.parse().ok());
    given.balls = given.balls.or(balls);

    // A wrapped line may start with a number and a full stop, which is no margin here.
    let sentences = |line: &Line| written_out(line.whole);
    let prose = lines.iter().map(sentences).join(" ");
    let Some(rules) = rules_in(&prose) else {
        return Ok(given);
    };
    if rules.contains(':') {
        return Err(Cause::StartsFromKnown.in_line(lines[0].number));
    }
    let spare = rules
        .split_once(" is a spare")
        .and_then(|(before, _)| before.rsplit(' ').next());
    given.spare = given.spare.or(spare.map(str::to_owned));
    given.twists = with_stated_twists(given.twists, rules);
    given.variant = with_stated_variant(given.variant, rules);
    Ok(given)
}

/// How many of the `lines` our own output has up to the heading of its plan. Any other text has none.
pub fn lines_before_the_plan(lines: &[Line]) -> usize {
    let is_heading = |line: &Line| matches!(line.tokens, [word, colon] if colon.is(':') && PLAN_HEADINGS.contains(&word.text));
    let heading = lines
        .first()
        .and_then(size_stated_in)
        .and_then(|_| lines.iter().position(is_heading));
    heading.map_or(0, |index| index + 1)
}

/// Whether `line` is like the last of our own output, "Total incorrect results: 0".
pub fn is_total(line: &Line) -> bool {
    matches!(line.tokens, [total, _, results, _, count]
        if total.text == "Total" && results.text == "results" && count.is(Kind::Number))
}

/// What follows the opening words, such as "12 balls and 3 weighings."
fn size_stated_in(line: &Line) -> Option<String> {
    let text = written_out(line.tokens);
    let size = OPENINGS.iter().find_map(|words| text.strip_prefix(words))?;
    Some(size.to_owned())
}

fn rules_in(prose: &str) -> Option<&str> {
    let start = PREMISES
        .iter()
        .filter_map(|words| prose.find(words))
        .min()?;
    let rules = &prose[start..];
    let task = rules.find(TASK)?;
    let end = task + rules[task..].find('.')?;
    Some(&rules[..=end])
}

fn with_stated_twists(given: Twists, rules: &str) -> Twists {
    let pan_limit = rules
        .split_once("A pan holds at most ")
        .and_then(|(_, rest)| parse_count(rest.split(' ').next()?).ok())
        .and_then(|limit| limit.try_into().ok());
    Twists::default()
        .with_two_odd(given.has_two_odd() || rules.starts_with("Two"))
        .with_lie(given.has_lie() || rules.contains("may lie"))
        .with_pan_limit(given.pan_limit().or(pan_limit))
}

fn with_stated_variant(given: Variant, rules: &str) -> Variant {
    let odd = match (rules.contains("heavier"), rules.contains("lighter")) {
        (true, false) => Odd::Heavy,
        (false, true) => Odd::Light,
        _ => Odd::Either,
    };
    let asks_only_for_the_ball = odd == Odd::Either && !rules.contains("say whether");

    let mut variant = given;
    if given.odd == Odd::Either {
        variant.odd = odd;
    }
    if asks_only_for_the_ball {
        variant.goal = Goal::Find;
    }
    variant.maybe_none |= rules.starts_with("One ball may");
    variant
}
