//! What the searches on one position have established so far, shared by their threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::one_colour::{ONE_COLOUR, Spot};
use super::progress::{Progress, Stage};
use crate::chain::{Fewest, Move, Position, Solution, tidy};
use crate::control::Control;

/// No search looks for a solution longer than this.
const DEPTH_CAP: usize = 100;

/// Both bounds are in the unit of `goal`.
pub struct Bounds<'a> {
    pub start: Position,
    pub goal: Fewest,
    /// Gets a report whenever a bound moves.
    pub control: &'a Control<Progress>,
    progress: Mutex<Progress>,
    // These three stand outside the mutex, because searches use them in their inner loops.
    lower: AtomicUsize,
    upper: AtomicUsize,
    nodes: AtomicU64,
}

impl<'a> Bounds<'a> {
    pub fn new(start: Position, goal: Fewest, control: &'a Control<Progress>) -> Self {
        let distances = ONE_COLOUR.spots(start).map(Spot::distance);
        let farthest_colour = distances.into_iter().fold(0, u32::max);
        let lower = match goal {
            Fewest::Moves => farthest_colour,
            Fewest::Steps => farthest_colour.min(1),
        };
        let bounds = Self {
            start,
            goal,
            control,
            progress: Mutex::default(),
            lower: AtomicUsize::new(lower as usize),
            upper: AtomicUsize::new(DEPTH_CAP + 1),
            nodes: AtomicU64::new(0),
        };
        // The start may be solved already.
        bounds.offer(&[]);
        bounds
    }

    /// No solution is shorter than this.
    pub fn lower(&self) -> usize {
        self.lower.load(Relaxed)
    }

    /// The length of the best solution, or `DEPTH_CAP + 1` while there is none.
    pub fn upper(&self) -> usize {
        self.upper.load(Relaxed)
    }

    pub fn are_closed(&self) -> bool {
        self.lower() >= self.upper()
    }

    pub fn best(&self) -> Option<Solution> {
        self.progress().best.clone()
    }

    /// Keeps `moves` if they solve the start and are the best yet. Of two that are equally short,
    /// the better is the one that is shorter in the other unit.
    pub fn offer(&self, moves: &[Move]) {
        let moves = tidy::with_slides_joined(self.start.shape(), moves);
        let rank = self.goal.rank_of(&moves);

        let mut progress = self.progress();
        if progress
            .best
            .as_ref()
            .is_some_and(|best| best.rank() <= rank)
        {
            return;
        }
        if let Ok(solution) = Solution::replayed(self.start, moves, self.goal, self.lower()) {
            self.upper.store(solution.length(), Relaxed);
            progress.best = Some(solution);
            self.control.report(progress.clone());
        }
    }

    /// Records a proof that no solution is shorter than `lower`.
    pub fn raise(&self, lower: usize) {
        let mut progress = self.progress();
        self.lower.fetch_max(lower, Relaxed);
        if let Some(best) = &progress.best {
            progress.best = best.with_bound(self.lower());
        }
        self.control.report(progress.clone());
    }

    pub fn count_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn enter(&self, stage: Stage) {
        let mut progress = self.progress();
        progress.stage = stage;
        progress.nodes = self.nodes.load(Relaxed);
        self.control.report(progress.clone());
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
