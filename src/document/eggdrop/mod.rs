//! An egg-drop question and its answer.

mod game;
mod json;

pub use game::EggGame;
pub(super) use json::{body_of, read};

use super::Status;
use crate::eggdrop::{
    self, Answer, BreaksAt, EggDrop, ListError, Numbers, OwnPlan, PlanChoice, Question, Run,
    Strategy, Trace, Verdict, VerifyError,
};
use crate::wording::Summary;
use crate::wording::eggdrop::{answer, own_plan, rules};
use crate::words::grouped;

/// The longest trace that a file lists.
pub const MOST_DROPS_LISTED: u64 = 100_000;

/// Why an egg-drop document can't be made.
#[derive(Debug, Clone, thiserror::Error)]
pub enum EggError {
    #[error(transparent)]
    Rejected(#[from] VerifyError),
    #[error(
        "That floor takes {} drops, and a file lists at most {}.",
        grouped(*.0),
        grouped(MOST_DROPS_LISTED)
    )]
    TraceTooLong(u64),
    #[error("A list of the first egg's floors is a plan for two eggs or more.")]
    TooFewEggs,
    #[error(transparent)]
    List(#[from] ListError),
}

#[derive(Debug, Clone, PartialEq)]
pub struct EggDocument {
    pub question: Question,
    pub choice: PlanChoice,
    pub verdict: Verdict,
    /// The drops of one case under the best plan, short enough to list.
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

    /// Adds the drops that are made when `truth` holds, if there is a plan to make them.
    pub fn add_trace(&mut self, truth: BreaksAt) -> Result<(), EggError> {
        let Some(answer) = self.answer() else {
            return Ok(());
        };
        let top = answer.floors();
        if let BreaksAt::Floor(floor) = truth
            && !truth.is_within(top)
        {
            return Err(ListError::NoSuchFloor { floor, top }.into());
        }

        let trace = answer.strategy.trace(truth);
        if trace.drop_count() > MOST_DROPS_LISTED {
            return Err(EggError::TraceTooLong(trace.drop_count()));
        }
        self.trace = Some(trace);
        Ok(())
    }

    /// Adds the plan that `list` gives for the first egg.
    pub fn add_own_plan(&mut self, list: &str) -> Result<(), EggError> {
        let building = match self.answer() {
            Some(answer) if answer.eggs() >= OwnPlan::FEWEST_EGGS => answer.strategy.building,
            _ => return Err(EggError::TooFewEggs),
        };
        self.own = Some(OwnPlan::read(list, building)?);
        Ok(())
    }

    /// The drops that the user's plan makes in the traced case, if they are few enough to list.
    pub fn own_trace(&self) -> Option<Vec<EggDrop>> {
        let run = self.own.as_ref()?.run(self.trace.as_ref()?.truth);
        (run.drop_count() <= MOST_DROPS_LISTED)
            .then(|| (0..).map_while(|index| run.nth_drop(index)).collect())
    }

    /// The drops of one case under the user's plan if there is one, and otherwise under the `best`.
    pub fn run(&self, best: Strategy, truth: BreaksAt) -> Box<dyn Run> {
        match &self.own {
            Some(own) => Box::new(own.run(truth)),
            None => Box::new(best.trace(truth)),
        }
    }

    pub fn answer(&self) -> Option<&Answer> {
        match &self.verdict {
            Verdict::Solved(answer) => Some(answer),
            Verdict::Impossible(_) => None,
        }
    }

    /// The plan, if there is a drop to make.
    pub fn strategy(&self) -> Option<Strategy> {
        let strategy = self.answer()?.strategy;
        (strategy.drops > 0).then_some(strategy)
    }

    /// The two numbers given, and the third if it was found.
    pub fn numbers(&self) -> Numbers {
        match self.answer() {
            Some(answer) => Numbers {
                eggs: Some(answer.eggs()),
                floors: Some(answer.floors()),
                drops: Some(answer.drops()),
            },
            None => self.question.given(),
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self.verdict {
            Verdict::Solved(_) => Status::Solved,
            Verdict::Impossible(_) => Status::Impossible,
        }
    }

    pub fn summary(&self) -> Summary {
        match (&self.verdict, &self.own) {
            (Verdict::Impossible(reason), _) => answer::impossible_summary(self.question, reason),
            (Verdict::Solved(best), Some(own)) => own_plan::summary(own, best),
            (Verdict::Solved(best), None) => answer::summary(self.question, best),
        }
    }

    /// The question, as it is put to a person.
    pub fn posed(&self) -> String {
        rules::posed(self.question)
    }

    /// `2 eggs and 100 floors`.
    pub fn given(&self) -> String {
        answer::given(self.question)
    }

    pub fn averages(&self) -> Option<String> {
        Some(answer::averages(self.answer()?, self.own.as_ref()))
    }

    pub fn own_floors(&self, most: usize) -> Option<String> {
        Some(own_plan::floors(self.own.as_ref()?, most))
    }

    /// The heading of a trace. A trace never follows the user's plan, so if the document has such a
    /// plan, the heading adds that the trace follows the best plan.
    pub fn trace_title(&self, trace: &Trace) -> String {
        let whose = if self.own.is_some() {
            ", with the best plan"
        } else {
            ""
        };
        format!("{}{whose}", trace.truth.in_words())
    }

    pub fn file_stem(&self) -> String {
        let mut stem = "eggdrop".to_owned();
        for (number, noun) in answer::given_numbers(self.question) {
            stem += &format!("-{number}-{noun}s");
        }
        if self.own.is_some() {
            stem += "-checked";
        }
        stem
    }
}
