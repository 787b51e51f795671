//! Writes a hand-out in a format that needs one file for each page.
//!
//! The user is asked only about the first file's name. Replacing an old hand-out's first page also
//! replaces or deletes its later pages, but never overwrites any other file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::draft_of;
use super::error::ExportError;
use super::handout::Handout;
use crate::control::Control;
use crate::disk::FileError;
use crate::scene::Scene;

/// Written near the start of every page's file, to tell it from a user's file of the same name.
pub const MARK: &str = "A hand-out made by Oddments";
const BYTES_SEARCHED_FOR_MARK: u64 = 512;

/// Turns one page into the contents of a file, with the [`MARK`] in it.
pub type Encoder = fn(&Scene) -> Result<Vec<u8>, ExportError>;

/// Writes the pages to `first` and to numbered files beside it. Returns the path of each page.
pub fn write(
    handout: &Handout,
    encode: Encoder,
    first: &Path,
    control: &Control,
) -> Result<Vec<PathBuf>, ExportError> {
    let old_pages: Vec<PathBuf> = paths_from(first).take_while(|path| is_page(path)).collect();
    let new_pages: Vec<PathBuf> = paths_from(first).take(handout.pages.len()).collect();
    for later in &new_pages[1..] {
        if later.exists() && !old_pages.contains(later) {
            return Err(ExportError::PageInTheWay(later.clone()));
        }
    }

    let mut drafts = Vec::new();
    for (page, path) in handout.pages.iter().zip(&new_pages) {
        drafts.push(draft_of(&encode(page)?, path, control)?);
    }
    for draft in drafts {
        draft.commit()?;
    }

    for leftover in old_pages.iter().skip(new_pages.len()) {
        fs::remove_file(leftover).map_err(FileError::deleting(leftover))?;
    }
    Ok(new_pages)
}

/// `plan.svg`, then `plan-page-2.svg`, and so on.
fn paths_from(first: &Path) -> impl Iterator<Item = PathBuf> {
    let later = (2..).map(|number: u32| {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-page-{number}."));
        name.push(first.extension().unwrap_or_default());
        first.with_file_name(name)
    });
    std::iter::once(first.to_owned()).chain(later)
}

fn is_page(path: &Path) -> bool {
    path.is_file() && start_of(path).is_ok_and(|start| start.contains(MARK))
}

fn start_of(path: &Path) -> io::Result<String> {
    let mut start = Vec::new();
    File::open(path)?
        .take(BYTES_SEARCHED_FOR_MARK)
        .read_to_end(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
}
