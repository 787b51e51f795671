//! The order in which a user takes the branches of a plan.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Sketch;
use crate::oddball::{Outcome, Outcomes};

/// The outcomes of a weighing, from the one that is taken first to the one that is taken last.
#[derive(Clone, Copy)]
pub struct BranchOrder([Outcome; 3]);

impl Default for BranchOrder {
    /// Most texts start with a level balance.
    fn default() -> Self {
        Self([
            Outcome::Balanced,
            Outcome::LeftHeavier,
            Outcome::LeftLighter,
        ])
    }
}

impl BranchOrder {
    fn place(self, outcome: Outcome) -> usize {
        self.0.iter().take_while(|&&it| it != outcome).count()
    }

    /// Notes that the user has `taken` one branch, when another was `offered`.
    pub fn learn(&mut self, offered: Outcomes, taken: Outcomes) {
        let parting = offered.shared_with(taken);
        if let Some((offered, taken)) = offered.get(parting).zip(taken.get(parting)) {
            let passed_over = self.place(offered)..=self.place(taken);
            if !passed_over.is_empty() {
                self.0[passed_over].rotate_right(1);
            }
        }
    }

    /// The open branches, in the order in which they come after the `last` one that was taken.
    pub fn after(self, last: Outcomes, sketch: &Sketch) -> impl Iterator<Item = Outcomes> {
        let rank = |outcomes: &Outcomes| {
            let places = outcomes.iter().map(|outcome| self.place(outcome));
            (Reverse(outcomes.shared_with(last)), places.collect_vec())
        };
        let open = sketch
            .loose_ends()
            .filter(|&outcomes| !sketch.is_ended(outcomes));
        open.sorted_by_cached_key(rank)
    }
}
