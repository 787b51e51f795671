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
//!
//! [`verify`] checks a plan of your own, and [`PlayedPlan::truth_table`] reads a plan's table.
//! [`harder`] has two odd balls, a balance that may lie, and small pans.

mod adaptive;
mod adviser;
mod api;
mod balance;
mod case;
mod claim;
mod classes;
mod conclusion;
mod deduction;
mod fixed;
mod game;
pub mod harder;
mod knowledge;
mod labels;
pub(crate) mod limits;
mod needed;
mod openings;
mod outcome;
mod planner;
mod playthrough;
mod problem;
mod procedure;
mod prospect;
mod reading;
mod review;
#[doc(hidden)]
pub mod sat;
mod search;
mod searched;
mod sketch;
mod splitting;
mod state;
mod submission;
mod suspects;
mod suspicion;
mod truth_table;
mod twists;
mod variant;
pub(crate) mod verifier;

pub use api::{Answer, Fork, Node, Plan, PlanError, PlayedPlan, TableRow, Verdict, solve, verify};
pub use balance::Weighing;
pub use case::{Ball, Direction};
pub use outcome::Outcome;
pub use problem::{MAX_BALLS, PlanKind, Problem, ProblemError, Question};
pub use suspicion::Counts;
pub use variant::{Goal, Odd, Variant};

pub(crate) use balance::{Loading, Place};
pub(crate) use case::{Case, OddBalls};
pub(crate) use claim::Claim;
pub(crate) use classes::Progress;
pub(crate) use conclusion::Conclusion;
pub(crate) use deduction::{Deduction, Outlook};
pub(crate) use game::{Game, Lie, MOST_BALLS_IN_A_GAME, Opponent, Turn};
pub(crate) use labels::{Dash, Labels};
pub(crate) use needed::Needed;
pub(crate) use openings::{Extent, Openings};
pub(crate) use outcome::{ByOutcome, MAX_WEIGHINGS, Outcomes};
pub(crate) use planner::Planned;
pub(crate) use playthrough::Playthrough;
pub(crate) use procedure::{Procedure, Tree};
pub(crate) use reading::{
    Guide, Listed, Observation, PLAN_LIMIT_MB, Paragraph, ReadError, labels_of, problem_of_results,
    weighings_in,
};
pub(crate) use review::{Review, Stored};
pub(crate) use searched::{MOST_ENDINGS, Obstacle, SearchError, Searched};
pub(crate) use sketch::{Sketch, Standing};
pub(crate) use splitting::{Splitting, room_in, ways_needed};
pub(crate) use submission::{Source, Submission};
pub(crate) use suspicion::Suspicion;
pub(crate) use truth_table::{Played, TruthTable};
pub(crate) use twists::Twists;

#[cfg(test)]
pub(crate) mod tests;
