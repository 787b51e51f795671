//! The released form of a plan's faults.

use super::answer::Answer;
use crate::oddball::plan::fault::Fault;
use crate::oddball::rules::case::Ball;

/// Why a plan is not a solution. Balls are numbered from 0.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The numbers of balls on the left pan and on the right, which differ.
    #[error("A weighing has {0} on the left pan and {1} on the right.")]
    Uneven(usize, usize),
    /// A ball that is on the balance twice at once.
    #[error("Ball {0} is twice in one weighing.")]
    Twice(Ball),
    /// A ball that the puzzle doesn't have.
    #[error("The plan weighs ball {0}, which the puzzle doesn't have.")]
    NoSuchBall(Ball),
    /// The most balls that a pan holds, in a harder variant that limits them.
    #[error("A weighing has more than {0} on a pan.")]
    PanTooFull(u32),
    /// The most weighings allowed, which the plan exceeds.
    #[error("The plan takes more than {0} weighings.")]
    TooLong(usize),
    /// Two cases that give the same outcomes.
    #[error("The plan can't tell {0} from {1}.")]
    Confused(Answer, Answer),
    /// The answer at a leaf, and a case that leads there but needs another.
    #[error("The plan answers {0} where the truth is {1}.")]
    WrongAnswer(Answer, Answer),
    /// The outcomes, such as `< =`, after which a branch is missing or can't happen.
    #[error("The tree lacks a branch, or has one that can't happen, after the outcomes {0}.")]
    Branches(String),
    /// The plan is fixed where an adaptive one was asked for, or the reverse.
    #[error("The plan is not of the kind that was asked for.")]
    Kind,
}

impl From<Fault> for PlanError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Uneven { left, right } => Self::Uneven(left, right),
            Fault::Twice(ball) => Self::Twice(ball),
            Fault::NoSuchBall(ball) => Self::NoSuchBall(ball),
            Fault::PanTooFull { capacity } => Self::PanTooFull(capacity),
            Fault::TooLong { allowed } => Self::TooLong(allowed),
            Fault::Confused(one, other) => Self::Confused(Answer::of(one), Answer::of(other)),
            Fault::WrongAnswer { given, truth } => {
                Self::WrongAnswer(Answer::of(given), Answer::of(truth))
            }
            Fault::Branches { after } => Self::Branches(after.to_string()),
            Fault::Kind => Self::Kind,
        }
    }
}
