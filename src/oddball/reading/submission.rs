//! What a user wrote, and the puzzle that it is meant for.

use std::collections::BTreeSet;

use crate::oddball::rules::outcome::Outcomes;
use crate::oddball::rules::problem::{PosingError, Problem};
use crate::oddball::rules::twists::Twists;
use crate::oddball::rules::variant::Variant;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Submission {
    pub text: String,
    /// The lines that the user has chosen to leave out, counted from 1.
    pub leave_out: BTreeSet<usize>,
    /// The text from which the user picked these weighings, if the plan was made by guided reading.
    pub source: Option<Source>,
    /// The number of balls, if there are more than the plan names.
    pub balls: Option<u64>,
    /// The most weighings allowed.
    pub at_most: Option<u32>,
    /// The label of a ball known to be good. It overrides `variant.spare`.
    pub spare: Option<String>,
    pub variant: Variant,
    pub twists: Twists,
    /// Whether the balls that the text doesn't name are numbered from 0.
    pub numbers_from_zero: bool,
}

/// A text that is too free for strict reading.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Source {
    pub text: String,
    /// The branches for which the user has said that the text gives no weighing.
    #[serde(default)]
    pub silent_after: Vec<Outcomes>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub picks: Vec<Pick>,
}

/// Where in the text the user clicked the weighing of one branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pick {
    pub after: Outcomes,
    /// The weighing's place among those that are marked, counted from 0.
    pub mark: usize,
}

impl Submission {
    /// Its puzzle with so many `balls`, or why there is none.
    pub fn problem(&self, balls: u64) -> Result<Problem, PosingError> {
        let mut variant = self.variant;
        variant.spare = self.spare.is_some();
        Problem::posed(balls, variant, None, self.twists)
    }
}
