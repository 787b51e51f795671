//! The pictures of the egg-drop puzzle.

mod bands;
mod building;
mod call_tree;
mod chart;
mod colour_scale;
mod curves;
mod egg;
mod first_drop;
mod grid;
mod heatmap;
mod heatmap_marks;
mod lawn;
mod lift;
mod listing;
mod lone_egg;
mod paper_axes;
mod reach_table;
mod recurrence;
mod same_puzzle;
mod sites;
mod stairs;
mod storeys;
mod tower;
mod tree;
mod viewport;

pub use bands::Layer;
pub use building::Building;
pub use call_tree::CallTree;
pub use chart::Chart;
pub use egg::Egg;
pub use first_drop::{Detail, FirstDrop};
pub use grid::Grid;
pub use heatmap::{Explained, Heatmap, Marks, WholeHeatmap, printed_heatmap};
pub use lawn::{Eggs, LANDS_AT};
pub use lift::{Lift, MOST_BUTTONS};
pub use listing::Listing;
pub use lone_egg::LoneEgg;
pub use reach_table::{Entry, ReachTable, Unveiled};
pub use recurrence::Recurrence;
pub use same_puzzle::SamePuzzle;
pub use sites::{Dropped, UnknownHeight};
pub use storeys::{draw_flat_roof, draw_storey};
pub use tree::DropNode;
pub use viewport::{FloorAxis, Viewport};

/// Turns a plot's own coordinates into those of its scene.
pub type ToScene<'a> = &'a dyn Fn(f64, f64) -> super::Vec2;
