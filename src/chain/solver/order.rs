//! Rules on the order of moves, which let a proof skip a sequence when an equivalent one is as
//! short or shorter.
//!
//! No move undoes the one before. Slides of the two rings commute, so the flat ring slides first.
//! Half a turn is the same in either direction, so it is always made as two twists away.

use crate::chain::Move;

/// All that the rules need to know of the moves so far.
#[derive(Debug, Clone, Copy)]
pub enum Order {
    Start,
    After(Move),
    AfterHalfTurn,
}

impl Order {
    pub fn of(moves: &[Move]) -> Self {
        moves.iter().copied().fold(Self::Start, Self::then)
    }

    /// The moves that may come next.
    #[inline]
    pub fn allowed(self) -> &'static [Move] {
        use Move::*;
        match self {
            Self::Start => &Move::ALL,
            Self::After(FrontLeft) => &[FrontLeft, TopRight, TopLeft, TwistAway, TwistToward],
            Self::After(FrontRight) => &[FrontRight, TopRight, TopLeft, TwistAway, TwistToward],
            Self::After(TopRight) => &[TopRight, TwistAway, TwistToward],
            Self::After(TopLeft) => &[TopLeft, TwistAway, TwistToward],
            Self::After(TwistAway) => &[FrontLeft, FrontRight, TopRight, TopLeft, TwistAway],
            Self::After(TwistToward) | Self::AfterHalfTurn => {
                &[FrontLeft, FrontRight, TopRight, TopLeft]
            }
        }
    }

    #[inline]
    #[must_use]
    pub fn then(self, step: Move) -> Self {
        match (self, step) {
            (Self::After(Move::TwistAway), Move::TwistAway) => Self::AfterHalfTurn,
            _ => Self::After(step),
        }
    }
}
