//! The chain solvers.
//!
//! Two kinds of search work on one shared pair of bounds (`bounds.rs`). Some find solutions, and so
//! lower the upper bound: `beam.rs`, and `groups.rs`, which serves as a baseline. `proof.rs` rules
//! out lengths, and so raises the lower bound. It is pruned by a small table (`one_colour.rs`) or
//! by the big one (`pair_table.rs`). A solution is shortest when the bounds meet. `quick.rs` and
//! `shortest.rs` share out the time.

mod beam;
mod bounds;
mod cache;
mod far;
mod groups;
mod masks;
mod near;
mod one_colour;
mod order;
mod pair_build;
mod pair_index;
mod pair_table;
mod progress;
mod proof;
mod quick;
mod ranker;
mod shortest;
mod shuffle;

use serde::{Deserialize, Serialize};

use super::{Position, Solution};
use crate::control::Control;
use bounds::Bounds;

pub use cache::{Loaded, TableCache};
pub use progress::{Progress, Stage};
pub use quick::NEAR;
pub use shortest::{SearchResult, TableError, build_table, inspect_table, prove};

/// Looks for ever shorter solutions on all cores, until one is proven shortest or `control` ends
/// the search. Give it a time limit: for a well scrambled position it won't reach a proof.
pub fn solve(start: Position, control: &Control<Progress>) -> Option<Solution> {
    Method::Beam.solve(start, control)
}

/// A way to look for short solutions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// Ever wider beams, on all cores.
    #[default]
    Beam,
    /// The web simulator's search for fewer colour groups.
    Groups,
}

impl Method {
    pub fn solve(self, start: Position, control: &Control<Progress>) -> Option<Solution> {
        let bounds = Bounds::new(start, control);
        match self {
            Self::Beam => quick::tighten(&bounds, control),
            Self::Groups => groups::search(&bounds),
        }
        bounds.best()
    }
}

#[cfg(test)]
mod pair_tests;
#[cfg(test)]
mod tests;
