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
mod panels;
mod sizes;

pub use cards::{
    CardEdge, PicturePair, Shown, card, card_behind, filling_card, placeholder, stale_warning,
};
pub use centre::{ModeSwitch, centre};
pub use panels::{BarPlace, DetailPlace, TOP_HEIGHT, inputs, top};
pub use sizes::inputs_width;
