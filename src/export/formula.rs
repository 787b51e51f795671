//! The files for SAT: formulas and proofs.

use std::path::Path;

use super::error::ExportError;
use super::pending::Pending;
use crate::control::Control;
use crate::disk::Draft;
use crate::oddball::sat::{self, Instance, SatAnswer, Syntax};

/// Drafts the formula for `path`, with `command` in a comment on its first line.
pub fn prepare_formula(
    instance: &Instance,
    syntax: Syntax,
    command: &str,
    path: &Path,
    control: &Control,
) -> Result<Pending, ExportError> {
    Pending::of(path, control, |out| {
        instance.write_formula(syntax, command, out)
    })
}

/// Solves `instance`. Its DRAT proof is drafted for `path` only if it is UNSAT.
pub fn solve_into_proof(
    instance: &Instance,
    path: &Path,
    control: &Control,
) -> Result<(SatAnswer, Pending), ExportError> {
    let draft = Draft::new(path)?;
    let answer = sat::solve_with_proof(instance, &mut draft.file(), control)?;

    let mut proof = Pending::default();
    if answer.claims_unsat() {
        proof.add_draft(draft, path);
    }
    Ok((answer, proof))
}
