//! Adaptive plans.
//!
//! At each point the [search](super::search) says how many balls of each kind to put on each pan.
//! The lowest such balls are taken, and the tree grows on from what each outcome leaves known.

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

/// There is no tree where no case is left.
fn grow(known: &Knowledge, goal: Goal, search: &mut Search) -> Option<Tree> {
    if let Some(conclusion) = known.conclusion(goal) {
        return Some(Tree::End(conclusion));
    }
    let weighing = known.weighing_for(search.best_split(known.state())?);
    let known_after = known.after_each(&weighing);
    let branches = ByOutcome::from_fn(|outcome| grow(&known_after[outcome], goal, search));
    Some(Tree::weigh(weighing, branches))
}
