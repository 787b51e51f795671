//! An oddball question and what was found.

mod json;
mod review_wording;
mod sat_json;
mod sat_wording;
mod wording;

pub(super) use json::{read, write};

use super::Status;
use crate::oddball::sat::SatAnswer;
use crate::oddball::{
    self, Labels, Outcomes, PlanError, PlayedPlan, Question, ReadError, Review, Submission, Verdict,
};

/// How the question was answered.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// By the direct construction or the search over counts.
    Built(Verdict),
    /// By the user, whose plan may be wrong.
    Reviewed(Box<Review>),
    /// By a SAT solver.
    Sat(SatAnswer),
}

#[derive(Debug, Clone, PartialEq)]
pub struct OddballDocument {
    pub question: Question,
    pub labels: Labels,
    pub finding: Finding,
}

impl OddballDocument {
    pub fn solve(question: Question, labels: Labels) -> Result<Self, PlanError> {
        Ok(Self {
            question,
            labels,
            finding: Finding::Built(oddball::solve(&question)?),
        })
    }

    pub fn review(submission: Submission) -> Result<Self, ReadError> {
        let review = Review::of(submission)?;
        Ok(Self {
            question: review.question(),
            labels: review.labels.clone(),
            finding: Finding::Reviewed(review.into()),
        })
    }

    pub fn of_sat(answer: SatAnswer, labels: Labels) -> Self {
        Self {
            question: answer.instance.question(),
            labels,
            finding: Finding::Sat(answer),
        }
    }

    pub fn as_sat(&self) -> Option<&SatAnswer> {
        if let Finding::Sat(answer) = &self.finding {
            Some(answer)
        } else {
            None
        }
    }

    pub fn as_review(&self) -> Option<&Review> {
        if let Finding::Reviewed(review) = &self.finding {
            Some(review)
        } else {
            None
        }
    }

    /// The outcomes after which a user's plan could no longer win.
    pub fn lost_after(&self) -> Option<Outcomes> {
        Some(self.as_review()?.lost?.after)
    }

    fn verdict(&self) -> Option<&Verdict> {
        match &self.finding {
            Finding::Built(verdict) | Finding::Sat(SatAnswer { verdict, .. }) => Some(verdict),
            Finding::Reviewed(_) => None,
        }
    }

    pub fn played(&self) -> Option<&PlayedPlan> {
        match self.verdict() {
            Some(Verdict::Solved(played)) => Some(played),
            _ => Some(&self.as_review()?.played),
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
            Some(Verdict::Unknown(_)) => Status::Unknown,
            None if self.as_review().is_some_and(Review::is_valid) => Status::Solved,
            None => Status::Wrong,
        }
    }
}
