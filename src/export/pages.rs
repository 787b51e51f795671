//! The files of a hand-out of several pages. The user is asked only about the first one's name.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::disk::FileError;

/// Stands near the start of every page, so that it can be told from a user's file of the same name.
pub const MARK: &str = "A hand-out made by Oddments";

/// `plan.svg`, then `plan-page-2.svg`.
pub fn path_of(first: &Path, index: usize) -> PathBuf {
    if index == 0 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-page-{}.", index + 1));
    name.push(first.extension().unwrap_or_default());
    first.with_file_name(name)
}

/// The pages of the hand-out that starts at `first`, if there is one.
pub fn existing(first: &Path) -> Vec<PathBuf> {
    (0..)
        .map(|index| path_of(first, index))
        .take_while(|page| is_marked(page))
        .collect()
}

fn is_marked(page: &Path) -> bool {
    let mut start = Vec::new();
    page.is_file()
        && File::open(page)
            .and_then(|file| file.take(512).read_to_end(&mut start))
            .is_ok()
        && String::from_utf8_lossy(&start).contains(MARK)
}

pub fn remove(page: &PathBuf) -> Result<(), FileError> {
    fs::remove_file(page).map_err(FileError::deleting(page))
}
