//! The refusal of a written plan.

/// Why a text is not a plan.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The cause is printed after a prefix such as "Line 3:", so it starts in lower case.
    #[error("Line {number}: {cause}")]
    Line { number: usize, cause: String },
    /// A fault of the plan as a whole, with no line to point at.
    #[error("{0}")]
    Whole(String),
}

impl ReadError {
    /// The line that one of these errors points at, given its `message`.
    pub fn line_named_in(message: &str) -> Option<usize> {
        let (number, _) = message.strip_prefix("Line ")?.split_once(':')?;
        number.parse().ok()
    }

    pub fn whole(cause: impl ToString) -> Self {
        Self::Whole(cause.to_string())
    }
}
