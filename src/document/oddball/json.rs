//! Reads and writes the JSON of an oddball document.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::sat_json::{SatAsked, SatJson};
use super::tree_json::TreeJson;
use super::{Finding, OddballDocument};
use crate::control::Control;
use crate::document::{DocumentError, Status};
use crate::oddball::verifier::verify;
use crate::oddball::{
    Counts, Labels, PlanKind, Planned, Played, PosingError, Problem, Procedure, Progress, Question,
    Review, Source, Stored, Submission, Twists, Variant, Weighing,
};

#[skip_serializing_none]
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    /// Only a harder variant has this.
    lower_bound: Option<u32>,

    // Only the review of a user's plan has these.
    valid: Option<bool>,
    balls: Option<u32>,
    used: Option<u32>,
    fewest: Option<u32>,
    confused: Option<Vec<Vec<String>>>,
    lost_after: Option<LostAfter>,
    wrong_answer_lines: Option<Vec<usize>>,
    unchecked_lines: Option<Vec<usize>>,

    /// A fixed plan.
    weighings: Option<Vec<Weighing>>,
    /// An adaptive plan.
    tree: Option<TreeJson>,
    sat: Option<SatJson>,
}

#[skip_serializing_none]
#[derive(PartialEq, Serialize, Deserialize)]
struct Asked {
    balls: u64,
    /// The most weighings allowed.
    weighings: Option<u32>,
    #[serde(flatten)]
    variant: Variant,
    #[serde(flatten)]
    twists: Twists,
    plan: PlanKind,
    state: Option<Counts>,
    /// The first ball's number, unless the balls have a user's `labels`.
    number_from: Option<u32>,
    labels: Option<Vec<String>>,
    /// A user's plan as it was written.
    text: Option<String>,
    /// The lines of the text that the user has left out.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    leave_out: BTreeSet<usize>,
    /// The text from which the user picked the weighings of that plan.
    source: Option<Source>,
    sat: Option<SatAsked>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct LostAfter {
    weighing: usize,
    line: usize,
    outcomes: String,
}

impl Asked {
    fn of(document: &OddballDocument) -> Self {
        let Question {
            problem,
            kind,
            at_most,
        } = document.question;
        let (number_from, labels) = match &document.labels {
            Labels::From(first) => (Some(*first), None),
            Labels::Own(labels) => (None, Some(labels.clone())),
        };
        let written = document.as_review().map(|review| &review.submission);
        Self {
            balls: problem.balls().into(),
            weighings: at_most,
            variant: problem.variant(),
            twists: problem.twists(),
            plan: kind,
            state: problem.state(),
            number_from,
            labels,
            text: written.map(|it| it.text.clone()),
            leave_out: written.map(|it| it.leave_out.clone()).unwrap_or_default(),
            source: written.and_then(|it| it.source.clone()),
            sat: document.as_sat().map(SatAsked::of),
        }
    }

    fn question(&self) -> Result<Question, PosingError> {
        let problem = Problem::posed(self.balls, self.variant, self.state, self.twists)?;
        Ok(Question::new(problem, self.plan, self.weighings))
    }

    /// The user's label for the spare ball, which is always the last label.
    fn spare_label(&self) -> Option<String> {
        if !self.variant.spare {
            return None;
        }
        self.labels.as_ref()?.last().cloned()
    }
}

pub fn body_of(document: &OddballDocument) -> Body {
    let mut body = Body {
        status: document.status(),
        question: Asked::of(document),
        reason: document.reason(),
        lower_bound: lower_bound_in(document),
        valid: None,
        balls: None,
        used: None,
        fewest: None,
        confused: None,
        lost_after: None,
        wrong_answer_lines: None,
        unchecked_lines: None,
        weighings: None,
        tree: None,
        sat: document.as_sat().map(SatJson::of),
    };
    if let Some(review) = document.as_review() {
        body.add_review(review);
    } else if let Some(played) = document.played() {
        body.add_plan(played.procedure().clone());
    }
    body
}

/// Only a harder variant has one, since the classic puzzle's fewest weighings are always known.
fn lower_bound_in(document: &OddballDocument) -> Option<u32> {
    let needed = match &document.finding {
        Finding::Built(planned) => planned.needed(),
        Finding::Reviewed(review) => review.needed,
        Finding::Sat(_) => return None,
    };
    needed
        .at_least()
        .filter(|_| document.question.problem.is_harder())
}

impl Body {
    fn add_plan(&mut self, procedure: Procedure) {
        match procedure {
            Procedure::Fixed(weighings) => self.weighings = Some(weighings),
            Procedure::Adaptive(root) => self.tree = Some(TreeJson(root)),
        }
    }

    fn take_plan(&mut self) -> Result<Option<Procedure>, DocumentError> {
        match (self.weighings.take(), self.tree.take()) {
            (Some(weighings), None) => Ok(Some(Procedure::Fixed(weighings))),
            (None, Some(TreeJson(root))) => Ok(Some(Procedure::Adaptive(root))),
            (None, None) => Ok(None),
            (Some(_), Some(_)) => Err(DocumentError::mismatch("tree")),
        }
    }

