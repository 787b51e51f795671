//! The moves of free play.

use serde::{Deserialize, Serialize};

use super::json::Asked;
use super::{ChainDocument, ChainResult};
use crate::chain::{Fewest, MAX_MOVES, Marbles, Move, MoveGroup, MovesError, Position, Solution};
use crate::document::log::Log;
use crate::document::{DocumentError, Status};
use crate::wording::{self, Summary};

#[derive(Debug, Clone, PartialEq)]
pub struct ChainGame {
    pub start: Position,
    pub moves: Vec<Move>,
    pub marbles: Marbles,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    moves: Vec<Move>,
    /// The code after all the moves.
    end: String,
}

impl ChainGame {
    pub fn body(&self) -> Body {
        Body {
            status: self.status(),
            question: Asked {
                code: self.start.to_string(),
                colours: self.marbles.if_unusual(),
            },
            moves: self.moves.clone(),
            end: self.end().to_string(),
        }
    }

    pub fn read(text: &str) -> Result<Self, DocumentError> {
        let body: Body = serde_json::from_str(text)?;
        if body.moves.len() > MAX_MOVES {
            return Err(DocumentError::wrong(MovesError::TooMany));
        }
        let game = Self {
            start: body.question.code.parse().map_err(DocumentError::wrong)?,
            moves: body.moves,
            marbles: body.question.colours.unwrap_or_default(),
        };
        if body.end.parse() != Ok(game.end()) {
            return Err(DocumentError::mismatch("end"));
        }
        Ok(game)
    }

    pub fn end(&self) -> Position {
        self.start.after(&self.moves)
    }

    /// The moves as a solution to step through, if they solve the puzzle.
    pub fn as_solution(&self) -> Option<ChainDocument> {
        let solution = Solution::replayed(self.start, self.moves.clone(), Fewest::Steps, 0).ok()?;
        let result = ChainResult::Solved(solution);
        (!self.start.is_solved())
            .then(|| ChainDocument::new(self.start, result, self.marbles.clone()))
    }

    pub fn status(&self) -> Status {
        Status::solved_if(self.end().is_solved())
    }

    pub fn summary(&self) -> Summary {
        wording::chain::solution::of_free_play(self.start, &self.moves)
    }

    pub fn log(&self) -> Log {
        let row = |group: MoveGroup| vec![group.to_string(), group.phrase()];
        Log {
            columns: &["Step", "Move", "In words"],
            rows: MoveGroup::all_in(&self.moves)
                .into_iter()
                .map(row)
                .collect(),
        }
    }
}
