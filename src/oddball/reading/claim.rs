//! What a user's plan says of one of its branches.

use rustc_hash::FxHashSet;

use crate::oddball::rules::case::{Ball, Direction};
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::Outcomes;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Claim {
    Answer(Conclusion),
    /// The odd ball is one of these, and has the direction given with it, if any is.
    Suspects(FxHashSet<(Ball, Option<Direction>)>),
    Good(FxHashSet<Ball>),
    /// The branch can't be reached.
    Impossible,
}

/// A claim, with its place in the text and in the plan.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stated {
    pub line: usize,
    pub after: Outcomes,
    pub claim: Claim,
}
