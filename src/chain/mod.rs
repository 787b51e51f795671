//! The Chain Puzzle: 30 marbles in two rings, which a twist rejoins.
//!
//! ```
//! use std::time::Duration;
//! use oddments::{chain, control::Control};
//!
//! let start: chain::Position = "SQccVVHHOOjSAALj".parse()?;
//! let control = Control::unlimited().within(Duration::from_secs(60));
//! let solution = chain::solve(start, &control).expect("a minute is plenty");
//! assert_eq!((solution.moves().len(), solution.is_shortest()), (5, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
#[doc(hidden)]
pub mod geometry;
mod marbles;
mod moves;
mod position;
mod solution;
#[doc(hidden)]
pub mod solver;

pub use code::CodeError;
pub use moves::{Move, MovesError, parse_moves};
pub use position::Position;
pub use solution::Solution;
pub use solver::{Progress, solve};
#[doc(hidden)]
pub use {
    marbles::{Marble, Marbles},
    moves::{MAX_MOVES, MoveGroup},
    position::{Colour, Ring, SLOTS, Shape},
};
