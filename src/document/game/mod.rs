//! What a user has played or entered so far. A game is replayed by the rules when it is read.

mod chain;
mod eggdrop;
mod entry;
mod oddball;
pub(super) mod results;
mod typed_plan;

pub use chain::ChainGame;
pub use eggdrop::EggGame;
pub use entry::ChainEntry;
pub use oddball::OddballGame;
pub use typed_plan::TypedPlan;

use super::{Status, Summary};
use crate::oddball::{Dash, Deduction, Labels, Turn};

#[derive(Debug, Clone, PartialEq)]
pub enum GameDocument {
    Oddball(OddballGame),
    Eggdrop(EggGame),
    Chain(ChainGame),
    Entry(ChainEntry),
    TypedPlan(TypedPlan),
    Results(Deduction),
}

/// What was done, a row for each step. It holds nothing that the game keeps hidden.
pub struct Log {
    columns: &'static [&'static str],
    rows: Vec<Vec<String>>,
}

impl Log {
    fn of_weighings<'a>(turns: impl Iterator<Item = &'a Turn>, labels: &Labels) -> Self {
        let row = |turn: &Turn| {
            let pans = labels.weighing(&turn.weighing, Dash::Ascii);
            vec![format!("Balls {pans}"), turn.outcome.phrase().to_owned()]
        };
        Log {
            columns: &["Weighing", "Pans", "Outcome"],
            rows: turns.map(row).collect(),
        }
    }

    /// The header and the rows, each with its step's number first.
    pub fn table(self) -> Vec<Vec<String>> {
        let header = self.columns.iter().map(ToString::to_string).collect();
        let numbered = (1..)
            .zip(self.rows)
            .map(|(number, row): (u64, _)| [vec![number.to_string()], row].concat());
        std::iter::once(header).chain(numbered).collect()
    }

    /// A line of text for each row.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        (1..)
            .zip(&self.rows)
            .map(|(number, row): (u64, _)| format!("{number}. {}", row.join(": ")))
    }
}

impl GameDocument {
    pub fn status(&self) -> Status {
        match self {
            Self::Oddball(game) => game.status(),
            Self::Eggdrop(game) => game.status(),
            Self::Chain(game) => game.status(),
            Self::Entry(_) | Self::TypedPlan(_) => Status::Unsolved,
            Self::Results(deduction) => results::status(deduction),
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Self::Oddball(game) => game.summary(),
            Self::Eggdrop(game) => game.summary(),
            Self::Chain(game) => game.summary(),
            Self::Entry(entry) => entry.summary(),
            Self::TypedPlan(plan) => plan.summary(),
            Self::Results(deduction) => results::summary(deduction),
        }
    }

    pub fn log(&self) -> Log {
        match self {
            Self::Oddball(game) => game.log(),
            Self::Eggdrop(game) => game.log(),
            Self::Chain(game) => game.log(),
            Self::Entry(entry) => entry.log(),
            Self::TypedPlan(plan) => plan.log(),
            Self::Results(deduction) => results::log(deduction),
        }
    }

    pub fn file_stem(&self) -> String {
        match self {
            Self::Oddball(game) => format!("oddball-{}-balls-game", game.start.problem().balls()),
            Self::Eggdrop(game) => {
                let building = game.building;
                format!(
                    "eggdrop-{}-eggs-{}-floors-game",
                    building.eggs, building.floors
                )
            }
            Self::Chain(game) => format!("chain-{}-game", game.start),
            Self::Entry(_) => "chain-entry".to_owned(),
            Self::TypedPlan(_) => "unfinished-plan".to_owned(),
            Self::Results(deduction) => {
                format!("oddball-{}-balls-results", deduction.problem.balls())
            }
        }
    }
}

fn solved_if(is_solved: bool) -> Status {
    if is_solved {
        Status::Solved
    } else {
        Status::Unsolved
    }
}
