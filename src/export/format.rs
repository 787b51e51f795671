//! The kinds of file that a document can be written as.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::ExportError;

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
        Self::Pdf,
        Self::Svg,
        Self::Png,
        Self::Text,
        Self::Csv,
        Self::Json,
        Self::Html,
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
            .ok_or_else(|| ExportError::Extension(path.to_owned()))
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
