//! Doing the same on every branch that is alike.
//!
//! Two branches are alike if renaming the balls turns what is known on one into what is known on
//! the other, perhaps with heavy and light exchanged. A plan for one is then a plan for the other.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Sketch, Weighings};
use crate::oddball::{Ball, MAX_WEIGHINGS, Outcome, Outcomes, PlanKind, Weighing};

/// What turns one branch into another.
struct Likeness {
    /// The new name of each ball.
    counterparts: Vec<Ball>,
    is_mirrored: bool,
}

impl Sketch {
    /// Whether the branch at `outcomes` has a weighing to give to an open one, or can be given one.
    pub fn can_repeat(&self, outcomes: Outcomes) -> bool {
        self.original(outcomes)
            .is_some_and(|original| self.to_fill(original, outcomes).next().is_some())
    }

    /// The weighings that repeating adds: those of the original and all that follow it, renamed for
    /// each open branch that is like it.
    pub(super) fn repeats(&self, outcomes: Outcomes) -> Weighings {
        let mut copies = Weighings::new();
        let Some(original) = self.original(outcomes) else {
            return copies;
        };
        let branch = self.weighings.range(original..);
        let branch = branch.filter(|(key, _)| key.starts_with(original));
        for (target, likeness) in self.to_fill(original, outcomes) {
            for (key, weighing) in branch.clone() {
                if target.len() + key.len() - original.len() < MAX_WEIGHINGS {
                    let later = key.iter().skip(original.len());
                    let later = later.map(|outcome| outcome.mirrored_if(likeness.is_mirrored));
                    let key = target.iter().chain(later).collect();
                    copies.insert(key, likeness.weighing(weighing));
                }
            }
        }
        copies
    }

    /// The branch to copy from: the one at `outcomes` or, if that has no weighing, the nearest that is
    /// like it. Whether the copy would work plays no part, since that could mend a wrong plan.
    fn original(&self, outcomes: Outcomes) -> Option<Outcomes> {
        if self.kind == PlanKind::Fixed {
            return None;
        }
        if self.weighing_at(outcomes).is_some() {
            return Some(outcomes);
        }
        let distance = |other: &Outcomes| {
            let is_level = other.last() == Some(Outcome::Balanced);
            (Reverse(other.shared_with(outcomes)), other.len(), is_level)
        };
        let others = self.weighings.keys().copied();
        others
            .filter(|&other| !outcomes.starts_with(other))
            .sorted_by_key(distance)
            .find(|&other| self.likeness(other, outcomes).is_some())
    }

    /// The branches like the `original` that are open. The `chosen` one may have been ended.
    fn to_fill(
        &self,
        original: Outcomes,
        chosen: Outcomes,
    ) -> impl Iterator<Item = (Outcomes, Likeness)> {
        self.loose_ends()
            .filter(move |&outcomes| outcomes == chosen || !self.is_ended(outcomes))
            .filter(move |outcomes| !outcomes.starts_with(original))
            .filter_map(move |outcomes| Some((outcomes, self.likeness(original, outcomes)?)))
    }

    /// Where the branches are alike in both ways, it is the one that renames fewer balls.
    fn likeness(&self, from: Outcomes, to: Outcomes) -> Option<Likeness> {
        let from = &self.branches.get(&from)?.known;
        let to = &self.branches.get(&to)?.known;
        let likeness = |is_mirrored| {
            Some(Likeness {
                counterparts: from.counterparts(to, self.problem.available(), is_mirrored)?,
                is_mirrored,
            })
        };
        let both = [false, true].into_iter().filter_map(likeness);
        both.min_by_key(Likeness::balls_renamed)
    }
}

impl Likeness {
    fn balls_renamed(&self) -> usize {
        let pairs = (0..).zip(&self.counterparts);
        pairs.filter(|&(ball, &other)| ball != other).count()
    }

    fn weighing(&self, weighing: &Weighing) -> Weighing {
        let renamed = |pan: &[Ball]| {
            let counterpart = |&ball: &Ball| self.counterparts[ball as usize];
            pan.iter().map(counterpart).sorted().collect()
        };
        Weighing {
            left: renamed(&weighing.left),
            right: renamed(&weighing.right),
        }
    }
}
