//! An answer written at the end of a branch.

use itertools::Itertools;

use super::name::Name;
use super::pans::Style;
use super::vocabulary::{Meaning, Phrase};
use crate::oddball::case::Direction;

#[derive(Debug, Clone, Copy)]
pub enum Claim {
    /// One ball, or two.
    Odd(Name, Option<Name>, Option<Direction>),
    AllGood,
}

impl Claim {
    /// Reads `Ball 7 is heavy`, `the fake is coin 7`, `7 light`, `7+`, `7` or `none`. Where two
    /// balls are odd, it also reads `3+ 7+` and `Balls 3 and 7 are heavy`.
    pub fn read(phrase: Phrase, style: Style) -> Option<Self> {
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

        let mut names = Vec::new();
        let mut directions = Vec::new();
        let mut signs = 0;
        for word in phrase.words {
            match word.meaning {
                Meaning::Number | Meaning::Unknown => names.push(Name::of(word.text)?),
                Meaning::Weighs(way) => directions.push(way),
                Meaning::Mark(sign @ ('+' | '-')) => {
                    signs += 1;
                    directions.push(if sign == '+' {
                        Direction::Heavy
                    } else {
                        Direction::Light
                    });
                }
                Meaning::Filler
                | Meaning::Ball
                | Meaning::Odd
                | Meaning::And
                | Meaning::Mark(':' | ',' | '#' | '*') => {}
                _ => return None,
            }
        }

        match (&names[..], &directions[..]) {
            (&[name], [] | [_]) => Some(Self::Odd(name, None, directions.pop())),
            // A lone sign between two balls, as in `1-2`, is no direction.
            (&[one, other], [] | [_] | [_, _])
                if style.has_two_odd
                    && signs != 1
                    && one.folded() != other.folded()
                    && directions.iter().all_equal() =>
            {
                Some(Self::Odd(one, Some(other), directions.pop()))
            }
            _ => None,
        }
    }

    pub fn names(self) -> impl Iterator<Item = Name> {
        match self {
            Self::Odd(one, other, _) => [Some(one), other],
            Self::AllGood => [None, None],
        }
        .into_iter()
        .flatten()
    }

    /// The same with heavy and light exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Odd(one, other, direction) => {
                Self::Odd(one, other, direction.map(Direction::opposite))
            }
            Self::AllGood => self,
        }
    }
}
