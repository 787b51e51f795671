//! A weighing whose pans may still need some good balls, of which any will do.

use super::knowledge::Knowledge;
use crate::oddball::rules::balance::{Place, Weighing};
use crate::oddball::rules::case::Ball;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::Suspicion;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OpenWeighing {
    pub named: Weighing,
    pub good_on_left: usize,
    pub good_on_right: usize,
}

impl OpenWeighing {
    /// Whether some choice of good balls makes it `weighing`, whose pans must be sorted.
    pub fn may_be(&self, weighing: &Weighing) -> bool {
        weighing.left.len() == self.named.left.len() + self.good_on_left
            && self
                .named
                .placed()
                .all(|(ball, pan)| weighing.place_of(ball) == pan)
    }

    /// The weighing with the lowest balls that are `known` to be good, if there are enough.
    pub fn completed(&self, problem: &Problem, known: Option<&Knowledge>) -> Option<Weighing> {
        let mut weighing = self.named.clone();
        let wanted = self.good_on_left + self.good_on_right;
        if wanted == 0 {
            return Some(weighing);
        }

        let known = known?;
        let taken = self.named.clone().sorted();
        let is_free = |&ball: &Ball| {
            known.suspicion(ball) == Suspicion::Good && taken.place_of(ball) == Place::Aside
        };
        let good: Vec<Ball> = (0..problem.available())
            .filter(is_free)
            .take(wanted)
            .collect();
        let (for_left, for_right) = good.split_at_checked(self.good_on_left)?;
        weighing.left.extend(for_left);
        weighing.right.extend(for_right);
        (good.len() == wanted).then_some(weighing)
    }
}
