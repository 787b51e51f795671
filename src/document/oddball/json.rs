//! The oddball document's keys.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{Finding, OddballDocument};
use crate::document::tree_json::TreeJson;
use crate::document::{DocumentError, Status};
use crate::oddball::{
    Counts, Labels, Plan, PlanKind, Problem, Question, Variant, Verdict, Weighing, limits, verify,
};

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    weighings: Option<Vec<Weighing>>,
    tree: Option<TreeJson>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Asked {
    balls: u64,
    weighings: Option<u32>,
    #[serde(flatten)]
    variant: Variant,
    plan: PlanKind,
    state: Option<Counts>,
    number_from: Option<u32>,
}

pub fn write(document: &OddballDocument) -> Body {
    let Question { problem, kind, at_most } = document.question;
    let (weighings, tree) = match document.played().map(|played| played.plan().clone()) {
        Some(Plan::Fixed(weighings)) => (Some(weighings), None),
        Some(Plan::Adaptive(root)) => (None, Some(TreeJson(root))),
        None => (None, None),
    };
    let number_from = match &document.labels {
        Labels::From(first) => Some(*first),
        Labels::Own(_) => None,
    };
    let question = Asked {
        balls: problem.balls().into(),
        weighings: at_most,
        variant: problem.variant(),
        plan: kind,
        state: problem.state(),
        number_from,
    };
    Body {
        status: document.status(),
        question,
        reason: document.reason().map(str::to_owned),
        weighings,
        tree,
    }
}

pub fn read(body: Body) -> Result<OddballDocument, DocumentError> {
    let asked = &body.question;
    let problem = Problem::new(asked.balls, asked.variant);
    let problem = problem
        .and_then(|problem| asked.state.map_or(Ok(problem), |state| problem.starting_from(state)));
    let question =
        Question::new(problem.map_err(DocumentError::wrong)?, asked.plan, asked.weighings);
    let plan = match (body.weighings, body.tree) {
        (Some(_), Some(_)) => return Err(DocumentError::mismatch("tree")),
        (weighings, tree) => weighings.map(Plan::Fixed).or(tree.map(|tree| Plan::Adaptive(tree.0))),
    };
    let first = asked
        .number_from
        .filter(|&first| first <= 1)
        .ok_or_else(|| DocumentError::mismatch("number_from"))?;
    let verdict = match (body.status, plan, limits::impossibility(&question)) {
        (Status::Solved, Some(plan), _) => {
            Verdict::Solved(Box::new(verify(&question, plan).map_err(DocumentError::wrong)?))
        }
        (Status::Impossible, None, Some(reason)) => Verdict::Impossible(reason),
        _ => return Err(DocumentError::mismatch("status")),
    };
    Ok(OddballDocument { question, labels: Labels::From(first), finding: Finding::Built(verdict) })
}
