//! What is asked: the balls, what is known of them, and the kind of plan that is wanted.

use serde::{Deserialize, Serialize};

use super::case::{Ball, Case};
use super::suspicion::{Counts, Suspicion};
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
    #[error("At least one ball must still be under suspicion.")]
    NoSuspect,
    /// A state together with a known direction.
    #[error(
        "A state already says which balls may be heavy or light, \
         so the odd ball must be \"either\"."
    )]
    StateWithDirection,
}

/// A puzzle within the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    balls: u32,
    variant: Variant,
    state: Option<Counts>,
}

impl Problem {
    /// A puzzle in which every ball is under suspicion.
    pub fn new(balls: u64, variant: Variant) -> Result<Self, ProblemError> {
        match u32::try_from(balls) {
            Ok(balls @ 1..=MAX_BALLS) => Ok(Self {
                balls,
                variant,
                state: None,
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
        let none = Counts::default();
        let mut counts = match (self.state, self.variant.odd) {
            (Some(state), _) => state,
            (None, Odd::Either) => Counts {
                unknown: self.balls,
                ..none
            },
            (None, Odd::Heavy) => Counts {
                heavy: self.balls,
                ..none
            },
            (None, Odd::Light) => Counts {
                light: self.balls,
                ..none
            },
        };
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
        let cases_of = |ball| {
            let directions = self.suspicion(ball).directions().iter();
            directions.map(move |&direction| Case::single(ball, direction))
        };
        let all_good = self.variant.maybe_none.then_some(Case::AllGood);
        (0..self.balls).flat_map(cases_of).chain(all_good)
    }
}

/// Whether later weighings may depend on earlier outcomes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlanKind {
    /// All weighings are chosen up front.
    #[default]
    Fixed,
    /// A decision tree.
    Adaptive,
}

/// A puzzle, and the kind of plan wanted for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub(crate) problem: Problem,
    pub(crate) kind: PlanKind,
    /// The most weighings allowed.
    pub(crate) at_most: Option<u32>,
}

impl Question {
    /// Asks for a plan of as few weighings as possible, and no more than `at_most`. A puzzle that
    /// resumes from a state always gets an adaptive plan.
    pub fn new(problem: Problem, kind: PlanKind, at_most: Option<u32>) -> Self {
        let kind = if problem.state.is_some() {
            PlanKind::Adaptive
        } else {
            kind
        };
        Self {
            problem,
            kind,
            at_most,
        }
    }
}
