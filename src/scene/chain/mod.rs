//! The pictures of the Chain Puzzle.

mod arrow;
mod camera;
mod model;
mod solid;
mod strip;

pub use camera::Camera;
pub use model::{Model, Slot};
pub use strip::STRIP_HEIGHT;
