//! What a solver's word amounts to.

use serde::{Deserialize, Serialize};

use super::clauses::Size;
use super::instance::{Instance, Strategy};
use crate::oddball::{PlayedPlan, Verdict, limits};

/// What a solver says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Claim {
    /// A model, decoded and verified.
    Plan(Box<PlayedPlan>),
    Unsat,
    Nothing,
}

/// Where a claim comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// No solver was run.
    None,
    Solver,
    /// The built-in solver, whose refutation passed the checker.
    CheckedProof,
    Certificate,
}

#[derive(Debug, thiserror::Error)]
pub enum SatError {
    #[error("The plan breaks the strategy {0}, so its formula didn't have that strategy.")]
    Breaks(Strategy),
    #[error("The solver's model is not a right plan, which is a fault in Oddments.")]
    ModelRejected,
    #[error("The checker rejected the solver's proof.")]
    ProofRejected,
    #[error("The proof could not be written: {0}.")]
    Proof(#[from] std::io::Error),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SatAnswer {
    pub instance: Instance,
    pub size: Size,
    pub source: Source,
    /// Whether the source said UNSAT, which the verdict need not believe.
    pub is_unsat: bool,
    pub verdict: Verdict,
    /// It was read from a document, so that a refutation is only the file's word.
    pub is_recorded: bool,
}

impl SatAnswer {
    pub fn new(instance: &Instance, claim: Claim, source: Source) -> Result<Self, SatError> {
        let is_unsat = claim == Claim::Unsat;
        let verdict = match claim {
            Claim::Plan(played) => {
                match instance
                    .strategies
                    .iter()
                    .find(|rule| !rule.is_obeyed_by(&played))
                {
                    Some(&broken) => return Err(SatError::Breaks(broken)),
                    None => Verdict::Solved(played),
                }
            }
            Claim::Unsat => refuted(instance, source),
            Claim::Nothing => undecided(source),
        };
        Ok(Self {
            source,
            is_unsat,
            verdict,
            ..Self::not_run(instance)
        })
    }

    pub fn is_undecided(&self) -> bool {
        matches!(self.verdict, Verdict::Unknown(_))
    }

    /// The formula alone.
    pub fn not_run(instance: &Instance) -> Self {
        Self {
            instance: instance.clone(),
            size: instance.size(),
            source: Source::None,
            is_unsat: false,
            verdict: undecided(Source::None),
            is_recorded: false,
        }
    }
}

fn undecided(source: Source) -> Verdict {
    let reason = match source {
        Source::None => "The solver has not been run.",
        Source::Certificate => {
            "The certificate is of a run that was interrupted before its verdict."
        }
        Source::Solver | Source::CheckedProof => {
            "The search was stopped, or ran out of time, before its verdict."
        }
    };
    Verdict::Unknown(reason.to_owned())
}

fn refuted(instance: &Instance, source: Source) -> Verdict {
    let said = if source == Source::Certificate {
        "The certificate claims UNSAT"
    } else {
        "The solver found the formula unsatisfiable"
    };
    if !instance.strategies.is_empty() {
        return Verdict::UnsatWithStrategies(format!(
            "{said}. Strategies can rule out every plan of a solvable puzzle, so try fewer."
        ));
    }
    match limits::impossibility(&instance.question()) {
        Some(why) => Verdict::Impossible(format!("{said}. {why}")),
        None => Verdict::Unknown(format!(
            "{said}, but a plan exists, so that must be of another formula, such as one with strategies."
        )),
    }
}
