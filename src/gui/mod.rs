//! The desktop app: a frame and shared parts, then a folder a tab.

mod app;
mod chain;
mod eggdrop;
mod files;
mod frame;
mod help;
mod jobs;
mod keys;
mod oddball;
mod paint;
mod playback;
mod theme;
mod tree_view;
mod widgets;
mod window;

pub use app::App;
pub use files::Dialogs;
pub use theme::install as install_theme;
pub use window::run;
