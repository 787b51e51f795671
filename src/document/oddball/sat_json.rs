//! The keys that the SAT route adds to an oddball document.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::document::DocumentError;
use crate::oddball::sat::{Claim, Encoding, Instance, SatAnswer, Size, Source, Strategy};
use crate::oddball::{PlayedPlan, Question};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SatAsked {
    encoding: Encoding,
    strategies: BTreeSet<Strategy>,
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
        let asked = SatAsked {
            encoding: answer.instance.encoding(),
            strategies: answer.instance.strategies.clone(),
        };
        Self {
            asked,
            size: answer.size,
            source: answer.source,
            unsat: answer.is_unsat,
        }
    }

    pub fn read(
        self,
        question: &Question,
        plan: Option<PlayedPlan>,
    ) -> Result<SatAnswer, DocumentError> {
        let (balls, weighings) = (question.problem.balls(), question.at_most.unwrap_or(0));
        let instance = Instance::new(
            balls.into(),
            weighings.into(),
            self.asked.encoding,
            self.asked.strategies,
        )
        .map_err(DocumentError::wrong)?;
        let claim = match (plan, self.unsat, self.source) {
            _ if instance.question() != *question => return Err(DocumentError::mismatch("sat")),
            (Some(plan), false, Source::Solver | Source::Certificate)
                if plan.weighings() == weighings =>
            {
                Claim::Plan(plan.into())
            }
            (None, true, Source::Solver | Source::Certificate | Source::CheckedProof) => {
                Claim::Unsat
            }
            (None, false, Source::Solver | Source::Certificate | Source::None) => Claim::Nothing,
            _ => return Err(DocumentError::mismatch("sat")),
        };
        let answer = SatAnswer::new(&instance, claim, self.source).map_err(DocumentError::wrong)?;
        Ok(SatAnswer {
            is_recorded: true,
            ..answer
        })
    }
}
