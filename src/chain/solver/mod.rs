//! The chain solvers.

mod beam;
mod bounds;
mod masks;
mod near;
mod one_colour;
mod progress;
mod proof;
mod quick;

use bounds::Bounds;
pub use progress::{Progress, Stage};

use super::{Position, Solution};
use crate::control::Control;

/// Looks for ever shorter solutions on all cores, until one is proven shortest or `control` ends
/// the search. Give it a time limit: for a well scrambled position it won't reach a proof.
pub fn solve(start: Position, control: &Control<Progress>) -> Option<Solution> {
    let bounds = Bounds::new(start, control);
    quick::tighten(&bounds);
    bounds.best()
}

#[cfg(test)]
mod tests;
