//! The chain document's keys.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{ChainDocument, ChainResult};
use crate::chain::stages::{Stage, StageEnd};
use crate::chain::{Fewest, MAX_MOVES, Marbles, Move, MovesError, Position, Solution};
use crate::document::{DocumentError, Status};
use crate::wording::chain::solution::GAVE_UP;

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    reason: Option<String>,
    start: String,
    moves: Option<Vec<Move>>,
    lower_bound: Option<usize>,
    shortest: Option<bool>,
    /// These two are there only if the search was for the fewest steps.
    steps: Option<usize>,
    steps_lower_bound: Option<usize>,
    stages: Option<Vec<StageEnd>>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub(super) struct Asked {
    pub code: String,
    /// Absent for the usual colours.
    pub colours: Option<Marbles>,
}

pub fn body_of(document: &ChainDocument) -> Body {
    let solution = document.solution();
    let in_steps = solution.filter(|solution| solution.goal() == Fewest::Steps);

    Body {
        status: document.status(),
        question: Asked {
            code: document.start.to_string(),
            colours: document.marbles.if_unusual(),
        },
        reason: (document.result == ChainResult::Unknown).then(|| GAVE_UP.to_owned()),
        start: document.start.to_string(),
        moves: solution.map(|solution| solution.moves().to_vec()),
        lower_bound: solution.map(Solution::lower_bound),
        shortest: solution.map(Solution::is_shortest),
        steps: in_steps.map(Solution::steps),
        steps_lower_bound: in_steps.map(Solution::steps_lower_bound),
        stages: (!document.stages.is_empty()).then(|| document.stages.clone()),
    }
}

pub fn read(text: &str) -> Result<ChainDocument, DocumentError> {
    let body: Body = serde_json::from_str(text)?;
    let start: Position = body.question.code.parse().map_err(DocumentError::wrong)?;
    if body.start.parse() != Ok(start) {
        return Err(DocumentError::mismatch("start"));
    }

    let result = match (body.status, body.moves) {
        (Status::Solved, Some(moves)) => {
            if moves.len() > MAX_MOVES {
                return Err(DocumentError::wrong(MovesError::TooMany));
            }
            let bound = body.lower_bound.unwrap_or(0);
            let mut solution = Solution::replayed(start, moves.clone(), Fewest::Moves, bound)
                .map_err(DocumentError::wrong)?;
            if body.shortest == Some(true) && !solution.is_shortest() {
                return Err(DocumentError::mismatch("shortest"));
            }
            if body.steps.is_some_and(|steps| steps != solution.steps()) {
                return Err(DocumentError::mismatch("steps"));
            }
            if let Some(bound) = body.steps_lower_bound {
                solution = Solution::replayed(start, moves, Fewest::Steps, bound)
                    .map_err(DocumentError::wrong)?;
            }
            ChainResult::Recorded(solution)
        }
        (Status::Unknown, None) => ChainResult::Unknown,
        (Status::Unsolved, None) => ChainResult::Unsolved,
        _ => return Err(DocumentError::mismatch("status")),
    };
    let stages = body.stages.unwrap_or_default();
    if !stages.is_empty() && !are_stages_of(&stages, start, result.moves()) {
        return Err(DocumentError::mismatch("stages"));
    }
    let marbles = body.question.colours.unwrap_or_default();
    Ok(ChainDocument {
        start,
        result,
        marbles,
        stages,
    })
}

fn are_stages_of(stages: &[StageEnd], start: Position, moves: &[Move]) -> bool {
    const HALF_TWIST: [Move; 2] = [Move::TwistAway; 2];

    let is_done = |stage: &StageEnd| {
        // In saved documents, the last stage may start half a twist from an ordered flat ring.
        let end = moves
            .get(..stage.ends_after)
            .map(|so_far| start.after(so_far));
        end.is_some_and(|end| {
            stage.name.is_done(end)
                || (stage.name == Stage::FlatRing && stage.name.is_done(end.after(&HALF_TWIST)))
        })
    };
    stages.iter().map(|stage| stage.name).eq(Stage::ALL)
        && stages.is_sorted_by_key(|stage| stage.ends_after)
        && stages.iter().all(is_done)
}
