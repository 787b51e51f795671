//! The answer key after a fixed plan.
//!
//! ```text
//! row = [ number ] sign sign { sign } [ remark ]      << ball 1 is light
//! ```
//!
//! A row with a sign for each weighing is checked. A row in another notation, such as
//! `LL means ball 1`, is reported as not checked. Any other line is refused.

use super::cursor::Cursor;
use super::dialect::Dialect;
use super::layout::Line;
use super::lexer::{Kind, Token};
use super::remark::{Remark, remark};
use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};

pub enum KeyLine {
    Row(Outcomes, Remark),
    /// It states no answer.
    Idle,
    Unchecked,
    /// It is no part of a key.
    Foreign,
}

/// Whether `line` starts with the outcomes of several weighings.
pub fn is_row(line: &Line) -> bool {
    let mut cursor = Cursor(line.whole);
    // On its own, == is one outcome.
    let is_doubled_sign = line.whole[0].text == "==" && !line.whole.get(1).is_some_and(is_signs);
    signs(&mut cursor).len() > 1 && !is_doubled_sign
}

/// Reads one line of the key to a plan of so many `weighings`.
pub fn read(line: &Line, weighings: usize, dialect: Dialect) -> KeyLine {
    let mut cursor = Cursor(line.whole);
    let outcomes = signs(&mut cursor);
    cursor.skip_pauses();
    let has_no_answer = cursor.is_at_end();
    let said = remark(&mut cursor, dialect);
    cursor.skip_pauses();

    let is_title = |token: &Token| token.is(Meaning::Key) || token.is(':');
    let starts_with = |words| dialect.is_our_own && line.whole[0].is_among(words);
    match said {
        Some(said) if outcomes.len() == weighings && cursor.is_at_end() => {
            KeyLine::Row(outcomes, said)
        }
        // Our own table numbers its rows. In any other, that number may be the answer.
        _ if has_no_answer && dialect.is_our_own => KeyLine::Idle,
        _ if line.tokens.iter().all(is_title) || starts_with("ix") => KeyLine::Idle,
        _ if starts_with("Test W Truth") || is_coded_row(line, weighings) => KeyLine::Unchecked,
        _ => KeyLine::Foreign,
    }
}

/// Whether `line` has a sign, a letter or a word for each outcome, and beside those only an answer.
fn is_coded_row(line: &Line, weighings: usize) -> bool {
    use Meaning::{Aside, Good, Keep, Level, Moves, Not, Side, Unknown, Versus, Weigh};

    let outcomes_in = |token: &Token| match token.meaning() {
        _ if is_signs(token) => Some(token.chars().count()),
        Some(Side(_) | Level | Moves(_)) => Some(1),
        Some(Unknown) if token.is_among("means") => Some(0),
        Some(Unknown) if token.is_in_capitals() => {
            Some(token.chars().count()).filter(|count| [1, weighings].contains(count))
        }
        Some(Unknown | Versus | Weigh | Not | Good | Keep | Aside) => None,
        _ => Some(0),
    };
    let outcomes: Option<usize> = line.whole.iter().map(outcomes_in).sum();
    outcomes.is_some_and(|count| count >= weighings)
}

/// Signs that touch are one token if they make an arrow or the like, such as `=>`.
fn is_signs(token: &Token) -> bool {
    token.chars().all(|sign| "<=>".contains(sign))
}

fn signs(cursor: &mut Cursor) -> Outcomes {
    let is_idle = |token: &Token| matches!(token.kind, Kind::Open | Kind::Mark(',' | '|'));
    cursor.skip(|token| is_idle(token) || token.is('-') || token.is('*'));
    cursor.take(Kind::Number);

    let mut outcomes = Vec::new();
    while let Some(token) = cursor.attempt(|cursor| {
        cursor.skip(is_idle);
        cursor.take_if(is_signs)
    }) {
        outcomes.extend(
            token
                .chars()
                .filter_map(|sign| Outcome::of_symbol(&sign.to_string())),
        );
    }
    outcomes.into_iter().take(MAX_WEIGHINGS).collect()
}
