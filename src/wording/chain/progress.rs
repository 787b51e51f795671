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
            (Stage::LoadingTable, _) => "The big table is being read".to_owned(),
            (Stage::BuildingTable(done), _) => {
                format!(
                    "The big table is being built, and {:.0} % of it is done",
                    100.0 * done
                )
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
            (_, None) => "The search for a solution has begun".to_owned(),
        }
    }
}
