//! The big table on disk. This is the one place where a solver touches the file system.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::Duration;

use super::pair_table::TABLE_BYTES;
use crate::control::Control;
use crate::disk::{Draft, FileError};

/// Starts the file, and is followed by the table's CRC-32. The number changes with the table's layout.
const VERSION: &[u8; 28] = b"Oddments two-colour table 1\n";
const HEADER_BYTES: usize = VERSION.len() + 4;
/// Read between two looks at Stop, and small enough to be summed while still in the processor's cache.
const CHUNK: usize = 1 << 19;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    Sound,
    Missing,
    /// Cut off, changed, unreadable or of another version.
    Damaged,
    Stopped,
}

#[derive(Debug, Clone)]
pub struct TableCache {
    pub folder: PathBuf,
}

impl TableCache {
    /// What the table takes, on disk and in memory.
    pub const MEGABYTES: usize = TABLE_BYTES.div_ceil(1_000_000);

    /// In `ODDMENTS_CACHE_DIR`, or else in the user's cache folder.
    pub fn for_user() -> Self {
        let chosen = std::env::var_os("ODDMENTS_CACHE_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let usual = || {
            directories::ProjectDirs::from("", "", "Oddments")
                .map(|folders| folders.cache_dir().to_owned())
        };
        Self {
            folder: chosen.or_else(usual).unwrap_or_default(),
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("chain-table.bin")
    }

    /// The size of the file, if there is one. Whether it is sound shows only when it is loaded.
    pub fn megabytes_used(&self) -> Option<u64> {
        Some(fs::metadata(self.path()).ok()?.len().div_ceil(1_000_000))
    }

    pub fn delete(&self) -> Result<(), FileError> {
        self.remove_abandoned_drafts();
        match fs::remove_file(self.path()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(FileError::deleting(&self.path())(error))
            }
            _ => Ok(()),
        }
    }

    /// Reads the file into `table`, which holds rubbish unless it is sound.
    pub(super) fn load<P>(&self, table: &mut [u8], control: &Control<P>) -> Loaded {
        let mut read = || {
            let (mut file, mut found, mut sum) = (
                File::open(self.path())?,
                [0; HEADER_BYTES],
                crc32fast::Hasher::new(),
            );
            file.read_exact(&mut found)?;
            for chunk in table.chunks_mut(CHUNK) {
                if control.should_stop() {
                    return Ok(Loaded::Stopped);
                }
                file.read_exact(chunk)?;
                sum.update(chunk);
            }
            Ok(if found[..] == header(sum.finalize()) {
                Loaded::Sound
            } else {
                Loaded::Damaged
            })
        };
        read().unwrap_or_else(|_: io::Error| {
            if self.path().exists() {
                Loaded::Damaged
            } else {
                Loaded::Missing
            }
        })
    }

    /// Replaces the file whole or not at all, so that two programs may do it at once.
    pub(super) fn store<P>(&self, table: &[u8], control: &Control<P>) -> Result<(), FileError> {
        fs::create_dir_all(&self.folder).map_err(FileError::writing(&self.folder))?;
        self.remove_abandoned_drafts();
        let draft = Draft::new(&self.path())?.fill(|out| {
            out.write_all(&header(crc32fast::hash(table)))?;
            table
                .chunks(CHUNK)
                .try_for_each(|chunk| io::Write::write_all(&mut control.guard(out), chunk))
        })?;
        draft.commit()
    }

    /// A program that was killed while writing leaves a draft. One still being written is recent.
    fn remove_abandoned_drafts(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let age = entry
                .metadata()
                .and_then(|facts| facts.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if entry
                .file_name()
                .to_string_lossy()
                .starts_with(Draft::PREFIX)
                && age > Some(Duration::from_secs(600))
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn header(checksum: u32) -> Vec<u8> {
    [&VERSION[..], &checksum.to_le_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_damage_is_noticed() {
        let (folder, control) = (tempfile::tempdir().unwrap(), Control::<()>::unlimited());
        let (cache, mut table) = (
            TableCache {
                folder: folder.path().join("new"),
            },
            [0; 50],
        );
        assert_eq!(cache.load(&mut table, &control), Loaded::Missing);
        cache.store(&[7; 50], &control).unwrap();
        assert_eq!(
            (cache.load(&mut table, &control), table),
            (Loaded::Sound, [7; 50])
        );
        let sound = fs::read(cache.path()).unwrap();
        for index in 0..sound.len() {
            let mut flipped = sound.clone();
            flipped[index] ^= 1;
            for damaged in [&flipped, &sound[..index]] {
                fs::write(cache.path(), damaged).unwrap();
                assert_eq!(cache.load(&mut table, &control), Loaded::Damaged);
            }
        }
        cache.delete().unwrap();
        assert_eq!(cache.megabytes_used(), None);
    }

    #[test]
    fn two_writers_and_a_stopped_one_leave_one_sound_file() {
        let (folder, control) = (tempfile::tempdir().unwrap(), Control::<()>::unlimited());
        let (cache, mut table) = (
            TableCache {
                folder: folder.path().to_owned(),
            },
            vec![3; 4 * CHUNK],
        );
        let (first, second) = rayon::join(
            || cache.store(&table, &control),
            || cache.store(&table, &control),
        );
        assert!(first.is_ok() && second.is_ok());
        assert!(
            cache
                .store(&table[1..], &control.within(Duration::ZERO))
                .is_err()
        );
        assert_eq!(
            (
                cache.load(&mut table, &control),
                fs::read_dir(&folder).unwrap().count()
            ),
            (Loaded::Sound, 1)
        );
    }
}
