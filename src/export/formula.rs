//! The SAT route's own files: formulas and proofs.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::error::ExportError;
use crate::control::Control;
use crate::disk::Draft;
use crate::oddball::sat::{self, Instance, SatAnswer, Syntax};

/// Writes the formula to `path`, with `command` in a comment on its first line.
pub fn write_formula(
    instance: &Instance,
    syntax: Syntax,
    command: &str,
    path: &Path,
    control: &Control,
) -> Result<(), ExportError> {
    let draft = Draft::new(path)?;
    draft.fill(|out| {
        // The guard reads the clock on every write, so the buffer goes in front of it.
        let mut out = BufWriter::new(control.guard(out));
        instance.write_formula(syntax, command, &mut out)?;
        out.flush()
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
    if answer.claims_unsat() {
        draft.commit()?;
    }
    Ok(answer)
}
