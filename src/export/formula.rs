//! The SAT route's own files: formulas and proofs.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::ExportError;
use crate::control::Control;
use crate::disk::Draft;
use crate::oddball::sat::{self, Instance, SatAnswer, Syntax};

/// `command` becomes the file's first line.
pub fn write_formula(
    instance: &Instance,
    syntax: Syntax,
    command: &str,
    path: &Path,
    control: &Control,
) -> Result<(), ExportError> {
    let draft = Draft::new(path)?.fill(|out| {
        // Buffered ahead of the guard, so that the clock is not read for every word.
        let mut out = BufWriter::new(control.guard(out));
        instance
            .write_formula(syntax, command, &mut out)
            .and_then(|()| out.flush())
    })?;
    Ok(draft.commit()?)
}

/// Solves `instance`, and writes its DRAT proof only if it is UNSAT.
pub fn solve_into_proof(
    instance: &Instance,
    path: &Path,
    control: &Control,
) -> Result<SatAnswer, ExportError> {
    let draft = Draft::new(path)?;
    let answer = sat::solve_with_proof(instance, &mut draft.file(), control)?;
    if answer.is_unsat {
        draft.commit()?;
    }
    Ok(answer)
}
