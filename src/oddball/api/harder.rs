//! The public face of the harder variants.

use crate::control::Control;
use crate::oddball::harder::Progress;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::{Ball, Direction};
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::{PlanKind, Question};
use crate::oddball::rules::twists::{TwistError, Twists};
use crate::oddball::solving::planned::{Planned, PlanningError};

/// Why there is no report.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HarderError {
    /// The puzzle is past a limit.
    #[error(transparent)]
    Refused(#[from] TwistError),
    /// No twist was given. Such a puzzle is for [`oddball::solve`](crate::oddball::solve).
    #[error("The puzzle has no twist.")]
    NoTwist,
    /// The verifier rejected the plan for this reason, which is a fault in this library.
    #[error("{0}")]
    Rejected(String),
}

/// What the search has established, and its plan if it found one. The plan has been played
/// through every case, with any lie in every place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub(crate) question: Question,
    pub(crate) planned: Planned,
}

/// Searches for a plan of as few weighings as it can, and no more than `at_most`.
///
/// If `control`'s time runs out and there is no `at_most`, it goes on for one more attempt, of a
/// bounded effort, to find a plan of any length. Stopping `control` ends that too.
pub fn solve(
    problem: Problem,
    twists: Twists,
    at_most: Option<u32>,
    control: &Control<Progress>,
) -> Result<Report, HarderError> {
    if !twists.are_any() {
        return Err(HarderError::NoTwist);
    }
    let question = Question::new(problem.twisted(twists)?, PlanKind::Adaptive, at_most);
    match Planned::answering(&question, control) {
        Ok(planned) => Ok(Report { question, planned }),
        Err(PlanningError::Refused(refusal)) => Err(refusal.into()),
        Err(PlanningError::Rejected(fault)) => Err(HarderError::Rejected(fault.to_string())),
    }
}

impl Report {
    /// A number of weighings that is proven necessary, or `None` if no number is enough.
    pub fn lower_bound(&self) -> Option<u32> {
        self.planned.needed().at_least()
    }

    /// The weighings that the plan takes at worst, if there is a plan.
    pub fn weighings(&self) -> Option<u32> {
        self.planned.needed().enough()
    }

    /// What the plan weighs after the outcomes `so_far`, unless it has ended.
    pub fn weighing_after(&self, so_far: &[Outcome]) -> Option<&Weighing> {
        self.planned.played()?.weighing_after(run_of(so_far)?)
    }

    /// The odd balls and their direction, if the outcomes `so_far` settle them.
    pub fn answer_after(&self, so_far: &[Outcome]) -> Option<(Vec<Ball>, Direction)> {
        match self.planned.played()?.table().conclusion(run_of(so_far)?)? {
            Conclusion::Odd(balls, direction) => Some((balls.as_slice().to_vec(), direction?)),
            Conclusion::AllGood => None,
        }
    }
}

fn run_of(outcomes: &[Outcome]) -> Option<Outcomes> {
    (outcomes.len() <= MAX_WEIGHINGS).then(|| outcomes.iter().copied().collect())
}
