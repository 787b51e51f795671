//! Writes a hand-out in a format that needs one file for each page.
//!
//! The user names only the first file, so its description lists a checksum of each later page.
//! When a hand-out is replaced, that list tells its own untouched pages from any other file with a
//! page's name. Only those are ever replaced or removed.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::error::ExportError;
use super::handout::Handout;
use super::pending::{Pending, SideEffect};
use crate::control::Control;
use crate::scene::Scene;

/// Starts the description of every page.
const MARK: &str = "A hand-out made by Oddments";
/// Follows the mark on a first page. The checksums come next, and then a full stop.
const LIST_START: &str = ". Later pages:";
/// A description lies within this many bytes of its file's start.
const BYTES_SEARCHED: u64 = 1024;

/// Turns one page into the contents of a file, with the given description near its start.
pub type Encoder = fn(&Scene, &str) -> Result<Vec<u8>, ExportError>;

/// Drafts the pages, for `first` and for numbered files beside it.
pub fn prepare(
    handout: &Handout,
    encode: Encoder,
    first: &Path,
    control: &Control,
) -> Result<Pending, ExportError> {
    let mut pending = Pending::default();
    pending.side_effects = side_effects(first, handout.pages.len() - 1)?;

    let mut description = format!("{MARK}{LIST_START}");
    for (page, path) in handout.pages[1..].iter().zip(later_paths(first)) {
        let bytes = encode(&page.scene, MARK)?;
        description += &format!(" {}", checksum(&bytes));
        pending.add(&path, control, |out| out.write_all(&bytes))?;
    }
    if handout.pages.len() == 1 {
        description += " none";
    }
    description.push('.');

    let bytes = encode(&handout.pages[0].scene, &description)?;
    pending.add(first, control, |out| out.write_all(&bytes))?;
    Ok(pending)
}

/// Drafts one `picture`. If it replaces a hand-out, that one's other pages go too.
pub fn prepare_alone(
    picture: &Scene,
    encode: Encoder,
    path: &Path,
    control: &Control,
) -> Result<Pending, ExportError> {
    let bytes = encode(picture, "A picture made by Oddments")?;
    let mut pending = Pending::of(path, control, |out| out.write_all(&bytes))?;
    pending.side_effects = side_effects(path, 0)?;
    Ok(pending)
}

/// What writing `later_pages` pages after `first` does to the files that are there.
fn side_effects(first: &Path, later_pages: usize) -> Result<Vec<SideEffect>, ExportError> {
    let old_checksums = checksums_listed_in(first);

    let mut effects = Vec::new();
    let paths = later_paths(first).take(later_pages.max(old_checksums.len()));
    for (index, path) in paths.enumerate() {
        let is_own = old_checksums
            .get(index)
            .is_some_and(|listed| has_checksum(&path, listed));
        let is_needed = index < later_pages;
        if is_own && is_needed {
            effects.push(SideEffect::Replace(path));
        } else if is_own {
            effects.push(SideEffect::Remove(path));
        } else if is_needed && path.exists() {
            return Err(ExportError::PageInTheWay(path));
        }
    }
    Ok(effects)
}

/// Empty unless `first` is the first page of a hand-out.
fn checksums_listed_in(first: &Path) -> Vec<String> {
    let start = start_of(first).unwrap_or_default();
    let Some((_, list)) = start.split_once(&format!("{MARK}{LIST_START}")) else {
        return Vec::new();
    };
    let words = list.split('.').take(1).flat_map(str::split_whitespace);
    words.map_into().collect()
}

fn start_of(path: &Path) -> Option<String> {
    // Opening a pipe would wait for a writer.
    if !path.is_file() {
        return None;
    }
    let mut start = Vec::new();
    let file = File::open(path).ok()?;
    file.take(BYTES_SEARCHED).read_to_end(&mut start).ok()?;
    Some(String::from_utf8_lossy(&start).into_owned())
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}

fn has_checksum(path: &Path, listed: &str) -> bool {
    // Any other file may be huge, so it is not read whole.
    start_of(path).is_some_and(|start| start.contains(MARK))
        && fs::read(path).is_ok_and(|bytes| checksum(&bytes) == listed)
}

/// `plan-page-2.svg`, `plan-page-3.svg` and so on.
fn later_paths(first: &Path) -> impl Iterator<Item = PathBuf> {
    (2..).map(|number: u32| {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-page-{number}"));
        first
            .with_file_name(name)
            .with_added_extension(first.extension().unwrap_or_default())
    })
}
