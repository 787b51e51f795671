//! What is asked: the balls, and what is known of them.

use itertools::{Either, Itertools};

use super::balance::Weighing;
use super::case::{Ball, Case, OddBalls};
use super::room::{Unit, ways_needed};
use super::suspicion::{Counts, Suspicion};
use super::twists::{TwistError, Twists};
use super::variant::{Odd, Variant};
use crate::words::grouped;

/// The most balls in a puzzle.
pub const MAX_BALLS: u32 = 100_000;

/// Why a puzzle can't be posed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// Too few or too many balls.
    #[error("There must be 1 to {} balls, not {}.", grouped(MAX_BALLS), grouped(*.0))]
    Balls(u64),
    /// A state whose counts don't add up.
    #[error("The four counts add up to {total}, but there are {balls} balls.")]
    StateTotal {
        /// The sum of the counts.
        total: u64,
        /// The balls in the puzzle.
        balls: u32,
    },
    /// A state in which all balls are good.
    #[error("At least one ball must not be known to be good.")]
    NoSuspect,
    /// A state together with a known direction.
    #[error(
        "What is known already says which balls may be heavy or light, so the odd ball must be \
         \"either\"."
    )]
    StateWithDirection,
}

/// Why a puzzle can't be posed with all its options.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PosingError {
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error(transparent)]
    Twists(#[from] TwistError),
}

/// A puzzle within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    balls: u32,
    variant: Variant,
    state: Option<Counts>,
    /// The public API never sets these, and hands out no problem that has any.
    twists: Twists,
}

impl Problem {
    /// A puzzle in which every ball is under suspicion.
    pub fn new(balls: u64, variant: Variant) -> Result<Self, ProblemError> {
        match u32::try_from(balls) {
            Ok(balls @ 1..=MAX_BALLS) => Ok(Self {
                balls,
                variant,
                state: None,
                twists: Twists::default(),
            }),
            _ => Err(ProblemError::Balls(balls)),
        }
    }

    /// The same puzzle, resumed from what is already known. The lowest-numbered balls are the
    /// unknown ones, followed by those that may be heavy, those that may be light, and the good
    /// ones.
    pub fn starting_from(self, state: Counts) -> Result<Self, ProblemError> {
        if state.total() != u64::from(self.balls) {
            return Err(ProblemError::StateTotal {
                total: state.total(),
                balls: self.balls,
            });
        }
        if state.suspects() == 0 {
            return Err(ProblemError::NoSuspect);
        }
        if self.variant.odd != Odd::Either {
            return Err(ProblemError::StateWithDirection);
        }
        Ok(Self {
            state: Some(state),
            ..self
        })
    }

    /// The number of balls, without the spare.
    pub fn balls(&self) -> u32 {
        self.balls
    }

    /// Which variant of the puzzle this is.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The state that the puzzle resumes from, if any.
    pub fn state(&self) -> Option<Counts> {
        self.state
    }

    /// A puzzle with every option that the app and its files have, or why there is none.
    pub(crate) fn posed(
        balls: u64,
        variant: Variant,
        state: Option<Counts>,
        twists: Twists,
    ) -> Result<Self, PosingError> {
        let mut problem = Self::new(balls, variant)?;
        if let Some(state) = state {
            problem = problem.starting_from(state)?;
        }
        Ok(problem.twisted(twists)?)
    }

    /// The same puzzle, made harder by any `twists`.
    pub(crate) fn twisted(self, twists: Twists) -> Result<Self, TwistError> {
        if twists.are_any() {
            twists.check(self.balls, self.variant)?;
            if self.state.is_some() {
                return Err(TwistError::NotCovered("a start from what is already known"));
            }
        }
        Ok(Self { twists, ..self })
    }

    pub(crate) fn twists(&self) -> Twists {
        self.twists
    }

    pub(crate) fn is_harder(&self) -> bool {
        self.twists.are_any()
    }

    /// How many balls are odd, if any is.
    pub(crate) fn odd_balls(&self) -> u32 {
        self.twists.odd_balls()
    }

