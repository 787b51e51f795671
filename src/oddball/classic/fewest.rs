//! How many weighings the classic puzzle needs.

use super::count_search::CountSearch;
use super::fixed;
use super::state::State;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::PlanKind;

/// The fewest weighings of any plan of this kind, or `None` if no number is enough.
pub fn fewest_weighings(problem: &Problem, kind: PlanKind) -> Option<u32> {
    match kind {
        PlanKind::Fixed => fixed::fewest_weighings(problem),
        PlanKind::Adaptive => {
            CountSearch::new(problem.variant().goal).fewest(State::start_of(problem))
        }
    }
}

/// Whether one more good ball would let an adaptive plan make do with so many `weighings`.
pub fn would_do_with_a_spare(problem: &Problem, weighings: u32) -> bool {
    let mut state = State::start_of(problem);
    state.counts.good += 1;
    CountSearch::new(problem.variant().goal)
        .fewest(state)
        .is_some_and(|fewest| fewest <= weighings)
}
