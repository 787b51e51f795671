//! The Chain Puzzle: 30 marbles in two rings, which a twist rejoins.
//!
//! ```
//! use oddments::{chain, control::Control};
//! use std::time::Duration;
//!
//! let start: chain::Position = "SQccVVHHOOjSAALj".parse()?;
//! let control = Control::unlimited().within(Duration::from_secs(60));
//! let solution = chain::solve(start, &control).expect("a minute is plenty");
//! assert_eq!(solution.moves().len(), 5);
//! assert!(solution.is_shortest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To verify moves of your own, replay them:
//!
//! ```
//! use oddments::chain::{Position, parse_moves};
//!
//! let start: Position = "SQccVVHHOOjSAALj".parse()?;
//! assert!(start.after(&parse_moves("F U3' T'")?).is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod colour;
mod fewest;
pub(crate) mod geometry;
mod marbles;
mod move_group;
mod moves;
mod notation;
mod position;
mod ring;
mod shape;
pub(crate) mod slip;
mod solution;
#[doc(hidden)]
pub mod solver;
pub(crate) mod stages;
pub(crate) mod tidy;

pub use code::CodeError;
pub use fewest::Fewest;
pub use moves::Move;
pub use notation::{MovesError, parse_moves};
pub use position::Position;
pub use solution::Solution;
pub use solver::{Progress, solve, solve_for};

pub(crate) use colour::{COLOURS, Colour, MARBLES_PER_COLOUR};
pub(crate) use marbles::{Marble, Marbles};
pub(crate) use move_group::MoveGroup;
pub(crate) use moves::MAX_MOVES;
pub(crate) use notation::inverse_of;
pub(crate) use position::scramble;
pub(crate) use ring::{Half, Ring};
pub(crate) use shape::{SLOTS, Shape};
