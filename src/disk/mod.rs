//! Reading within a limit, and writing that replaces a file whole or not at all.

mod draft;
mod signals;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use draft::Draft;
pub use signals::discard_drafts_when_interrupted;

pub const MEGABYTE: u64 = 1_000_000;

/// A file that could not be read, written or deleted.
#[derive(Debug, thiserror::Error)]
#[error("Can't {action} {}: {cause}.", path.display())]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    /// This and the next two give the function to pass to `map_err`.
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        Self::during("read", path)
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        Self::during("write", path)
    }

    pub fn deleting(path: &Path) -> impl Fn(io::Error) -> Self {
        Self::during("delete", path)
    }

    /// Whether it is worth trying again once the user has closed the file in another program.
    pub fn is_open_elsewhere(&self) -> bool {
        self.cause.kind() == io::ErrorKind::ResourceBusy
    }

    fn during(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self {
            action,
            path: path.to_owned(),
            cause,
        }
    }
}

/// The text of a file of at most `limit_mb` megabytes.
pub fn read_text(path: &Path, limit_mb: u64) -> Result<String, FileError> {
    let file = File::open(path).map_err(FileError::reading(path))?;
    text_from(file, limit_mb).map_err(FileError::reading(path))
}

/// Reads at most `limit_mb` megabytes as UTF-8, or as UTF-16 if a byte order mark says so. A longer
/// source is an error, and invalid bytes become replacement characters.
pub fn text_from(source: impl Read, limit_mb: u64) -> io::Result<String> {
    let limit = limit_mb * MEGABYTE;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("it is larger than the limit of {limit_mb} MB");
        return Err(io::Error::other(cause));
    }

    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let refusal = text_from(io::repeat(b'x'), 1).unwrap_err();
        assert!(refusal.to_string().contains("1 MB"));
    }
}
