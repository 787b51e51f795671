//! The six moves: their notation, and their words for someone holding the puzzle.

use std::fmt;

use super::position::Ring;
use crate::words::{grouped, shortened};

/// The most moves in a typed list, a scramble or a document.
pub const MAX_MOVES: usize = 10_000;

/// One place along a ring, or one quarter turn. It prints in the usual notation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Move {
    /// `F`: the front marbles one place left.
    #[serde(rename = "F")]
    FrontLeft,
    /// `F'`: the front marbles one place right.
    #[serde(rename = "F'")]
    FrontRight,
    /// `U`: the top marbles one place right.
    #[serde(rename = "U")]
    TopRight,
    /// `U'`: the top marbles one place left.
    #[serde(rename = "U'")]
    TopLeft,
    /// `T`: the right half a quarter turn, its top away from you.
    #[serde(rename = "T")]
    TwistAway,
    /// `T'`: the right half a quarter turn, its top toward you.
    #[serde(rename = "T'")]
    TwistToward,
}

impl Move {
    pub(crate) const ALL: [Self; 6] = [
        Self::FrontLeft,
        Self::FrontRight,
        Self::TopRight,
        Self::TopLeft,
        Self::TwistAway,
        Self::TwistToward,
    ];

    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The ring that slides, or `None` for a twist.
    pub(crate) fn ring(self) -> Option<Ring> {
        [Some(Ring::Flat), Some(Ring::Upright), None][self as usize / 2]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        MoveGroup::single(*self).fmt(f)
    }
}

/// Equal moves in a row, which a hand makes in one go. It prints as `F3'`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MoveGroup {
    pub step: Move,
    pub count: usize,
    /// How many moves come before it.
    pub first: usize,
}

impl MoveGroup {
    pub fn single(step: Move) -> Self {
        Self {
            step,
            count: 1,
            first: 0,
        }
    }

    pub fn all_in(moves: &[Move]) -> Vec<Self> {
        let mut first = 0;
        let group = |run: &[Move]| {
            first += run.len();
            Self {
                step: run[0],
                count: run.len(),
                first: first - run.len(),
            }
        };
        moves.chunk_by(Move::eq).map(group).collect()
    }

    pub fn end(self) -> usize {
        self.first + self.count
    }

    /// `3 left`, `away from you` or `half a turn`.
    pub fn direction(self) -> String {
        let way = [
            "left",
            "right",
            "right",
            "left",
            "away from you",
            "toward you",
        ][self.step as usize];
        match (self.step.ring(), self.count) {
            (Some(_), count) => format!("{count} {way}"),
            (None, 1) => way.to_owned(),
            (None, 2) => "half a turn".to_owned(),
            (None, count) => format!("{count} quarters {way}"),
        }
    }

    /// `Front marbles 3 left`.
    pub fn in_words(self) -> String {
        let part = ["Front marbles", "Top marbles", "Twist"][self.step as usize / 2];
        format!("{part} {}", self.direction())
    }
}

impl fmt::Display for MoveGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = self.step as usize;
        let count = if self.count > 1 {
            self.count.to_string()
        } else {
            String::new()
        };
        f.pad(&format!(
            "{}{count}{}",
            ["F", "U", "T"][index / 2],
            ["", "'"][index % 2]
        ))
    }
}

/// Why a text is not a list of moves.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// The text from the first thing that is not a move.
    #[error("\"{0}\" is not a move. Moves are F, U and T, with a count or ' if needed, as in F3'.")]
    NotAMove(String),
    /// The list is past the limit.
    #[error("A list may have at most {} moves.", grouped(MAX_MOVES as u64))]
    TooMany,
}

/// Reads moves such as `F T' U2`, in either case and with any apostrophe. Spaces, commas and the
/// brackets and quotes of a JSON list may stand between them.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, MovesError> {
    const PRIMES: [char; 6] = ['\'', '’', '‘', '′', '´', '`'];
    let is_gap = |c: char| c.is_whitespace() || ",;.\"[]\u{feff}".contains(c);
    let (mut moves, mut rest) = (Vec::new(), text.trim_start_matches(is_gap));
    while let Some(letter) = rest.chars().next() {
        let word = rest;
        let not_a_move =
            || MovesError::NotAMove(shortened(word.split(is_gap).next().unwrap_or(word), 20));
        let axis = "FUT"
            .find(letter.to_ascii_uppercase())
            .ok_or_else(not_a_move)?;
        rest = &word[1..];
        let suffix_end = rest.find(|c: char| !c.is_ascii_digit() && !PRIMES.contains(&c));
        let suffix;
        (suffix, rest) = rest.split_at(suffix_end.unwrap_or(rest.len()));
        let (digits, primes) = (suffix.trim_matches(PRIMES), suffix.matches(PRIMES).count());
        if primes > 1 || digits.contains(PRIMES) {
            return Err(not_a_move());
        }
        let count = if digits.is_empty() {
            1
        } else {
            digits.parse().unwrap_or(usize::MAX)
        };
        if count > MAX_MOVES - moves.len() {
            return Err(MovesError::TooMany);
        }
        moves.extend(std::iter::repeat_n(Move::ALL[2 * axis + primes], count));
        rest = rest.trim_start_matches(is_gap);
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_read_however_they_are_typed() {
        let clean = parse_moves("F' F' F' T U U").unwrap();
        for text in [
            "F3' T U2",
            "f’3,t,\r\nu2.",
            "F3′TU2",
            r#"["F'", "F'", "F'", "T", "U", "U"]"#,
        ] {
            assert_eq!(parse_moves(text).as_ref(), Ok(&clean), "{text}");
        }
        assert_eq!(itertools::join(MoveGroup::all_in(&clean), " "), "F3' T U2");
        assert_eq!(
            MoveGroup::all_in(&clean)[0].in_words(),
            "Front marbles 3 right"
        );
    }

    #[test]
    fn bad_and_endless_lists_are_refused() {
        assert_eq!(
            parse_moves("F R2 U"),
            Err(MovesError::NotAMove("R2".into()))
        );
        assert_eq!(parse_moves("F''"), Err(MovesError::NotAMove("F''".into())));
        assert_eq!(
            parse_moves("F99999999999999999999999"),
            Err(MovesError::TooMany)
        );
        assert_eq!(parse_moves("F10000 U"), Err(MovesError::TooMany));
    }
}
