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

mod api;
mod checking;
mod classic;
pub mod harder;
mod plan;
mod play;
mod reading;
mod rules;
#[doc(hidden)]
pub mod sat;
mod solving;

pub use api::{Answer, Fork, Node, Plan, PlanError, PlayedPlan, TableRow, Verdict, solve, verify};
pub use rules::balance::Weighing;
pub use rules::case::{Ball, Direction};
pub use rules::outcome::Outcome;
pub use rules::problem::{MAX_BALLS, Problem, ProblemError};
pub use rules::question::{PlanKind, Question};
pub use rules::suspicion::Counts;
pub use rules::variant::{Goal, Odd, Variant};

pub(crate) use checking::deduction::{Deduction, Outlook};
pub(crate) use checking::remedies::{
    problem_of_results, read_plan, with_fitting_count, without_strays,
};
pub(crate) use checking::review::{Review, Stored};
pub(crate) use classic::fewest::fewest_weighings;
pub(crate) use harder::Progress;
pub(crate) use plan::playthrough::Playthrough;
pub(crate) use plan::procedure::{Procedure, Tree};
pub(crate) use plan::truth_table::{Played, TruthTable};
pub(crate) use plan::verifier;
pub(crate) use play::by_counts::{Kinds, PanCounts};
pub(crate) use play::game::{Game, Lie, MOST_BALLS_IN_A_GAME, Opponent, Turn};
pub(crate) use play::openings::{Extent, Openings};
pub(crate) use play::prospect::{Loss, Prospect};
pub(crate) use play::sketch::{BranchOrder, Change, Revision, Sketch, Standing, TooLargeToSketch};
pub(crate) use play::splitting::Splitting;
pub(crate) use reading::claim::Claim;
pub(crate) use reading::rule_table::{self, Rule};
pub(crate) use reading::submission::{Pick, Source, Submission};
pub(crate) use reading::{
    At, Cause, Guide, Listed, Observation, PLAN_LIMIT_MB, Paragraph, ReadError, numbered_lines,
    read_results, weighings_in,
};
pub(crate) use rules::balance::{Loading, Place};
pub(crate) use rules::case::Case;
pub(crate) use rules::conclusion::Conclusion;
pub(crate) use rules::labels::{Dash, Labels};
pub(crate) use rules::outcome::{ByOutcome, MAX_WEIGHINGS, Outcomes};
pub(crate) use rules::problem::PosingError;
pub(crate) use rules::room::{Unit, room_in, ways_needed};
pub(crate) use rules::suspicion::Suspicion;
pub(crate) use rules::twists::Twists;
pub(crate) use solving::by_search::MOST_ENDINGS;
pub(crate) use solving::knowledge::Knowledge;
pub(crate) use solving::needed::Needed;
pub(crate) use solving::obstacle::{Impossibility, Obstacle, Twins};
pub(crate) use solving::open_weighing::OpenWeighing;
pub(crate) use solving::planned::{Planned, PlanningError};
pub(crate) use solving::reach::Reach;

#[cfg(test)]
pub(crate) mod tests;
