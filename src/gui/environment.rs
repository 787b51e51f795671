//! What the app takes from the world around it. Tests supply an `Environment` of their own.

use super::files::Dialogs;
use super::jobs::Runner;
use crate::chain::solver::TableCache;

/// Everything that could make two runs of the app differ, apart from the user.
#[derive(Clone)]
pub struct Environment {
    /// How paths are asked for.
    pub dialogs: Dialogs,
    /// How background work is done.
    pub runner: Runner,
    /// Where the Chain Puzzle's big table is kept.
    pub table_cache: TableCache,
    /// Decides the scrambles, and what is hidden in the games.
    pub seed: u64,
}

impl Environment {
    /// The real desktop.
    pub fn for_user() -> Self {
        Self {
            dialogs: Dialogs::Native { parent: None },
            runner: Runner::Threads,
            table_cache: TableCache::for_user(),
            seed: rand::random(),
        }
    }
}
