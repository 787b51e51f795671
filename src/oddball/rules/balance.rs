//! The balance: what is put on it, and how it falls.

use std::cmp::Ordering;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::case::{Ball, Case, Direction};
use super::outcome::Outcome;

/// How the balance falls in `case`, with even pans and each ball at its `place`.
///
/// The verifier, the games and the solvers all take the rule from here. The searches only count
/// ahead how many cases would give each outcome.
#[inline]
pub fn fall(case: Case, place: impl Fn(Ball) -> Place) -> Outcome {
    let excess_weight = match case.direction() {
        Some(Direction::Heavy) => 1,
        Some(Direction::Light) => -1,
        None => 0,
    };
    let mut left_minus_right = 0;
    for &ball in case.odd_balls() {
        let side = match place(ball) {
            Place::Left => 1,
            Place::Right => -1,
            Place::Aside => 0,
        };
        left_minus_right += side * excess_weight;
    }

    match left_minus_right.cmp(&0) {
        Ordering::Less => Outcome::LeftLighter,
        Ordering::Equal => Outcome::Balanced,
        Ordering::Greater => Outcome::LeftHeavier,
    }
}

/// Where a ball is during one weighing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Left,
    Right,
    Aside,
}

impl Place {
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Aside];

    /// How the balance falls when the only odd ball is here.
    #[inline]
    pub fn outcome(self, direction: Direction) -> Outcome {
        fall(Case::single(0, direction), |_| self)
    }

    /// Where the only odd ball must be for the balance to give `outcome`.
    pub fn giving(outcome: Outcome, direction: Direction) -> Self {
        Self::ALL
            .into_iter()
            .find(|place| place.outcome(direction) == outcome)
            .expect("the three places give the three outcomes")
    }
}

/// One use of the balance.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weighing {
    /// The balls on the left pan.
    pub left: Vec<Ball>,
    /// The balls on the right pan.
    pub right: Vec<Ball>,
}

impl Weighing {
    /// The weighing that puts ball number `i` at the `i`th place.
    pub(crate) fn from_places(places: impl IntoIterator<Item = Place>) -> Self {
        let mut weighing = Self::default();
        for (ball, place) in (0..).zip(places) {
            match place {
                Place::Left => weighing.left.push(ball),
                Place::Right => weighing.right.push(ball),
                Place::Aside => {}
            }
        }
        weighing
    }

    /// Every ball on the balance, with its pan.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (Ball, Place)> + '_ {
        let left = self.left.iter().map(|&ball| (ball, Place::Left));
        let right = self.right.iter().map(|&ball| (ball, Place::Right));
        left.chain(right)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.left.is_empty() && self.right.is_empty()
    }

    pub(crate) fn is_even(&self) -> bool {
        self.left.len() == self.right.len()
    }

    #[must_use]
    pub(crate) fn sorted(mut self) -> Self {
        self.left.sort_unstable();
        self.right.sort_unstable();
        self
    }

    /// Whether it uses only the first `balls`, and none of them twice.
    pub(crate) fn fits(&self, balls: u32) -> bool {
        let mut placed = self.placed().map(|(ball, _)| ball);
        self.placed().all(|(ball, _)| ball < balls) && placed.all_unique()
    }

    /// Where `ball` is. The pans must be sorted.
    pub(crate) fn place_of(&self, ball: Ball) -> Place {
        if self.left.binary_search(&ball).is_ok() {
            Place::Left
        } else if self.right.binary_search(&ball).is_ok() {
            Place::Right
        } else {
            Place::Aside
        }
    }
}

/// A weighing stored as the place of each ball, indexed by ball number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Loading(Vec<Place>);

impl Loading {
    /// A loading with all the `balls` set aside.
    pub fn empty(balls: u32) -> Self {
        Self(vec![Place::Aside; balls as usize])
    }

    pub fn of(weighing: &Weighing, balls: u32) -> Self {
        let mut loading = Self::empty(balls);
        for (ball, pan) in weighing.placed() {
            loading.put(ball, pan);
        }
        loading
    }

    pub fn balls(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline]
    pub fn place(&self, ball: Ball) -> Place {
        self.0[ball as usize]
    }

    pub fn put(&mut self, ball: Ball, place: Place) {
        self.0[ball as usize] = place;
    }

    pub fn set_aside(&self) -> Vec<Ball> {
        (0..self.balls())
            .filter(|&ball| self.place(ball) == Place::Aside)
            .collect()
    }

    pub fn weighing(&self) -> Weighing {
        Weighing::from_places(self.0.iter().copied())
    }

    #[inline]
    pub fn outcome(&self, case: Case) -> Outcome {
        fall(case, |ball| self.place(ball))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::rules::case::OddBalls;

    #[test]
    fn the_pan_with_more_excess_weight_sinks() {
        let weighing = Weighing {
            left: vec![0, 1],
            right: vec![2, 3],
        };
        let loading = Loading::of(&weighing, 5);
        let pair = |balls, direction| Case::Odd(OddBalls::Two(balls), direction);

        for (case, expected) in [
            (Case::single(0, Direction::Heavy), Outcome::LeftHeavier),
            (Case::single(0, Direction::Light), Outcome::LeftLighter),
            (Case::single(2, Direction::Light), Outcome::LeftHeavier),
            (Case::single(4, Direction::Heavy), Outcome::Balanced),
            (Case::AllGood, Outcome::Balanced),
            (pair([1, 2], Direction::Heavy), Outcome::Balanced),
            (pair([2, 4], Direction::Heavy), Outcome::LeftLighter),
        ] {
            assert_eq!(loading.outcome(case), expected, "{case:?}");
        }
    }
}
