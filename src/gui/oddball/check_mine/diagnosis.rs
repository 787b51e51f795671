//! What there is to know about a text besides its verdict: the lines that strict reading refuses,
//! and the ways forward if it does.

use super::written::Written;
use crate::gui::refusal::Refusal;
use crate::oddball::{self, Guide, ReadError};
use crate::words::grouped;

/// Every word of the text is laid out on every frame, which a longer one would slow down.
const MOST_BYTES_GUIDED: usize = 100_000;

pub struct Diagnosis {
    /// Why the text itself gets no verdict. A puzzle that can't be posed is not counted here.
    pub refusal: Option<ReadError>,
    /// Whether the text is a list of weighings with their outcomes.
    pub holds_results: bool,
    /// The text with its weighings marked, or why it can't be shown so.
    pub guide: Result<Guide, NoGuide>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoGuide {
    #[error(
        "The text is too long to go through by hand. Paste only its plan, in at most {} characters.",
        grouped(MOST_BYTES_GUIDED)
    )]
    TooLong,
    #[error(transparent)]
    Unreadable(ReadError),
}

impl Diagnosis {
    /// `written` must have no weighings placed.
    pub fn of(written: &Written) -> Result<Self, Refusal> {
        let submission = written.fitted_submission()?;
        let refusal = oddball::labels_of(&submission)
            .err()
            .filter(|refusal| refusal.is_about_the_text() && !written.is_blank());

        let guide = if submission.text.len() > MOST_BYTES_GUIDED {
            Err(NoGuide::TooLong)
        } else {
            Guide::to(&submission.text, &submission).map_err(NoGuide::Unreadable)
        };
        Ok(Self {
            holds_results: refusal.is_some() && oddball::problem_of_results(&submission).is_some(),
            refusal,
            guide,
        })
    }
}
