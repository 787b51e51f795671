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
//!
//! [`Document::from_oddball`], [`Document::from_eggdrop`] and [`Document::from_chain`] make one
//! from a solver's answer, and each shows how to get the answer back.

mod answers;
mod chain;
mod eggdrop;
mod error;
mod oddball;
mod status;
mod summary;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use error::DocumentError;
pub(crate) use status::Status;

pub(crate) use {
    chain::{ChainDocument, ChainResult},
    eggdrop::{EggDocument, MOST_DROPS_LISTED},
    oddball::{Finding, OddballDocument, Slip},
    summary::{Badge, Summary, Tone},
};

/// The format version that is written. No other version is read.
const FORMAT: u64 = 1;

/// The largest file that is opened, in megabytes. The largest document written is about 20 MB.
pub(crate) const DOCUMENT_LIMIT_MB: u64 = 64;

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

        // The version is checked first, since nothing else in a newer file can be relied on.
        let Version { format } = serde_json::from_str(text)?;
        if format != FORMAT {
            return Err(DocumentError::Format(format));
        }

        let Kind { puzzle } = serde_json::from_str(text)?;
        Ok(match puzzle {
            Puzzle::Oddball => Self::Oddball(oddball::read(text)?.into()),
            Puzzle::Eggdrop => Self::Eggdrop(eggdrop::read(text)?.into()),
            Puzzle::Chain => Self::Chain(chain::read(text)?.into()),
        })
    }

    /// The document as one line of JSON.
    pub fn to_json(&self) -> String {
        match self {
            Self::Oddball(document) => with_header(Puzzle::Oddball, oddball::body_of(document)),
            Self::Eggdrop(document) => with_header(Puzzle::Eggdrop, eggdrop::body_of(document)),
            Self::Chain(document) => with_header(Puzzle::Chain, chain::body_of(document)),
        }
    }

    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Oddball(document) => document.status(),
            Self::Eggdrop(document) => document.status(),
            Self::Chain(document) => document.status(),
        }
    }

    pub(crate) fn summary(&self) -> Summary {
        match self {
            Self::Oddball(document) => document.summary(),
            Self::Eggdrop(document) => document.summary(),
            Self::Chain(document) => document.summary(),
        }
    }

    /// A file name that describes the question, without an extension.
    pub(crate) fn file_stem(&self) -> String {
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
