//! Reading within a limit, and writing that replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("Can't {action} {}: {cause}.", path.display())]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self {
            action: "read",
            path: path.to_owned(),
            cause,
        }
    }

    pub fn deleting(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self {
            action: "delete",
            path: path.to_owned(),
            cause,
        }
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self {
            action: "write",
            path: path.to_owned(),
            cause,
        }
    }
}

/// The text of a file of at most `limit_mb` megabytes.
pub fn read_text(path: &Path, limit_mb: u64) -> Result<String, FileError> {
    File::open(path)
        .and_then(|file| text_from(file, limit_mb))
        .map_err(FileError::reading(path))
}

/// Text in UTF-8, or in UTF-16 with a byte order mark.
pub fn text_from(source: impl Read, limit_mb: u64) -> io::Result<String> {
    let (mut bytes, limit) = (Vec::new(), limit_mb * 1_000_000);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {limit_mb} MB"
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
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
        // Through a link to the real file, so that the link survives.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let create = || {
            let old = fs::metadata(&target).ok();
            if old
                .as_ref()
                .is_some_and(|old| !old.is_file() || old.permissions().readonly())
            {
                return Err(io::Error::other("it is read-only, or not an ordinary file"));
            }
            let folder = target.parent().unwrap_or(Path::new(""));
            let file = tempfile::Builder::new()
                .prefix(Self::PREFIX)
                .make_in(folder, |name| File::create_new(name))?;
            old.map_or(Ok(()), |old| {
                file.as_file().set_permissions(old.permissions())
            })?;
            Ok(file)
        };
        let file = create().map_err(FileError::writing(path))?;
        Ok(Self { file, target })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn fill(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, FileError> {
        let mut buffer = BufWriter::new(self.file.as_file());
        write(&mut buffer)
            .and_then(|()| buffer.flush())
            .map_err(FileError::writing(&self.target))?;
        drop(buffer);
        Ok(self)
    }

    /// Puts the draft in its target's place.
    pub fn commit(self) -> Result<(), FileError> {
        let failed = FileError::writing(&self.target);
        self.file.as_file().sync_all().map_err(&failed)?;
        self.file
            .persist(&self.target)
            .map(drop)
            .map_err(|error| failed(error.error))
    }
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
            out.write_all(b"half")
                .and(Err(io::ErrorKind::StorageFull.into()))
        };
        assert!(Draft::new(&path).unwrap().fill(full_disk).is_err());
        assert_eq!(read_text(&path, 1).unwrap(), "precious");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn an_endless_source_is_refused_at_the_limit() {
        assert!(
            text_from(io::repeat(b'x'), 1)
                .unwrap_err()
                .to_string()
                .contains("1 MB")
        );
    }
}
