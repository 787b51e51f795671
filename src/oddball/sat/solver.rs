//! Runs varisat, and its proof checker.

use std::io::{self, Write};

use varisat::checker::{Checker, ProofTranscriptProcessor, ProofTranscriptStep};
use varisat::solver::SolverError;
use varisat::{ExtendFormula, Lit, ProofFormat, Solver};

use super::answer::{Claim, SatAnswer, SatError, Source};
use super::instance::Instance;
use super::model::Model;
use crate::control::Control;

/// Solves `instance`. If `control` ends the search, the verdict is unknown.
pub fn solve(instance: &Instance, control: &Control) -> Result<SatAnswer, SatError> {
    SatAnswer::new(
        instance,
        search(instance, &mut io::sink(), ProofFormat::BinaryDrat, control)?,
        Source::Solver,
    )
}

/// The same, with a text DRAT proof written to `proof`. It is a refutation only if the answer is UNSAT.
pub fn solve_with_proof(
    instance: &Instance,
    proof: &mut dyn Write,
    control: &Control,
) -> Result<SatAnswer, SatError> {
    SatAnswer::new(
        instance,
        search(instance, proof, ProofFormat::Drat, control)?,
        Source::Solver,
    )
}

/// The same, with each step of the search replayed by varisat's checker on its own copy of the formula.
pub fn solve_and_check(instance: &Instance, control: &Control) -> Result<SatAnswer, SatError> {
    let (steps, mut pipe) = io::pipe()?;
    let (claim, refuted) = std::thread::scope(|scope| {
        let checker = scope.spawn(|| check(instance, steps));
        let claim = search(instance, &mut pipe, ProofFormat::Varisat, control);
        drop(pipe);
        (claim, checker.join().unwrap_or(false))
    });
    match claim? {
        Claim::Unsat if refuted => SatAnswer::new(instance, Claim::Unsat, Source::CheckedProof),
        Claim::Unsat if control.should_stop() => {
            SatAnswer::new(instance, Claim::Nothing, Source::Solver)
        }
        Claim::Unsat => Err(SatError::ProofRejected),
        other => SatAnswer::new(instance, other, Source::Solver),
    }
}

fn literals(clause: &[i32]) -> Vec<Lit> {
    clause
        .iter()
        .map(|&literal| Lit::from_dimacs(literal as isize))
        .collect()
}

/// varisat has no interrupt, but an error from its proof's writer ends the search. So a proof is
/// always written, if only to nowhere.
fn search(
    instance: &Instance,
    proof: &mut dyn Write,
    format: ProofFormat,
    control: &Control,
) -> Result<Claim, SatError> {
    let mut solver = Solver::new();
    solver.write_proof(control.guard(proof), format);
    // In order, so that the proof numbers the variables as the CNF does.
    solver
        .new_var_iter(instance.size().variables as usize)
        .for_each(drop);
    let loaded = instance.try_each_clause(|clause| {
        solver.add_clause(&literals(clause));
        if control.should_stop() {
            Err(SolverError::Interrupted)
        } else {
            Ok(())
        }
    });
    match loaded
        .and_then(|()| solver.solve())
        .and_then(|is_sat| solver.close_proof().map(|()| is_sat))
    {
        Ok(true) => {
            let mut model = Model::default();
            solver
                .model()
                .into_iter()
                .flatten()
                .for_each(|literal| _ = model.assign(literal.to_dimacs() as i64));
            Ok(Claim::Plan(Box::new(
                instance.plan_in(&model).ok_or(SatError::ModelRejected)?,
            )))
        }
        Ok(false) => Ok(Claim::Unsat),
        Err(_) if control.should_stop() => Ok(Claim::Nothing),
        Err(SolverError::ProofIoError { cause }) => Err(cause.into()),
        Err(other) => Err(io::Error::other(other.to_string()).into()),
    }
}

/// Whether `steps` are right and derive the empty clause. Being right is not enough: the steps of
/// a satisfiable run pass too.
fn check(instance: &Instance, steps: impl io::Read) -> bool {
    struct Refuted(bool);
    impl ProofTranscriptProcessor for Refuted {
        fn process_step(&mut self, step: &ProofTranscriptStep) -> anyhow::Result<()> {
            self.0 |= matches!(
                step,
                ProofTranscriptStep::Unsat | ProofTranscriptStep::AddClause { clause: [] }
            );
            Ok(())
        }
    }
    let (mut refuted, mut checker) = (Refuted(false), Checker::new());
    checker.add_transcript(&mut refuted);
    let checked = instance
        .try_each_clause(|clause| checker.add_clause(&literals(clause)))
        .and_then(|()| checker.check_proof(steps));
    drop(checker);
    checked.is_ok() && refuted.0
}

#[cfg(test)]
mod tests {
    use super::super::Encoding;
    use super::*;

    #[test]
    fn the_checker_accepts_only_a_refutation_of_its_own_formula() {
        let [solvable, impossible] =
            [3, 4].map(|balls| Instance::new(balls, 2, Encoding::Pairs, []).unwrap());
        let steps = |instance| {
            let mut steps = Vec::new();
            search(
                instance,
                &mut steps,
                ProofFormat::Varisat,
                &Control::unlimited(),
            )
            .unwrap();
            steps
        };
        let refutation = steps(&impossible);
        assert!(check(&impossible, &refutation[..]));
        assert!(!check(&impossible, &refutation[..refutation.len() / 2]));
        assert!(!check(&solvable, &refutation[..]));
        assert!(!check(&solvable, &steps(&solvable)[..]));
    }
}
