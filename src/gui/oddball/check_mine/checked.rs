//! All that is worked out from what the user has written.

use std::sync::Arc;

use super::written::Written;
use crate::control::Control;
use crate::document::OddballDocument;
use crate::gui::oddball::left_out::ListedLine;
use crate::gui::oddball::marked_text::MOST_BYTES_MARKED;
use crate::gui::oddball::plan_view::PlanView;
use crate::gui::refusal::Refusal;
use crate::oddball::{self, Guide, PlanKind, Progress, ReadError, Review, Sketch, Submission};

pub struct Checked {
    /// What all the rest is about.
    pub written: Written,
    pub verdict: Result<PlanView, Refusal>,
    /// The plan as it can be changed by clicking, or why it can't be.
    pub sketch: Result<Sketch, Refusal>,
    /// The text with its weighings marked, if it is too free for strict reading.
    pub guide: Option<Guide>,
    pub remedy: Option<Remedy>,
}

/// A quicker way on than guided reading, for a text that is refused.
pub enum Remedy {
    /// The text holds results, and not a plan.
    RealBalance,
    /// Only lines above and below the plan are refused.
    LeaveOut(Vec<ListedLine>),
}

impl Checked {
    pub fn refused(written: Written, cause: Refusal) -> Self {
        Self {
            written,
            verdict: Err(cause.clone()),
            sketch: Err(cause),
            guide: None,
            remedy: None,
        }
    }

    /// A verdict that a file has `stored` stands, even if its text would now be read differently.
    pub fn of(
        written: Written,
        stored: Option<Arc<OddballDocument>>,
        control: &Control<Progress>,
    ) -> Self {
        let submission = match written.fitted_submission() {
            Ok(submission) => submission,
            Err(cause) => return Self::refused(written, cause),
        };
        let reviewed = || OddballDocument::review_under(submission.clone(), control).map(Arc::new);
        let verdict = stored.map_or_else(reviewed, Ok);

        let mut checked = Self::refused(written, Refusal::Outdated);
        checked.verdict = verdict.map(PlanView::new).map_err(Refusal::Plan);
        checked.remedy = checked
            .refusal_of_the_text()
            .and_then(|refusal| remedy(refusal, &submission));
        checked.sketch = checked.guide_if_needed(&submission).and_then(|guide| {
            checked.guide = guide;
            checked.sketched(control)
        });
        checked
    }

    pub fn review(&self) -> Option<&Review> {
        self.verdict.as_ref().ok()?.document().as_review()
    }

    /// Why strict reading refuses the user's own text. A puzzle that can't be posed doesn't count.
    pub fn refusal_of_the_text(&self) -> Option<&ReadError> {
        let is_their_text = !self.written.is_blank() && !self.written.has_placed_weighings();
        match &self.verdict {
            Err(Refusal::Plan(cause)) if is_their_text && cause.is_about_the_text() => Some(cause),
            _ => None,
        }
    }

    fn guide_if_needed(&self, submission: &Submission) -> Result<Option<Guide>, Refusal> {
        if self.refusal_of_the_text().is_none() && !self.written.has_placed_weighings() {
            Ok(None)
        } else if self.written.text.len() > MOST_BYTES_MARKED {
            Err(Refusal::TooLongToGuide(MOST_BYTES_MARKED))
        } else {
            Ok(Some(Guide::to(&self.written.text, submission)?))
        }
    }

    fn sketched(&self, control: &Control<Progress>) -> Result<Sketch, Refusal> {
        let mut sketch = if let Some(review) = self.review() {
            Sketch::check_size(review.played.problem())?;
            Sketch::of(review, control)
        } else {
            let (problem, labels) = match (&self.guide, &self.verdict) {
                (Some(guide), _) if !self.written.has_placed_weighings() => {
                    (guide.problem, guide.labels.clone())
                }
                (_, Err(cause)) if !self.written.is_blank() => return Err(cause.clone()),
                _ => self.written.puzzle()?,
            };
            Sketch::check_size(&problem)?;
            Sketch::empty(problem, labels, PlanKind::Adaptive, self.written.at_most())
        };

        match &self.guide {
            // A stored plan may have other balls than its text is now found to have.
            Some(guide) if guide.labels != *sketch.labels() => return Err(Refusal::Outdated),
            Some(guide) => sketch.prefer(guide.likely_kind),
            None => sketch.prefer(PlanKind::Adaptive),
        }
        Ok(sketch)
    }
}

fn remedy(refusal: &ReadError, submission: &Submission) -> Option<Remedy> {
    if oddball::problem_of_results(submission).is_some() {
        return Some(Remedy::RealBalance);
    }
    let found = oddball::weighings_in(submission);
    let plan = found.first()?.line..=found.last()?.line;
    let refused = refusal.lines();
    let spares_the_plan = !refused.is_empty() && !refused.iter().any(|line| plan.contains(line));
    spares_the_plan.then(|| Remedy::LeaveOut(ListedLine::all_in(submission, refusal)))
}
