//! Why a mode has no answer to show, or nothing to save.

use super::jobs::Panicked;
use crate::document::EggError;
use crate::oddball::sat::SizeError;
use crate::oddball::{
    MOST_BALLS_IN_A_GAME, PlanningError, PosingError, ReadError, TooLargeToSketch,
};
use crate::words::{CountError, grouped};

/// Why the inputs give no answer.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Count(#[from] CountError),
    #[error(transparent)]
    Puzzle(#[from] PosingError),
    #[error(transparent)]
    Planning(#[from] PlanningError),
    #[error(transparent)]
    Formula(#[from] SizeError),
    #[error(transparent)]
    Eggs(#[from] EggError),
    /// There is little room for it, so only the first refused line is explained.
    #[error("{}", .0.in_brief())]
    Plan(#[from] ReadError),
    #[error("Give the number of balls, or type a weighing.")]
    NoCountOfBalls,
    #[error("{0} You can still type or paste a plan.")]
    TooLargeToSketch(#[from] TooLargeToSketch),
    #[error(
        "The text is too long to go through by hand. Paste only its plan, in at most {} characters.",
        grouped(*.0)
    )]
    TooLongToGuide(usize),
    #[error("Your plan is being read.")]
    StillReading,
    #[error("The inputs have changed.")]
    Outdated,
    #[error(transparent)]
    Panicked(#[from] Panicked),
}

impl Refusal {
    /// Whether the left panel says it, beside the input that is at fault.
    pub fn is_about_an_input(&self) -> bool {
        matches!(
            self,
            Self::Count(_)
                | Self::Puzzle(_)
                | Self::Planning(PlanningError::Refused(_))
                | Self::Formula(_)
        )
    }
}

/// Why Save and Export have nothing to write.
#[derive(Debug, Clone, thiserror::Error)]
pub enum NothingToWrite {
    #[error("There is no answer to save or export. {0}")]
    NoAnswer(#[from] Refusal),
    #[error("There is no answer to save or export yet.")]
    NoAnswerYet,
    #[error("There is no game to save or export.")]
    NoGame,
    #[error(
        "You can try the puzzle yourself with up to {} balls.",
        grouped(MOST_BALLS_IN_A_GAME)
    )]
    TooManyBallsToPlay,
    #[error("There is no result yet.")]
    NoResults,
    #[error("The results are still being read.")]
    StillReading,
    #[error(transparent)]
    UnreadableResults(ReadError),
}
