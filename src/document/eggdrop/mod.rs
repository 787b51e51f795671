//! An egg-drop question and its answer.

mod json;
mod wording;

pub(super) use json::{read, write};

use super::Status;
use crate::eggdrop::{
    self, Answer, BreaksAt, ListError, OwnPlan, PlanChoice, Question, Run, Strategy, Trace,
    Verdict, VerifyError,
};
use crate::words::grouped;

/// The longest trace that a file lists.
pub const MOST_DROPS_LISTED: u64 = 100_000;

/// Why an egg-drop document can't be made.
#[derive(Debug, thiserror::Error)]
pub enum EggError {
    #[error(transparent)]
    Rejected(#[from] VerifyError),

    #[error("This case takes {} drops, and a file lists at most {}.", grouped(*.0), grouped(MOST_DROPS_LISTED))]
    TraceTooLong(u64),
    #[error("A list of floors is a plan for exactly two eggs.")]
    NotTwoEggs,
    #[error(transparent)]
    List(#[from] ListError),
}

#[derive(Debug, Clone, PartialEq)]
pub struct EggDocument {
    pub question: Question,
    pub choice: PlanChoice,
    pub verdict: Verdict,
    /// The drops of one case, short enough to list.
    pub trace: Option<Trace>,
    /// A user's plan, to be set beside the best.
    pub own: Option<OwnPlan>,
}

impl EggDocument {
    pub fn solve(question: Question, choice: PlanChoice) -> Result<Self, EggError> {
        Ok(Self {
            question,
            choice,
            verdict: eggdrop::solve(question, choice)?,
            trace: None,
            own: None,
        })
    }

    /// The same answer with the drops made when `truth` holds.
    pub fn with_trace(&self, truth: BreaksAt) -> Result<Self, EggError> {
        let Some(answer) = self.answer() else {
            return Ok(self.clone());
        };
        if let BreaksAt::Floor(floor) = truth
            && !(1..=answer.floors()).contains(&floor)
        {
            return Err(ListError::NoSuchFloor(floor, answer.floors()).into());
        }
        let trace = answer.strategy.trace(truth);
        if trace.drop_count() > MOST_DROPS_LISTED {
            return Err(EggError::TraceTooLong(trace.drop_count()));
        }
        Ok(Self {
            trace: Some(trace),
            ..self.clone()
        })
    }

    /// The same answer with the plan that `list` gives for the first egg.
    pub fn with_own(self, list: &str) -> Result<Self, EggError> {
        let answer = self
            .answer()
            .filter(|answer| answer.eggs() == 2)
            .ok_or(EggError::NotTwoEggs)?;
        Ok(Self {
            own: Some(OwnPlan::read(list, answer.floors())?),
            ..self
        })
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.verdict {
            Verdict::Solved(answer) => Some(answer),
            Verdict::Impossible(_) => None,
        }
    }

    /// The plan, if there is a drop to make.
    pub fn strategy(&self) -> Option<Strategy> {
        Some(self.answer()?.strategy).filter(|strategy| strategy.drops > 0)
    }

    /// A trace is never of the user's plan, so beside one it says whose it is.
    pub fn trace_title(&self, trace: &Trace) -> String {
        trace.truth.in_words()
            + if self.own.is_some() {
                ", with the best plan"
            } else {
                ""
            }
    }

    /// Eggs, floors and drops: those given, and the third if it was found.
    pub fn numbers(&self) -> [Option<u64>; 3] {
        self.answer().map_or(self.question.given(), |found| {
            [found.eggs(), found.floors(), found.drops()].map(Some)
        })
    }

    pub(crate) fn status(&self) -> Status {
        if self.answer().is_some() {
            Status::Solved
        } else {
            Status::Impossible
        }
    }
}
