//! What a path on the command line really names: which file, or which stream.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use file_id::{FileId, get_file_id};
use itertools::Itertools;

use super::Fallible;
use crate::disk::FileError;

/// Stands for standard input or standard output.
pub const DASH: &str = "-";

/// Equal for all names of one file, whatever links or spellings lead to it.
#[derive(PartialEq)]
enum Identity {
    Existing(FileId),
    /// The real folder, and the name in it.
    Planned(PathBuf),
}

impl Identity {
    fn of(path: &Path) -> Option<Self> {
        if let Ok(id) = get_file_id(path) {
            return Some(Self::Existing(id));
        }
        let absolute = std::path::absolute(path).ok()?;
        let folder = fs::canonicalize(absolute.parent()?).ok()?;
        Some(Self::Planned(folder.join(absolute.file_name()?)))
    }
}

fn are_one_file(first: &Path, second: &Path) -> bool {
    Identity::of(first).is_some_and(|first| Some(first) == Identity::of(second))
}

/// Refuses an output that would replace an input, or another output.
pub fn refuse_clashes(input: Option<&Path>, outputs: &[&Path]) -> Fallible<()> {
    for output in outputs {
        if input.is_some_and(|input| are_one_file(input, output)) {
            let name = output.display();
            return Err(
                format!("Writing {name} would destroy the input. Choose another name.").into(),
            );
        }
    }
    for [first, second] in outputs.iter().array_combinations() {
        if are_one_file(first, second) || (is_stdout(first) && is_stdout(second)) {
            return Err(format!("{} is given for two different files.", second.display()).into());
        }
    }
    Ok(())
}

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new(DASH) || are_one_file(path, Path::new("/dev/stdout"))
}

/// Opens `path` if it is standard output, a pipe or a device. These are written as they are, since
/// no draft can take their place.
pub fn stream_at(path: &Path) -> Result<Option<Box<dyn Write>>, FileError> {
    if is_stdout(path) {
        return Ok(Some(Box::new(io::stdout())));
    }
    if !fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Ok(None);
    }
    let stream = File::options().write(true).open(path);
    Ok(Some(Box::new(stream.map_err(FileError::writing(path))?)))
}
