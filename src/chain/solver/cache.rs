//! The big table on disk. This is the one place where a solver touches the file system.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::pair_table::TABLE_BYTES;
use crate::control::Control;
use crate::disk::{Draft, FileError, MEGABYTE};

/// Starts the file, and is followed by the table's CRC-32. The number changes with the table's
/// layout.
const VERSION: &[u8] = b"Oddments two-colour table 1\n";
const HEADER_BYTES: usize = VERSION.len() + size_of::<u32>();

/// The bytes read or written between checks for a stop. A chunk is small enough to be still in the
/// processor's cache when it is checksummed after reading.
const CHUNK: usize = 1 << 19;

/// What reading the file showed.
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
    pub const MEGABYTES: u64 = (TABLE_BYTES as u64).div_ceil(MEGABYTE);

    /// In `ODDMENTS_CACHE_DIR`, or else in the user's cache folder.
    pub fn for_user() -> Self {
        if let Some(chosen) = std::env::var_os("ODDMENTS_CACHE_DIR")
            && !chosen.is_empty()
        {
            return Self {
                folder: chosen.into(),
            };
        }
        let folder = match directories::ProjectDirs::from("", "", "Oddments") {
            Some(folders) => folders.cache_dir().to_owned(),
            None => PathBuf::new(),
        };
        Self { folder }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("chain-table.bin")
    }

    /// The size of the file, if there is one. Whether it is sound shows only when it is loaded.
    pub fn megabytes_used(&self) -> Option<u64> {
        let file = fs::metadata(self.path()).ok()?;
        Some(file.len().div_ceil(MEGABYTE))
    }

    pub fn delete(&self) -> Result<(), FileError> {
        Draft::remove_abandoned(&self.folder);
        let path = self.path();
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removal => removal.map_err(FileError::deleting(&path)),
        }
    }

    /// Reads the file into `table`, whose contents are valid only if the result is `Sound`.
    pub(super) fn load<P>(&self, table: &mut [u8], control: &Control<P>) -> Loaded {
        match self.read_into(table, control) {
            Ok(loaded) => loaded,
            Err(_) if self.path().exists() => Loaded::Damaged,
            Err(_) => Loaded::Missing,
        }
    }

    fn read_into<P>(&self, table: &mut [u8], control: &Control<P>) -> io::Result<Loaded> {
        let mut file = File::open(self.path())?;
        let mut stored_header = [0; HEADER_BYTES];
        file.read_exact(&mut stored_header)?;

        let mut checksum = crc32fast::Hasher::new();
        for chunk in table.chunks_mut(CHUNK) {
            if control.should_stop() {
                return Ok(Loaded::Stopped);
            }
            file.read_exact(chunk)?;
            checksum.update(chunk);
        }

        if header(checksum.finalize()) == stored_header {
            Ok(Loaded::Sound)
        } else {
            Ok(Loaded::Damaged)
        }
    }

    /// Replaces the file whole or not at all, so that two programs may do it at once.
    pub(super) fn store<P>(&self, table: &[u8], control: &Control<P>) -> Result<(), FileError> {
        fs::create_dir_all(&self.folder).map_err(FileError::writing(&self.folder))?;

        let draft = Draft::new(&self.path())?;
        draft.fill(|out| {
            let mut out = control.guard(out);
            out.write_all(&header(crc32fast::hash(table)))?;
            for chunk in table.chunks(CHUNK) {
                out.write_all(chunk)?;
            }
            Ok(())
        })?;
        draft.commit()
    }
}

fn header(checksum: u32) -> Vec<u8> {
    [VERSION, &checksum.to_le_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn any_damage_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache {
            folder: folder.path().join("new"),
        };
        let control = Control::<()>::unlimited();
        let mut table = [0; 50];
        assert_eq!(cache.load(&mut table, &control), Loaded::Missing);

        cache.store(&[7; 50], &control).unwrap();
        assert_eq!(cache.load(&mut table, &control), Loaded::Sound);
        assert_eq!(table, [7; 50]);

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
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache {
            folder: folder.path().to_owned(),
        };
        let control = Control::<()>::unlimited();
        let mut table = vec![3; 4 * CHUNK];

        let store = || cache.store(&table, &control).unwrap();
        rayon::join(store, store);
        let out_of_time = control.within(Duration::ZERO);
        assert!(cache.store(&table[1..], &out_of_time).is_err());

        assert_eq!(cache.load(&mut table, &control), Loaded::Sound);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
