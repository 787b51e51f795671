//! The egg-drop document's keys.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use super::EggDocument;
use crate::document::count::Count;
use crate::document::{DocumentError, Status};
use crate::eggdrop::{Answer, BreaksAt, EggDrop, Numbers, OwnPlan, PlanChoice, Question, Verdict};

/// The keys whose values follow from the question. `read` checks each against a fresh answer.
const RESULT_KEYS: [&str; 9] = [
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

#[skip_serializing_none]
#[derive(Serialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    eggs: Option<Count>,
    floors: Option<Count>,
    drops: Option<Count>,
    /// Absent unless it is true.
    floors_capped: Option<bool>,
    first_drop: Option<FloorRange>,
    average: Option<String>,
    trace: Option<Vec<TurnJson>>,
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
    /// The first egg's floors in a user's plan.
    check: Option<Vec<Count>>,
}

impl Asked {
    fn of(document: &EggDocument) -> Self {
        let given = document.question.given();
        let floors_of = |own: &OwnPlan| own.list().iter().copied().map(Count).collect();
        Self {
            eggs: given.eggs.map(Count),
            floors: given.floors.map(Count),
            drops: given.drops.map(Count),
            plan: document.choice,
            breaks_at: document.trace.as_ref().map(|trace| trace.truth.to_string()),
            check: document.own.as_ref().map(floors_of),
        }
    }

    fn answered(self) -> Result<EggDocument, DocumentError> {
        let given = Numbers {
            eggs: self.eggs.map(Count::value),
            floors: self.floors.map(Count::value),
            drops: self.drops.map(Count::value),
        };
        let Some(question) = Question::from_given(given) else {
            let cause = "The question must give two of eggs, floors and drops.";
            return Err(DocumentError::wrong(cause));
        };

        let mut document = EggDocument::solve(question, self.plan).map_err(DocumentError::wrong)?;
        if let Some(truth) = self.breaks_at {
            let truth: BreaksAt = truth.parse().map_err(DocumentError::wrong)?;
            document.add_trace(truth).map_err(DocumentError::wrong)?;
        }
        if let Some(floors) = self.check {
            let list = itertools::join(floors.into_iter().map(Count::value), " ");
            document.add_own_plan(&list).map_err(DocumentError::wrong)?;
        }
        Ok(document)
    }
}

#[derive(Serialize)]
struct FloorRange {
    min: Count,
    max: Count,
}

/// One drop, in a trace or in a game.
#[derive(Serialize, Deserialize)]
pub(super) struct TurnJson {
    pub floor: Count,
    pub broke: bool,
}

impl TurnJson {
    pub fn of(drop: EggDrop) -> Self {
        Self {
            floor: Count(drop.floor),
            broke: drop.broke(),
        }
    }
}

#[skip_serializing_none]
#[derive(Serialize)]
struct Checked {
    worst: Count,
    average: String,
    worst_at: Vec<String>,
    trace: Option<Vec<TurnJson>>,
}

impl Checked {
    fn of(own: &OwnPlan, trace: Option<Vec<EggDrop>>) -> Self {
        Self {
            trace: trace.map(|drops| drops.into_iter().map(TurnJson::of).collect()),
            worst: Count(own.worst()),
            average: own.average().to_string(),
            worst_at: own.worst_cases().iter().map(BreaksAt::to_string).collect(),
        }
    }
}

pub fn body_of(document: &EggDocument) -> Body {
    let numbers = document.numbers();
    let answer = document.answer();
    Body {
        status: document.status(),
        question: Asked::of(document),
        reason: match &document.verdict {
            Verdict::Impossible(reason) => Some(reason.clone()),
            Verdict::Solved(_) => None,
        },
        eggs: numbers.eggs.map(Count),
        floors: numbers.floors.map(Count),
        drops: numbers.drops.map(Count),
        floors_capped: answer.is_some_and(Answer::floors_capped).then_some(true),
        first_drop: answer.and_then(Answer::first_drop).map(|best| FloorRange {
            min: Count(*best.start()),
            max: Count(*best.end()),
        }),
        average: answer.map(|answer| answer.best_average().to_string()),
        trace: document
            .trace
            .as_ref()
            .map(|trace| trace.drops().map(TurnJson::of).collect()),
        checked: document
            .own
            .as_ref()
            .map(|own| Checked::of(own, document.own_trace())),
    }
}

/// Reads a document by solving its question again, which is quick. The results in the file must
/// match the new ones.
pub fn read(text: &str) -> Result<EggDocument, DocumentError> {
    let file: Value = serde_json::from_str(text)?;
    let document = Asked::deserialize(&file["question"])?.answered()?;

    let mut expected = serde_json::to_value(body_of(&document))?;
    // The release with format 1 didn't trace the user's plan.
    if file["checked"]["trace"].is_null()
        && let Some(checked) = expected.get_mut("checked").and_then(Value::as_object_mut)
    {
        checked.remove("trace");
    }
    for key in RESULT_KEYS {
        if file[key] != expected[key] {
            return Err(DocumentError::mismatch(key));
        }
    }
    Ok(document)
}
