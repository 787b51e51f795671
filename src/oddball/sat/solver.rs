//! Runs varisat, and its proof checker.
//!
//! varisat has no interrupt, but an error from the writer of its proof ends the search. So a proof
//! is always written, if only to nowhere, through a writer that fails once the work should stop.

use std::io::{self, Write};

use varisat::checker::{Checker, ProofTranscriptProcessor, ProofTranscriptStep};
use varisat::solver::SolverError;
use varisat::{ExtendFormula, Lit, ProofFormat, Solver};

use super::answer::{Claim, Evidence, Origin, SatAnswer, SatError};
use super::instance::Instance;
use super::model::Model;
use crate::control::Control;

/// How many clauses are loaded between checks of `Control::should_stop`.
const CLAUSES_PER_CHECK: u32 = 1024;

/// Solves `instance`. If `control` ends the search, the answer is undecided.
pub fn solve(instance: &Instance, control: &Control) -> Result<SatAnswer, SatError> {
    let claim = search(instance, &mut io::sink(), ProofFormat::BinaryDrat, control)?;
    SatAnswer::new(instance, claim)
}

/// Like `solve`, but writes a text DRAT proof to `proof`. What is written is a refutation only if
/// the answer is UNSAT.
pub fn solve_with_proof(
    instance: &Instance,
    proof: &mut dyn Write,
    control: &Control,
) -> Result<SatAnswer, SatError> {
    let claim = search(instance, proof, ProofFormat::Drat, control)?;
    if let Claim::Unsat(_) = claim {
        // Checkers look for the empty clause. varisat leaves it out when the formula is refuted
        // while it is being loaded, and a second one does no harm.
        writeln!(proof, "0")?;
    }
    SatAnswer::new(instance, claim)
}

/// Like `solve`, but varisat's checker replays each step of the search on its own copy of the
/// formula.
pub fn solve_and_check(instance: &Instance, control: &Control) -> Result<SatAnswer, SatError> {
    let (steps, mut pipe) = io::pipe()?;
    let claim = std::thread::scope(|scope| {
        let checker = scope.spawn(|| is_refutation(instance, steps));
        let claim = search(instance, &mut pipe, ProofFormat::Varisat, control);
        // The checker reads until the pipe is closed.
        drop(pipe);
        let is_refuted = checker.join().unwrap_or(false);

        match claim? {
            Claim::Unsat(_) if is_refuted => Ok(Claim::unsat(Evidence::CheckedProof)),
            Claim::Unsat(_) if control.should_stop() => Ok(Claim::Interrupted(Origin::Solver)),
            Claim::Unsat(_) => Err(SatError::ProofRejected),
            other => Ok(other),
        }
    })?;
    SatAnswer::new(instance, claim)
}

fn search(
    instance: &Instance,
    proof: &mut dyn Write,
    format: ProofFormat,
    control: &Control,
) -> Result<Claim, SatError> {
    let mut solver = Solver::new();
    solver.write_proof(control.guard(proof), format);

    match is_satisfiable(&mut solver, instance, control) {
        Ok(true) => {
            let played = instance
                .plan_in(&model_of(&solver))
                .ok_or(SatError::ModelRejected)?;
            Ok(Claim::Plan(played.into(), Origin::Solver))
        }
        Ok(false) => Ok(Claim::unsat(Evidence::Word(Origin::Solver))),
        Err(_) if control.should_stop() => Ok(Claim::Interrupted(Origin::Solver)),
        Err(SolverError::ProofIoError { cause }) => Err(cause.into()),
        Err(other) => Err(io::Error::other(other.to_string()).into()),
    }
}

fn is_satisfiable(
    solver: &mut Solver,
    instance: &Instance,
    control: &Control,
) -> Result<bool, SolverError> {
    // Made in order, the variables have the same numbers in the proof as in the CNF.
    for _ in 0..instance.size().variables {
        solver.new_var();
    }
    let mut loaded: u32 = 0;
    instance.try_each_clause(|clause| {
        if loaded.is_multiple_of(CLAUSES_PER_CHECK) && control.should_stop() {
            return Err(SolverError::Interrupted);
        }
        solver.add_clause(&literals(clause));
        loaded += 1;
        Ok(())
    })?;

    let is_satisfiable = solver.solve()?;
    solver.close_proof()?;
    Ok(is_satisfiable)
}

pub(super) fn literals(clause: &[i32]) -> Vec<Lit> {
    clause
        .iter()
        .map(|&literal| Lit::from_dimacs(literal as isize))
        .collect()
}

fn model_of(solver: &Solver) -> Model {
    let mut model = Model::default();
    for literal in solver.model().unwrap_or_default() {
        model.assign(literal.to_dimacs() as i64);
    }
    model
}

/// Whether `steps` are right and derive the empty clause. Being right is not enough, because the
/// steps of a satisfiable run pass too.
fn is_refutation(instance: &Instance, steps: impl io::Read) -> bool {
    let mut watcher = EmptyClauseWatcher { has_seen_it: false };
    let are_right = {
        let mut checker = Checker::new();
        checker.add_transcript(&mut watcher);
        let loaded = instance.try_each_clause(|clause| checker.add_clause(&literals(clause)));
        loaded.is_ok() && checker.check_proof(steps).is_ok()
    };
    are_right && watcher.has_seen_it
}

struct EmptyClauseWatcher {
    has_seen_it: bool,
}

impl ProofTranscriptProcessor for EmptyClauseWatcher {
    fn process_step(&mut self, step: &ProofTranscriptStep) -> anyhow::Result<()> {
        if let ProofTranscriptStep::Unsat | ProofTranscriptStep::AddClause { clause: [] } = step {
            self.has_seen_it = true;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::sat::Encoding;

    fn steps_of(instance: &Instance) -> Vec<u8> {
        let mut steps = Vec::new();
        search(
            instance,
            &mut steps,
            ProofFormat::Varisat,
            &Control::unlimited(),
        )
        .unwrap();
        steps
    }

    #[test]
    fn the_checker_accepts_only_a_refutation_of_its_own_formula() {
        let solvable = Instance::new(3, 2, Encoding::Pairs, []).unwrap();
        let impossible = Instance::new(4, 2, Encoding::Pairs, []).unwrap();
        let refutation = steps_of(&impossible);

        assert!(is_refutation(&impossible, &refutation[..]));
        assert!(!is_refutation(
            &impossible,
            &refutation[..refutation.len() / 2]
        ));
        assert!(!is_refutation(&solvable, &refutation[..]));
        assert!(!is_refutation(&solvable, &steps_of(&solvable)[..]));
    }
}
