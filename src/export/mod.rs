//! A document as JSON, text, CSV, or a hand-out whose pages are written as PDF, SVG or PNG.

mod csv;
mod egg_outline;
mod error;
mod format;
mod formula;
mod handout;
mod options;
mod page_files;
mod pdf;
mod pending;
mod png;
mod svg;
mod text;

use std::path::Path;

pub use error::ExportError;
pub use format::Format;
pub use formula::{prepare_formula, solve_into_proof};
pub use handout::{Handout, METHOD_CARD_NAME, PaperCourse, Syllabus};
pub use options::{Edition, PageOptions, Paper};
pub use pending::{Pending, SideEffect};
pub use png::rasterise;
pub use text::{brief_text, full_text};

use crate::control::Control;
use crate::document::Document;

/// Drafts `document` in the format that `path` names.
pub fn prepare(
    document: &Document,
    path: &Path,
    options: PageOptions,
    control: &Control,
) -> Result<Pending, ExportError> {
    let format = Format::of(path)?;
    if options.edition != Edition::Answer && !format.is_handout() {
        return Err(ExportError::NotAHandout);
    }

    let text_file = |text: String| Pending::of(path, control, |out| out.write_all(text.as_bytes()));
    match format {
        Format::Json => text_file(document.to_json()),
        Format::Text => text_file(full_text(document)),
        Format::Csv => {
            csv::check_size(document)?;
            Pending::of(path, control, |out| csv::write(document, out))
        }
        Format::Pdf | Format::Svg | Format::Png => prepare_pages(
            &Handout::of(document, options)?,
            path,
            options.paper,
            control,
        ),
    }
}

/// Drafts `handout` in the format that `path` names.
pub fn prepare_pages(
    handout: &Handout,
    path: &Path,
    paper: Paper,
    control: &Control,
) -> Result<Pending, ExportError> {
    match Format::of(path)? {
        Format::Pdf => {
            let bytes = pdf::encode(handout, paper, control)?;
            Pending::of(path, control, |out| out.write_all(&bytes))
        }
        Format::Svg => page_files::prepare(handout, svg::encode, path, control),
        Format::Png => page_files::prepare(handout, png::encode, path, control),
        Format::Json | Format::Text | Format::Csv => Err(ExportError::OnlyPages),
    }
}
