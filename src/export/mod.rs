//! A document as JSON, text, CSV, a web page, a picture, or a hand-out with pages.

mod csv;
mod egg_outline;
mod error;
mod format;
mod formula;
mod handout;
mod options;
mod order;
mod outlines;
mod page_files;
mod pdf;
mod pending;
mod picture;
mod png;
mod preview;
mod svg;
mod text;
mod typesetting;
mod web;

pub use error::ExportError;
pub use format::Format;
pub use formula::{prepare_formula, solve_into_proof};
pub use handout::{Handout, METHOD_CARD_NAME, PaperCourse, Syllabus};
pub use options::{Edition, PageOptions, Paper};
pub use order::{Order, prepare_pages};
pub use pending::{Pending, SideEffect};
pub use picture::Picture;
pub use png::rasterise;
pub use preview::Preview;
pub use text::{brief_text, full_text};
