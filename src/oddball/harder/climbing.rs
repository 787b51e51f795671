//! An even weighing, where there are too many to list. Balls are moved at random, and a move is
//! kept unless it makes the volumes less even.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::state::{Class, Share};
use super::tally::{Candidate, Load, Pans, Tally};
use crate::oddball::rules::balance::Place;

/// After so many moves without gain, and more for each class, the climb starts elsewhere.
const PATIENCE: u64 = 60;
const PATIENCE_A_CLASS: u64 = 12;
/// The tries to find a second transfer that makes the pans legal again.
const MOST_REPAIRS: u32 = 12;

/// Balls of one class that go from one place to another.
#[derive(Clone, Copy)]
struct Transfer {
    class: Class,
    from: Place,
    to: Place,
    balls: u32,
}

impl Transfer {
    fn applied_to(self, mut load: Load) -> Load {
        let change = |pan: &mut u32, place| {
            if self.from == place {
                *pan = pan.wrapping_sub(self.balls);
            } else if self.to == place {
                *pan += self.balls;
            }
        };
        change(&mut load.left, Place::Left);
        change(&mut load.right, Place::Right);
        load
    }
}

pub struct Climber<'a, 'b> {
    pub tally: &'a mut Tally<'b>,
    pub pans: Pans,
    pub random: &'a mut ChaCha8Rng,
}

impl Climber<'_, '_> {
    /// The best weighing met in `moves` that tells something and leaves at most `room` after each
    /// outcome. It stops early at one that leaves at most `good_enough`.
    pub fn climb(&mut self, moves: u64, room: u64, good_enough: u64) -> Option<Candidate> {
        let patience = PATIENCE + PATIENCE_A_CLASS * u64::from(self.tally.classes());
        let mut best: Option<Candidate> = None;
        let mut idle = patience;
        for _ in 0..moves {
            if idle >= patience {
                self.scatter();
                idle = 0;
            }
            let before = self.tally.rating().unevenness;
            self.make_move(before);
            let rating = self.tally.rating();
            idle = if rating.unevenness < before {
                0
            } else {
                idle + 1
            };

            let fits = self.tally.most_left() <= room && self.tally.tells_something();
            if fits && best.as_ref().is_none_or(|best| rating < best.rating) {
                best = Some(self.tally.candidate());
                if self.tally.most_left() <= good_enough {
                    break;
                }
            }
        }
        best
    }

    /// Empties the pans, and makes a few moves whatever comes of them.
    fn scatter(&mut self) {
        for class in 0..self.tally.classes() {
            let Share { left, right, aside } = self.tally.share(class);
            self.tally
                .set(class, Share::all_aside(left + right + aside));
        }
        for _ in 0..self.tally.classes() {
            self.make_move(u64::MAX);
        }
    }

    /// Makes one or two transfers, and takes them back if the unevenness is then above `ceiling`.
    fn make_move(&mut self, ceiling: u64) {
        self.tally.steps += 1;
        let first = self.any_transfer();
        let volumes = self.tally.volumes;
        let load = first.applied_to(self.tally.load);
        let wants_second = !self.pans.allow(load) || self.below(2) == 0;
        let second = if wants_second {
            self.transfer_to_go_with(first, load)
        } else {
            None
        };
        if second.is_none() && !self.pans.allow(load) {
            return;
        }

        let made =
            [Some(first), second].map(|transfer| transfer.map(|transfer| self.make(transfer)));
        if self.tally.rating().unevenness > ceiling {
            for (class, share) in made.into_iter().flatten().rev() {
                self.tally.set_without_counting(class, share);
            }
            self.tally.volumes = volumes;
        }
    }

    /// Returns the class, and its share as it was.
    fn make(&mut self, transfer: Transfer) -> (Class, Share) {
        let before = self.tally.share(transfer.class);
        let mut share = before;
        *share.at_mut(transfer.from) -= transfer.balls;
        *share.at_mut(transfer.to) += transfer.balls;
        self.tally.set(transfer.class, share);
        (transfer.class, before)
    }

    /// A transfer of all the balls of a class that are in one place. There is at least one.
    fn whole_transfer(&mut self) -> Transfer {
        let class = self.below(self.tally.classes().into()) as Class;
        let share = self.tally.share(class);
        let mut from = self.below(3) as usize;
        while share.at(Place::ALL[from]) == 0 {
            from = (from + 1) % 3;
        }
        let to = (from + 1 + self.below(2) as usize) % 3;
        Transfer {
            class,
            from: Place::ALL[from],
            to: Place::ALL[to],
            balls: share.at(Place::ALL[from]),
        }
    }

    /// Whole classes keep the states small, and single balls make the fine adjustments.
    fn any_transfer(&mut self) -> Transfer {
        let whole = self.whole_transfer();
        let most = whole.balls.min(self.pans.capacity);
        let balls = match self.below(4) {
            0 => most,
            1 => 1 + self.below(most),
            2 => 1 + self.below(most.isqrt()),
            _ => 1,
        };
        Transfer { balls, ..whole }
    }

    /// A transfer that leaves the pans legal after `first`, which has brought them to `load`.
    fn transfer_to_go_with(&mut self, first: Transfer, load: Load) -> Option<Transfer> {
        for _ in 0..MOST_REPAIRS {
            let mut second = if self.pans.allow(load) {
                self.any_transfer()
            } else {
                Transfer {
                    balls: first.balls,
                    ..self.whole_transfer()
                }
            };
            if second.class == first.class && second.from == first.to {
                second.balls = 0;
            }
            let is_taken = second.class == first.class && second.from == first.from;
            let at_hand = self.tally.share(second.class).at(second.from)
                - if is_taken { first.balls } else { 0 };
            if (1..=at_hand).contains(&second.balls) && self.pans.allow(second.applied_to(load)) {
                return Some(second);
            }
        }
        None
    }

    fn below(&mut self, end: u32) -> u32 {
        self.random.random_range(0..end)
    }
}
