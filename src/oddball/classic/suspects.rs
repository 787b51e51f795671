//! What is known of each ball in the classic puzzle, part of the way through.

use super::state::{Split, State};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::{Ball, Case};
use crate::oddball::rules::outcome::{ByOutcome, Outcome};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::{Counts, Suspicion};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Suspect {
    ball: Ball,
    suspicion: Suspicion,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suspects {
    /// In the order of the balls. The good ones are left out, so that the small branches of a big
    /// tree stay small.
    suspects: Vec<Suspect>,
    /// The number of balls, including the spare.
    available: u32,
    maybe_none: bool,
}

impl Suspects {
    pub fn start_of(problem: &Problem) -> Self {
        let mut known = Self {
            suspects: Vec::new(),
            available: problem.available(),
            maybe_none: problem.variant().maybe_none,
        };
        for ball in 0..problem.balls() {
            known.note(ball, problem.suspicion(ball));
        }
        known
    }

    /// Balls must be noted in rising order.
    fn note(&mut self, ball: Ball, suspicion: Suspicion) {
        if suspicion != Suspicion::Good {
            self.suspects.push(Suspect { ball, suspicion });
        }
    }

    pub fn suspicion(&self, ball: Ball) -> Suspicion {
        match self
            .suspects
            .binary_search_by_key(&ball, |suspect| suspect.ball)
        {
            Ok(index) => self.suspects[index].suspicion,
            Err(_) => Suspicion::Good,
        }
    }

    pub fn state(&self) -> State {
        let mut counts = Counts {
            good: self.available - self.suspects.len() as u32,
            ..Counts::default()
        };
        for suspect in &self.suspects {
            *counts.of_mut(suspect.suspicion) += 1;
        }
        State {
            counts,
            maybe_none: self.maybe_none,
        }
    }

    /// The cases that are still possible.
    pub fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        let odd = self.suspects.iter().flat_map(|suspect| {
            let directions = suspect.suspicion.directions().iter();
            directions.map(|&direction| Case::single(suspect.ball, direction))
        });
        odd.chain(self.maybe_none.then_some(Case::AllGood))
    }

    /// The weighing that makes `split` with the lowest balls of each kind. Its pans are sorted.
    pub fn weighing_for(&self, split: Split) -> Weighing {
        let mut weighing = Weighing::default();
        let mut wanted = split;
        let mut put_on_if_wanted = |ball, suspicion| {
            if wanted.left.of(suspicion) > 0 {
                *wanted.left.of_mut(suspicion) -= 1;
                weighing.left.push(ball);
            } else if wanted.right.of(suspicion) > 0 {
                *wanted.right.of_mut(suspicion) -= 1;
                weighing.right.push(ball);
            }
        };

        for suspect in &self.suspects {
            put_on_if_wanted(suspect.ball, suspect.suspicion);
        }
        let good_balls =
            (0..self.available).filter(|&ball| self.suspicion(ball) == Suspicion::Good);
        for ball in good_balls.take(split.good_balls() as usize) {
            put_on_if_wanted(ball, Suspicion::Good);
        }

        weighing.left.sort();
        weighing.right.sort();
        weighing
    }

    /// What is known after each outcome of `weighing`, whose pans must be sorted.
    pub fn after_each(&self, weighing: &Weighing) -> ByOutcome<Self> {
        let mut after = ByOutcome::from_fn(|outcome| Self {
            suspects: Vec::new(),
            available: self.available,
            maybe_none: self.maybe_none && outcome == Outcome::Balanced,
        });
        for &Suspect { ball, suspicion } in &self.suspects {
            let place = weighing.place_of(ball);
            for outcome in Outcome::ALL {
                let remaining = suspicion.narrowed(|direction| place.outcome(direction) == outcome);
                after[outcome].note(ball, remaining);
            }
        }
        after
    }
}
