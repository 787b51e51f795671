//! What a user has played, entered or measured so far, as against a question with its answer.

use super::chain::{ChainEntry, ChainGame};
use super::eggdrop::EggGame;
use super::log::Log;
use super::oddball::{OddballGame, results};
use super::status::Status;
use super::typed_plan::TypedPlan;
use crate::oddball::{Deduction, PlanKind, Question};
use crate::wording::{self, Summary};

/// A game is replayed by the rules when it is read.
#[derive(Debug, Clone, PartialEq)]
pub enum OwnWork {
    OddballGame(OddballGame),
    EggGame(EggGame),
    ChainGame(ChainGame),
    ChainEntry(ChainEntry),
    TypedPlan(TypedPlan),
    Results(Deduction),
}

impl OwnWork {
    pub fn status(&self) -> Status {
        match self {
            Self::OddballGame(game) => game.status(),
            Self::EggGame(game) => game.status(),
            Self::ChainGame(game) => game.status(),
            Self::ChainEntry(_) | Self::TypedPlan(_) => Status::Unsolved,
            Self::Results(deduction) => results::status(deduction),
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Self::OddballGame(game) => game.summary(),
            Self::EggGame(game) => game.summary(),
            Self::ChainGame(game) => game.summary(),
            Self::ChainEntry(entry) => entry.summary(),
            Self::TypedPlan(plan) => plan.summary(),
            Self::Results(deduction) => wording::oddball::results::summary(deduction),
        }
    }

    /// The puzzle in words, for work whose verdict is no use without it.
    pub fn posed(&self) -> Option<String> {
        let Self::Results(deduction) = self else {
            return None;
        };
        let question = Question::new(deduction.problem, PlanKind::Adaptive, None);
        Some(wording::oddball::rules::posed(&question, &deduction.labels))
    }

    /// A chain that the user has solved, as a solution that others can follow.
    pub fn as_chain_solution(&self) -> Option<super::ChainDocument> {
        match self {
            Self::ChainGame(game) => game.as_solution(),
            _ => None,
        }
    }

    pub fn log(&self) -> Log {
        match self {
            Self::OddballGame(game) => game.log(),
            Self::EggGame(game) => game.log(),
            Self::ChainGame(game) => game.log(),
            Self::ChainEntry(entry) => entry.log(),
            Self::TypedPlan(plan) => plan.log(),
            Self::Results(deduction) => results::log(deduction),
        }
    }

    pub fn file_stem(&self) -> String {
        match self {
            Self::OddballGame(game) => {
                format!("oddball-{}-balls-game", game.start.problem().balls())
            }
            Self::EggGame(game) => {
                let building = game.building;
                format!(
                    "eggdrop-{}-eggs-{}-floors-game",
                    building.eggs, building.floors
                )
            }
            Self::ChainGame(game) => format!("chain-{}-game", game.start),
            Self::ChainEntry(_) => "chain-entry".to_owned(),
            Self::TypedPlan(_) => "unfinished-plan".to_owned(),
            Self::Results(deduction) => {
                format!("oddball-{}-balls-results", deduction.problem.balls())
            }
        }
    }
}
