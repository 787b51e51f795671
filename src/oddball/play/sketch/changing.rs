//! The changes that a click makes to a plan. None takes a search: each gives the plan's new text,
//! from which the next sketch is worked out.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Sketch, Weighings};
use crate::oddball::{Dash, MAX_WEIGHINGS, Outcome, Outcomes, PlanKind, Weighing};

/// A change to one branch. The pans of a weighing must be sorted.
pub enum Change {
    /// Adds or replaces its weighing. Those that follow it stay.
    Place(Weighing),
    /// The same, for the weighing with which a fixed plan ends.
    PlaceLast(Weighing),
    /// In a tree, what follows the weighing goes with it. In a fixed plan, it moves up.
    Remove,
    /// Leaves it with no weighing, for good.
    End,
    /// Does the same on it and on every open branch like it.
    Repeat,
}

/// A plan after a change.
pub struct Revision {
    pub text: String,
    /// The branches that are to have no weighing.
    pub ended: Vec<Outcomes>,
}

impl Sketch {
    pub fn changed(&self, outcomes: Outcomes, change: Change) -> Revision {
        let key = self.key(outcomes);
        let mut weighings = self.weighings.clone();
        let mut ended = self.ended.clone();
        match change {
            Change::Place(_) | Change::PlaceLast(_) if outcomes.len() >= MAX_WEIGHINGS => {}
            Change::Place(weighing) => _ = weighings.insert(key, weighing),
            Change::PlaceLast(weighing) => {
                weighings.insert(key, weighing);
                ended = vec![key.then(Outcome::Balanced)];
            }
            Change::Remove if self.kind == PlanKind::Fixed => {
                let later = weighings.split_off(&key).into_iter().skip(1);
                weighings.extend(later.map(|(key, weighing)| (key.without_last(), weighing)));
            }
            Change::Remove => weighings.retain(|other, _| !other.starts_with(key)),
            Change::End => {
                weighings.retain(|other, _| !other.starts_with(key));
                ended.retain(|&other| !self.key(other).starts_with(key));
                ended.push(key);
            }
            Change::Repeat => weighings.extend(self.repeats(outcomes)),
        }

        ended.retain(|&outcomes| !weighings.contains_key(&self.key(outcomes)));
        Revision {
            text: self.text_of(&weighings),
            ended,
        }
    }

    /// The plan as it may be typed.
    pub fn text(&self) -> String {
        self.text_of(&self.weighings)
    }

    /// A tree's text leaves out the branches that can't happen.
    fn text_of(&self, weighings: &Weighings) -> String {
        let mut branches: Vec<Outcomes> = match self.kind {
            PlanKind::Fixed => weighings.keys().copied().collect(),
            PlanKind::Adaptive => self.walk(weighings).map(|(outcomes, _)| outcomes).collect(),
        };
        // The text stands beside the outline, so it has the same order.
        branches.sort_by_cached_key(|outcomes| outcomes.iter().map(Reverse).collect_vec());

        let line = |outcomes: Outcomes| {
            let pans = self.labels.weighing(weighings.get(&outcomes)?, Dash::Ascii);
            Some(match (self.kind, outcomes.last()) {
                (PlanKind::Fixed, _) | (_, None) => format!("{pans}\n"),
                (_, Some(outcome)) => format!("{}{outcome} {pans}\n", "  ".repeat(outcomes.len())),
            })
        };
        branches.into_iter().filter_map(line).collect()
    }
}
