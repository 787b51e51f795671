//! What there is to know about a text besides its verdict: the lines that strict reading refuses,
//! and the ways forward if it does.

use super::written::Written;
use crate::gui::oddball::left_out::ListedLine;
use crate::gui::refusal::Refusal;
use crate::oddball::{self, Guide, ReadError, Submission};
use crate::words::grouped;

/// Every word of the text is laid out on every frame, which a longer one would slow down.
const MOST_BYTES_GUIDED: usize = 100_000;

pub struct Diagnosis {
    /// Why the text itself gets no verdict. A puzzle that can't be posed is not counted here.
    pub refusal: Option<ReadError>,
    /// The lines to offer for leaving out, if only some round the plan are refused.
    pub lines_round_the_plan: Option<Vec<ListedLine>>,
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
        let refusal = oddball::read_plan(&submission)
            .err()
            .filter(|refusal| refusal.is_about_the_text() && !written.is_blank());

        let guide = if submission.text.len() > MOST_BYTES_GUIDED {
            Err(NoGuide::TooLong)
        } else {
            Guide::to(&submission.text, &submission).map_err(NoGuide::Unreadable)
        };
        Ok(Self {
            holds_results: refusal.is_some() && oddball::problem_of_results(&submission).is_some(),
            lines_round_the_plan: refusal
                .as_ref()
                .filter(|refusal| spares_the_weighings(refusal, &submission))
                .map(|refusal| ListedLine::all_in(&submission, refusal)),
            refusal,
            guide,
        })
    }
}

/// Whether each line of the `refusal` is above the first weighing or below the last.
fn spares_the_weighings(refusal: &ReadError, submission: &Submission) -> bool {
    let found = oddball::weighings_in(submission);
    let (Some(first), Some(last)) = (found.first(), found.last()) else {
        return false;
    };
    let refused = refusal.lines();
    let is_outside = |line| !(first.line..=last.line).contains(line);
    !refused.is_empty() && refused.iter().all(is_outside)
}
