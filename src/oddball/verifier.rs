//! Accepts a plan only if it is right in every case. It knows nothing of how plans are made.

use super::api::error::PlanError;
use super::conclusion::Conclusion;
use super::outcome::{Outcome, Outcomes};
use super::playthrough::Playthrough;
use super::problem::Question;
use super::procedure::{Procedure, Tree};
use super::truth_table::Played;
use super::variant::Goal;

/// Why a procedure is not a solution. Balls are numbered from 0.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A fault that has nothing to do with the answers.
    #[error(transparent)]
    Form(#[from] PlanError),
    #[error("The plan can't tell {0} from {1}.")]
    Confused(Conclusion, Conclusion),
    #[error("The plan answers {given} where the truth is {truth}.")]
    WrongAnswer {
        given: Conclusion,
        truth: Conclusion,
    },
}

pub fn verify(question: &Question, procedure: Procedure) -> Result<Playthrough, Fault> {
    if procedure.kind() != question.kind {
        return Err(PlanError::Kind.into());
    }
    let played = Playthrough::new(&question.problem, procedure)?;

    if let Some(limit) = question.at_most
        && played.weighings() > limit
    {
        return Err(PlanError::TooLong(limit as usize).into());
    }
    if let Some([first, .., last]) = played.table().confused().next() {
        return Err(Fault::Confused(first.case.into(), last.case.into()));
    }
    if let Procedure::Adaptive(root) = played.procedure() {
        let all_cases = played.table().plays_after(Outcomes::NONE);
        let goal = question.problem.variant().goal;
        check_answers(Some(root), Outcomes::NONE, all_cases, goal)?;
    }
    Ok(played)
}

/// Checks the `branch` after the outcomes `so_far`, against the `cases` that give those outcomes.
/// `cases` must be sorted by outcomes.
fn check_answers(
    branch: Option<&Tree>,
    so_far: Outcomes,
    cases: &[Played],
    goal: Goal,
) -> Result<(), Fault> {
    let can_happen = !cases.is_empty();
    if branch.is_some() != can_happen {
        return Err(PlanError::Branches(so_far.to_string()).into());
    }

    match branch {
        None => {}
        Some(&Tree::End(given)) => {
            if let Some(wrong) = cases
                .iter()
                .find(|played| !given.is_right_for(played.case, goal))
            {
                let truth = wrong.case.into();
                return Err(Fault::WrongAnswer { given, truth });
            }
        }
        Some(Tree::Weigh(decision)) => {
            let mut rest = cases;
            for outcome in Outcome::ALL {
                let next = so_far.then(outcome);
                let count = rest.partition_point(|played| played.outcomes.starts_with(next));
                check_answers(decision.after[outcome].as_ref(), next, &rest[..count], goal)?;
                rest = &rest[count..];
            }
        }
    }
    Ok(())
}
