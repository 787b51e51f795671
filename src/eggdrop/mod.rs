//! The egg-drop puzzle: find the lowest floor that breaks an egg, in the fewest drops.
//!
//! No table is needed. With d drops and n eggs, the drops can turn out in C(d, 0) + … + C(d, n)
//! ways, one for each choice of the drops that break an egg. So they *cover* one floor fewer than
//! that, and each of the three numbers follows from the other two by a short search.
//!
//! ```
//! use oddments::eggdrop::{PlanChoice, Question, Verdict, solve};
//!
//! let question = Question::Drops { eggs: 2, floors: 100 };
//! let Verdict::Solved(answer) = solve(question, PlanChoice::Textbook)? else {
//!     panic!("two eggs are enough");
//! };
//! assert_eq!(answer.drops(), 14);
//! assert_eq!(answer.first_drop(), Some(9..=14));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod api;
mod average;
#[doc(hidden)]
mod cell;
mod filling;
mod floor_list;
mod method;
mod opponent;
mod own_plan;
mod question;
mod reach;
mod run;
mod situation;
mod stairs;
mod strategy;
#[doc(hidden)]
mod table;
mod truth;
mod verify;

pub use answer::Answer;
pub use api::{Verdict, solve};
pub use average::Average;
pub use question::Question;
pub use strategy::PlanChoice;
pub use verify::VerifyError;

// For the benchmarks.
#[doc(hidden)]
pub use {cell::Cell, table::Table};

pub(crate) use answer::Obstacle;
pub(crate) use filling::{Filling, Mistake, Try};
pub(crate) use floor_list::ListError;
pub(crate) use method::Method;
pub(crate) use opponent::Opponent;
pub(crate) use own_plan::{MOST_WORST_CASES, OwnPlan};
pub(crate) use question::Numbers;
pub(crate) use reach::{first_where, floors_covered, reach};
pub(crate) use run::{Drops, Run};
pub(crate) use situation::{EggDrop, Landing, Situation};
pub(crate) use stairs::{Stair, Stairs, StepKind};
pub(crate) use strategy::{Strategy, Trace};
pub(crate) use truth::BreaksAt;

#[cfg(test)]
mod tests;
