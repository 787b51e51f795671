//! The error for a document that is refused.

use super::NEWEST_FORMAT;
use crate::words::shortened;

/// The most characters shown of a JSON error, which may quote a value that is megabytes long.
const LONGEST_CAUSE: usize = 200;

/// Why a text is not a document.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// It is not JSON, or not laid out as a document.
    #[error(
        "It is damaged, or not an Oddments document: {}.",
        shortened(&.0.to_string(), LONGEST_CAUSE)
    )]
    Damaged(#[from] serde_json::Error),
    /// It has this format number, which is not known here.
    #[error(
        "It is in format {0}, and this version of Oddments reads formats 1 to {NEWEST_FORMAT}. \
         It may need a newer version."
    )]
    Format(u64),
    /// What it says is false, for this reason.
    #[error("Its contents are wrong. {0}")]
    Wrong(String),
}

impl DocumentError {
    pub(super) fn wrong(cause: impl ToString) -> Self {
        Self::Wrong(cause.to_string())
    }

    pub(super) fn mismatch(key: &str) -> Self {
        Self::Wrong(format!(
            "\"{key}\" is missing, or doesn't fit the question."
        ))
    }
}
