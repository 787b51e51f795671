//! What the searches on one position have established so far, shared by their threads.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::one_colour::ONE_COLOUR;
use super::progress::{Progress, Stage};
use crate::chain::{Move, Position, Solution};
use crate::control::Control;

/// No search looks for a solution longer than this.
pub const DEPTH_CAP: usize = 100;

pub struct Bounds<'a> {
    pub start: Position,
    pub control: &'a Control<Progress>,
    progress: Mutex<Progress>,
    lower: AtomicUsize,
    upper: AtomicUsize,
    nodes: AtomicU64,
}

impl<'a> Bounds<'a> {
    pub fn new(start: Position, control: &'a Control<Progress>) -> Self {
        let farthest_colour = ONE_COLOUR
            .spots(start)
            .into_iter()
            .map(|spot| spot.distance())
            .max();
        let bounds = Self {
            start,
            control,
            progress: Mutex::default(),
            lower: AtomicUsize::new(farthest_colour.unwrap_or(0) as usize),
            upper: AtomicUsize::new(DEPTH_CAP + 1),
            nodes: AtomicU64::new(0),
        };
        bounds.offer(&[]);
        bounds
    }

    /// No solution is shorter than this.
    pub fn lower(&self) -> usize {
        self.lower.load(Relaxed)
    }

    /// The length of the best solution, or one past the cap.
    pub fn upper(&self) -> usize {
        self.upper.load(Relaxed)
    }

    pub fn are_closed(&self) -> bool {
        self.lower() >= self.upper()
    }

    /// Keeps `moves` if they solve the start and are the shortest yet.
    pub fn offer(&self, moves: &[Move]) {
        let mut progress = self.progress();
        if (progress.best.is_none() || moves.len() < self.upper())
            && let Ok(solution) = Solution::replayed(self.start, moves.to_vec(), self.lower())
        {
            self.upper.store(moves.len(), Relaxed);
            progress.best = Some(solution);
            self.control.report(progress.clone());
        }
    }

    /// Records a proof that no solution is shorter than `lower`.
    pub fn raise(&self, lower: usize) {
        let mut progress = self.progress();
        self.lower.fetch_max(lower, Relaxed);
        progress.best = progress
            .best
            .take()
            .and_then(|best| best.with_bound(self.lower()));
        self.control.report(progress.clone());
    }

    pub fn count_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn enter(&self, stage: Stage) {
        let mut progress = self.progress();
        (progress.stage, progress.nodes) = (stage, self.nodes.load(Relaxed));
        self.control.report(progress.clone());
    }

    pub fn best(&self) -> Option<Solution> {
        self.progress().best.clone()
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
