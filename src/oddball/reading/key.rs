//! The answer key after a fixed plan.
//!
//! ```text
//! row = [ number ] sign sign { sign } [ remark ]      << ball 1 is light
//! ```
//!
//! A row with a sign for each weighing is checked. Any other line of a key is reported as not
//! checked, unless it could be a weighing, which is refused.

use super::cursor::Cursor;
use super::dialect::Dialect;
use super::layout::Line;
use super::lexer::{Kind, Token};
use super::opening::says_to_weigh;
use super::remark::{Remark, remark};
use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};

pub enum KeyLine {
    Row(Outcomes, Remark),
    /// It states no answer.
    Idle,
    Unchecked,
    MayWeigh,
}

/// Whether `line` starts with the outcomes of several weighings.
pub fn is_row(line: &Line) -> bool {
    let mut cursor = Cursor(line.whole);
    // On its own, == is one outcome.
    let is_doubled_sign = line.whole[0].text == "==" && !line.whole.get(1).is_some_and(is_signs);
    signs(&mut cursor).len() > 1 && !is_doubled_sign && !says_to_weigh(cursor.0)
}

/// Reads one line of the key to a plan of so many `weighings`. `is_own` says whether we wrote it.
pub fn read(line: &Line, weighings: usize, is_own: bool, dialect: Dialect) -> KeyLine {
    let mut cursor = Cursor(line.whole);
    let outcomes = signs(&mut cursor);
    if says_to_weigh(cursor.0) {
        return KeyLine::MayWeigh;
    }
    if outcomes.len() != weighings {
        let is_title = |token: &Token| token.is(Meaning::Key) || token.is(':');
        let is_header = line.tokens.iter().all(is_title) || (is_own && line.whole[0].text == "ix");
        return if is_header {
            KeyLine::Idle
        } else {
            KeyLine::Unchecked
        };
    }

    cursor.skip_pauses();
    // Our own table numbers its rows. In any other, that number may be the answer.
    if cursor.is_at_end() && is_own {
        return KeyLine::Idle;
    }
    let said = remark(&mut cursor, dialect);
    cursor.skip_pauses();
    match said {
        Some(said) if cursor.is_at_end() => KeyLine::Row(outcomes, said),
        _ => KeyLine::Unchecked,
    }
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
