//! An answer written at the end of a branch.

use super::name::Name;
use super::vocabulary::{Meaning, Phrase};
use crate::oddball::case::Direction;

#[derive(Debug, Clone, Copy)]
pub enum Claim {
    Odd(Name, Option<Direction>),
    AllGood,
}

impl Claim {
    /// Reads `Ball 7 is heavy`, `the fake is coin 7`, `7 light`, `7+`, `7` or `none`.
    pub fn read(phrase: Phrase) -> Option<Self> {
        let all_good = [
            "none",
            "no ball is odd",
            "no fake",
            "all are good",
            "all good",
        ];
        if all_good
            .iter()
            .any(|words| words.eq_ignore_ascii_case(phrase.text()))
        {
            return Some(Self::AllGood);
        }

        let mut name = None;
        let mut direction = None;
        for word in phrase.words {
            let is_repeat = match word.meaning {
                Meaning::Number | Meaning::Unknown => name.replace(Name::of(word.text)?).is_some(),
                Meaning::Weighs(way) => direction.replace(way).is_some(),
                Meaning::Mark('+') => direction.replace(Direction::Heavy).is_some(),
                Meaning::Mark('-') => direction.replace(Direction::Light).is_some(),
                Meaning::Filler
                | Meaning::Ball
                | Meaning::Odd
                | Meaning::And
                | Meaning::Mark(':' | ',' | '#' | '*') => false,
                _ => return None,
            };
            if is_repeat {
                return None;
            }
        }
        Some(Self::Odd(name?, direction))
    }

    /// The same with heavy and light exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Odd(name, Some(Direction::Heavy)) => Self::Odd(name, Some(Direction::Light)),
            Self::Odd(name, Some(Direction::Light)) => Self::Odd(name, Some(Direction::Heavy)),
            other => other,
        }
    }
}
