//! The oddball puzzle in words.

pub mod answer;
pub mod game;
pub mod hints;
pub mod loss;
pub mod narration;
pub mod omissions;
pub mod results;
pub mod review;
pub mod rules;
pub mod sat;
pub mod sketch;
mod terms;

pub use terms::{OUTCOME_SIGNS, key_to_balls};
