//! A SAT solver's verdict, the evidence for it, and what it means for the puzzle.

use std::sync::Arc;

use super::clauses::Size;
use super::instance::Instance;
use super::strategy::Strategy;
use crate::oddball::{Impossibility, Playthrough};

/// What was said of a formula, and by whom.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Claim {
    /// No solver was run.
    NotRun,
    /// A run ended before its verdict.
    Interrupted(Origin),
    /// A model, decoded and verified.
    Plan(Arc<Playthrough>, Origin),
    Unsat(Refutation),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The built-in solver.
    Solver,
    /// Another solver's output.
    Certificate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Refutation {
    pub evidence: Evidence,
    pub standing: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// A solver said UNSAT, and no proof was checked.
    Word(Origin),
    /// The built-in solver's proof, which passed the checker.
    CheckedProof,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The evidence was seen in this run.
    Witnessed,
    /// A document says that there was such evidence.
    Recorded,
}

impl Claim {
    pub(super) fn unsat(evidence: Evidence) -> Self {
        Self::Unsat(Refutation {
            evidence,
            standing: Standing::Witnessed,
        })
    }
}

/// What an UNSAT says of the puzzle itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Meaning {
    /// It proves nothing, because strategies can rule out every plan of a solvable puzzle.
    OnlyWithStrategies,
    /// The puzzle is impossible. The known limits confirm that, for the reason given.
    Impossible(Impossibility),
    /// The UNSAT is wrong, because a plan is known to exist.
    Contradicted,
}

impl Meaning {
    pub fn of_refuting(instance: &Instance) -> Self {
        if !instance.strategies.is_empty() {
            return Self::OnlyWithStrategies;
        }
        match Impossibility::of_classic(&instance.question()) {
            Some(facts) => Self::Impossible(facts),
            None => Self::Contradicted,
        }
    }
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

/// A formula, and what is claimed of it. A plan in it obeys the formula's strategies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SatAnswer {
    pub instance: Instance,
    pub size: Size,
    claim: Claim,
}

impl SatAnswer {
    pub fn new(instance: &Instance, claim: Claim) -> Result<Self, SatError> {
        if let Claim::Plan(played, _) = &claim {
            for &strategy in &instance.strategies {
                if !strategy.is_obeyed_by(played) {
                    return Err(SatError::Breaks(strategy));
                }
            }
        }
        Ok(Self {
            claim,
            ..Self::not_run(instance)
        })
    }

    /// The formula alone.
    pub fn not_run(instance: &Instance) -> Self {
        Self {
            instance: instance.clone(),
            size: instance.size(),
            claim: Claim::NotRun,
        }
    }

    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    pub fn played(&self) -> Option<&Arc<Playthrough>> {
        match &self.claim {
            Claim::Plan(played, _) => Some(played),
            _ => None,
        }
    }

    /// Whether UNSAT is claimed, believably or not.
    pub fn claims_unsat(&self) -> bool {
        matches!(self.claim, Claim::Unsat(_))
    }

    pub fn is_undecided(&self) -> bool {
        match self.claim {
            Claim::NotRun | Claim::Interrupted(_) => true,
            Claim::Plan(..) => false,
            Claim::Unsat(_) => Meaning::of_refuting(&self.instance) == Meaning::Contradicted,
        }
    }
}
