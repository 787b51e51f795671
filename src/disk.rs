//! Reading within a limit, and writing that replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub const MEGABYTE: u64 = 1_000_000;

/// A file that could not be read, written or deleted.
#[derive(Debug, thiserror::Error)]
#[error("Can't {action} {}: {cause}.", path.display())]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

/// Each of these gives the function to pass to `map_err`.
impl FileError {
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        Self::during("read", path)
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        Self::during("write", path)
    }

    pub fn deleting(path: &Path) -> impl Fn(io::Error) -> Self {
        Self::during("delete", path)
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

/// A file being written beside its target. Dropping it leaves the target as it was.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// What the names of drafts start with.
    pub const PREFIX: &str = ".oddments-draft-";

    pub fn new(path: &Path) -> Result<Self, FileError> {
        // A link is followed to the real file, so that the link survives.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let file = create_beside(&target).map_err(FileError::writing(path))?;
        Ok(Self { file, target })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Lets `write` put the contents in, through a buffer.
    pub fn fill(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let failed = FileError::writing(&self.target);
        let mut buffer = BufWriter::new(self.file());
        write(&mut buffer).map_err(&failed)?;
        buffer.flush().map_err(&failed)
    }

    /// Puts the draft in its target's place.
    pub fn commit(self) -> Result<(), FileError> {
        let failed = FileError::writing(&self.target);
        self.file().sync_all().map_err(&failed)?;
        match self.file.persist(&self.target) {
            Ok(_) => Ok(()),
            Err(refusal) => Err(failed(refusal.error)),
        }
    }
}

/// An empty file in the folder of `target`, with the permissions of the file that it will replace.
fn create_beside(target: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    if let Some(old) = &old
        && (!old.is_file() || old.permissions().readonly())
    {
        return Err(io::Error::other("it is read-only, or not an ordinary file"));
    }

    let folder = target.parent().unwrap_or(Path::new(""));
    let file = tempfile::Builder::new()
        .prefix(Draft::PREFIX)
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.txt");
        fs::write(&path, "precious").unwrap();

        let full_disk = |out: &mut dyn Write| {
            out.write_all(b"half")?;
            Err(io::ErrorKind::StorageFull.into())
        };
        assert!(Draft::new(&path).unwrap().fill(full_disk).is_err());

        assert_eq!(read_text(&path, 1).unwrap(), "precious");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        let refusal = text_from(io::repeat(b'x'), 1).unwrap_err();
        assert!(refusal.to_string().contains("1 MB"));
    }
}
