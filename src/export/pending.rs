//! An export whose files are complete, but not yet in their places.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::error::ExportError;
use crate::control::Control;
use crate::disk::{Draft, FileError};

/// Nothing is changed until [`Self::commit`]. Dropping it leaves every file as it was.
#[derive(Default)]
#[must_use]
pub struct Pending {
    drafts: VecDeque<Draft>,
    /// Where each draft goes.
    paths: Vec<PathBuf>,
    /// What committing does to files that the user didn't name.
    pub side_effects: Vec<SideEffect>,
    /// What the user should know about the files' contents.
    pub caveat: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SideEffect {
    Replace(PathBuf),
    Remove(PathBuf),
}

impl SideEffect {
    pub fn path(&self) -> &Path {
        match self {
            Self::Replace(path) | Self::Remove(path) => path,
        }
    }
}

impl Pending {
    /// One file, with what `write` puts in it.
    pub fn of(
        path: &Path,
        control: &Control,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, ExportError> {
        let mut pending = Self::default();
        pending.add(path, control, write)?;
        Ok(pending)
    }

    pub(super) fn add(
        &mut self,
        path: &Path,
        control: &Control,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), ExportError> {
        let draft = Draft::new(path)?;
        let filled = draft.fill(|out| {
            // The guard reads the clock on every write, so the buffer goes in front of it.
            let mut out = BufWriter::new(control.guard(out));
            write(&mut out)?;
            out.flush()
        });
        if control.should_stop() {
            return Err(ExportError::Stopped);
        }
        filled?;
        self.add_draft(draft, path);
        Ok(())
    }

    pub(super) fn add_draft(&mut self, draft: Draft, path: &Path) {
        self.drafts.push_back(draft);
        self.paths.push(path.to_owned());
    }

    /// Puts the files in their places, and returns their paths with the one that was named first.
    pub fn commit(mut self) -> Result<Vec<PathBuf>, ExportError> {
        Ok(self.try_to_commit()?)
    }

    /// Like [`Self::commit`]. After a failure it can be called again, and does what is left.
    pub fn try_to_commit(&mut self) -> Result<Vec<PathBuf>, FileError> {
        while let Some(draft) = self.drafts.front_mut() {
            draft.try_to_commit()?;
            self.drafts.pop_front();
        }
        while let Some(effect) = self.side_effects.last() {
            if let SideEffect::Remove(path) = effect {
                fs::remove_file(path).map_err(FileError::deleting(path))?;
            }
            self.side_effects.pop();
        }

        // The named file is drafted last, since it describes the others.
        let mut paths = std::mem::take(&mut self.paths);
        if let Some(named) = paths.pop() {
            paths.insert(0, named);
        }
        Ok(paths)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_that_failed_can_be_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
        let mut pending = Pending::default();
        for path in [&first, &second] {
            let write = |out: &mut dyn Write| out.write_all(b"new");
            pending.add(path, &Control::unlimited(), write).unwrap();
        }

        fs::create_dir(&second).unwrap();
        assert!(pending.try_to_commit().is_err());
        fs::remove_dir(&second).unwrap();
        assert_eq!(pending.try_to_commit().unwrap(), [second.clone(), first]);
        assert_eq!(fs::read_to_string(second).unwrap(), "new");
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
