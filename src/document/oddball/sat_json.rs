//! The keys that a SAT answer adds to an oddball document.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::document::DocumentError;
use crate::oddball::sat::{
    Claim, Encoding, Evidence, Instance, Origin, Refutation, SatAnswer, Size, Standing, Strategy,
};
use crate::oddball::{Playthrough, Question};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SatAsked {
    encoding: Encoding,
    strategies: BTreeSet<Strategy>,
}

impl SatAsked {
    pub fn of(answer: &SatAnswer) -> Self {
        Self {
            encoding: answer.instance.encoding(),
            strategies: answer.instance.strategies.clone(),
        }
    }
}

/// Where the claim came from. `None` means that the solver has not been run.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    None,
    Solver,
    CheckedProof,
    Certificate,
}

impl Source {
    fn of(claim: &Claim) -> Self {
        let origin = match claim {
            Claim::NotRun => return Self::None,
            Claim::Interrupted(origin) | Claim::Plan(_, origin) => *origin,
            Claim::Unsat(refutation) => match refutation.evidence {
                Evidence::Word(origin) => origin,
                Evidence::CheckedProof => return Self::CheckedProof,
            },
        };
        match origin {
            Origin::Solver => Self::Solver,
            Origin::Certificate => Self::Certificate,
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SatJson {
    #[serde(flatten)]
    pub asked: SatAsked,
    #[serde(flatten)]
    size: Size,
    source: Source,
    unsat: bool,
}

impl SatJson {
    pub fn of(answer: &SatAnswer) -> Self {
        Self {
            asked: SatAsked::of(answer),
            size: answer.size,
            source: Source::of(answer.claim()),
            unsat: answer.claims_unsat(),
        }
    }

    /// Rebuilds the SAT answer. `plan` is the document's plan, already verified against `question`.
    pub fn read(
        &self,
        question: &Question,
        plan: Option<Playthrough>,
    ) -> Result<SatAnswer, DocumentError> {
        let weighings = question.at_most.unwrap_or(0);
        let instance = Instance::new(
            question.problem.balls().into(),
            weighings.into(),
            self.asked.encoding,
            self.asked.strategies.clone(),
        )
        .map_err(DocumentError::wrong)?;

        let is_classic = instance.question() == *question;
        let has_exact_length = plan
            .as_ref()
            .is_none_or(|plan| plan.weighings() == weighings);
        match self.claim(plan) {
            Some(claim) if is_classic && has_exact_length => {
                SatAnswer::new(&instance, claim).map_err(DocumentError::wrong)
            }
            _ => Err(DocumentError::mismatch("sat")),
        }
    }

    /// The claim that the file records, or `None` if its keys contradict each other.
    fn claim(&self, plan: Option<Playthrough>) -> Option<Claim> {
        let recorded = |evidence| {
            Claim::Unsat(Refutation {
                evidence,
                standing: Standing::Recorded,
            })
        };
        let origin = match self.source {
            Source::None => return (plan.is_none() && !self.unsat).then_some(Claim::NotRun),
            Source::CheckedProof => {
                return (plan.is_none() && self.unsat).then_some(recorded(Evidence::CheckedProof));
            }
            Source::Solver => Origin::Solver,
            Source::Certificate => Origin::Certificate,
        };
        match plan {
            Some(_) if self.unsat => None,
            Some(plan) => Some(Claim::Plan(plan.into(), origin)),
            None if self.unsat => Some(recorded(Evidence::Word(origin))),
            None => Some(Claim::Interrupted(origin)),
        }
    }
}
