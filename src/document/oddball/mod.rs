//! An oddball question and what was found.

mod json;
mod wording;

pub(super) use json::{read, write};

use super::Status;
use crate::oddball::{self, Labels, PlanError, PlayedPlan, Question, Verdict};

/// How the question was answered.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// By the direct construction or the search over counts.
    Built(Verdict),
}

#[derive(Debug, Clone, PartialEq)]
pub struct OddballDocument {
    pub question: Question,
    pub labels: Labels,
    pub finding: Finding,
}

impl OddballDocument {
    pub fn solve(question: Question, labels: Labels) -> Result<Self, PlanError> {
        Ok(Self { question, labels, finding: Finding::Built(oddball::solve(&question)?) })
    }

    fn verdict(&self) -> Option<&Verdict> {
        match &self.finding {
            Finding::Built(verdict) => Some(verdict),
        }
    }

    pub fn played(&self) -> Option<&PlayedPlan> {
        match self.verdict()? {
            Verdict::Solved(played) => Some(played),
            _ => None,
        }
    }

    /// Why there is no plan.
    pub fn reason(&self) -> Option<&str> {
        match self.verdict()? {
            Verdict::Solved(_) => None,
            Verdict::Impossible(reason)
            | Verdict::UnsatWithStrategies(reason)
            | Verdict::Unknown(reason) => Some(reason),
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self.verdict() {
            Some(Verdict::Solved(_)) => Status::Solved,
            Some(Verdict::Impossible(_)) => Status::Impossible,
            Some(Verdict::UnsatWithStrategies(_)) => Status::UnsatWithStrategies,
            Some(Verdict::Unknown(_)) | None => Status::Unknown,
        }
    }
}
