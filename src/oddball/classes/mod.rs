//! The search for the harder variants: two odd balls, a lie, and small pans.
//!
//! Balls that can change places without changing what is known form a *class*. What is known is
//! then a short list of [groups](state::Group) of cases, and a weighing is a count from each class
//! for each pan. A case's *volume* is the number of runs of outcomes that it needs: one, and two
//! more for each weighing that may yet lie. A volume above 3^w is lost in w weighings.
//!
//! [`search`] tries the most even weighings first. It gets them from [`listing`] where they are
//! few, and from [`climbing`] where they are not. Its effort is counted in steps and its random
//! numbers have a fixed seed, so it gives the same plan on every run and machine.

mod climbing;
mod effort;
mod listing;
mod members;
mod pan_bound;
mod search;
mod state;
mod tally;
mod tidying;

pub use effort::{Effort, Progress};
pub use members::Classes;
pub use search::ClassSearch;

#[cfg(test)]
mod tests;
