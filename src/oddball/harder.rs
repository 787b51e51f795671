//! The harder variants: two odd balls, a balance that may lie once, and a limit on the pans.
//!
//! They have no formula, so a search finds an adaptive plan. It is the same on every run and
//! machine, unless the [`Control`] cuts the search short.
//!
//! ```
//! use oddments::control::Control;
//! use oddments::oddball::harder::{self, Twists};
//! use oddments::oddball::{Odd, Problem, Variant};
//!
//! let heavy = Variant { odd: Odd::Heavy, ..Variant::default() };
//! let twists = Twists::default().with_two_odd(true);
//! let report = harder::solve(Problem::new(13, heavy)?, twists, None, &Control::unlimited())?;
//! assert_eq!((report.lower_bound(), report.weighings()), (Some(4), Some(4)));
//! assert_eq!(report.weighing_after(&[]).map(|first| first.left.len()), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use super::classes::Progress;
pub use super::twists::{TwistError, Twists};

use super::balance::Weighing;
use super::case::{Ball, Direction};
use super::conclusion::Conclusion;
use super::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use super::problem::{PlanKind, Problem, Question};
use super::searched::{SearchError, Searched};
use crate::control::Control;

/// Why there is no report.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HarderError {
    /// The puzzle is past a limit.
    #[error(transparent)]
    Refused(#[from] TwistError),
    /// No twist was given. Such a puzzle is for [`oddball::solve`](super::solve).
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
    pub(crate) searched: Searched,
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
    match Searched::answering(&question, control) {
        Ok(searched) => Ok(Report { question, searched }),
        Err(SearchError::Refused(refusal)) => Err(refusal.into()),
        Err(SearchError::Rejected(fault)) => Err(HarderError::Rejected(fault.to_string())),
    }
}

impl Report {
    /// A number of weighings that is proven necessary, or `None` if no number is enough.
    pub fn lower_bound(&self) -> Option<u32> {
        self.searched.needed.at_least()
    }

    /// The weighings that the plan takes at worst, if there is a plan.
    pub fn weighings(&self) -> Option<u32> {
        self.searched.needed.enough()
    }

    /// What the plan weighs after the outcomes `so_far`, unless it has ended.
    pub fn weighing_after(&self, so_far: &[Outcome]) -> Option<&Weighing> {
        self.searched
            .played
            .as_ref()?
            .weighing_after(run_of(so_far)?)
    }

    /// The odd balls and their direction, if the outcomes `so_far` settle them.
    pub fn answer_after(&self, so_far: &[Outcome]) -> Option<(Vec<Ball>, Direction)> {
        match self
            .searched
            .played
            .as_ref()?
            .table()
            .conclusion(run_of(so_far)?)?
        {
            Conclusion::Odd(balls, direction) => Some((balls.as_slice().to_vec(), direction?)),
            Conclusion::AllGood => None,
        }
    }
}

fn run_of(outcomes: &[Outcome]) -> Option<Outcomes> {
    (outcomes.len() <= MAX_WEIGHINGS).then(|| outcomes.iter().copied().collect())
}
