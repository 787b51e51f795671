//! Iterative deepening (IDA*): rules out one length after another, on all cores, until the bounds
//! meet. The table that prunes the search is a [`Prover`].

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::bounds::Bounds;
use super::progress::{Progress, Stage};
use crate::chain::Move;
use crate::control::Control;

/// How many times more work one more move takes.
const GROWTH: f64 = 3.8;

/// The threads share the search as the sequences of this many first moves.
const OPENING: usize = 5;

/// Where a sequence of moves stands with the rules that skip its equally short rearrangements.
#[derive(Debug, Clone, Copy, Default)]
pub enum Order {
    #[default]
    Start,
    After(Move),
    AfterHalfTurn,
}

impl Order {
    /// No move undoes the last; the rings are independent, so the flat one slides first; and half
    /// a turn is always made away.
    pub fn allowed(self) -> &'static [Move] {
        use Move::*;
        match self {
            Self::Start => &Move::ALL,
            Self::After(FrontLeft) => &[FrontLeft, TopRight, TopLeft, TwistAway, TwistToward],
            Self::After(FrontRight) => &[FrontRight, TopRight, TopLeft, TwistAway, TwistToward],
            Self::After(TopRight) => &[TopRight, TwistAway, TwistToward],
            Self::After(TopLeft) => &[TopLeft, TwistAway, TwistToward],
            Self::After(TwistAway) => &[FrontLeft, FrontRight, TopRight, TopLeft, TwistAway],
            Self::After(TwistToward) | Self::AfterHalfTurn => {
                &[FrontLeft, FrontRight, TopRight, TopLeft]
            }
        }
    }

    #[must_use]
    pub fn then(self, step: Move) -> Self {
        match (self, step) {
            (Self::After(Move::TwistAway), Move::TwistAway) => Self::AfterHalfTurn,
            _ => Self::After(step),
        }
    }

    pub fn of(moves: &[Move]) -> Self {
        moves.iter().copied().fold(Self::Start, Self::then)
    }
}

/// One pass over all sequences up to a length.
pub struct Pass<'a> {
    pub bounds: &'a Bounds<'a>,
    pub control: &'a Control<Progress>,
    length: usize,
}

impl Pass<'_> {
    /// The longest solution still worth finding. It falls as solutions turn up.
    pub fn limit(&self) -> usize {
        self.length.min(self.bounds.upper().saturating_sub(1))
    }
}

/// The search was stopped, so it has ruled nothing out.
pub struct Interrupted;

pub trait Prover: Sync {
    /// Offers the bounds every solution within the pass's limit that starts with `opening`.
    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted>;
}

/// Raises the lower bound until the bounds meet or `control` ends the work. `between` runs
/// between two passes, and gets the time that the first took.
pub fn close(
    bounds: &Bounds,
    prover: &impl Prover,
    control: &Control<Progress>,
    mut between: impl FnMut(Duration),
) {
    let mut last_pass = Duration::ZERO;
    while !bounds.are_closed() {
        // Only the last pass is needed for the proof. Once passes take real time, every other one
        // is enough to show the bounds closing, and wastes a quarter as much.
        let skip = last_pass > Duration::from_millis(20)
            && (bounds.upper() - bounds.lower()).is_multiple_of(2);
        let pass = Pass {
            bounds,
            control,
            length: bounds.lower() + usize::from(skip),
        };
        let (openings, finished, began) = (
            openings(pass.length / 4),
            AtomicUsize::new(0),
            Instant::now(),
        );
        let searched = openings.iter().par_bridge().try_for_each(|opening| {
            prover.search(opening, &pass)?;
            let share = (finished.fetch_add(1, Relaxed) + 1) as f64 / openings.len() as f64;
            bounds.enter(estimate(
                share,
                began.elapsed(),
                bounds.upper().saturating_sub(pass.length + 1),
            ));
            Ok::<(), Interrupted>(())
        });
        if searched.is_err() {
            return;
        }
        bounds.raise(pass.limit() + 1);
        last_pass = began.elapsed();
        if !bounds.are_closed() {
            between(last_pass);
        }
    }
}

/// The progress of the whole proof, when `share` of a pass took `spent` and `beyond` lengths
/// remain after it.
fn estimate(share: f64, spent: Duration, beyond: usize) -> Stage {
    let later: f64 = (1..=beyond as i32)
        .rev()
        .step_by(2)
        .map(|moves| GROWTH.powi(moves))
        .sum();
    let done = share / (1.0 + later);
    let left = Duration::try_from_secs_f64(spent.as_secs_f64() * (1.0 - done) / done).ok();
    Stage::Proving {
        done: done as f32,
        left: left.filter(|_| spent > Duration::from_millis(200)),
    }
}

/// The sequences that the threads take in turn, scattered so that those done are a fair sample.
/// No solution is shorter than they are, since a pass starts near the lower bound.
fn openings(at_most: usize) -> Vec<Vec<Move>> {
    let longer = |moves: Vec<Move>| {
        Order::of(&moves)
            .allowed()
            .iter()
            .map(move |&step| [&moves[..], &[step]].concat())
    };
    let mut all = (0..at_most.min(OPENING)).fold(vec![Vec::new()], |all, _| {
        all.into_iter().flat_map(longer).collect()
    });
    all.sort_by_key(|moves| {
        moves
            .iter()
            .rev()
            .fold(0, |key, &step| (key * 6 + step as usize) * 389 % 1009)
    });
    all
}
