//! A document as JSON, text, CSV, or a hand-out whose pages are written as SVG or PNG.

mod csv;
mod egg_outline;
mod error;
mod format;
mod formula;
mod handout;
mod page_files;
mod png;
mod svg;
mod text;

use std::path::{Path, PathBuf};

pub use error::ExportError;
pub use format::Format;
pub use formula::{solve_into_proof, write_formula};
pub use handout::{Answers, Handout};
pub use png::rasterise;
pub use text::{brief_text, full_text};

use crate::control::Control;
use crate::disk::Draft;
use crate::document::Document;

/// Writes `document` in the format that `path` names, and returns the files that were written.
/// No file is replaced until all are complete.
pub fn write(
    document: &Document,
    path: &Path,
    answers: Answers,
    control: &Control,
) -> Result<Vec<PathBuf>, ExportError> {
    let format = Format::of(path)?;
    if answers == Answers::Blank && !format.is_handout() {
        return Err(ExportError::NotAHandout);
    }

    let handout = || Handout::of(document, answers);
    match format {
        Format::Json => write_one(document.to_json().as_bytes(), path, control),
        Format::Text => write_one(full_text(document).as_bytes(), path, control),
        Format::Csv => write_one(&csv::to_csv(document)?, path, control),
        Format::Svg => page_files::write(&handout()?, svg::encode, path, control),
        Format::Png => page_files::write(&handout()?, png::encode, path, control),
    }
}

fn write_one(bytes: &[u8], path: &Path, control: &Control) -> Result<Vec<PathBuf>, ExportError> {
    draft_of(bytes, path, control)?.commit()?;
    Ok(vec![path.to_owned()])
}

fn draft_of(bytes: &[u8], path: &Path, control: &Control) -> Result<Draft, ExportError> {
    if control.should_stop() {
        return Err(ExportError::Stopped);
    }
    let draft = Draft::new(path)?;
    draft.fill(|out| out.write_all(bytes))?;
    Ok(draft)
}
