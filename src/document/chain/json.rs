//! The chain document's keys.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::wording::GAVE_UP;
use super::{ChainDocument, ChainResult};
use crate::chain::{MAX_MOVES, Marbles, Move, MovesError, Position, Solution};
use crate::document::{DocumentError, Status};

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
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Asked {
    code: String,
    /// Absent for the usual colours.
    colours: Option<Marbles>,
}

pub fn body_of(document: &ChainDocument) -> Body {
    let solution = document.solution();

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
            let solution = Solution::replayed(start, moves, bound).map_err(DocumentError::wrong)?;
            if body.shortest == Some(true) && !solution.is_shortest() {
                return Err(DocumentError::mismatch("shortest"));
            }
            ChainResult::Recorded(solution)
        }
        (Status::Unknown, None) => ChainResult::Unknown,
        (Status::Unsolved, None) => ChainResult::Unsolved,
        _ => return Err(DocumentError::mismatch("status")),
    };
    Ok(ChainDocument {
        start,
        result,
        marbles: body.question.colours.unwrap_or_default(),
    })
}
