//! What kind of path is wanted.

use std::path::{Path, PathBuf};

use crate::export::Format;

/// How the user gives a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PathEntry {
    /// In the system's dialog, if there is one.
    Dialog,
    Typed,
}

pub struct Request {
    pub(super) title: &'static str,
    wanted: Wanted,
    /// A new file gets the first, unless it has one of them. With none, any file will do.
    pub(super) extensions: Vec<&'static str>,
    pub(super) entry: PathEntry,
}

enum Wanted {
    Existing,
    /// A file to write, for which this name is suggested.
    New {
        stem: String,
    },
}

/// Earlier releases saved documents as `.json`.
fn document_extensions() -> Vec<&'static str> {
    vec![Format::DOCUMENT_EXTENSION, Format::Json.extension()]
}

impl Request {
    /// For any file to read.
    pub fn open(title: &'static str) -> Self {
        Self::new(title, Wanted::Existing, Vec::new())
    }

    /// For a file to write.
    pub fn save(title: &'static str, stem: String, extension: &'static str) -> Self {
        Self::new(title, Wanted::New { stem }, vec![extension])
    }

    pub(super) fn open_document() -> Self {
        Self::new("Open a document", Wanted::Existing, document_extensions())
    }

    pub(super) fn save_document(stem: String) -> Self {
        Self::new(
            "Save the document",
            Wanted::New { stem },
            document_extensions(),
        )
    }

    fn new(title: &'static str, wanted: Wanted, extensions: Vec<&'static str>) -> Self {
        Self {
            title,
            wanted,
            extensions,
            entry: PathEntry::Dialog,
        }
    }

    pub(super) fn entered_by(self, entry: PathEntry) -> Self {
        Self { entry, ..self }
    }

    pub(super) fn is_for_new_file(&self) -> bool {
        matches!(self.wanted, Wanted::New { .. })
    }

    /// The file name that the dialog starts with. Empty for a file to read.
    pub(super) fn suggested_name(&self) -> String {
        match &self.wanted {
            Wanted::Existing => String::new(),
            Wanted::New { stem } => format!("{stem}.{}", self.extensions[0]),
        }
    }

    /// `path`, with the extension added if the name of a new file lacks it.
    pub(super) fn completed(&self, path: &Path) -> PathBuf {
        let given = path.extension().unwrap_or_default();
        let is_fit = self
            .extensions
            .iter()
            .any(|fit| given.eq_ignore_ascii_case(fit));
        if is_fit || !self.is_for_new_file() {
            path.to_owned()
        } else {
            path.with_added_extension(self.extensions[0])
        }
    }
}

/// The file's name without its folder, for a message.
pub fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .display()
        .to_string()
}
