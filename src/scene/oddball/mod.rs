//! The pictures of the oddball puzzle.

mod balls;
mod scales;
mod tree;
mod truth_rows;

pub use balls::BallStyle;
pub use scales::Scales;
pub use tree::WeighingTree;
pub use truth_rows::{ROW_HEIGHT, TruthRows};

pub use {balls::conclusion_colour, tree::pans_label};
