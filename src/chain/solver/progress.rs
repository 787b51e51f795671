//! What a chain solver reports while it works.

use std::time::Duration;

use crate::chain::Solution;
use crate::words::{counted, roughly};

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
    pub(crate) fn in_words(&self) -> String {
        let between = |best: &Solution| {
            let length = counted(best.length(), best.goal().unit());
            format!("Between {} and {length}", best.bound())
        };
        match (self.stage, &self.best) {
            (Stage::LoadingTable, _) => "Reading the big table".to_owned(),
            (Stage::BuildingTable(done), _) => {
                format!("Building the big table: {:.0} %", 100.0 * done)
            }
            (Stage::Groups(groups), None) => format!("At {groups} colour groups"),
            (Stage::Groups(groups), Some(best)) => {
                let length = best.moves().len();
                format!("{length} moves so far; now at {groups} colour groups")
            }
            (
                Stage::Proving {
                    left: Some(left), ..
                },
                Some(best),
            ) => format!("{}; {} left", between(best), roughly(left)),
            (_, Some(best)) => between(best),
            (_, None) => "Searching".to_owned(),
        }
    }

    /// The share of the present stage that is done, where that is known.
    pub(crate) fn share_done(&self) -> Option<f32> {
        match self.stage {
            Stage::BuildingTable(done) => Some(done),
            Stage::Proving { done, left } if left.is_some() => Some(done),
            _ => None,
        }
    }
}
