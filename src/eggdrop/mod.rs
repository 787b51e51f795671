//! The egg-drop puzzle: find the lowest floor that breaks an egg, in the fewest drops.
//!
//! ```
//! use oddments::eggdrop::{PlanChoice, Question, Verdict, solve};
//!
//! let question = Question::Drops { eggs: 2, floors: 100 };
//! let Verdict::Solved(answer) = solve(question, PlanChoice::Textbook)? else {
//!     panic!("two eggs are enough");
//! };
//! assert_eq!((answer.drops(), answer.first_drop()), (14, Some(9..=14)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod average;
mod floor_list;
mod game;
mod own_plan;
mod reach;
mod run;
mod situation;
mod strategy;
mod table;
mod verify;

pub use answer::{Answer, Question, Verdict, solve};
pub use average::Average;
pub use strategy::PlanChoice;
pub use verify::VerifyError;
#[doc(hidden)]
pub use {
    floor_list::ListError,
    game::Game,
    own_plan::OwnPlan,
    reach::{first_where, floors_covered, reach},
    run::Run,
    situation::{BreaksAt, EggDrop, Situation},
    strategy::{Strategy, Trace},
    table::{Cell, full_table, plain_table},
};

#[cfg(test)]
mod tests;
