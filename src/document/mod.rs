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
mod count;
mod eggdrop;
mod error;
mod file;
mod log;
mod oddball;
mod own_work;
mod status;
mod typed_plan;
mod view;

use std::sync::Arc;

use crate::control::Control;
use crate::wording::Summary;

pub(crate) use chain::{ChainDocument, ChainEntry, ChainGame, ChainResult};
pub(crate) use eggdrop::{EggDocument, EggError, EggGame, MOST_DROPS_LISTED};
pub use error::DocumentError;
pub(crate) use oddball::{Finding, OddballDocument, OddballGame};
pub(crate) use own_work::OwnWork;
pub(crate) use status::Status;
pub(crate) use typed_plan::TypedPlan;
pub(crate) use view::View;

/// A question with its answer is in the first format, which every release reads.
const FIRST_FORMAT: u64 = 1;
/// Adds the `kind` key, the kinds of document that it names, and the harder oddball variants.
const NEWEST_FORMAT: u64 = 2;

/// The largest file that is opened, in megabytes. The largest document written is about 40 MB.
pub(crate) const DOCUMENT_LIMIT_MB: u64 = 64;

/// A question with its verified answer, or a game that has been replayed. Clones share their
/// contents.
#[derive(Debug, Clone, PartialEq)]
pub struct Document {
    pub(crate) content: Content,
    pub(crate) view: View,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Content {
    Oddball(Arc<OddballDocument>),
    Eggdrop(Arc<EggDocument>),
    Chain(Arc<ChainDocument>),
    OwnWork(Arc<OwnWork>),
}

impl From<OddballDocument> for Content {
    fn from(document: OddballDocument) -> Self {
        Self::Oddball(document.into())
    }
}

impl From<EggDocument> for Content {
    fn from(document: EggDocument) -> Self {
        Self::Eggdrop(document.into())
    }
}

impl From<ChainDocument> for Content {
    fn from(document: ChainDocument) -> Self {
        Self::Chain(document.into())
    }
}

impl From<OwnWork> for Content {
    fn from(document: OwnWork) -> Self {
        Self::OwnWork(document.into())
    }
}

impl Document {
    /// What it is about. That of an answer doesn't give the answer away.
    pub(crate) fn title(&self) -> String {
        match &self.content {
            Content::Oddball(answer) => answer.task_title(),
            Content::Eggdrop(answer) => crate::wording::eggdrop::rules::title(&answer.given()),
            Content::Chain(_) => crate::wording::chain::solution::TITLE.to_owned(),
            Content::OwnWork(work) => work.summary().headline,
        }
    }

    /// Reads a document and verifies its answer.
    pub fn from_json(text: &str) -> Result<Self, DocumentError> {
        Self::from_json_under(text, &Control::unlimited())
    }

    /// Verifying may take a search. If `control` stops that, the document claims less.
    pub(crate) fn from_json_under(text: &str, control: &Control) -> Result<Self, DocumentError> {
        file::read(text, &control.for_part())
    }

    /// The document as one line of JSON.
    pub fn to_json(&self) -> String {
        file::write(self)
    }

    pub(crate) fn of(content: impl Into<Content>) -> Self {
        Self {
            content: content.into(),
            view: View::default(),
        }
    }

    #[must_use]
    pub(crate) fn seen_at(self, view: View) -> Self {
        Self { view, ..self }
    }

    pub(crate) fn as_own_work(&self) -> Option<&OwnWork> {
        match &self.content {
            Content::OwnWork(work) => Some(work),
            _ => None,
        }
    }

    pub(crate) fn status(&self) -> Status {
        match &self.content {
            Content::Oddball(document) => document.status(),
            Content::Eggdrop(document) => document.status(),
            Content::Chain(document) => document.status(),
            Content::OwnWork(work) => work.status(),
        }
    }

    pub(crate) fn summary(&self) -> Summary {
        match &self.content {
            Content::Oddball(document) => document.summary(),
            Content::Eggdrop(document) => document.summary(),
            Content::Chain(document) => document.summary(),
            Content::OwnWork(work) => work.summary(),
        }
    }

    /// A file name that describes the question, without an extension.
    pub(crate) fn file_stem(&self) -> String {
        match &self.content {
            Content::Oddball(document) => document.file_stem(),
            Content::Eggdrop(document) => document.file_stem(),
            Content::Chain(document) => format!("chain-{}", document.start),
            Content::OwnWork(work) => work.file_stem(),
        }
    }
}
