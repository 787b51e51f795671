//! An export whose files are complete, but not yet in their places.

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
    drafts: Vec<Draft>,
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
        self.drafts.push(draft);
        self.paths.push(path.to_owned());
    }

    /// Puts the files in their places, and returns their paths with the one that was named first.
    pub fn commit(mut self) -> Result<Vec<PathBuf>, ExportError> {
        for draft in self.drafts {
            draft.commit()?;
        }
        for effect in &self.side_effects {
            if let SideEffect::Remove(path) = effect {
                fs::remove_file(path).map_err(FileError::deleting(path))?;
            }
        }

        // The named file is drafted last, since it describes the others.
        if let Some(named) = self.paths.pop() {
            self.paths.insert(0, named);
        }
        Ok(self.paths)
    }
}
