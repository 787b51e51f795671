//! The `status` key, which every document has.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Solved,
    Impossible,
    /// No plan obeys the SAT strategies that were given.
    UnsatWithStrategies,
    /// A search ended with no verdict.
    Unknown,
    /// No search was made.
    Unsolved,
    /// Results leave more than one answer.
    Open,
    /// A user's plan doesn't work.
    Wrong,
}

impl Status {
    /// The status of a game.
    pub fn solved_if(is_solved: bool) -> Self {
        if is_solved {
            Self::Solved
        } else {
            Self::Unsolved
        }
    }
}
