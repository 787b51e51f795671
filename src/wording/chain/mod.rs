//! The Chain Puzzle in words.

mod directions;
pub mod method;
mod progress;
pub mod solution;
mod terms;
