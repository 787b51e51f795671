//! What a chain solver reports while it works.

use std::time::Duration;

use crate::chain::Solution;
use crate::words::roughly;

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
    /// This share of the work towards a proof is done.
    Proving {
        done: f32,
        left: Option<Duration>,
    },
}

/// A chain solver's report.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The shortest solution so far, with the bound proven so far.
    pub best: Option<Solution>,
    #[doc(hidden)]
    pub stage: Stage,
    /// The positions that proofs have looked at.
    #[doc(hidden)]
    pub nodes: u64,
}

impl Progress {
    #[doc(hidden)]
    pub fn in_words(&self) -> String {
        let best = self
            .best
            .as_ref()
            .map(|best| (best.lower_bound(), best.moves().len()));
        match (self.stage, best) {
            (Stage::LoadingTable, _) => "Reading the big table".to_owned(),
            (Stage::BuildingTable(done), _) => {
                format!("Building the big table: {:.0} %", 100.0 * done)
            }
            (Stage::Groups(groups), None) => format!("At {groups} colour groups"),
            (Stage::Groups(groups), Some((_, length))) => {
                format!("{length} moves so far; now at {groups} colour groups")
            }
            (
                Stage::Proving {
                    left: Some(left), ..
                },
                Some((bound, length)),
            ) => {
                format!("Between {bound} and {length}; {} left", roughly(left))
            }
            (_, Some((bound, length))) => format!("Between {bound} and {length}"),
            (_, None) => "Searching".to_owned(),
        }
    }

    /// The share of the present stage that is done, where that is known.
    #[doc(hidden)]
    pub fn share_done(&self) -> Option<f32> {
        match self.stage {
            Stage::BuildingTable(done)
            | Stage::Proving {
                done,
                left: Some(_),
            } => Some(done),
            _ => None,
        }
    }
}
