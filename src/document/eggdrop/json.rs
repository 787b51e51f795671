//! The egg-drop document's keys. Counts are decimal strings, since they pass 2^53.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};

use super::EggDocument;
use crate::document::{DocumentError, Status};
use crate::eggdrop::{BreaksAt, PlanChoice, Question, Trace, Verdict};

#[serde_as]
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Count(#[serde_as(as = "DisplayFromStr")] u64);

#[skip_serializing_none]
#[derive(Serialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    eggs: Option<Count>,
    floors: Option<Count>,
    drops: Option<Count>,
    floors_capped: Option<bool>,
    first_drop: Option<FloorRange>,
    average: Option<String>,
    trace: Option<Vec<DropJson>>,
    checked: Option<Checked>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Asked {
    eggs: Option<Count>,
    floors: Option<Count>,
    drops: Option<Count>,
    plan: PlanChoice,
    breaks_at: Option<String>,
    check: Option<Vec<Count>>,
}

#[derive(Serialize)]
struct Checked {
    worst: Count,
    average: String,
    worst_at: Vec<String>,
}

#[derive(Serialize)]
struct FloorRange {
    min: Count,
    max: Count,
}

#[derive(Serialize)]
struct DropJson {
    floor: Count,
    broke: bool,
}

pub fn write(document: &EggDocument) -> Body {
    let [eggs, floors, drops] = document.question.given().map(|given| given.map(Count));
    let breaks_at = document.trace.as_ref().map(|trace| trace.truth.to_string());
    let check = document
        .own
        .as_ref()
        .map(|own| own.list().iter().copied().map(Count).collect());
    let question = Asked {
        eggs,
        floors,
        drops,
        plan: document.choice,
        breaks_at,
        check,
    };
    let ([eggs, floors, drops], answer) = (
        document.numbers().map(|number| number.map(Count)),
        document.answer(),
    );
    let listed = |trace: &Trace| {
        trace
            .drops()
            .map(|drop| DropJson {
                floor: Count(drop.floor),
                broke: drop.broke,
            })
            .collect()
    };
    Body {
        status: document.status(),
        question,
        reason: match &document.verdict {
            Verdict::Impossible(reason) => Some(reason.clone()),
            Verdict::Solved(_) => None,
        },
        eggs,
        floors,
        drops,
        floors_capped: answer.and_then(|answer| answer.floors_capped().then_some(true)),
        first_drop: answer
            .and_then(|answer| answer.first_drop())
            .map(|best| FloorRange {
                min: Count(*best.start()),
                max: Count(*best.end()),
            }),
        average: answer.map(|answer| answer.best_average().to_string()),
        trace: document.trace.as_ref().map(listed),
        checked: document.own.as_ref().map(|own| Checked {
            worst: Count(own.worst()),
            average: own.average().to_string(),
            worst_at: own.worst_cases().iter().map(ToString::to_string).collect(),
        }),
    }
}

/// Everything follows from the question at once, so it is answered again and the file must agree.
pub fn read(file: &Value) -> Result<EggDocument, DocumentError> {
    let asked = Asked::deserialize(&file["question"])?;
    let given = [asked.eggs, asked.floors, asked.drops].map(|count| Some(count?.0));
    let question = Question::from_given(given).ok_or_else(|| {
        DocumentError::wrong("The question must give two of eggs, floors and drops.")
    })?;
    let mut document = EggDocument::solve(question, asked.plan).map_err(DocumentError::wrong)?;
    if let Some(truth) = asked.breaks_at {
        let truth: BreaksAt = truth.parse().map_err(DocumentError::wrong)?;
        document = document.with_trace(truth).map_err(DocumentError::wrong)?;
    }
    if let Some(list) = asked.check {
        document = document
            .with_own(&itertools::join(list.iter().map(|floor| floor.0), " "))
            .map_err(DocumentError::wrong)?;
    }
    let expected = serde_json::to_value(write(&document))?;
    let results = [
        "status",
        "eggs",
        "floors",
        "drops",
        "floors_capped",
        "first_drop",
        "average",
        "trace",
        "checked",
    ];
    let differing = results.into_iter().find(|key| file[key] != expected[key]);
    differing.map_or(Ok(document), |key| Err(DocumentError::mismatch(key)))
}
