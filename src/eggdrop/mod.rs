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
mod average;
#[doc(hidden)]
mod cell;
mod floor_list;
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

pub use answer::{Answer, Verdict, solve};
pub use average::Average;
pub use question::Question;
pub use strategy::PlanChoice;
pub use verify::VerifyError;

// For the benchmarks.
#[doc(hidden)]
pub use {cell::Cell, table::Table};

pub(crate) use {
    floor_list::ListError,
    opponent::Opponent,
    own_plan::OwnPlan,
    question::Numbers,
    reach::{first_where, floors_covered, reach},
    run::Run,
    situation::{EggDrop, Landing, Situation},
    stairs::{Stair, Stairs, StepKind},
    strategy::{Strategy, Trace},
    truth::BreaksAt,
};

#[cfg(test)]
mod tests;
