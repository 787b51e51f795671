//! The options that make the puzzle harder than any formula covers.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::variant::{Goal, Odd, Variant};
use crate::words::grouped;

/// The most balls when two are odd in a known direction, with no other twist.
const MOST_BALLS_FOR_TWO_ALONE: u32 = 1031;
const MOST_BALLS: u32 = 120;

/// What makes a puzzle harder. The twists combine freely, and the default has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Keys", into = "Keys")]
pub struct Twists {
    has_two_odd: bool,
    has_lie: bool,
    pan_limit: Option<u32>,
}

/// Why a puzzle can't have its twists.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TwistError {
    /// The number of balls, which is past the limit.
    #[error(
        "Puzzles with two odd balls, a lie or a pan limit can have up to {MOST_BALLS} balls, not \
         {}. Two odd balls of known direction, with no lie or pan limit, can be among up to {}.",
        grouped(*.0),
        grouped(MOST_BALLS_FOR_TWO_ALONE)
    )]
    TooManyBalls(u32),
    /// Two odd balls were asked for among fewer.
    #[error("Two odd balls need at least two balls.")]
    TooFewBalls,
    /// A pan limit of 0.
    #[error("A pan must hold at least one ball.")]
    NoRoomOnPans,
    /// An option of the classic puzzle that the search doesn't have.
    #[error("Two odd balls, a lie and a pan limit can't be combined with {0}.")]
    NotCovered(&'static str),
    /// The pans are so small that the plan would be too large.
    #[error(
        "With pans this small it takes at least {at_least} weighings, and a plan for this puzzle \
         can hold {most}."
    )]
    TooLong {
        /// The weighings that are proven necessary.
        at_least: u32,
        /// The most that a plan can hold.
        most: u32,
    },
}

impl Twists {
    /// Two balls are odd. They weigh the same, so one on each pan balances.
    #[must_use]
    pub fn with_two_odd(self, has_two_odd: bool) -> Self {
        Self {
            has_two_odd,
            ..self
        }
    }

    /// At most one weighing shows a wrong outcome, which may be either of the other two.
    #[must_use]
    pub fn with_lie(self, has_lie: bool) -> Self {
        Self { has_lie, ..self }
    }

    /// A pan holds at most so many balls.
    #[must_use]
    pub fn with_pan_limit(self, pan_limit: Option<u32>) -> Self {
        Self { pan_limit, ..self }
    }

    pub(crate) fn has_two_odd(self) -> bool {
        self.has_two_odd
    }

    pub(crate) fn has_lie(self) -> bool {
        self.has_lie
    }

    pub(crate) fn pan_limit(self) -> Option<u32> {
        self.pan_limit
    }

    pub(crate) fn are_any(self) -> bool {
        self != Self::default()
    }

    pub(crate) fn odd_balls(self) -> u32 {
        1 + u32::from(self.has_two_odd)
    }

    /// Refuses to twist a puzzle that the search can't take.
    pub(super) fn check(self, balls: u32, variant: Variant) -> Result<(), TwistError> {
        let is_two_alone = self == Self::default().with_two_odd(true) && variant.odd != Odd::Either;
        let most = if is_two_alone {
            MOST_BALLS_FOR_TWO_ALONE
        } else {
            MOST_BALLS
        };
        if balls > most {
            Err(TwistError::TooManyBalls(balls))
        } else if balls < self.odd_balls() {
            Err(TwistError::TooFewBalls)
        } else if self.pan_limit == Some(0) {
            Err(TwistError::NoRoomOnPans)
        } else {
            Self::check_variant(variant)
        }
    }

    /// Refuses the options of the classic puzzle that no twist can be combined with.
    pub(crate) fn check_variant(variant: Variant) -> Result<(), TwistError> {
        if variant.maybe_none {
            Err(TwistError::NotCovered("the chance that no ball is odd"))
        } else if variant.goal == Goal::Find && variant.odd == Odd::Either {
            Err(TwistError::NotCovered("leaving out heavy or light"))
        } else {
            Ok(())
        }
    }
}

/// The twists as a document's `question` has them.
#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Keys {
    odd_balls: Option<u32>,
    lies: Option<u32>,
    pan_limit: Option<u32>,
}

impl From<Twists> for Keys {
    fn from(twists: Twists) -> Self {
        Self {
            odd_balls: twists.has_two_odd.then_some(2),
            lies: twists.has_lie.then_some(1),
            pan_limit: twists.pan_limit,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("odd_balls must be 1 or 2, and lies 0 or 1")]
pub struct UnknownTwists;

impl TryFrom<Keys> for Twists {
    type Error = UnknownTwists;

    fn try_from(keys: Keys) -> Result<Self, Self::Error> {
        match (keys.odd_balls.unwrap_or(1), keys.lies.unwrap_or(0)) {
            (odd_balls @ 1..=2, lies @ 0..=1) => Ok(Self {
                has_two_odd: odd_balls == 2,
                has_lie: lies == 1,
                pan_limit: keys.pan_limit,
            }),
            _ => Err(UnknownTwists),
        }
    }
}
