//! The ways in which a plan can be wrong.

use crate::oddball::rules::case::Ball;
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::Outcomes;

/// Why a procedure is not a solution. Balls are numbered from 0.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("A weighing has {left} on the left pan and {right} on the right.")]
    Uneven { left: usize, right: usize },
    #[error("Ball {0} is twice in one weighing.")]
    Twice(Ball),
    #[error("The plan weighs ball {0}, which the puzzle doesn't have.")]
    NoSuchBall(Ball),
    #[error("A weighing has more than {capacity} on a pan.")]
    PanTooFull { capacity: u32 },
    #[error("The plan takes more than {allowed} weighings.")]
    TooLong { allowed: usize },
    #[error("The plan can't tell {0} from {1}.")]
    Confused(Conclusion, Conclusion),
    #[error("The plan answers {given} where the truth is {truth}.")]
    WrongAnswer {
        given: Conclusion,
        truth: Conclusion,
    },
    #[error("The tree lacks a branch, or has one that can't happen, after the outcomes {after}.")]
    Branches { after: Outcomes },
    #[error("The plan is not of the kind that was asked for.")]
    Kind,
}
