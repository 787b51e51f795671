//! The chain solvers.
//!
//! Two kinds of search work on one shared pair of bounds (`bounds.rs`). Some find solutions, and so
//! lower the upper bound: `beam.rs`, and `groups.rs`, which serves as a baseline. `proof.rs` rules
//! out lengths, and so raises the lower bound. It is pruned by a small table (`one_colour.rs`) or
//! by the big one (`pair_table.rs`). A solution is shortest when the bounds meet. `quick.rs` and
//! `shortest.rs` share out the time.
//!
//! The beam and the proof serve both goals. `by_moves.rs` and `near.rs` fit them to counting moves,
//! and `by_steps/` to counting steps.

mod beam;
mod bounds;
mod by_moves;
mod by_steps;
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

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Fewest, Position, Solution};
use crate::control::Control;
use bounds::Bounds;
use by_steps::STEP_TABLE;
use one_colour::ONE_COLOUR;

pub use cache::{Loaded, TableCache};
pub use progress::{Progress, Stage};
pub use quick::NEAR;
pub use shortest::{SearchResult, TableError, build_table, inspect_table, prove};

/// Looks for solutions with ever fewer moves on all cores, until one is proven shortest or
/// `control` ends the search. Give it a time limit: for a well scrambled position it won't reach a
/// proof.
pub fn solve(start: Position, control: &Control<Progress>) -> Option<Solution> {
    solve_for(Fewest::Moves, start, control)
}

/// The same as [`solve`], with a choice of what to count.
///
/// ```
/// use oddments::{chain::{self, Fewest}, control::Control};
///
/// let start: chain::Position = "SQccVVHHOOjSAALj".parse()?;
/// let solution = chain::solve_for(Fewest::Steps, start, &Control::unlimited());
/// let solution = solution.expect("it is three steps away");
/// assert_eq!((solution.steps(), solution.steps_lower_bound()), (3, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_for(goal: Fewest, start: Position, control: &Control<Progress>) -> Option<Solution> {
    let bounds = Bounds::new(start, goal, control);
    match goal {
        Fewest::Moves => quick::tighten(&*ONE_COLOUR, &bounds, control),
        Fewest::Steps => quick::tighten(&*STEP_TABLE, &bounds, control),
    }
    bounds.best()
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
    /// The groups search can only count moves.
    pub fn goal_given(self, wanted: Fewest) -> Fewest {
        match self {
            Self::Beam => wanted,
            Self::Groups => Fewest::Moves,
        }
    }

    pub fn solve(
        self,
        wanted: Fewest,
        start: Position,
        control: &Control<Progress>,
    ) -> Option<Solution> {
        match self {
            Self::Beam => solve_for(wanted, start, control),
            Self::Groups => {
                let bounds = Bounds::new(start, Fewest::Moves, control);
                groups::search(&bounds);
                bounds.best()
            }
        }
    }

    /// Looks for ever better solutions for so much `time`. On a slow or busy computer that can pass
    /// before the first, so it then goes on until it has one. Only `control` makes it give `None`.
    pub fn solve_surely(
        self,
        wanted: Fewest,
        start: Position,
        time: Duration,
        control: &Control<Progress>,
    ) -> Option<Solution> {
        if let Some(found) = self.solve(wanted, start, &control.within(time)) {
            return Some(found);
        }
        let bounds = Bounds::new(start, self.goal_given(wanted), control);
        if self == Self::Groups {
            groups::find_any_solution(&bounds);
        }
        // The groups search can give up, and a beam then takes over.
        match bounds.goal {
            Fewest::Moves => quick::find_any_solution(&*ONE_COLOUR, &bounds),
            Fewest::Steps => quick::find_any_solution(&*STEP_TABLE, &bounds),
        }
        bounds.best()
    }
}

#[cfg(test)]
mod pair_tests;
#[cfg(test)]
mod tests;
