//! How hard the search tries, and how far it has come.

/// How hard to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Little enough for every frame.
    Glance,
    /// For advice that someone is waiting for, and that can do without the best figure.
    Brief,
    Full,
}

impl Effort {
    /// The steps that one number of weighings may take.
    pub(super) fn steps(self) -> u64 {
        match self {
            Self::Glance => 100_000,
            Self::Brief => 3_000_000,
            Self::Full => 120_000_000,
        }
    }
}

/// How far a search has come.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Progress {
    pub(super) weighings: u32,
    pub(super) share_done: f32,
}

impl Progress {
    /// The number of weighings that it is trying to make do with.
    pub fn weighings(self) -> u32 {
        self.weighings
    }

    /// The share of that plan's branches that are finished, from 0 to 1. It falls when the search
    /// takes a weighing back.
    pub fn share_done(self) -> f32 {
        self.share_done
    }
}
