//! What is known, reduced to counts. Balls under the same suspicion are interchangeable, so the
//! counts alone decide how many weighings are needed.

use crate::oddball::rules::balance::Place;
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::{Counts, Suspicion};
use crate::oddball::rules::variant::Goal;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub counts: Counts,
    /// It is still possible that no ball is odd.
    pub maybe_none: bool,
}

/// A weighing, as the number of balls of each kind on each pan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub left: Counts,
    pub right: Counts,
}

impl Split {
    /// The same weighing, with heavy and light exchanged.
    pub fn mirrored(self) -> Self {
        Self {
            left: self.left.mirrored(),
            right: self.right.mirrored(),
        }
    }

    pub fn good_balls(self) -> u32 {
        self.left.good + self.right.good
    }
}

impl State {
    pub fn start_of(problem: &Problem) -> Self {
        Self {
            counts: problem.counts(),
            maybe_none: problem.variant().maybe_none,
        }
    }

    pub fn mirrored(self) -> Self {
        Self {
            counts: self.counts.mirrored(),
            ..self
        }
    }

    pub fn cases(self) -> u32 {
        let counts = self.counts;
        2 * counts.unknown + counts.heavy + counts.light + u32::from(self.maybe_none)
    }

    /// How many different runs of outcomes a plan needs: one for each case, or one fewer if the
    /// direction isn't asked for. Then one unknown ball can stay off the balance, and its two cases
    /// share the run in which every weighing balances, unless that run must mean "no ball is odd".
    pub fn volume(self, goal: Goal) -> u32 {
        let two_cases_may_share = goal == Goal::Find && self.counts.unknown > 0 && !self.maybe_none;
        self.cases() - u32::from(two_cases_may_share)
    }

    /// What is known once `split` has given `outcome`.
    pub fn after(self, split: Split, outcome: Outcome) -> Self {
        let mut counts = Counts::default();
        for before in Suspicion::ALL {
            let on_left = split.left.of(before);
            let on_right = split.right.of(before);
            let aside = self.counts.of(before) - on_left - on_right;

            for (place, balls) in [
                (Place::Left, on_left),
                (Place::Right, on_right),
                (Place::Aside, aside),
            ] {
                let now = before.narrowed(|direction| place.outcome(direction) == outcome);
                *counts.of_mut(now) += balls;
            }
        }
        Self {
            counts,
            maybe_none: self.maybe_none && outcome == Outcome::Balanced,
        }
    }
}
