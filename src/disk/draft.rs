//! Writing that replaces a file whole or not at all, and leaves no litter.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::FileError;

/// What the names of drafts start with.
const PREFIX: &str = ".oddments-draft-";

/// The drafts of this process. A signal runs no destructors, so it needs this list.
static LIVE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A file being written beside its target. Dropping it leaves the target as it was.
pub struct Draft {
    /// Locked for as long as it is open, which tells other programs that it is not abandoned.
    file: NamedTempFile,
    target: PathBuf,
    _listing: Listing,
}

/// A draft's entry in [`LIVE`].
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        live_drafts().remove(&self.0);
    }
}

fn live_drafts() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Draft {
    pub fn new(path: &Path) -> Result<Self, FileError> {
        // A link is followed to the real file, so that the link survives.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());

        let mut live = live_drafts();
        let file = create_beside(&target).map_err(FileError::writing(path))?;
        live.insert(file.path().to_owned());
        Ok(Self {
            _listing: Listing(file.path().to_owned()),
            file,
            target,
        })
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

    /// Deletes the drafts that killed programs left in `folder`. This is only tidying, so errors
    /// are ignored.
    pub fn remove_abandoned(folder: &Path) {
        // Held so that no thread is between creating a draft and locking it.
        let _live = live_drafts();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let is_draft = entry.file_name().to_string_lossy().starts_with(PREFIX);
            if is_draft && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    /// Deletes every draft of this process, and lets no new one begin while `end_process` runs.
    pub(super) fn discard_all_and(end_process: impl FnOnce()) {
        let live = live_drafts();
        for path in live.iter() {
            fs::remove_file(path).ok();
        }
        end_process();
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
        .prefix(PREFIX)
        .make_in(folder, |name| File::create_new(name))?;
    // Where the file system has no locks, no draft is ever taken to be abandoned.
    file.as_file().try_lock().ok();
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
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn only_a_draft_that_nobody_is_writing_is_abandoned() {
        let folder = tempfile::tempdir().unwrap();
        let abandoned = folder.path().join(format!("{PREFIX}killed"));
        let unrelated = folder.path().join(".unrelated");
        fs::write(&abandoned, "half").unwrap();
        fs::write(&unrelated, "precious").unwrap();
        let live = Draft::new(&folder.path().join("new.txt")).unwrap();

        Draft::remove_abandoned(folder.path());
        assert!(!abandoned.exists());
        assert!(unrelated.exists());
        live.commit().unwrap();
    }
}
