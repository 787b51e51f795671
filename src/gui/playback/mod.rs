//! Stepping through a solution, by hand or by the clock. All tabs share it.

mod bar;
mod cursor;
mod speed;

pub use cursor::Playback;
pub use speed::{SpeedChoice, speed};
