//! The pictures of the oddball puzzle.

mod balls;
mod chips;
mod fan;
mod little_balance;
mod pair_grid;
mod scales;
mod splits;
mod tray;
mod tree;
mod truth_rows;

pub use balls::BallStyle;
pub use chips::{CaseGrid, Chip};
pub use fan::Fan;
pub use little_balance::{LITTLE_BALANCE_WIDTH, little_balance};
pub use pair_grid::PairGrid;
pub use scales::Scales;
pub use splits::{BlankRow, SplitRow, Splits};
pub use tree::WeighingTree;
pub use truth_rows::{ROW_HEIGHT, TruthRows};

pub use balls::conclusion_colour;
pub use tree::{cases_note, pans_label};
