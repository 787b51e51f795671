//! The released entry point. A [`Verdict`] gives its reason in words, so this is the only part of
//! the puzzle that calls on `wording`.

use super::answer::{Answer, answering};
use super::question::Question;
use super::strategy::PlanChoice;
use super::verify::VerifyError;
use crate::wording::eggdrop::answer::why_impossible;

/// What became of a question.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The third number, verified.
    Solved(Answer),
    /// No number will do, for this reason.
    Impossible(String),
}

/// Works out the third number and verifies it. An error means that the verifier rejected the
/// answer, which is a fault in this library.
pub fn solve(question: Question, choice: PlanChoice) -> Result<Verdict, VerifyError> {
    Ok(match answering(question, choice)? {
        Ok(answer) => Verdict::Solved(answer),
        Err(obstacle) => Verdict::Impossible(why_impossible(obstacle)),
    })
}