    /// The `chosen` balls as the odd ones, if there are as many of them as the puzzle has.
    pub(crate) fn as_odd_balls(&self, chosen: &[Ball]) -> Option<OddBalls> {
        match (chosen, self.odd_balls()) {
            (&[ball], 1) => Some(OddBalls::One(ball)),
            (&[one, other], 2) => Some(OddBalls::pair(one, other)),
            _ => None,
        }
    }

    pub(crate) fn unit(&self) -> Unit {
        if self.twists.has_lie() {
            Unit::Way
        } else {
            Unit::Case
        }
    }

    /// The most balls that can be on a pan. It is at least 1.
    pub(crate) fn pan_capacity(&self) -> u32 {
        (self.available() / 2).clamp(1, self.twists.pan_limit().unwrap_or(u32::MAX))
    }

    pub(crate) fn has_room_for(&self, weighing: &Weighing) -> bool {
        let fuller = weighing.left.len().max(weighing.right.len());
        self.twists
            .pan_limit()
            .is_none_or(|limit| fuller <= limit as usize)
    }

    /// Whether a `weighing` from a file is even, not too full, and made of this puzzle's balls.
    pub(crate) fn can_hold(&self, weighing: &Weighing) -> bool {
        weighing.is_even() && self.has_room_for(weighing) && weighing.fits(self.available())
    }

    /// Whether `weighing` may be made: its pans are loaded, even and not too full.
    pub(crate) fn allows(&self, weighing: &Weighing) -> bool {
        !weighing.is_empty() && weighing.is_even() && self.has_room_for(weighing)
    }

    /// Whether a harder variant has cases that no weighing tells apart. Some balls being heavy looks
    /// just like all the others being light, and if all are odd, the pans always balance.
    pub(crate) fn has_twin_cases(&self) -> bool {
        let odd_balls = self.twists.odd_balls();
        self.variant.odd == Odd::Either
            && !self.variant.spare
            && [odd_balls, 2 * odd_balls].contains(&self.balls)
    }

    /// The cases of a harder variant whose odd balls are among so many of the `balls`.
    pub(crate) fn cases_among(&self, balls: u32) -> u64 {
        let sets = num_integer::binomial(u64::from(balls), self.twists.odd_balls().into());
        sets * self.suspicion(0).directions().len() as u64
    }

    /// The runs of outcomes that those cases need in so many `weighings`.
    pub(crate) fn ways_among(&self, balls: u32, weighings: u32) -> u64 {
        self.cases_among(balls) * ways_needed(self.twists.has_lie(), weighings)
    }

    /// The same balls in another `variant`, which must keep what is known of the odd ball.
    pub(crate) fn in_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// The number of balls that may go on the pans, including the spare.
    pub(crate) fn available(&self) -> u32 {
        self.balls + u32::from(self.variant.spare)
    }

    pub(crate) fn spare(&self) -> Option<Ball> {
        self.variant.spare.then_some(self.balls)
    }

    /// What is known at the start, with the spare counted as good.
    pub(crate) fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        match (self.state, self.variant.odd) {
            (Some(state), _) => counts = state,
            (None, Odd::Either) => counts.unknown = self.balls,
            (None, Odd::Heavy) => counts.heavy = self.balls,
            (None, Odd::Light) => counts.light = self.balls,
        }
        counts.good += u32::from(self.variant.spare);
        counts
    }

    /// What is known of `ball` at the start.
    pub(crate) fn suspicion(&self, ball: Ball) -> Suspicion {
        let counts = self.counts();
        if ball < counts.unknown {
            Suspicion::Unknown
        } else if ball < counts.unknown + counts.heavy {
            Suspicion::Heavy
        } else if ball < counts.unknown + counts.heavy + counts.light {
            Suspicion::Light
        } else {
            Suspicion::Good
        }
    }

    /// Everything that may be true, in the order of the balls.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        let sets = if self.twists.has_two_odd() {
            Either::Right((0..self.balls).array_combinations().map(OddBalls::Two))
        } else {
            Either::Left((0..self.balls).map(OddBalls::One))
        };
        let cases_of = |balls: OddBalls| {
            let directions = self.suspicion(balls.as_slice()[0]).directions().iter();
            directions.map(move |&direction| Case::Odd(balls, direction))
        };
        let all_good = self.variant.maybe_none.then_some(Case::AllGood);
        sets.flat_map(cases_of).chain(all_good)
    }
}
