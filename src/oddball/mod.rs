//! The oddball puzzle: find the one odd ball with a balance.
//!
//! ```
//! use oddments::oddball::{PlanKind, Problem, Question, Variant, Verdict, solve};
//!
//! let twelve = Problem::new(12, Variant::default())?;
//! let Verdict::Solved(plan) = solve(&Question::new(twelve, PlanKind::Fixed, None))? else {
//!     panic!("twelve balls can be done");
//! };
//! assert_eq!(plan.weighings(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adaptive;
mod case;
mod fixed;
mod game;
mod labels;
pub(crate) mod limits;
mod notation;
mod plan;
mod problem;
mod review;
#[doc(hidden)]
pub mod sat;
mod search;
mod truth_table;
mod verify;

pub use case::{Answer, Ball, Direction};
pub use plan::{Fork, Node, Plan, Weighing};
pub use problem::{
    Counts, Goal, MAX_BALLS, Odd, PlanKind, Problem, ProblemError, Question, Variant,
};
pub use verify::{PlanError, PlayedPlan};
#[doc(hidden)]
pub use {
    case::{Case, MAX_WEIGHINGS, Outcome, Outcomes, Place, Suspicion},
    game::{Game, Turn},
    labels::Labels,
    notation::{PLAN_LIMIT_MB, ReadError},
    review::{Review, Submission},
    truth_table::{Played, TruthTable},
    verify::verify,
};

/// What became of a question. Every text is a reason, in sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A plan that is right in every case.
    Solved(Box<PlayedPlan>),
    /// No plan exists.
    Impossible(String),
    /// No plan obeys the strategies given to a SAT solver. One may exist without them.
    UnsatWithStrategies(String),
    /// A search ended with no verdict.
    Unknown(String),
}

/// Builds a plan of the fewest weighings and verifies it. An error means that the verifier
/// rejected the plan, which is a fault in this library.
pub fn solve(question: &Question) -> Result<Verdict, PlanError> {
    if let Some(reason) = limits::impossibility(question) {
        return Ok(Verdict::Impossible(reason));
    }
    let problem = &question.problem;
    let plan = match question.kind {
        PlanKind::Fixed => {
            fixed::fewest_weighings(problem).map(|w| Plan::Fixed(fixed::build(problem, w)))
        }
        PlanKind::Adaptive => adaptive::build(problem).map(Plan::Adaptive),
    };
    Ok(Verdict::Solved(Box::new(verify(
        question,
        plan.ok_or(PlanError::Kind)?,
    )?)))
}

#[cfg(test)]
mod tests;
