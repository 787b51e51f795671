//! Opening and exporting: asking for a path, doing the work in the background, and saying how it
//! went. Nothing here knows a tab.

mod course_dialog;
mod errands;
mod export_dialog;
mod holdup;
mod inbox;
mod notice;
mod picker;
mod recent;
mod request;
mod service;
mod side_effects;
mod trouble;
mod typed_path;

pub use inbox::PathInbox;
pub use notice::Notice;
pub use picker::Dialogs;
pub use recent::{Recent, RecentChoice};
pub use request::{PathEntry, Request, name_of};
pub use service::Files;
pub use trouble::FileTrouble;
