//! The constraint that some terms of +1, 0 or −1 add up to a target.
//!
//! After each term there is a variable for "the sum so far is at least k". It is needed only for
//! the k that the terms so far can reach, and from which the terms left can reach the target.

use std::ops::RangeInclusive;

use super::clauses::{Clauses, Literal};

/// A term of +1 if `up` holds, −1 if `down` holds, and otherwise 0. The caller must ensure that
/// they never both hold.
#[derive(Clone, Copy)]
pub struct Term {
    pub up: Literal,
    pub down: Literal,
}

/// The sum after some of the terms.
struct Sum {
    /// The lowest value that the sum may have.
    lowest: i32,
    /// Entry `i` holds when the sum is at least `lowest + i + 1`.
    is_higher: Vec<Literal>,
}

impl Sum {
    fn at_least(&self, k: i32) -> Literal {
        if k <= self.lowest {
            return Literal::TRUE;
        }
        let index = (k - self.lowest - 1) as usize;
        self.is_higher.get(index).copied().unwrap_or(Literal::FALSE)
    }
}

/// The `terms` add up to `target`, and their sum stays `within` a range on the way.
pub fn add_up_to(clauses: &mut Clauses, terms: &[Term], target: i32, within: RangeInclusive<i32>) {
    let can_fall = terms.iter().any(|term| term.down != Literal::FALSE);
    let fall_per_term = i32::from(can_fall);
    let count = terms.len() as i32;

    let mut before = Sum {
        lowest: 0,
        is_higher: Vec::new(),
    };
    for (done, &Term { up, down }) in (1..).zip(terms) {
        let terms_left = count - done;
        let lowest = (target - terms_left)
            .max(-done * fall_per_term)
            .max(*within.start());
        let highest = (target + terms_left * fall_per_term)
            .min(done)
            .min(*within.end());
        if lowest > highest {
            clauses.any([]);
            return;
        }

        // Solvers try false first. The signs are chosen so that all-false means a sum that moves
        // steadily towards the target.
        let on_pace = target * done / count;
        let signed = |k| {
            if k <= on_pace {
                !clauses.fresh()
            } else {
                clauses.fresh()
            }
        };
        let after = Sum {
            lowest,
            is_higher: (lowest + 1..=highest).map(signed).collect(),
        };

        for k in lowest..=highest + 1 {
            let was_within_one = before.at_least(k - 1);
            let was_there = before.at_least(k);
            let was_above = before.at_least(k + 1);
            let is_there = after.at_least(k);

            if can_fall {
                clauses.implies(was_above, is_there);
                clauses.any([was_above, !down, !is_there]);
            }
            clauses.any([!was_there, down, is_there]);
            clauses.any([!was_within_one, !up, is_there]);
            clauses.any([was_within_one, !is_there]);
            clauses.any([was_there, up, !is_there]);
        }
        before = after;
    }
}
