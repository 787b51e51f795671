//! A question and its answer, as the versioned JSON that the app saves and the CLI prints.
//!
//! ```
//! use oddments::document::Document;
//!
//! let json = r#"{"format": 1, "puzzle": "chain", "status": "solved",
//!     "question": {"code": "SQccVVHHOOjSAALj"}, "start": "SQccVVHHOOjSAALj",
//!     "moves": ["F", "U'", "U'", "U'", "T'"], "lower_bound": 5, "shortest": true}"#;
//! assert!(Document::from_json(json)?.to_json().contains("lower_bound"));
//! assert!(Document::from_json(&json.replace("T'", "U")).is_err());
//! # Ok::<(), oddments::document::DocumentError>(())
//! ```

mod chain;
mod eggdrop;
mod oddball;
mod summary;
mod tree_json;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
#[doc(hidden)]
pub use {
    chain::{ChainDocument, ChainResult},
    eggdrop::{EggDocument, MOST_DROPS_LISTED},
    oddball::{Finding, OddballDocument},
    summary::{Summary, Tone},
};

use crate::words::shortened;

/// The version of the format that is written, and the newest that is read.
const FORMAT: u64 = 1;

/// The largest file that is opened, in megabytes. The largest that is written takes about 20.
#[doc(hidden)]
pub const DOCUMENT_LIMIT_MB: u64 = 64;

/// Why a text is not a document.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DocumentError {
    /// It is not JSON, or not laid out as a document.
    #[error("It is damaged, or not an Oddments document: {}.", shortened(&.0.to_string(), 200))]
    Damaged(#[from] serde_json::Error),
    /// It has this format number, which is not known here.
    #[error(
        "It is in format {0}, and this version of Oddments reads format {FORMAT}. It may need a newer version."
    )]
    Format(u64),
    /// What it says is false, for this reason.
    #[error("Its contents are wrong. {0}")]
    Wrong(String),
}

impl DocumentError {
    fn wrong(cause: impl ToString) -> Self {
        Self::Wrong(cause.to_string())
    }

    fn mismatch(key: &str) -> Self {
        Self::Wrong(format!(
            "\"{key}\" is missing, or doesn't fit the question."
        ))
    }
}

/// A question with its verified answer. Clones share their contents.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Document {
    #[doc(hidden)]
    Oddball(Arc<OddballDocument>),
    #[doc(hidden)]
    Eggdrop(Arc<EggDocument>),
    #[doc(hidden)]
    Chain(Arc<ChainDocument>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Puzzle {
    Oddball,
    Eggdrop,
    Chain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Solved,
    Impossible,
    UnsatWithStrategies,
    Unknown,
    Unsolved,
    Wrong,
}

impl Document {
    /// Reads a document and verifies its answer.
    pub fn from_json(text: &str) -> Result<Self, DocumentError> {
        #[derive(Deserialize)]
        #[serde(expecting = "a JSON object")]
        struct Version {
            format: u64,
        }
        #[derive(Deserialize)]
        struct Kind {
            puzzle: Puzzle,
        }
        // The version comes first, since nothing else of a newer file can be relied on.
        match serde_json::from_str::<Version>(text)?.format {
            FORMAT => {}
            other => return Err(DocumentError::Format(other)),
        }
        Ok(match serde_json::from_str::<Kind>(text)?.puzzle {
            Puzzle::Oddball => Self::Oddball(oddball::read(serde_json::from_str(text)?)?.into()),
            Puzzle::Eggdrop => Self::Eggdrop(eggdrop::read(&serde_json::from_str(text)?)?.into()),
            Puzzle::Chain => Self::Chain(chain::read(serde_json::from_str(text)?)?.into()),
        })
    }

    /// The document as one line of JSON.
    pub fn to_json(&self) -> String {
        match self {
            Self::Oddball(document) => with_header(Puzzle::Oddball, oddball::write(document)),
            Self::Eggdrop(document) => with_header(Puzzle::Eggdrop, eggdrop::write(document)),
            Self::Chain(document) => with_header(Puzzle::Chain, chain::write(document)),
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Oddball(document) => document.status(),
            Self::Eggdrop(document) => document.status(),
            Self::Chain(document) => document.status(),
        }
    }

    #[doc(hidden)]
    pub fn summary(&self) -> Summary {
        match self {
            Self::Oddball(document) => document.summary(),
            Self::Eggdrop(document) => document.summary(),
            Self::Chain(document) => document.summary(),
        }
    }

    /// A telling file name, without an extension.
    #[doc(hidden)]
    pub fn file_stem(&self) -> String {
        match self {
            Self::Oddball(document) => document.file_stem(),
            Self::Eggdrop(document) => document.file_stem(),
            Self::Chain(document) => format!("chain-{}", document.start),
        }
    }
}

fn with_header<Body: Serialize>(puzzle: Puzzle, body: Body) -> String {
    #[derive(Serialize)]
    struct File<Body> {
        format: u64,
        puzzle: Puzzle,
        #[serde(flatten)]
        body: Body,
    }
    let file = File {
        format: FORMAT,
        puzzle,
        body,
    };
    serde_json::to_string(&file).expect("documents hold only what JSON can express") + "\n"
}
