//! The layout that every mode fills.
//!
//! ```text
//! ┌──────────────────────────────────┐
//! │ top bar                          │
//! ├────────┬────────────────┬────────┤
//! │ inputs │ heading        │ detail │
//! │        │ picture        │        │
//! │        ├────────────────┤        │
//! │        │ playback bar   │        │
//! └────────┴────────────────┴────────┘
//! ```

mod cards;
mod centre;
mod folding;
mod heading;
mod mode_switch;
mod panels;
mod sizes;
mod slide;

pub use cards::{CardEdge, card, card_behind, filling_card, placeholder, stale_warning, title_row};
pub use centre::{centre, picture_area};
pub use folding::{Folding, Side};
pub use heading::Heading;
pub use mode_switch::ModeSwitch;
pub use panels::{BarPlace, DetailPlace, inputs, strip, top};
pub use sizes::{
    SMALLEST_WINDOW, first_window, has_file_menu, heights, is_folded, is_narrow, is_short, sizes,
};
pub use slide::{footer, slide};
