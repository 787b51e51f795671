//! The harder variants: two odd balls, a balance that may lie once, and a limit on the pans.
//!
//! They have no formula, so a search finds an adaptive plan. It is the same on every run and
//! machine, unless the [`Control`](crate::control::Control) cuts the search short.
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

mod class_search;
mod climbing;
mod effort;
mod listing;
mod members;
mod pan_bound;
mod state;
mod tally;
mod tidying;

pub use super::api::harder::{HarderError, Report, solve};
pub use super::rules::twists::{TwistError, Twists};
pub use effort::Progress;

pub(super) use class_search::ClassSearch;
pub(super) use effort::Effort;
pub(super) use members::Classes;

#[cfg(test)]
mod tests;
