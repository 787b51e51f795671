//! Adaptive plans.
//!
//! At each point the [search](crate::oddball::classic::count_search) says how many balls of each kind to put on each pan.
//! The lowest-numbered balls of each kind are taken, and each outcome's branch is then built from
//! what is known after that outcome.

use super::adviser::Adviser;
use super::knowledge::Knowledge;
use crate::oddball::harder::Effort;
use crate::oddball::plan::procedure::Tree;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::outcome::{ByOutcome, Outcome};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::variant::Goal;

/// A tree of the fewest weighings, or `None` if no number is enough.
pub fn build(problem: &Problem) -> Option<Tree> {
    let mut adviser = Adviser::new(problem, Effort::Full);
    grow(
        &Knowledge::start_of(problem),
        problem.variant().goal,
        &mut |known| adviser.planned_weighing(known),
    )
}

/// The tree that goes on from `known`, with the weighings that `choose` gives. `None` if it gives
/// none, or if no case is left, as after an outcome that can't happen.
pub fn grow(
    known: &Knowledge,
    goal: Goal,
    choose: &mut dyn FnMut(&Knowledge) -> Option<Weighing>,
) -> Option<Tree> {
    if let Some(conclusion) = known.conclusion(goal) {
        return Some(Tree::End(conclusion));
    }

    let weighing = choose(known)?;
    let known_after = known.after_each(&weighing);
    let mut branch = |outcome| grow(&known_after[outcome], goal, choose);
    let left_heavier = branch(Outcome::LeftHeavier);

    // While no direction is known, the two tips are mirror images, and can share their weighings.
    let left_lighter = if known.is_its_own_mirror() {
        left_heavier.as_ref().map(Tree::mirrored)
    } else {
        branch(Outcome::LeftLighter)
    };
    let branches = ByOutcome {
        left_lighter,
        balanced: branch(Outcome::Balanced),
        left_heavier,
    };
    Some(Tree::weigh(weighing, branches))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::{Labels, Outcomes, Procedure, Variant};

    #[test]
    fn twin_branches_make_the_same_plain_weighings() {
        let twelve = Problem::new(12, Variant::default()).unwrap();
        let plan = Procedure::Adaptive(build(&twelve).unwrap());
        let after = |symbols| {
            let weighing = plan.weighing_after(Outcomes::of_symbols(symbols).unwrap());
            Labels::From(1).pans_around("v", weighing.unwrap())
        };
        assert_eq!([after("= <"), after("= >")], ["9 v 10", "9 v 10"]);
        assert_eq!(after("<"), after(">"));
        for last in ["< <", "< =", "< >", "= ="] {
            assert_eq!(after(last).split(' ').count(), 3, "after {last}");
        }
    }
}
