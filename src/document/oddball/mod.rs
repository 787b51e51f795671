//! An oddball question and what was found.

mod json;
mod review_wording;
mod rules;
mod sat_json;
mod sat_wording;
mod search_wording;
mod tree_json;
mod wording;

pub(super) use json::{body_of, read};
pub use review_wording::Slip;

use super::Status;
use crate::control::Control;
use crate::oddball::sat::{Claim, Meaning, SatAnswer};
use crate::oddball::verifier::verify;
use crate::oddball::{
    Labels, Outcomes, PlanKind, Planned, Playthrough, Progress, Question, ReadError, Review,
    SearchError, Searched, Submission, Verdict,
};

/// How the question was answered.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// By the direct construction or the search over counts.
    Built(Planned),
    /// By the search for the harder variants.
    Searched(Searched),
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
    pub fn solve(question: Question, labels: Labels) -> Result<Self, SearchError> {
        Self::solve_under(question, labels, &Control::unlimited())
    }

    /// Only a harder variant takes long enough to heed the `control`. Its plan is always adaptive.
    pub fn solve_under(
        mut question: Question,
        labels: Labels,
        control: &Control<Progress>,
    ) -> Result<Self, SearchError> {
        let finding = if question.problem.is_harder() {
            question.kind = PlanKind::Adaptive;
            Finding::Searched(Searched::answering(&question, control)?)
        } else {
            Finding::Built(Planned::answering(&question)?)
        };
        Ok(Self {
            question,
            labels,
            finding,
        })
    }

    pub fn review(submission: Submission) -> Result<Self, ReadError> {
        Self::review_under(submission, &Control::unlimited())
    }

    pub fn review_under(
        submission: Submission,
        control: &Control<Progress>,
    ) -> Result<Self, ReadError> {
        Ok(Self::of_review(Review::of(submission, control)?))
    }

    fn of_review(review: Review) -> Self {
        Self {
            question: review.question(),
            labels: review.labels.clone(),
            finding: Finding::Reviewed(review.into()),
        }
    }

    pub fn of_sat(answer: SatAnswer, labels: Labels) -> Self {
        Self {
            question: answer.instance.question(),
            labels,
            finding: Finding::Sat(answer),
        }
    }

    /// Whether the answer is Oddments' own, and not a user's or a SAT solver's.
    pub fn is_built(&self) -> bool {
        matches!(self.finding, Finding::Built(_) | Finding::Searched(_))
    }

    pub fn as_sat(&self) -> Option<&SatAnswer> {
        match &self.finding {
            Finding::Sat(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn as_review(&self) -> Option<&Review> {
        match &self.finding {
            Finding::Reviewed(review) => Some(review),
            _ => None,
        }
    }

    /// The plan with every case played through it, whoever made it. Only a user's plan can be
    /// wrong.
    pub fn played(&self) -> Option<&Playthrough> {
        match &self.finding {
            Finding::Built(Planned::Solved(played)) => Some(played),
            Finding::Built(Planned::Impossible(_)) => None,
            Finding::Searched(searched) => searched.played.as_deref(),
            Finding::Reviewed(review) => Some(&review.played),
            Finding::Sat(answer) => Some(answer.played()?),
        }
    }

    /// The outcomes after which a user's plan could no longer win.
    pub fn lost_after(&self) -> Option<Outcomes> {
        Some(self.as_review()?.lost?.after)
    }

    pub(crate) fn status(&self) -> Status {
        match &self.finding {
            Finding::Built(Planned::Solved(_)) => Status::Solved,
            Finding::Built(Planned::Impossible(_)) => Status::Impossible,
            Finding::Searched(searched) if searched.played.is_some() => Status::Solved,
            Finding::Searched(searched) if searched.is_impossible(&self.question) => {
                Status::Impossible
            }
            Finding::Searched(_) => Status::Unknown,
            Finding::Reviewed(review) if review.is_valid() => Status::Solved,
            Finding::Reviewed(_) => Status::Wrong,
            Finding::Sat(answer) => sat_status(answer),
        }
    }

    /// The finding as a public `Verdict`. `None` for a user's wrong plan and for a harder variant,
    /// which `Verdict` can't express.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        let planned = match &self.finding {
            Finding::Built(planned) => planned.clone(),
            Finding::Reviewed(review)
                if review.is_valid() && !self.question.problem.is_harder() =>
            {
                Planned::Solved(verify(&self.question, review.completed()).ok()?.into())
            }
            Finding::Reviewed(_) | Finding::Searched(_) => return None,
            Finding::Sat(answer) => match (answer.played(), self.status()) {
                (Some(played), _) => Planned::Solved(played.clone()),
                (None, Status::Impossible) => Planned::Impossible(self.reason()?),
                (None, Status::UnsatWithStrategies) => {
                    return self.reason().map(Verdict::UnsatWithStrategies);
                }
                (None, _) => return self.reason().map(Verdict::Unknown),
            },
        };
        Some(Verdict::of(planned))
    }
}

fn sat_status(answer: &SatAnswer) -> Status {
    match answer.claim() {
        Claim::Plan(..) => Status::Solved,
        Claim::NotRun | Claim::Interrupted(_) => Status::Unknown,
        Claim::Unsat(_) => match Meaning::of_refuting(&answer.instance) {
            Meaning::OnlyWithStrategies => Status::UnsatWithStrategies,
            Meaning::Impossible(_) => Status::Impossible,
            Meaning::Contradicted => Status::Unknown,
        },
    }
}
