//! A weighing given by counts, such as "three against three". Balls of which the same is known can
//! change places, so it doesn't matter which of them are taken.

use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::Ball;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::Suspicion;
use crate::oddball::solving::knowledge::Knowledge;

/// How many balls of one kind are on the left pan, and how many on the right.
pub type PanCounts = [usize; 2];

/// The balls, sorted by what is known of them.
pub struct Kinds {
    /// The suspects of each kind.
    pub suspects: Vec<Vec<Ball>>,
    pub good: Vec<Ball>,
}

impl Kinds {
    pub fn of(known: &Knowledge, problem: &Problem) -> Self {
        let mut suspects: Vec<Vec<Ball>> = Vec::new();
        let mut good = Vec::new();
        for ball in 0..problem.available() {
            let is_its_kind = |kind: &&mut Vec<Ball>| known.are_alike(kind[0], ball);
            if known.suspicion(ball) == Suspicion::Good {
                good.push(ball);
            } else if let Some(kind) = suspects.iter_mut().find(is_its_kind) {
                kind.push(ball);
            } else {
                suspects.push(vec![ball]);
            }
        }
        Self { suspects, good }
    }

    /// How many suspects of each kind `weighing` has. Its pans must be sorted.
    pub fn counts_in(&self, weighing: &Weighing) -> Vec<PanCounts> {
        let counts = |kind: &Vec<Ball>| {
            [&weighing.left, &weighing.right].map(|pan| {
                let is_on_it = |ball: &&Ball| pan.binary_search(ball).is_ok();
                kind.iter().filter(is_on_it).count()
            })
        };
        self.suspects.iter().map(counts).collect()
    }

    /// The weighing with these `counts` of each kind. Good balls even the pans, as far as they go.
    pub fn weighing(&self, counts: &[PanCounts]) -> Weighing {
        let mut weighing = Weighing::default();
        for (kind, &[left, right]) in self.suspects.iter().zip(counts) {
            weighing.left.extend(kind.iter().take(left));
            weighing.right.extend(kind.iter().skip(left).take(right));
        }

        let Weighing { left, right } = &mut weighing;
        let missing = left.len().abs_diff(right.len());
        let emptier = std::cmp::min_by_key(left, right, |pan| pan.len());
        emptier.extend(self.good.iter().take(missing));
        weighing.sorted()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::{Dash, Labels, Outcome, Variant};

    #[test]
    fn counts_take_suspects_and_good_balls_even_the_pans() {
        let problem = Problem::new(12, Variant::default()).unwrap();
        let written = |weighing: &Weighing| Labels::From(1).weighing(weighing, Dash::Ascii);
        let start = Knowledge::start_of(&problem);
        let first = Kinds::of(&start, &problem).weighing(&[[4, 4]]);
        assert_eq!(written(&first), "1-4 vs 5-8");

        for (outcome, counts, expected) in [
            (Outcome::Balanced, &[[3, 0]][..], "9-11 vs 1-3"),
            (
                Outcome::LeftHeavier,
                &[[2, 2], [1, 1]],
                "1, 2, 5 vs 3, 4, 6",
            ),
        ] {
            let kinds = Kinds::of(&start.after_each(&first)[outcome], &problem);
            let second = kinds.weighing(counts);
            assert_eq!(written(&second), expected);
            assert_eq!(kinds.counts_in(&second), counts);
        }
    }
}
