//! Iterative deepening (IDA*): rules out one length after another, until the bounds meet.
//!
//! Each pass tries every sequence up to a length, on all cores. The work is split among the threads
//! by the first few moves, the *opening*. A [`Prover`] searches on from there, and prunes with its
//! table.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rayon::prelude::*;

use super::bounds::Bounds;
use super::order::Order;
use super::progress::{Progress, Stage};
use crate::chain::{Fewest, Move, Shape};
use crate::control::Control;

/// Once a pass takes this long, the next may skip a length.
pub const SLOW_PASS: Duration = Duration::from_millis(20);

/// The time that a pass must have run before it is a fair guide to the time left.
const TIME_TO_ESTIMATE: Duration = Duration::from_millis(200);

/// One pass over all sequences up to a length.
pub struct Pass<'a> {
    pub bounds: &'a Bounds<'a>,
    pub control: &'a Control<Progress>,
    length: usize,
    /// Whether it also looks for solutions that are only as short as the best.
    keeps_ties: bool,
}

/// The positions that one thread has visited.
#[derive(Default)]
pub struct Visits(u64);

impl Visits {
    /// Counts a visit, and now and then checks for a stop.
    #[inline]
    pub fn count(&mut self, pass: &Pass) -> Result<(), Interrupted> {
        const VISITS_PER_CHECK: u64 = 4096;

        if self.0.is_multiple_of(VISITS_PER_CHECK) && pass.control.should_stop() {
            return Err(Interrupted);
        }
        self.0 += 1;
        Ok(())
    }
}

/// The search was stopped, so it has ruled nothing out.
pub struct Interrupted;

/// A search for every solution up to a length. Unless it says otherwise, it counts moves.
pub trait Prover: Sync {
    /// The factor by which a pass's work grows when its length grows by one.
    const GROWTH: f64 = 3.8;
    const LONGEST_OPENING: usize = 5;

    /// The ways to make `opening`, which starts in `shape`, longer by one.
    fn continuations(_shape: Shape, opening: &[Move]) -> Vec<Vec<Move>> {
        let allowed = Order::of(opening).allowed();
        allowed.iter().map(|&step| vec![step]).collect()
    }

    /// Offers the bounds every solution within the pass's limit that starts with `opening`.
    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted>;
}

/// Raises the lower bound until the bounds meet or `control` ends the work.
pub fn close(bounds: &Bounds, prover: &impl Prover, control: &Control<Progress>) {
    close_with_pauses(bounds, prover, control, |_| ());
}

/// The same as [`close`], but it calls `between_passes` with the time that the last pass took.
pub fn close_with_pauses(
    bounds: &Bounds,
    prover: &impl Prover,
    control: &Control<Progress>,
    mut between_passes: impl FnMut(Duration),
) {
    let mut pass_time = Duration::ZERO;
    while !bounds.are_closed() {
        // Only the last pass is needed for the proof; the earlier ones just show progress. So once
        // passes are slow, every other length is skipped, which saves most of that extra work.
        // Skipping only when the gap is even makes the last pass land on `upper - 1`. In steps the
        // work grows so fast that there is little to save.
        let gap = bounds.upper() - bounds.lower();
        let skips_one =
            bounds.goal == Fewest::Moves && pass_time > SLOW_PASS && gap.is_multiple_of(2);
        let pass = Pass {
            bounds,
            control,
            length: bounds.lower() + usize::from(skips_one),
            keeps_ties: false,
        };

        let began = control.now();
        if pass.run(prover).is_err() {
            return;
        }
        bounds.raise(pass.limit() + 1);
        pass_time = control.now() - began;

        if !bounds.are_closed() {
            between_passes(pass_time);
        }
    }
}

/// Once the bounds have met, offers them the other solutions of that length, for as long as
/// `control` allows.
pub fn settle_ties(bounds: &Bounds, prover: &impl Prover, control: &Control<Progress>) {
    let pass = Pass {
        bounds,
        control,
        length: bounds.upper(),
        keeps_ties: true,
    };
    if bounds.are_closed() && pass.length > 0 {
        // A pass that is cut short only leaves a tie unsettled.
        let _ = pass.run(prover);
    }
}

impl Pass<'_> {
    /// The longest solution still worth finding. It falls as solutions turn up.
    #[inline]
    pub fn limit(&self) -> usize {
        let to_beat = usize::from(!self.keeps_ties);
        self.length.min(self.bounds.upper().saturating_sub(to_beat))
    }

    fn run<P: Prover>(&self, prover: &P) -> Result<(), Interrupted> {
        // An opening must be shorter than any solution. A quarter of the pass's length is safe,
        // because that length is at most one above the lower bound.
        let opening_length = (self.length / 4).min(P::LONGEST_OPENING);
        let openings = openings::<P>(self.bounds.start.shape(), opening_length);
        let finished = AtomicUsize::new(0);
        let began = self.control.now();

        openings.iter().par_bridge().try_for_each(|opening| {
            prover.search(opening, self)?;
            let share = (finished.fetch_add(1, Relaxed) + 1) as f64 / openings.len() as f64;
            self.bounds
                .enter(self.estimate::<P>(share, self.control.now() - began));
            Ok(())
        })
    }

    /// The progress of the whole proof, given that `share` of this pass took `spent`.
    fn estimate<P: Prover>(&self, share: f64, spent: Duration) -> Stage {
        let lengths_to_come = self.bounds.upper().saturating_sub(self.length + 1) as i32;
        let passes_to_come = (1..=lengths_to_come).rev().step_by(2);
        // In units of this pass.
        let work_to_come: f64 = passes_to_come.map(|longer| P::GROWTH.powi(longer)).sum();
        let done = share / (1.0 + work_to_come);

        let left = if spent > TIME_TO_ESTIMATE {
            Duration::try_from_secs_f64(spent.as_secs_f64() * (1.0 - done) / done).ok()
        } else {
            None
        };
        Stage::Proving {
            done: done as f32,
            left,
        }
    }
}

/// Every allowed sequence of that `length` from `shape`.
fn openings<P: Prover>(shape: Shape, length: usize) -> Vec<Vec<Move>> {
    let mut openings = vec![Vec::new()];
    for _ in 0..length {
        let mut longer = Vec::new();
        for opening in &openings {
            for continuation in P::continuations(shape, opening) {
                longer.push([opening.as_slice(), &continuation].concat());
            }
        }
        openings = longer;
    }

    // Scattered, the openings done so far are a fair sample from which to estimate the rest.
    openings.sort_by_key(|opening| scattering_hash(opening));
    openings
}

/// A number that is far apart for similar lists of moves, and the same on every run.
fn scattering_hash(moves: &[Move]) -> usize {
    const MULTIPLIER: usize = 389;
    const PRIME: usize = 1009;

    let mut hash = 0;
    for step in moves.iter().rev() {
        hash = (hash * Move::ALL.len() + step.index()) * MULTIPLIER % PRIME;
    }
    hash
}
