//! Stepping through a solution, by hand or by the clock. All tabs share it.

mod bar;
mod cursor;
mod slide;
mod speed;

pub use cursor::{Beat, Playback};
pub use slide::{choose_outcome, show_between_slides, turn_slide_by_keys};
pub use speed::{SpeedChoice, speed};
