//! What a chain solver is doing, in words.

use crate::chain::solver::Stage;
use crate::chain::{Progress, Solution};
use crate::words::{counted, roughly};

impl Progress {
    pub(crate) fn in_words(&self) -> String {
        let between = |best: &Solution| {
            let length = counted(best.length(), best.goal().unit());
            format!("The shortest has between {} and {length}", best.bound())
        };
        match (self.stage, &self.best) {
            (Stage::LoadingTable, _) => "Reading the big table".to_owned(),
            (Stage::BuildingTable(done), _) => {
                format!("Building the big table: {:.0} %", 100.0 * done)
            }
            (Stage::Groups(groups), None) => format!("The marbles are down to {groups} runs"),
            (Stage::Groups(groups), Some(best)) => {
                let length = best.moves().len();
                format!("The best so far has {length} moves, and this try is down to {groups} runs")
            }
            (
                Stage::Proving {
                    left: Some(left), ..
                },
                Some(best),
            ) => format!("{}, with {} to go", between(best), roughly(left)),
            (_, Some(best)) => between(best),
            (_, None) => "Searching".to_owned(),
        }
    }
}
