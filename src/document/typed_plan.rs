//! A plan that is still being typed, and can't be read yet.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::document::count::Count;
use crate::document::log::Log;
use crate::document::{DocumentError, Status};
use crate::eggdrop::{Cell, OwnPlan};
use crate::oddball::{Source, Submission, Twists, Variant};
use crate::wording::Summary;
use crate::words::{counted, lines_of};

#[derive(Debug, Clone, PartialEq)]
pub enum TypedPlan {
    Oddball(Submission),
    Eggdrop { building: Cell, text: String },
}

#[derive(Serialize, Deserialize)]
pub struct Body<Asked> {
    status: Status,
    question: Asked,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct OddballAsked {
    text: String,
    /// The lines of the text that the user has left out.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    leave_out: BTreeSet<usize>,
    source: Option<Source>,
    balls: Option<u64>,
    weighings: Option<u32>,
    spare_label: Option<String>,
    #[serde(flatten)]
    variant: Variant,
    #[serde(flatten)]
    twists: Twists,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct EggAsked {
    text: String,
    /// Absent for two.
    eggs: Option<Count>,
    floors: Count,
}

impl TypedPlan {
    pub fn oddball_body(submission: &Submission) -> Body<OddballAsked> {
        let question = OddballAsked {
            text: submission.text.clone(),
            leave_out: submission.leave_out.clone(),
            source: submission.source.clone(),
            balls: submission.balls,
            weighings: submission.at_most,
            spare_label: submission.spare.clone(),
            variant: submission.variant,
            twists: submission.twists,
        };
        Body {
            status: Status::Unsolved,
            question,
        }
    }

    pub fn egg_body(building: Cell, text: &str) -> Body<EggAsked> {
        let question = EggAsked {
            text: text.to_owned(),
            eggs: (building.eggs != OwnPlan::FEWEST_EGGS).then_some(Count(building.eggs)),
            floors: Count(building.floors),
        };
        Body {
            status: Status::Unsolved,
            question,
        }
    }

    pub fn read_oddball(json: &str) -> Result<Self, DocumentError> {
        let Body::<OddballAsked> { question, .. } = serde_json::from_str(json)?;
        Ok(Self::Oddball(Submission {
            text: question.text,
            leave_out: question.leave_out,
            source: question.source,
            balls: question.balls,
            at_most: question.weighings,
            spare: question.spare_label,
            variant: question.variant,
            twists: question.twists,
            numbers_from_zero: false,
        }))
    }

    pub fn read_eggdrop(json: &str) -> Result<Self, DocumentError> {
        let Body::<EggAsked> { question, .. } = serde_json::from_str(json)?;
        Ok(Self::Eggdrop {
            building: Cell {
                eggs: question.eggs.map_or(OwnPlan::FEWEST_EGGS, Count::value),
                floors: question.floors.value(),
            },
            text: question.text,
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let (Self::Oddball(Submission { text, .. }) | Self::Eggdrop { text, .. }) = self;
        lines_of(text)
    }

    pub fn summary(&self) -> Summary {
        let lines = counted(self.lines().count(), "line");
        Summary::new(
            "A plan being written",
            format!("It has {lines}, and has not been checked."),
        )
    }

    pub fn log(&self) -> Log {
        Log {
            columns: &["Line", "Text"],
            // The quotes keep a spreadsheet from taking a line for a formula.
            rows: self.lines().map(|line| vec![format!("“{line}”")]).collect(),
        }
    }
}
