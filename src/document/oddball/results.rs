//! A list of weighings with their results, and what follows from them.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::control::Control;
use crate::document::log::Log;
use crate::document::{DocumentError, Status};
use crate::oddball::{
    Ball, Deduction, Labels, MAX_WEIGHINGS, Needed, Observation, Outcome, Outlook, Problem,
    Progress, Turn, Twists, Variant, Weighing,
};
use crate::wording::oddball::results::reason_with_caveats;

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    turns: Vec<TurnJson>,
    cases: Vec<String>,
    weighings_left: Option<u32>,
    /// Only in a harder variant. Below `weighings_left`, it shows that those may not be the fewest.
    lower_bound: Option<u32>,
    next: Option<LabelledPans>,
}

#[derive(Serialize, Deserialize)]
struct Asked {
    balls: u64,
    #[serde(flatten)]
    variant: Variant,
    #[serde(flatten)]
    twists: Twists,
    labels: Vec<String>,
    text: String,
    /// The lines of the text that the user has left out.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    leave_out: BTreeSet<usize>,
}

#[derive(Serialize, Deserialize)]
struct TurnJson {
    line: usize,
    #[serde(flatten)]
    weighing: Weighing,
    outcome: String,
}

#[derive(Serialize, Deserialize)]
struct LabelledPans {
    left: Vec<String>,
    right: Vec<String>,
}

pub fn body(deduction: &Deduction) -> Body {
    let Deduction {
        problem,
        labels,
        outlook,
        ..
    } = deduction;
    let named = |balls: &[Ball]| balls.iter().map(|&ball| labels.ball(ball)).collect();
    let turn_json = |Observation { line, turn }: &Observation| TurnJson {
        line: *line,
        weighing: turn.weighing.clone(),
        outcome: turn.outcome.to_string(),
    };
    let (needed, next) = match outlook {
        Outlook::Open { needed, next } => (
            Some(*needed),
            Some(LabelledPans {
                left: named(&next.left),
                right: named(&next.right),
            }),
        ),
        _ => (None, None),
    };
    Body {
        status: status(deduction),
        question: Asked {
            balls: problem.balls().into(),
            variant: problem.variant(),
            twists: problem.twists(),
            labels: named(&(0..problem.available()).collect_vec()),
            text: deduction.text.clone(),
            leave_out: deduction.leave_out.clone(),
        },
        reason: (!matches!(outlook, Outlook::Settled(_))).then(|| reason_with_caveats(deduction)),
        turns: deduction.observations.iter().map(turn_json).collect(),
        cases: cases(deduction).collect(),
        weighings_left: needed.and_then(Needed::enough),
        lower_bound: needed
            .and_then(Needed::at_least)
            .filter(|_| problem.is_harder()),
        next,
    }
}

/// It opens from its turns, and not from its text, which a later version may read differently.
pub fn read(text: &str, control: &Control<Progress>) -> Result<Deduction, DocumentError> {
    let body: Body = serde_json::from_str(text)?;
    let asked = body.question;
    let problem = Problem::posed(asked.balls, asked.variant, None, asked.twists)
        .map_err(DocumentError::wrong)?;
    let labels = Labels::own(asked.labels, &problem).ok_or(DocumentError::mismatch("labels"))?;

    let observation = |written: TurnJson| {
        let weighing = written.weighing.sorted();
        let outcome = Outcome::of_symbol(&written.outcome)?;
        problem.can_hold(&weighing).then_some(Observation {
            line: written.line,
            turn: Turn { weighing, outcome },
        })
    };
    let observations: Option<Vec<_>> = body.turns.into_iter().map(observation).collect();
    let observations = observations
        .filter(|list| list.len() <= MAX_WEIGHINGS)
        .ok_or(DocumentError::mismatch("turns"))?;

    let mut deduction =
        Deduction::from_observations(problem, labels, asked.text, observations, control);
    deduction.leave_out = asked.leave_out;
    if !cases(&deduction).eq(body.cases) || status(&deduction) != body.status {
        return Err(DocumentError::mismatch("cases"));
    }
    Ok(deduction.compared_with_its_text())
}

fn cases(deduction: &Deduction) -> impl Iterator<Item = String> {
    deduction
        .cases
        .iter()
        .map(|&case| deduction.labels.short(case))
}

pub fn status(deduction: &Deduction) -> Status {
    match deduction.outlook {
        Outlook::Settled(_) => Status::Solved,
        Outlook::Open { .. } | Outlook::Stuck => Status::Open,
        Outlook::Contradicted { .. } => Status::Impossible,
    }
}

pub fn log(deduction: &Deduction) -> Log {
    Log::of_weighings(
        deduction
            .observations
            .iter()
            .map(|observation| &observation.turn),
        &deduction.labels,
    )
}
