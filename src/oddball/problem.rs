//! What is asked: the balls, what is known of them, and what must be found out.

use serde::{Deserialize, Serialize};

use super::case::{Ball, Case, Direction, Suspicion};
use crate::words::grouped;

/// The most balls in a puzzle.
pub const MAX_BALLS: u32 = 100_000;

/// What is known of the odd ball's weight at the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Odd {
    /// It may be heavy or light
    #[default]
    Either,
    /// It is heavy
    Heavy,
    /// It is light
    Light,
}

/// What a plan must find out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The ball, and whether it is heavy or light
    #[default]
    Name,
    /// The ball only
    Find,
}

/// The wording of the puzzle. The default is the classic one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    /// What is known of the odd ball's weight.
    pub odd: Odd,
    /// What must be found out.
    pub goal: Goal,
    /// One more ball, known to be good, may be used. It is numbered after the others.
    pub spare: bool,
    /// All the balls may be good.
    pub maybe_none: bool,
}

/// How many balls are under each kind of suspicion.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts {
    /// May be heavy or light.
    pub unknown: u32,
    /// May be heavy, but not light.
    pub heavy: u32,
    /// May be light, but not heavy.
    pub light: u32,
    /// Known to be good.
    pub good: u32,
}

impl Counts {
    pub(crate) fn suspects(self) -> u64 {
        u64::from(self.unknown) + u64::from(self.heavy) + u64::from(self.light)
    }

    pub(crate) fn total(self) -> u64 {
        self.suspects() + u64::from(self.good)
    }
}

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
        "A state already says which balls may be heavy or light, so the odd ball must be \"either\"."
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

    /// The same puzzle, resumed from what is already known. The counts take the balls in order.
    pub fn starting_from(self, state: Counts) -> Result<Self, ProblemError> {
        if state.total() != u64::from(self.balls) {
            Err(ProblemError::StateTotal {
                total: state.total(),
                balls: self.balls,
            })
        } else if state.suspects() == 0 {
            Err(ProblemError::NoSuspect)
        } else if self.variant.odd != Odd::Either {
            Err(ProblemError::StateWithDirection)
        } else {
            Ok(Self {
                state: Some(state),
                ..self
            })
        }
    }

    /// The number of balls, without the spare.
    pub fn balls(&self) -> u32 {
        self.balls
    }

    /// The wording of the puzzle.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The state that the puzzle resumes from, if any.
    pub fn state(&self) -> Option<Counts> {
        self.state
    }

    /// The balls that may go on the pans, the spare among them.
    pub(crate) fn available(&self) -> u32 {
        self.balls + u32::from(self.variant.spare)
    }

    pub(crate) fn suspicion(&self, ball: Ball) -> Suspicion {
        let Counts {
            unknown,
            heavy,
            light,
            ..
        } = self.counts();
        match ball {
            _ if ball < unknown => Suspicion::Unknown,
            _ if ball < unknown + heavy => Suspicion::Heavy,
            _ if ball < unknown + heavy + light => Suspicion::Light,
            _ => Suspicion::Good,
        }
    }

    /// What is known at the start, with the spare counted as good.
    pub(crate) fn counts(&self) -> Counts {
        let mut counts = self.state.unwrap_or(match self.variant.odd {
            Odd::Either => Counts {
                unknown: self.balls,
                ..Counts::default()
            },
            Odd::Heavy => Counts {
                heavy: self.balls,
                ..Counts::default()
            },
            Odd::Light => Counts {
                light: self.balls,
                ..Counts::default()
            },
        });
        counts.good += u32::from(self.variant.spare);
        counts
    }

    /// Everything that may be true, in the order of the balls.
    pub(crate) fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        let of_ball = move |ball| {
            let possible = move |direction: &Direction| self.suspicion(ball).allows(*direction);
            Direction::BOTH
                .into_iter()
                .filter(possible)
                .map(move |way| Case::Odd(ball, way))
        };
        (0..self.balls)
            .flat_map(of_ball)
            .chain(self.variant.maybe_none.then_some(Case::AllGood))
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
    pub(crate) at_most: Option<u32>,
}

impl Question {
    /// Asks for a plan of as few weighings as possible, and `at_most` so many. A puzzle that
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
