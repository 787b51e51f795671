//! The desktop app.
//!
//! The app holds tabs (`tab.rs`), and a tab holds modes (`mode.rs`). Each puzzle has a folder with
//! its modes. Everything else here is shared by all puzzles, and knows none of them.

mod animation;
mod app;
mod argument_view;
mod cached;
mod chain;
mod close_guard;
mod course;
mod desktop;
mod eggdrop;
mod environment;
mod files;
mod frame;
mod game;
mod help;
mod history;
mod jobs;
mod keys;
mod modal_tab;
mod mode;
mod oddball;
mod paint;
mod picture_menu;
mod playback;
mod preferences;
mod presentation;
mod refusal;
mod settings;
mod tab;
mod theme;
mod top_bar;
mod tree_view;
mod typed;
mod why;
mod widgets;
mod window;
mod zoom;

pub use app::App;
pub use environment::Environment;
pub use files::Dialogs;
pub use jobs::Runner;
pub use theme::install as install_theme;
#[cfg(test)]
pub(crate) use window::Arguments;
pub use window::run;
