//! The puzzles' values as whole sentences, with a folder for each puzzle.
//!
//! Each folder's `terms.rs` gives the puzzle's small types their names, as methods. A `phrase` is in
//! lower case, for use inside a sentence, and `in_words` starts with a capital.

pub mod chain;
pub mod eggdrop;
mod grade;
pub mod oddball;
mod summary;
mod things;

pub use grade::Grade;
pub use summary::{Badge, Summary, Tone};
pub use things::Things;
