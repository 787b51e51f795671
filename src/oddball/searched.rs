//! Answers a question in a harder variant, with a verified plan and what is proven about its length.

use std::sync::Arc;
use std::time::Duration;

use super::adaptive;
use super::classes::{ClassSearch, Classes, Effort, Progress};
use super::knowledge::Knowledge;
use super::needed::Needed;
use super::outcome::MAX_WEIGHINGS;
use super::playthrough::Playthrough;
use super::problem::{Problem, Question};
use super::procedure::Procedure;
use super::splitting::{room_in, ways_needed};
use super::twists::TwistError;
use super::verifier::{Fault, verify};
use crate::control::Control;

/// A plan with more would make a document too large to open again.
pub const MOST_ENDINGS: u64 = 600_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Searched {
    pub played: Option<Arc<Playthrough>>,
    pub needed: Needed,
}

#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    #[error(transparent)]
    Refused(#[from] TwistError),
    /// A fault in this library.
    #[error(transparent)]
    Rejected(#[from] Fault),
}

/// Why so many weighings are too few.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// The cases need this many runs of outcomes, and there are fewer.
    Volume(u64),
    /// If the first weighings all balance, so many balls are `untouched`, and the cases among them
    /// need more runs than are left.
    Pans {
        made: u32,
        untouched: u32,
        load: u64,
    },
    /// While the pans balance, the balls can't be put on them often enough to rule their cases out.
    Placings,
    /// Only the search shows it.
    Search,
}

impl Searched {
    /// If time runs out, and no limit of weighings is given, it settles for the first plan it finds.
    pub fn answering(
        question: &Question,
        control: &Control<Progress>,
    ) -> Result<Self, SearchError> {
        let problem = &question.problem;
        if problem.has_twin_cases() {
            return Ok(Self {
                played: None,
                needed: Needed::Never,
            });
        }
        Self::check_size(problem, question.at_most)?;

        let start = Classes::start_of(problem);
        let most = most_weighings(problem).min(question.at_most.unwrap_or(u32::MAX));
        let mut search = ClassSearch::new(problem, Effort::Full, control.clone());
        search.needed(&start, most);
        if question.at_most.is_none() && control.time_left() == Some(Duration::ZERO) {
            search.settle_for(&start, most, control.without_deadline());
        }
        let needed = search.bounds(&start);
        refuse_if_too_long(problem, question.at_most, needed)?;

        let tree = adaptive::grow(
            &Knowledge::Harder(start),
            problem.variant().goal,
            &mut |known| match known {
                Knowledge::Harder(classes) => search.planned_weighing(classes),
                Knowledge::Classic(_) => None,
            },
        );
        drop(search);
        let played = tree
            .map(|tree| verify(question, Procedure::Adaptive(tree)))
            .transpose()?;
        Ok(Self::with_plan(played, needed))
    }

    /// For a plan and a lower `bound` from a file. The bound is proved again, and lowered if the
    /// search can't. `None` if the search or the plan shows it to be false.
    pub fn confirming(
        problem: &Problem,
        played: Option<Playthrough>,
        bound: u32,
        control: &Control<Progress>,
    ) -> Option<Self> {
        if problem.has_twin_cases() {
            return Some(Self {
                played: None,
                needed: Needed::Never,
            });
        }
        if played
            .as_ref()
            .is_some_and(|played| played.weighings() < bound)
        {
            return None;
        }
        let start = Classes::start_of(problem);
        let mut search = ClassSearch::new(problem, Effort::Full, control.clone());
        let needed = match bound.min(MAX_WEIGHINGS as u32).checked_sub(1) {
            Some(too_few) => search.raise_bound(&start, too_few),
            None => search.bounds(&start),
        };
        needed
            .enough()
            .is_none_or(|enough| enough >= bound)
            .then(|| Self::with_plan(played, needed))
    }

    fn with_plan(played: Option<Playthrough>, needed: Needed) -> Self {
        let enough = played.as_ref().map(Playthrough::weighings);
        Self {
            needed: Needed::between(needed.at_least().unwrap_or(0), enough),
            played: played.map(Arc::new),
        }
    }

    /// Refuses a puzzle for which counting shows that no plan would be small enough to hold.
    pub fn check_size(problem: &Problem, at_most: Option<u32>) -> Result<(), TwistError> {
        refuse_if_too_long(problem, at_most, needed_by_counting(problem))
    }

    pub fn is_impossible(&self, question: &Question) -> bool {
        self.needed.exceeds(question.at_most.unwrap_or(u32::MAX))
    }
}

/// The most weighings that a plan for `problem` can hold.
fn most_weighings(problem: &Problem) -> u32 {
    let fits = |&weighings: &u32| load_among(problem, problem.balls(), weighings) <= MOST_ENDINGS;
    (0..=MAX_WEIGHINGS as u32).rfind(fits).unwrap_or(0)
}

fn needed_by_counting(problem: &Problem) -> Needed {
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

/// The runs of outcomes that the cases among so many fresh `balls` need in `weighings`.
fn load_among(problem: &Problem, balls: u32, weighings: u32) -> u64 {
    problem.cases_among(balls) * ways_needed(problem.twists().has_lie(), weighings)
}

impl Obstacle {
    /// The plainest reason why `weighings` can't settle `problem`, given that they can't.
    pub fn to(problem: &Problem, weighings: u32) -> Self {
        let load = load_among(problem, problem.balls(), weighings);
        if load > room_in(weighings) {
            return Self::Volume(load);
        }
        let after_balancing = |made: u32| {
            let untouched = problem
                .balls()
                .checked_sub(2 * problem.pan_capacity() * made)?;
            let load = load_among(problem, untouched, weighings - made);
            (load > room_in(weighings - made)).then_some(Self::Pans {
                made,
                untouched,
                load,
            })
        };
        match (1..=weighings).find_map(after_balancing) {
            Some(obstacle) => obstacle,
            None if needed_by_counting(problem).exceeds(weighings) => Self::Placings,
            None => Self::Search,
        }
    }
}
