//! What a chain solver reports while it works.

use std::time::Duration;

use crate::chain::Solution;

/// What a solver is doing.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Stage {
    #[default]
    Searching,
    /// The groups search is at a position with this many colour groups.
    Groups(usize),
    LoadingTable,
    /// This share of the big table is built.
    BuildingTable(f32),
    Proving {
        /// The share of the work that is done.
        done: f32,
        /// The time that the rest will take, once that can be estimated.
        left: Option<Duration>,
    },
}

/// A chain solver's report.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The shortest solution so far, with the bound proven so far.
    pub best: Option<Solution>,
    pub(crate) stage: Stage,
    /// The positions that proofs have looked at.
    #[doc(hidden)]
    pub nodes: u64,
}

impl Progress {
    /// The share of the present stage that is done, where that is known.
    pub(crate) fn share_done(&self) -> Option<f32> {
        match self.stage {
            Stage::BuildingTable(done) => Some(done),
            Stage::Proving { done, left } if left.is_some() => Some(done),
            _ => None,
        }
    }
}
