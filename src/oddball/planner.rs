//! Answers a question: with a verified plan of the fewest weighings, or with the reason for none.

use std::sync::Arc;

use super::api::error::PlanError;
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
    /// An error is a fault in this library: it built no plan, or one that the verifier rejected.
    pub fn answering(question: &Question) -> Result<Self, Fault> {
        if let Some(reason) = limits::impossibility(question) {
            return Ok(Self::Impossible(reason));
        }
        let procedure = match question.kind {
            PlanKind::Fixed => fixed::build(&question.problem).map(Procedure::Fixed),
            PlanKind::Adaptive => adaptive::build(&question.problem).map(Procedure::Adaptive),
        };
        // `limits` found the question possible, so a missing plan of this kind is a fault too.
        let procedure = procedure.ok_or(PlanError::Kind)?;
        let played = verify(question, procedure)?;
        Ok(Self::Solved(played.into()))
    }
}
