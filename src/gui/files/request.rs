//! What kind of path is wanted.

use std::path::{Path, PathBuf};

/// How the user gives a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PathEntry {
    /// In the system's dialog, if there is one.
    Dialog,
    Typed,
}

pub struct Request {
    pub(super) title: &'static str,
    pub(super) wanted: Wanted,
    pub(super) entry: PathEntry,
}

pub(super) enum Wanted {
    /// A file to read. With no `extension`, any will do.
    Existing { extension: Option<&'static str> },
    /// A file to write, for which this name is suggested.
    New {
        stem: String,
        extension: &'static str,
    },
}

impl Request {
    /// For any file to read.
    pub fn open(title: &'static str) -> Self {
        Self::new(title, Wanted::Existing { extension: None })
    }

    /// For a file to write.
    pub fn save(title: &'static str, stem: String, extension: &'static str) -> Self {
        Self::new(title, Wanted::New { stem, extension })
    }

    pub(super) fn new(title: &'static str, wanted: Wanted) -> Self {
        Self {
            title,
            wanted,
            entry: PathEntry::Dialog,
        }
    }

    pub(super) fn entered_by(self, entry: PathEntry) -> Self {
        Self { entry, ..self }
    }

    pub(super) fn is_for_new_file(&self) -> bool {
        matches!(self.wanted, Wanted::New { .. })
    }

    pub(super) fn extension(&self) -> Option<&'static str> {
        match self.wanted {
            Wanted::Existing { extension } => extension,
            Wanted::New { extension, .. } => Some(extension),
        }
    }

    /// The file name that the dialog starts with. Empty for a file to read.
    pub(super) fn suggested_name(&self) -> String {
        match &self.wanted {
            Wanted::Existing { .. } => String::new(),
            Wanted::New { stem, extension } => format!("{stem}.{extension}"),
        }
    }

    /// `path`, with the extension added if the name of a new file lacks it.
    pub(super) fn completed(&self, path: &Path) -> PathBuf {
        let Wanted::New { extension, .. } = self.wanted else {
            return path.to_owned();
        };
        match path.extension() {
            Some(given) if given.eq_ignore_ascii_case(extension) => path.to_owned(),
            _ => path.with_added_extension(extension),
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