    fn add_review(&mut self, review: &Review) {
        let played = &review.played;
        let names = |group: &[Played]| {
            group
                .iter()
                .map(|played| review.labels.short(played.case))
                .collect()
        };

        self.valid = Some(review.is_valid());
        self.balls = Some(played.problem().balls());
        self.used = Some(played.weighings());
        self.fewest = review.needed.fewest();
        self.confused = Some(played.table().confused().map(names).collect());
        self.lost_after = review.lost.map(|lost| LostAfter {
            weighing: lost.after.len(),
            line: lost.line,
            outcomes: lost.after.to_string(),
        });
        if !review.wrong_answer_lines.is_empty() {
            self.wrong_answer_lines = Some(review.wrong_answer_lines.clone());
        }
        if !review.unchecked_lines.is_empty() {
            self.unchecked_lines = Some(review.unchecked_lines.clone());
        }
        self.add_plan(review.completed());
    }
}

pub fn read(text: &str, control: &Control<Progress>) -> Result<OddballDocument, DocumentError> {
    let mut body: Body = serde_json::from_str(text)?;
    if let Some(plan_text) = &body.question.text {
        return read_review(plan_text, &body, control);
    }

    let question = body.question.question().map_err(DocumentError::wrong)?;
    let procedure = body.take_plan()?;
    let labels = match body.question.number_from {
        Some(first @ (0 | 1)) => Labels::From(first),
        _ => return Err(DocumentError::mismatch("number_from")),
    };
    let played = match procedure {
        Some(procedure) => Some(verify(&question, procedure).map_err(DocumentError::wrong)?),
        None => None,
    };
    if body.question.sat.as_ref() != body.sat.as_ref().map(|sat| &sat.asked) {
        return Err(DocumentError::mismatch("sat"));
    }

    let finding = match (body.sat, played) {
        (Some(sat), played) => Finding::Sat(sat.read(&question, played)?),
        (None, played) => {
            let claim = body.lower_bound.map_or("weighings", |_| "lower_bound");
            let planned =
                Planned::confirming(&question, played, body.lower_bound.unwrap_or(0), control);
            Finding::Built(planned.ok_or(DocumentError::mismatch(claim))?)
        }
    };
    let document = OddballDocument {
        question,
        labels,
        finding,
    };
    // A later search may prove more, or less, than the one that wrote the file.
    let may_differ = question.problem.is_harder()
        && document.played().is_none()
        && matches!(body.status, Status::Impossible | Status::Unknown);
    if document.status() != body.status && !may_differ {
        return Err(DocumentError::mismatch("status"));
    }
    Ok(document)
}

/// Reviews the user's plan `text` again. If that disagrees with the file, the text was read in
/// another way when it was saved, and the plan that the file stores is reviewed instead.
fn read_review(
    text: &str,
    body: &Body,
    control: &Control<Progress>,
) -> Result<OddballDocument, DocumentError> {
    let asked = &body.question;
    let submission = |balls| Submission {
        text: text.to_owned(),
        leave_out: asked.leave_out.clone(),
        source: asked.source.clone(),
        balls,
        at_most: asked.weighings,
        spare: asked.spare_label(),
        variant: asked.variant,
        twists: asked.twists,
        numbers_from_zero: asked.labels.iter().flatten().any(|label| label == "0"),
    };
    // The wording of the reason, and how much of an answer key is checked, differ between versions.
    let agrees = |document: &OddballDocument| {
        let mut anew = Body {
            reason: body.reason.clone(),
            unchecked_lines: body.unchecked_lines.clone(),
            ..body_of(document)
        };
        // These rest on how far a search gets, which may change too.
        if asked.twists.are_any() {
            anew.lower_bound = body.lower_bound;
            anew.fewest = body.fewest;
            anew.lost_after.clone_from(&body.lost_after);
        }
        *body == anew
    };

    // The number of balls is passed only if the text alone won't do. Otherwise the count would stay
    // fixed when the user goes on to edit the text.
    let mut readings = [None, Some(asked.balls)]
        .into_iter()
        .filter_map(|balls| OddballDocument::review_under(submission(balls), control).ok());
    if let Some(document) = readings.find(agrees) {
        return Ok(document);
    }

    let problem = asked.question().map_err(DocumentError::wrong)?.problem;
    let labels = asked
        .labels
        .clone()
        .and_then(|labels| Labels::own(labels, &problem));
    let procedure = match (&body.weighings, &body.tree) {
        (Some(weighings), None) => Procedure::Fixed(weighings.clone()),
        (None, Some(TreeJson(root))) => Procedure::Adaptive(root.clone()),
        _ => return Err(DocumentError::mismatch("weighings")),
    };
    let stored = Stored {
        procedure,
        labels: labels.ok_or(DocumentError::mismatch("labels"))?,
        lost_line: body.lost_after.as_ref().map(|lost| lost.line),
        unchecked_lines: body.unchecked_lines.clone().unwrap_or_default(),
        wrong_answer_lines: body.wrong_answer_lines.clone().unwrap_or_default(),
    };
    let review = Review::of_stored(submission(None), &problem, stored, control)
        .map_err(DocumentError::wrong)?;
    Some(OddballDocument::of_review(review))
        .filter(agrees)
        .ok_or(DocumentError::wrong(
            "Checking the plan again gives another result.",
        ))
}
