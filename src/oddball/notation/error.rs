//! The refusal of a written plan.

/// Why a text is not a plan.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The cause goes on from "Line 3:", so it starts in lower case.
    #[error("Line {number}: {cause}")]
    Line { number: usize, cause: String },
    /// A fault that is in no one line.
    #[error("{0}")]
    Whole(String),
}

impl ReadError {
    pub fn whole(cause: impl ToString) -> Self {
        Self::Whole(cause.to_string())
    }
}
