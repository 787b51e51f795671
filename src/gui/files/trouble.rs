//! Why a file could not be opened, written or shown.

use std::path::PathBuf;

use super::name_of;
use crate::disk::FileError;
use crate::document::DocumentError;
use crate::export::ExportError;
use crate::gui::jobs::Panicked;

#[derive(Debug, thiserror::Error)]
pub enum FileTrouble {
    #[error(transparent)]
    Disk(#[from] FileError),
    #[error("Can't open {}. {cause}", name_of(path))]
    Document { path: PathBuf, cause: DocumentError },
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error("The system has no program that opens {}.", .0.display())]
    NoViewer(PathBuf),
    #[error(transparent)]
    Panicked(#[from] Panicked),
}
