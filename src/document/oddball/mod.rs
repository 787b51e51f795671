//! An oddball question and what was found.

mod game;
mod json;
pub(super) mod results;
mod sat_json;
mod tree_json;

pub use game::OddballGame;
pub(super) use json::{body_of, read};

use super::Status;
use crate::control::Control;
use crate::oddball::sat::{Claim, Meaning, SatAnswer};
use crate::oddball::verifier::verify;
use crate::oddball::{
    Goal, Labels, Odd, Outcomes, PlanKind, Planned, PlanningError, Playthrough, Progress, Question,
    ReadError, Review, Submission, Variant, Verdict,
};
use crate::wording::Summary;
use crate::wording::oddball::review::{self, Slip};
use crate::wording::oddball::{answer, rules, sat};

/// How the question was answered.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// By our own solvers.
    Built(Planned),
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
    pub fn solve(question: Question, labels: Labels) -> Result<Self, PlanningError> {
        Self::solve_under(question, labels, &Control::unlimited())
    }

    pub fn solve_under(
        question: Question,
        labels: Labels,
        control: &Control<Progress>,
    ) -> Result<Self, PlanningError> {
        let question = question.for_the_solvers();
        let finding = Finding::Built(Planned::answering(&question, control)?);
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
        matches!(self.finding, Finding::Built(_))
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
            Finding::Built(planned) => planned.played(),
            Finding::Reviewed(review) => Some(&review.played),
            Finding::Sat(answer) => Some(answer.played()?),
        }
    }

    /// The fewest weighings, if our own solvers have established them.
    pub fn fewest(&self) -> Option<u32> {
        match &self.finding {
            Finding::Built(planned) => planned.needed().fewest(),
            Finding::Reviewed(_) | Finding::Sat(_) => None,
        }
    }

    /// The outcomes after which a user's plan could no longer win.
    pub fn lost_after(&self) -> Option<Outcomes> {
        Some(self.as_review()?.lost?.after)
    }

    pub(crate) fn status(&self) -> Status {
        match &self.finding {
            Finding::Built(Planned::Plan { .. }) => Status::Solved,
            Finding::Built(Planned::Open { .. }) => Status::Unknown,
            Finding::Built(Planned::Impossible(_)) => Status::Impossible,
            Finding::Reviewed(review) if review.is_valid() => Status::Solved,
            Finding::Reviewed(_) => Status::Wrong,
            Finding::Sat(answer) => sat_status(answer),
        }
    }

    /// The finding as a public `Verdict`. `None` for a user's wrong plan and for a harder variant,
    /// which `Verdict` can't express.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        if self.question.problem.is_harder() {
            return None;
        }
        match &self.finding {
            Finding::Built(planned) => Verdict::of(planned),
            Finding::Reviewed(review) if review.is_valid() => {
                let played = verify(&self.question, review.completed()).ok()?;
                Some(Verdict::solved_by(played.into()))
            }
            Finding::Reviewed(_) => None,
            Finding::Sat(answer) => match (answer.played(), self.status()) {
                (Some(played), _) => Some(Verdict::solved_by(played.clone())),
                (None, Status::Impossible) => self.reason().map(Verdict::Impossible),
                (None, Status::UnsatWithStrategies) => {
                    self.reason().map(Verdict::UnsatWithStrategies)
                }
                (None, _) => self.reason().map(Verdict::Unknown),
            },
        }
    }

    pub fn task_title(&self) -> String {
        rules::title(&self.question.problem)
    }

    /// The question, as it is put to a person.
    pub fn posed(&self) -> String {
        rules::posed(&self.question, &self.labels)
    }

    /// The question, or nothing if it is the classic one. A headline names no variant, so one that
    /// stands without this could be taken for a false claim about the classic puzzle.
    pub fn posed_if_unusual(&self) -> String {
        if self.question.problem.variant() == Variant::default() {
            return String::new();
        }
        self.posed()
    }

    pub fn rules(&self) -> String {
        rules::in_full(&self.question, &self.labels)
    }

    pub fn summary(&self) -> Summary {
        match &self.finding {
            Finding::Built(planned) => answer::summary(&self.question, planned),
            Finding::Reviewed(reviewed) => review::summary(reviewed),
            Finding::Sat(answer) => sat::summary(answer),
        }
    }

    /// Why the document holds no working plan, or `None` if it holds one.
    pub fn reason(&self) -> Option<String> {
        match &self.finding {
            Finding::Built(planned) => answer::why_no_plan(planned),
            Finding::Reviewed(reviewed) => {
                (!reviewed.is_valid()).then(|| format!("{}.", self.summary().headline))
            }
            Finding::Sat(answer) => answer.played().is_none().then(|| sat::account(answer)),
        }
    }

    /// The lines at which a user's plan goes wrong.
    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        self.as_review().into_iter().flat_map(review::slips)
    }

    pub fn file_stem(&self) -> String {
        let problem = &self.question.problem;
        let variant = problem.variant();

        let mut stem = format!("oddball-{}-balls", problem.balls());
        for (applies, mark) in [
            (variant.odd == Odd::Heavy, "-heavy"),
            (variant.odd == Odd::Light, "-light"),
            (variant.goal == Goal::Find, "-find"),
            (variant.spare, "-spare"),
            (variant.maybe_none, "-maybe-none"),
            (problem.twists().has_two_odd(), "-two-odd"),
            (problem.twists().has_lie(), "-lie"),
            (
                problem.twists().pan_limit().is_some(),
                &format!("-pans-of-{}", problem.pan_capacity()),
            ),
            (self.question.kind == PlanKind::Adaptive, "-adaptive"),
            (self.as_review().is_some(), "-checked"),
            (self.as_sat().is_some(), "-sat"),
        ] {
            if applies {
                stem += mark;
            }
        }
        stem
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
