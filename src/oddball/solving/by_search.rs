//! Runs the search for a harder variant, within the size of plan that a document can hold.

use std::time::Duration;

use super::knowledge::Knowledge;
use super::needed::Needed;
use super::tree_growth;
use crate::control::Control;
use crate::oddball::harder::{ClassSearch, Classes, Effort, Progress};
use crate::oddball::plan::procedure::Tree;
use crate::oddball::rules::outcome::MAX_WEIGHINGS;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::Question;
use crate::oddball::rules::twists::TwistError;

/// A plan with more would make a document too large to open again.
pub const MOST_ENDINGS: u64 = 600_000;

/// The plan that the search finds, if any, and what it proves about the fewest weighings.
pub fn plan(
    question: &Question,
    control: &Control<Progress>,
) -> Result<(Option<Tree>, Needed), TwistError> {
    let problem = &question.problem;
    if problem.has_twin_cases() {
        return Ok((None, Needed::Never));
    }
    check_size(problem, question.at_most)?;

    let start = Classes::start_of(problem);
    let most = most_weighings(problem).min(question.at_most.unwrap_or(u32::MAX));
    let mut search = ClassSearch::new(problem, Effort::Full, control.clone());
    search.needed(&start, most);
    if question.at_most.is_none() && control.time_left() == Some(Duration::ZERO) {
        search.settle_for(&start, most, control.without_deadline());
    }
    let needed = search.bounds(&start);
    refuse_if_too_long(problem, question.at_most, needed)?;

    let tree = tree_growth::grow(
        &Knowledge::Harder(start),
        problem.variant().goal,
        &mut |known| match known {
            Knowledge::Harder(classes) => search.planned_weighing(classes),
            Knowledge::Classic(_) => None,
        },
    );
    Ok((tree, needed))
}

/// Proves as much of a lower `bound` as the search can. `None` if it shows the bound to be false.
pub fn confirm(problem: &Problem, bound: u32, control: &Control<Progress>) -> Option<Needed> {
    if problem.has_twin_cases() {
        return Some(Needed::Never);
    }
    let start = Classes::start_of(problem);
    let mut search = ClassSearch::new(problem, Effort::Full, control.clone());
    let needed = match bound.min(MAX_WEIGHINGS as u32).checked_sub(1) {
        Some(too_few) => search.raise_bound(&start, too_few),
        None => search.bounds(&start),
    };
    let holds = needed.enough().is_none_or(|enough| enough >= bound);
    holds.then_some(needed)
}

pub fn check_size(problem: &Problem, at_most: Option<u32>) -> Result<(), TwistError> {
    refuse_if_too_long(problem, at_most, needed_by_counting(problem))
}

/// The most weighings that a plan for `problem` can hold.
fn most_weighings(problem: &Problem) -> u32 {
    let fits = |&weighings: &u32| problem.ways_among(problem.balls(), weighings) <= MOST_ENDINGS;
    (0..=MAX_WEIGHINGS as u32).rfind(fits).unwrap_or(0)
}

pub fn needed_by_counting(problem: &Problem) -> Needed {
    let mut search = ClassSearch::new(problem, Effort::Glance, Control::unlimited());
    search.bounds(&Classes::start_of(problem))
}

/// A question that allows no more weighings than a plan can hold has an answer either way.
fn refuse_if_too_long(
    problem: &Problem,
    at_most: Option<u32>,
    needed: Needed,
) -> Result<(), TwistError> {
    let most = most_weighings(problem);
    let allows_more = at_most.is_none_or(|limit| limit > most);
    match needed.at_least() {
        Some(at_least) if allows_more && at_least > most => {
            Err(TwistError::TooLong { at_least, most })
        }
        _ => Ok(()),
    }
}
