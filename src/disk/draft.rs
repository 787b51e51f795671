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
    /// The file as the user named it, for messages.
    named: PathBuf,
    /// The file that it replaces. A link is followed, so that the link survives.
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
        let target = end_of_links(path).map_err(FileError::writing(path))?;
        // A program that is killed, as it is by logging off, can't tidy up after itself.
        Self::remove_abandoned(folder_of(&target));

        let mut live = live_drafts();
        let file = create_beside(&target).map_err(FileError::writing(path))?;
        live.insert(file.path().to_owned());
        Ok(Self {
            _listing: Listing(file.path().to_owned()),
            file,
            named: path.to_owned(),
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
        let failed = FileError::writing(&self.named);
        let mut buffer = BufWriter::new(self.file());
        write(&mut buffer).map_err(&failed)?;
        buffer.flush().map_err(&failed)
    }

    /// Puts the draft in its target's place.
    pub fn commit(mut self) -> Result<(), FileError> {
        self.try_to_commit()
    }

    /// Like [`Self::commit`], but the draft outlives a failure.
    pub fn try_to_commit(&mut self) -> Result<(), FileError> {
        let failed = FileError::writing(&self.named);
        self.file().sync_all().map_err(&failed)?;
        fs::rename(self.file.path(), &self.target)
            .map_err(|cause| failed(why_not_replaced(cause)))?;
        self.file.disable_cleanup(true);
        Ok(())
    }

    /// Deletes the drafts that killed programs left in `folder`. This is only tidying, so errors
    /// are ignored.
    pub fn remove_abandoned(folder: &Path) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX))
        {
            // Held so that no thread is between creating a draft and locking it.
            let _live = live_drafts();
            // Opening anything but a plain file, such as a pipe, could wait for ever.
            let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
            if is_file && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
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

/// The file that `path` leads to, which need not exist yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;

    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = folder_of(&path).join(next);
    }
    Err(io::Error::other("it is a link that goes round in a circle"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Windows won't replace a file that is open, and calls that "access is denied". The file and its
/// folder are known to be writable by now, so that is the likely meaning.
fn why_not_replaced(cause: io::Error) -> io::Error {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;

    match cause.raw_os_error() {
        Some(ACCESS_DENIED | SHARING_VIOLATION) if cfg!(windows) => io::Error::new(
            io::ErrorKind::ResourceBusy,
            "it seems to be open in another program. Close it there, and try again",
        ),
        _ => cause,
    }
}

fn why_not_created(cause: io::Error) -> io::Error {
    if cause.kind() != io::ErrorKind::PermissionDenied {
        return cause;
    }
    io::Error::other(
        "its folder is read-only. Even a file that exists is written afresh beside the old one, so \
         that a failure can't damage it",
    )
}

/// An empty file in the folder of `target`, with the permissions of the file that it will replace.
fn create_beside(target: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    if let Some(old) = &old
        && (!old.is_file() || old.permissions().readonly())
    {
        return Err(io::Error::other("it is read-only, or not an ordinary file"));
    }

    let file = tempfile::Builder::new()
        .prefix(PREFIX)
        .make_in(folder_of(target), |name| {
            File::create_new(name).map_err(why_not_created)
        })?;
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
        assert!(!abandoned.exists());

        Draft::remove_abandoned(folder.path());
        assert!(unrelated.exists());
        live.commit().unwrap();
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_a_file_that_is_still_to_come_is_followed() {
        let folder = tempfile::tempdir().unwrap();
        let [link, circle] = ["link", "circle"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("real", &link).unwrap();
        std::os::unix::fs::symlink("circle", &circle).unwrap();

        Draft::new(&link).unwrap().commit().unwrap();
        assert!(link.is_symlink() && folder.path().join("real").is_file());
        assert!(
            Draft::new(&circle)
                .err()
                .unwrap()
                .to_string()
                .contains("in a circle")
        );
    }

    /// The tests may run as root, for whom no folder is read-only.
    #[test]
    fn a_refusal_to_create_the_draft_blames_the_folder() {
        let cause = why_not_created(io::ErrorKind::PermissionDenied.into());
        assert!(cause.to_string().starts_with("its folder is read-only"));
    }
}
