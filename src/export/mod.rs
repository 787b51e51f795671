//! A document as JSON, text, CSV, or pages of SVG or PNG.

mod csv;
mod egg_outline;
mod formula;
mod handout;
mod pages;
mod png;
mod svg;
mod text;

use std::path::{Path, PathBuf};

pub use self::svg::to_svg;
pub use formula::{solve_into_proof, write_formula};
pub use png::rasterise;
pub use text::{brief_text, full_text};

use crate::control::Control;
use crate::disk::{Draft, FileError};
use crate::document::Document;
use crate::words::grouped;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
    Csv,
    Svg,
    Png,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Json, Self::Text, Self::Csv, Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        ["json", "txt", "csv", "svg", "png"][self as usize]
    }

    /// The format that the extension of `path` names.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        let format = Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()));
        format.ok_or_else(|| ExportError::Extension(path.to_owned()))
    }
}

/// Whether a hand-out shows the answers, or leaves them blank as a worksheet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Answers {
    #[default]
    Shown,
    Blank,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{} must end in .json, .txt, .csv, .svg or .png.", .0.display())]
    Extension(PathBuf),
    #[error(
        "The hand-out would take more than {} pages. Export it as text or CSV instead.",
        handout::MOST_PAGES
    )]
    TooManyPages,
    #[error(
        "The CSV has a row for each floor, and may have at most {} floors. Export it as text instead.",
        grouped(csv::MOST_FLOORS)
    )]
    TooManyFloors,
    #[error("Only SVG and PNG hand-outs can leave the answers blank.")]
    NotAPicture,
    #[error("A later page would replace {}. Choose another name.", .0.display())]
    PageInTheWay(PathBuf),
    #[error("The export was stopped, and nothing was written.")]
    Stopped,
    #[error("The contents could not be encoded: {0}.")]
    Encoding(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Sat(#[from] crate::oddball::sat::SatError),
}

/// Writes `document` in the format that `path` names, and returns the files written: a picture
/// has one for each page. No file is replaced until all are complete.
pub fn write(
    document: &Document,
    path: &Path,
    answers: Answers,
    control: &Control,
) -> Result<Vec<PathBuf>, ExportError> {
    let files: Box<dyn Iterator<Item = Result<Vec<u8>, ExportError>>> =
        match (Format::of(path)?, answers) {
            (Format::Svg, _) => Box::new(
                handout::pages(document, answers)?
                    .into_iter()
                    .map(|page| Ok(to_svg(&page).into())),
            ),
            (Format::Png, _) => Box::new(
                handout::pages(document, answers)?
                    .into_iter()
                    .map(|page| png::to_png(&page)),
            ),
            (_, Answers::Blank) => return Err(ExportError::NotAPicture),
            (Format::Json, _) => Box::new([Ok(document.to_json().into())].into_iter()),
            (Format::Text, _) => Box::new([Ok(full_text(document).into())].into_iter()),
            (Format::Csv, _) => Box::new([csv::to_csv(document)].into_iter()),
        };
    let (mut paths, mut drafts, replaced) = (Vec::new(), Vec::new(), pages::existing(path));
    for (index, bytes) in files.enumerate() {
        let (page, bytes) = (pages::path_of(path, index), bytes?);
        // Whoever replaces a hand-out's first page means all of it, but no other file.
        if index > 0 && page.exists() && !replaced.contains(&page) {
            return Err(ExportError::PageInTheWay(page));
        }
        if control.should_stop() {
            return Err(ExportError::Stopped);
        }
        drafts.push(Draft::new(&page)?.fill(|out| out.write_all(&bytes))?);
        paths.push(page);
    }
    drafts.into_iter().try_for_each(Draft::commit)?;
    replaced
        .iter()
        .skip(paths.len())
        .try_for_each(pages::remove)?;
    Ok(paths)
}
