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
mod notation;
mod openings;
mod outcome;
mod planner;
mod playthrough;
mod problem;
mod procedure;
mod prospect;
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

pub(crate) use {
    balance::{Loading, Place},
    case::{Case, OddBalls},
    classes::{Effort, Progress},
    conclusion::Conclusion,
    deduction::{Deduction, Observation, Outlook},
    game::{Game, Lie, MOST_BALLS_IN_A_GAME, Opponent, Turn},
    labels::{Dash, Labels},
    needed::Needed,
    notation::{PLAN_LIMIT_MB, ReadError},
    openings::{Extent, Openings},
    outcome::{ByOutcome, MAX_WEIGHINGS, Outcomes},
    planner::Planned,
    playthrough::Playthrough,
    procedure::{Procedure, Tree},
    review::{Review, Stored},
    searched::{Obstacle, SearchError, Searched},
    sketch::{Sketch, Standing},
    splitting::{Splitting, room_in, ways_needed},
    submission::Submission,
    suspicion::Suspicion,
    truth_table::{Played, TruthTable},
    twists::Twists,
};

#[cfg(test)]
pub(crate) mod tests;
