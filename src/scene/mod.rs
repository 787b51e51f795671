//! Pictures as lists of plain shapes. Each is laid out here, and the window and the exports only
//! paint it.
//!
//! The files at this level and [`tree`] are the parts that pictures are made of. Each puzzle has a
//! folder of its own pictures.

mod area;
mod axis;
mod bars;
mod colour;
pub mod fallback;
mod figure;
mod materials;
mod mesh;
mod palette;
mod shapes;
pub mod steps;
mod text;
pub mod tree;
mod weight;

pub mod chain;
pub mod eggdrop;
pub mod oddball;

pub use glam::{Vec2, vec2};

pub use area::Area;
pub use axis::{Interval, Tick, round_numbers};
pub use bars::{Bar, Bars, Mark};
pub use colour::Rgb;
pub use figure::{Above, Beside, Canvas, Enlarged, Figure, Named, Spot};
pub use mesh::{Bitmap, Mesh};
pub use palette::Palette;
pub use shapes::{Picture, Scene, Shape, Stroke, Target, Weighed};
pub use text::{Align, Caption, Font};
pub use weight::Weight;
