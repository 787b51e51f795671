//! Adaptive plans.
//!
//! At each point the [search](super::search) says how many balls of each kind to put on each pan.
//! The lowest-numbered balls of each kind are taken, and each outcome's branch is then built from
//! what is known after that outcome.

use super::knowledge::Knowledge;
use super::outcome::ByOutcome;
use super::problem::Problem;
use super::procedure::Tree;
use super::search::Search;
use super::variant::Goal;

/// A tree of the fewest weighings, or `None` if no number is enough.
pub fn build(problem: &Problem) -> Option<Tree> {
    let goal = problem.variant().goal;
    grow(&Knowledge::start_of(problem), goal, &mut Search::new(goal))
}

/// The tree that goes on from `known`. `None` if no case is left, as after an outcome that can't
/// happen, or if no number of weighings is enough.
fn grow(known: &Knowledge, goal: Goal, search: &mut Search) -> Option<Tree> {
    if let Some(conclusion) = known.conclusion(goal) {
        return Some(Tree::End(conclusion));
    }
    let weighing = known.weighing_for(search.best_split(known.state())?);
    let known_after = known.after_each(&weighing);
    let branches = ByOutcome::from_fn(|outcome| grow(&known_after[outcome], goal, search));
    Some(Tree::weigh(weighing, branches))
}
