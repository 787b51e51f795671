//! Accepts a plan only if it is right in every case. It knows nothing of how plans are made.

use super::fault::Fault;
use super::playthrough::Playthrough;
use super::procedure::{Procedure, Tree};
use super::truth_table::Played;
use crate::oddball::rules::outcome::{Outcome, Outcomes};
use crate::oddball::rules::question::Question;
use crate::oddball::rules::variant::Goal;

pub fn verify(question: &Question, procedure: Procedure) -> Result<Playthrough, Fault> {
    if procedure.kind() != question.kind {
        return Err(Fault::Kind);
    }
    let played = Playthrough::new(&question.problem, procedure)?;

    if let Some(limit) = question.at_most
        && played.weighings() > limit
    {
        return Err(Fault::TooLong {
            allowed: limit as usize,
        });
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
        return Err(Fault::Branches { after: so_far });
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
