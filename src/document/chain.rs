//! A chain position and its solution, if it has one.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{DocumentError, Status, Summary, Tone};
use crate::chain::{MAX_MOVES, Marbles, Move, MoveGroup, MovesError, Position, Solution};
use crate::words::counted;

#[derive(Debug, Clone, PartialEq)]
pub enum ChainResult {
    /// A solution whose bound was proven in this run.
    Solved(Solution),
    /// A solution from a file. Its moves were replayed, but its bound is only the file's word.
    Recorded(Solution),
    /// A search ended with no solution.
    Unknown,
    /// No search was made.
    Unsolved,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ChainDocument {
    pub start: Position,
    pub result: ChainResult,
    pub marbles: Marbles,
}

impl ChainResult {
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) | Self::Recorded(solution) => Some(solution),
            Self::Unknown | Self::Unsolved => None,
        }
    }
}

impl ChainDocument {
    pub fn solution(&self) -> Option<&Solution> {
        self.result.solution()
    }

    pub(crate) fn status(&self) -> Status {
        match self.result {
            ChainResult::Solved(_) | ChainResult::Recorded(_) => Status::Solved,
            ChainResult::Unknown => Status::Unknown,
            ChainResult::Unsolved => Status::Unsolved,
        }
    }

    pub fn summary(&self) -> Summary {
        let solution = match (self.solution(), self.status()) {
            _ if self.start.is_solved() => {
                return Summary::new(
                    "Solved",
                    "The rings are linked, and each colour is in one run.",
                );
            }
            (Some(solution), _) => solution,
            (None, Status::Unknown) => return Summary::new("No solution yet", GAVE_UP),
            (None, _) => {
                let groups = self.start.groups();
                return Summary::new(
                    "Not solved yet",
                    format!("{groups} colour groups. A solved puzzle has 6, on two linked rings."),
                );
            }
        };
        let (length, bound) = (solution.moves().len(), solution.lower_bound());
        let twists = solution
            .moves()
            .iter()
            .filter(|step| step.ring().is_none())
            .count();
        let parts = format!(
            "{} and {}, in {}.",
            counted(twists as u64, "quarter twist"),
            counted((length - twists) as u64, "slide"),
            counted(MoveGroup::all_in(solution.moves()).len() as u64, "step")
        );
        let (tone, badge, claim) = match (&self.result, solution.is_shortest()) {
            (ChainResult::Recorded(_), true) => (
                Tone::Neutral,
                "Moves replayed",
                "Recorded in the file: no solution is shorter.".to_owned(),
            ),
            (ChainResult::Recorded(_), false) => (
                Tone::Neutral,
                "Moves replayed",
                format!("Recorded in the file: at least {bound} are needed."),
            ),
            (_, true) => (
                Tone::Good,
                "Proven shortest",
                format!(
                    "No solution has {} or fewer.",
                    counted(length as u64 - 1, "move")
                ),
            ),
            (_, false) => (
                Tone::Neutral,
                "Moves replayed",
                format!("The fewest possible is between {bound} and {length}."),
            ),
        };
        Summary::new(
            format!("Solved in {}", counted(length as u64, "move")),
            format!("{parts} {claim}"),
        )
        .badge(tone, badge)
    }
}

const GAVE_UP: &str = "The search ended before it found one. Give it more time.";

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
    colours: Option<Marbles>,
}

pub fn write(document: &ChainDocument) -> Body {
    let (solution, code) = (document.solution(), document.start.to_string());
    Body {
        status: document.status(),
        question: Asked {
            code: code.clone(),
            colours: Some(document.marbles.clone()).filter(|own| *own != Marbles::default()),
        },
        reason: (document.result == ChainResult::Unknown).then(|| GAVE_UP.to_owned()),
        start: code,
        moves: solution.map(|solution| solution.moves().to_vec()),
        lower_bound: solution.map(Solution::lower_bound),
        shortest: solution.map(Solution::is_shortest),
    }
}

pub fn read(body: Body) -> Result<ChainDocument, DocumentError> {
    let start: Position = body.question.code.parse().map_err(DocumentError::wrong)?;
    if body.start.parse() != Ok(start) {
        return Err(DocumentError::mismatch("start"));
    }
    let result = match (body.status, body.moves) {
        (Status::Solved, Some(moves)) if moves.len() > MAX_MOVES => {
            return Err(DocumentError::wrong(MovesError::TooMany));
        }
        (Status::Solved, Some(moves)) => {
            let solution = Solution::replayed(start, moves, body.lower_bound.unwrap_or(0))
                .map_err(DocumentError::wrong)?;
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
