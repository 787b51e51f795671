//! An answer written at the end of a branch.

use super::name::Name;
use super::token::is_among;
use crate::oddball::case::Direction;

/// Words that say nothing in an answer.
const FILLERS: [&str; 4] = ["ball", "coin", "is", "odd"];

#[derive(Debug, Clone, Copy)]
pub enum Claim {
    Odd(Name, Option<Direction>),
    AllGood,
}

impl Claim {
    /// Reads `Ball 7 is heavy`, `7 light`, `7+`, `7` or `none`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_end_matches('.');
        if is_among(text, &["none", "no ball is odd"]) {
            return Some(Self::AllGood);
        }

        let signed = Direction::BOTH
            .into_iter()
            .find(|direction| text.ends_with(direction.sign()));
        let unsigned = match signed {
            Some(_) => &text[..text.len() - 1],
            None => text,
        };
        let mut words = unsigned
            .split_whitespace()
            .filter(|word| !is_among(word, &FILLERS));

        let name = Name::of(words.next()?)?;
        let direction = match words.next() {
            None => signed,
            Some(word) if signed.is_none() => Some(direction_in(word)?),
            Some(_) => return None,
        };
        let is_all_read = words.next().is_none();
        is_all_read.then_some(Self::Odd(name, direction))
    }
}

fn direction_in(word: &str) -> Option<Direction> {
    if is_among(word, &["heavy", "heavier"]) {
        Some(Direction::Heavy)
    } else if is_among(word, &["light", "lighter"]) {
        Some(Direction::Light)
    } else {
        None
    }
}
