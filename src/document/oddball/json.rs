//! The oddball document's keys.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::sat_json::{SatAsked, SatJson};
use super::{Finding, OddballDocument};
use crate::document::tree_json::TreeJson;
use crate::document::{DocumentError, Status};
use crate::oddball::{
    Counts, Labels, Plan, PlanKind, Played, Problem, Question, Review, Submission, Variant,
    Verdict, Weighing, limits, verify,
};

#[skip_serializing_none]
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    valid: Option<bool>,
    balls: Option<u32>,
    used: Option<u32>,
    fewest: Option<u32>,
    confused: Option<Vec<Vec<String>>>,
    lost_after: Option<LostAfter>,
    wrong_answer_lines: Option<Vec<usize>>,
    weighings: Option<Vec<Weighing>>,
    tree: Option<TreeJson>,
    sat: Option<SatJson>,
}

#[skip_serializing_none]
#[derive(PartialEq, Serialize, Deserialize)]
struct Asked {
    balls: u64,
    weighings: Option<u32>,
    #[serde(flatten)]
    variant: Variant,
    plan: PlanKind,
    state: Option<Counts>,
    number_from: Option<u32>,
    labels: Option<Vec<String>>,
    text: Option<String>,
    sat: Option<SatAsked>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct LostAfter {
    weighing: usize,
    line: usize,
    outcomes: String,
}

pub fn write(document: &OddballDocument) -> Body {
    let (
        Question {
            problem,
            kind,
            at_most,
        },
        review,
    ) = (document.question, document.as_review());
    let plan = review
        .map(Review::completed_plan)
        .or_else(|| Some(document.played()?.plan().clone()));
    let (weighings, tree) = match plan {
        Some(Plan::Fixed(weighings)) => (Some(weighings), None),
        Some(Plan::Adaptive(root)) => (None, Some(TreeJson(root))),
        None => (None, None),
    };
    let (number_from, labels) = match &document.labels {
        Labels::From(first) => (Some(*first), None),
        Labels::Own(labels) => (None, Some(labels.clone())),
    };
    let names = |group: &[Played]| {
        group
            .iter()
            .map(|played| document.labels.short(played.1))
            .collect()
    };
    let sat = document.as_sat().map(SatJson::of);
    Body {
        status: document.status(),
        question: Asked {
            balls: problem.balls().into(),
            weighings: at_most,
            variant: problem.variant(),
            plan: kind,
            state: problem.state(),
            number_from,
            labels,
            text: review.map(|review| review.submission.text.clone()),
            sat: sat.as_ref().map(|sat| sat.asked.clone()),
        },
        reason: document.reason().map(str::to_owned).or_else(|| {
            review
                .filter(|review| !review.is_valid())
                .map(|_| document.summary().headline + ".")
        }),
        valid: review.map(Review::is_valid),
        balls: review.map(|_| problem.balls()),
        used: review.map(|review| review.played.weighings()),
        fewest: review.and_then(|review| review.fewest),
        confused: review.map(|review| review.played.table().confused().map(names).collect()),
        lost_after: review.and_then(|review| review.lost).map(|lost| LostAfter {
            weighing: lost.after.len(),
            line: lost.line,
            outcomes: lost.after.to_string(),
        }),
        wrong_answer_lines: review
            .filter(|review| !review.wrong_answers.is_empty())
            .map(|review| {
                review
                    .wrong_answers
                    .iter()
                    .map(|stated| stated.line)
                    .collect()
            }),
        weighings,
        tree,
        sat,
    }
}

pub fn read(body: Body) -> Result<OddballDocument, DocumentError> {
    let asked = &body.question;
    if let Some(text) = &asked.text {
        return read_review(text, &body);
    }
    let problem = Problem::new(asked.balls, asked.variant);
    let problem = problem.and_then(|problem| {
        asked
            .state
            .map_or(Ok(problem), |state| problem.starting_from(state))
    });
    let question = Question::new(
        problem.map_err(DocumentError::wrong)?,
        asked.plan,
        asked.weighings,
    );
    let plan = match (body.weighings, body.tree) {
        (Some(_), Some(_)) => return Err(DocumentError::mismatch("tree")),
        (weighings, tree) => weighings
            .map(Plan::Fixed)
            .or(tree.map(|tree| Plan::Adaptive(tree.0))),
    };
    let first = asked
        .number_from
        .filter(|&first| first <= 1)
        .ok_or_else(|| DocumentError::mismatch("number_from"))?;
    let played = plan
        .map(|plan| verify(&question, plan))
        .transpose()
        .map_err(DocumentError::wrong)?;
    if asked.sat.as_ref() != body.sat.as_ref().map(|sat| &sat.asked) {
        return Err(DocumentError::mismatch("sat"));
    }
    let finding = match (body.sat, played, limits::impossibility(&question)) {
        (Some(sat), played, _) => Finding::Sat(sat.read(&question, played)?),
        (None, Some(played), _) => Finding::Built(Verdict::Solved(played.into())),
        (None, None, Some(reason)) => Finding::Built(Verdict::Impossible(reason)),
        (None, None, None) => return Err(DocumentError::mismatch("weighings")),
    };
    let document = OddballDocument {
        question,
        labels: Labels::From(first),
        finding,
    };
    if document.status() == body.status {
        Ok(document)
    } else {
        Err(DocumentError::mismatch("status"))
    }
}

/// The user's text is checked afresh, and the file must agree with the result.
fn read_review(text: &str, body: &Body) -> Result<OddballDocument, DocumentError> {
    let asked = &body.question;
    let spare = asked
        .labels
        .as_ref()
        .and_then(|labels| labels.last())
        .filter(|_| asked.variant.spare)
        .cloned();
    let submission = Submission {
        text: text.to_owned(),
        balls: None,
        at_most: asked.weighings,
        spare,
        variant: asked.variant,
    };
    // The count is given only where it adds balls, so that the text stays free to edit.
    let named = OddballDocument::review(submission.clone())
        .ok()
        .filter(|named| u64::from(named.question.problem.balls()) == asked.balls);
    let document = named
        .map_or_else(
            || {
                OddballDocument::review(Submission {
                    balls: Some(asked.balls),
                    ..submission
                })
            },
            Ok,
        )
        .map_err(DocumentError::wrong)?;
    let expected = Body {
        reason: body.reason.clone(),
        ..write(&document)
    };
    if expected == *body {
        Ok(document)
    } else {
        Err(DocumentError::wrong(
            "Checking the plan's text again gives another result.",
        ))
    }
}
