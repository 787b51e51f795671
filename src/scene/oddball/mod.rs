//! The pictures of the oddball puzzle.

mod balance;
mod balls;
mod branches;
mod chips;
mod fan;
mod instrument;
mod little_balance;
mod pair_grid;
mod scales;
mod splits;
mod table;
mod trail;
mod tray;
mod tree;
mod truth_rows;

pub use balance::Balance;
pub use balls::{BallStyle, as_drawn, suspicion_after};
pub use branches::Branches;
pub use chips::{CaseGrid, Chip};
pub use fan::Fan;
pub use instrument::{Beam, Instrument, STAND};
pub use little_balance::{OUTCOME_MARK_WIDTH, outcome_key, outcome_mark};
pub use pair_grid::PairGrid;
pub use scales::{Fit, Scales};
pub use splits::{SplitRow, Splits};
pub use table::Table;
pub use trail::Trail;
pub use tree::WeighingTree;
pub use truth_rows::{ROW_HEIGHT, TruthRows};

pub use balls::conclusion_colour;
pub use tree::pans_label;
