//! Every weighing of a state, where there are few enough.

use super::state::{Class, ClassState, Share};
use super::tally::{Candidate, Pans, Tally};

/// No fewer than the number of weighings that [`all`] looks at.
pub fn count(state: &ClassState, pans: Pans) -> u64 {
    let on_a_pan = |size: u32| u64::from(size.min(pans.capacity)) + 1;
    let shares = |&size: &u32| {
        (on_a_pan(size) * on_a_pan(size)).min((u64::from(size) + 1) * (u64::from(size) + 2) / 2)
    };
    let Some((&last, others)) = state.sizes.split_last() else {
        return 0;
    };

    // The last class has to even the pans, which leaves it less choice.
    let for_last = shares(&last).min(on_a_pan(last) * (2 * u64::from(pans.good) + 1));
    let by_classes = others
        .iter()
        .map(shares)
        .fold(for_last, u64::saturating_mul);

    // A small pan is a choice of a class, or of none, for each of its places.
    let choices = state.sizes.len() as u64 + 1;
    let mut fillings: u64 = 1;
    for place in 1..=u64::from(pans.capacity) {
        fillings = fillings.saturating_mul(choices + place - 1) / place;
        if fillings.saturating_mul(fillings) >= by_classes {
            return by_classes;
        }
    }
    fillings * fillings
}

/// The weighings that tell something and leave at most `room` after each outcome, the best first.
/// Of two that only exchange the pans, one is left out.
pub fn all(tally: &mut Tally, pans: Pans, room: u64) -> Vec<Candidate> {
    let mut lister = Lister {
        tally,
        pans,
        room,
        found: Vec::new(),
    };
    lister.share_out(0, true);
    lister.found.sort_by_key(|candidate| candidate.rating);
    lister.found
}

struct Lister<'a, 'b> {
    tally: &'a mut Tally<'b>,
    pans: Pans,
    room: u64,
    found: Vec<Candidate>,
}

impl Lister<'_, '_> {
    /// Tries every share of `class` and the later ones, which are all aside before and after.
    fn share_out(&mut self, class: Class, are_pans_alike: bool) {
        if class == self.tally.classes() {
            if self.tally.most_left() <= self.room && self.tally.tells_something() {
                self.found.push(self.tally.candidate());
            }
            return;
        }

        let size = self.tally.share(class).aside;
        let load = self.tally.load;
        let later = &self.tally.split[usize::from(class) + 1..];
        let leeway = self.pans.good + later.iter().map(|share| share.aside).sum::<u32>();
        for left in 0..=size.min(self.pans.capacity - load.left) {
            let on_left = load.left + left;
            let fewest = on_left.saturating_sub(leeway + load.right);
            let most = (on_left + leeway)
                .min(self.pans.capacity)
                .checked_sub(load.right);
            let Some(most) = most else { continue };
            let most = most
                .min(size - left)
                .min(if are_pans_alike { left } else { size });

            for right in fewest..=most {
                self.tally.set(
                    class,
                    Share {
                        left,
                        right,
                        aside: size - left - right,
                    },
                );
                self.share_out(class + 1, are_pans_alike && left == right);
            }
        }
        self.tally.set(class, Share::all_aside(size));
    }
}
