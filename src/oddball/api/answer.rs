//! An answer that names one ball at most.

use std::fmt;
use std::str::FromStr;

use crate::oddball::rules::case::{Ball, Direction, OddBalls};
use crate::oddball::rules::conclusion::Conclusion;
use crate::words::shortened;

/// The most characters of the input that a parse error quotes.
const MOST_QUOTED: usize = 20;

/// What a plan concludes. It parses from and prints as `7+`, `7-`, `7` or `none`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// This ball is odd. The direction is absent if it was not learnt.
    Odd(Ball, Option<Direction>),
    /// No ball is odd.
    AllGood,
}

impl Answer {
    /// Panics if `conclusion` names two balls. A [`Problem`](crate::oddball::Problem) that callers
    /// can get hold of has no twist, and so one odd ball at most.
    pub(super) fn of(conclusion: Conclusion) -> Self {
        match conclusion {
            Conclusion::Odd(OddBalls::One(ball), direction) => Self::Odd(ball, direction),
            Conclusion::AllGood => Self::AllGood,
            Conclusion::Odd(OddBalls::Two(_), _) => unreachable!("a problem has one odd ball"),
        }
    }

    pub(crate) fn conclusion(self) -> Conclusion {
        match self {
            Self::Odd(ball, direction) => Conclusion::single(ball, direction),
            Self::AllGood => Conclusion::AllGood,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.conclusion().fmt(f)
    }
}

impl FromStr for Answer {
    // Callers may name this type, so it stays a string.
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let conclusion =
            Conclusion::of_symbols(text).filter(|conclusion| conclusion.odd_balls().len() <= 1);
        conclusion
            .map(Self::of)
            .ok_or_else(|| format!("\"{}\" is not an answer", shortened(text, MOST_QUOTED)))
    }
}
