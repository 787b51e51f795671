//! The pictures of the Chain Puzzle.
//!
//! A [`Board`] is the whole picture: the solid model, and a map of each ring. The model is built in
//! stages. `body.rs` has the shape of one half. `surface.rs` places both halves and the marbles
//! before a camera, and sorts their faces. `solid.rs` lights those, and `sighting.rs` works out
//! what can be seen of each marble. `guide.rs` chooses how to show a step, and `marks.rs` draws it.

mod advice;
mod board;
mod body;
mod camera;
mod guide;
mod hop_strip;
mod marks;
mod model;
mod places;
mod ring_map;
mod sighting;
mod solid;
mod surface;

pub use board::{Board, Grip};
pub use camera::Camera;
pub use guide::{Guide, camera_on};
pub use hop_strip::{HopPlan, HopStrip, StripPhase};
pub use model::{Marks, Model, Slot, Snapshot};
pub use places::Places;
pub use ring_map::{RingMaps, ring_maps};
pub use sighting::Look;

#[cfg(test)]
mod tests;
