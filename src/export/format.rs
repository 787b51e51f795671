//! The kinds of file that a document can be written as.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::ExportError;
use crate::words::listed;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Pdf,
    Svg,
    Png,
    Text,
    Csv,
    Json,
    Html,
}

impl Format {
    const ALL: [Self; 7] = [
        Self::Json,
        Self::Text,
        Self::Csv,
        Self::Html,
        Self::Pdf,
        Self::Svg,
        Self::Png,
    ];

    /// A saved document is JSON, under an extension that the system can hand to the app.
    pub const DOCUMENT_EXTENSION: &str = "oddments";

    /// The format that the extension of `path` names.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case(Self::DOCUMENT_EXTENSION) {
            return Ok(Self::Json);
        }
        Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .ok_or_else(|| ExportError::Extension {
                path: path.to_owned(),
                allowed: Self::all_extensions(),
            })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Html => "html",
        }
    }

    /// Every extension that can be written, as in `.csv, .pdf or .svg`.
    pub fn all_extensions() -> String {
        let extensions = Self::ALL.map(Self::extension);
        in_words(std::iter::once(Self::DOCUMENT_EXTENSION).chain(extensions))
    }

    /// The same for a hand-out.
    pub fn extensions_of_pages() -> String {
        let formats = Self::ALL.into_iter().filter(|format| format.is_handout());
        in_words(formats.map(Self::extension))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "PDF",
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Text => "Text",
            Self::Csv => "CSV",
            Self::Json => "JSON",
            Self::Html => "Web page",
        }
    }

    /// Whether it is made of pages, and so can be a worksheet too.
    pub fn is_handout(self) -> bool {
        match self {
            Self::Pdf | Self::Svg | Self::Png => true,
            Self::Text | Self::Csv | Self::Json | Self::Html => false,
        }
    }
}

fn in_words(extensions: impl Iterator<Item = &'static str>) -> String {
    let dotted: Vec<String> = extensions.map(|it| format!(".{it}")).collect();
    listed(&dotted, "or")
}
