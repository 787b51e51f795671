//! What a plan says at its end.

use std::fmt;

use itertools::Itertools;

use super::case::{Ball, Case, Direction, OddBalls};
use super::variant::Goal;

/// An answer about any number of balls. It prints as `7+`, `7`, `3- 7-` or `none`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    /// The direction is absent if it was not learnt.
    Odd(OddBalls, Option<Direction>),
    AllGood,
}

impl Conclusion {
    /// The conclusion that `ball` alone is odd.
    pub fn single(ball: Ball, direction: Option<Direction>) -> Self {
        Self::Odd(OddBalls::One(ball), direction)
    }

    /// The one conclusion that is right for all of `cases`, if there is one.
    pub fn settling(cases: impl IntoIterator<Item = Case>, goal: Goal) -> Option<Self> {
        let mut cases = cases.into_iter();
        let first = cases.next()?;
        let Some(second) = cases.next() else {
            return Some(first.into());
        };

        // Only two cases can share a conclusion: the same balls, heavy and light.
        let undirected = Self::from(first).without_direction();
        let is_shared = cases.next().is_none() && undirected.is_right_for(second, goal);
        is_shared.then_some(undirected)
    }

    pub fn is_right_for(self, case: Case, goal: Goal) -> bool {
        let truth = Self::from(case);
        self == truth || (goal == Goal::Find && self == truth.without_direction())
    }

    /// The conclusion if heavy and light were exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Odd(balls, direction) => Self::Odd(balls, direction.map(Direction::opposite)),
            Self::AllGood => self,
        }
    }

    fn without_direction(self) -> Self {
        match self {
            Self::Odd(balls, _) => Self::Odd(balls, None),
            Self::AllGood => Self::AllGood,
        }
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn of_symbols(text: &str) -> Option<Self> {
        if text == "none" {
            return Some(Self::AllGood);
        }
        let read_one = |word: &str| {
            let direction = Direction::BOTH
                .into_iter()
                .find(|direction| word.ends_with(direction.sign()));
            let number = &word[..word.len() - usize::from(direction.is_some())];
            Some((number.parse::<Ball>().ok()?, direction))
        };
        let Some((first, second)) = text.split_once(' ') else {
            return read_one(text).map(|(ball, direction)| Self::single(ball, direction));
        };
        let (low, direction) = read_one(first)?;
        let (high, others_direction) = read_one(second)?;
        (low < high && direction == others_direction)
            .then_some(Self::Odd(OddBalls::Two([low, high]), direction))
    }

    pub fn odd_balls(&self) -> &[Ball] {
        match self {
            Self::Odd(balls, _) => balls.as_slice(),
            Self::AllGood => &[],
        }
    }

    /// The short form, with `label` for each ball.
    pub fn in_symbols(self, label: impl Fn(Ball) -> String) -> String {
        let Self::Odd(balls, direction) = self else {
            return "none".to_owned();
        };
        let signed = |&ball: &Ball| {
            let mut symbol = label(ball);
            symbol.extend(direction.map(Direction::sign));
            symbol
        };
        balls.as_slice().iter().map(signed).join(" ")
    }
}

impl From<Case> for Conclusion {
    fn from(case: Case) -> Self {
        match case {
            Case::Odd(balls, direction) => Self::Odd(balls, Some(direction)),
            Case::AllGood => Self::AllGood,
        }
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_symbols(|ball| ball.to_string()))
    }
}
