//! A chain position that is not yet fully entered.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::chain::{Colour, Marbles, SLOTS, Shape};
use crate::document::log::Log;
use crate::document::{DocumentError, Status};
use crate::wording::Summary;

#[derive(Debug, Clone, PartialEq)]
pub struct ChainEntry {
    pub shape: Shape,
    pub slots: [Option<Colour>; SLOTS],
    pub marbles: Marbles,
}

#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    /// Each colour's number from 1 to 6, or 0 for a slot that is not painted.
    slots: [usize; SLOTS],
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Asked {
    #[serde(with = "ShapeJson")]
    shape: Shape,
    /// Absent for the usual colours.
    colours: Option<Marbles>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Shape")]
enum ShapeJson {
    #[serde(rename = "linked")]
    Asymmetric,
    #[serde(rename = "nested")]
    Symmetric,
}

impl ChainEntry {
    pub fn body(&self) -> Body {
        Body {
            status: Status::Unsolved,
            question: Asked {
                shape: self.shape,
                colours: self.marbles.if_unusual(),
            },
            slots: self
                .slots
                .map(|slot| slot.map_or(0, |colour| colour.index() + 1)),
        }
    }

    pub fn read(text: &str) -> Result<Self, DocumentError> {
        let body: Body = serde_json::from_str(text)?;
        if body.slots.iter().any(|&number| number > Colour::ALL.len()) {
            return Err(DocumentError::mismatch("slots"));
        }
        Ok(Self {
            shape: body.question.shape,
            slots: body
                .slots
                .map(|number| Some(Colour::ALL[number.checked_sub(1)?])),
            marbles: body.question.colours.unwrap_or_default(),
        })
    }

    pub fn summary(&self) -> Summary {
        let painted = self.slots.iter().flatten().count();
        Summary::new(
            "A Chain Puzzle being entered",
            format!("{painted} of its {SLOTS} marbles are painted."),
        )
    }

    pub fn log(&self) -> Log {
        let row = |(slot, colour): (usize, Option<Colour>)| {
            let ring = format!("{} ring", self.shape.ring_of(slot).name());
            // A word comes first, so that a spreadsheet can't take a user's name for a formula.
            let paint = match colour {
                Some(colour) => format!("painted {}", self.marbles.name(colour)),
                None => "not painted".to_owned(),
            };
            vec![ring, paint]
        };
        Log {
            columns: &["Marble", "Ring", "Colour"],
            rows: self.slots.into_iter().enumerate().map(row).collect(),
        }
    }
}
