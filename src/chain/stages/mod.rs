//! The method for people. Every move follows from a rule that can be applied by eye.
//!
//! It needs two tricks, which both start and end with the rings linked. A *trade* takes one marble
//! of each ring across to the other, and trades bring three colours to each ring (`trading.rs`). A
//! *hop* makes one marble pass its neighbours (`hop.rs`), and hops put each ring in order
//! (`gathering.rs`). `route.rs` strings these together, and `resuming.rs` goes on from what a user
//! has done.

mod gathering;
mod hop;
pub mod places;
mod resuming;
mod route;
mod stage;
mod trading;

use super::moves::Move;

pub use gathering::{ColourChoice, PlannedHop};
pub use hop::Hop;
pub use route::{Part, Purpose, Route};
pub use stage::{Stage, StageEnd};

pub const TRADE: [Move; 3] = [Move::TwistAway, Move::TopRight, Move::TwistToward];

#[cfg(test)]
mod tests;
