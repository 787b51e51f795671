//! Answers a question: with a verified plan of the fewest weighings, or with the reason for none.

use std::sync::Arc;

use super::api::PlanError;
use super::playthrough::Playthrough;
use super::problem::{PlanKind, Question};
use super::procedure::Procedure;
use super::verifier::{Fault, verify};
use super::{adaptive, fixed, limits};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Planned {
    Solved(Arc<Playthrough>),
    /// The reason, in sentences.
    Impossible(String),
}

impl Planned {
    /// An error means that the verifier rejected the plan, which is a fault in this library.
    pub fn answering(question: &Question) -> Result<Self, Fault> {
        if let Some(reason) = limits::impossibility(question) {
            return Ok(Self::Impossible(reason));
        }
        let procedure = match question.kind {
            PlanKind::Fixed => fixed::build(&question.problem).map(Procedure::Fixed),
            PlanKind::Adaptive => adaptive::build(&question.problem).map(Procedure::Adaptive),
        };
        let played = verify(question, procedure.ok_or(PlanError::Kind)?)?;
        Ok(Self::Solved(played.into()))
    }
}
