//! The keys that every document has, which say how to read the rest.

use serde::{Deserialize, Serialize};
use serde_with::{DefaultOnError, serde_as, skip_serializing_none};

use super::{
    ChainEntry, ChainGame, Content, Document, DocumentError, EggGame, FIRST_FORMAT, NEWEST_FORMAT,
    OddballGame, OwnWork, TypedPlan, View, chain, eggdrop, oddball,
};
use crate::control::Control;
use crate::oddball::Progress;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Puzzle {
    Oddball,
    Eggdrop,
    Chain,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Game,
    Entry,
    Results,
}

pub fn read(text: &str, control: &Control<Progress>) -> Result<Document, DocumentError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Version {
        format: u64,
    }
    #[serde_as]
    #[derive(Deserialize)]
    struct Header {
        puzzle: Puzzle,
        kind: Option<serde::de::IgnoredAny>,
        #[serde(default)]
        #[serde_as(as = "DefaultOnError")]
        view: View,
    }

    // The version is checked first, since nothing else in a newer file can be relied on.
    let Version { format } = serde_json::from_str(text)?;
    if !(FIRST_FORMAT..=NEWEST_FORMAT).contains(&format) {
        return Err(DocumentError::Format(format));
    }

    let Header { puzzle, kind, view } = serde_json::from_str(text)?;
    let document = match puzzle {
        _ if format != FIRST_FORMAT && kind.is_some() => {
            Document::of(read_own_work(puzzle, text, control)?)
        }
        Puzzle::Oddball => Document::of(oddball::read(text, control)?),
        Puzzle::Eggdrop => Document::of(eggdrop::read(text)?),
        Puzzle::Chain => Document::of(chain::read(text)?),
    };
    if format != format_of(&document) {
        return Err(DocumentError::mismatch("format"));
    }
    Ok(document.seen_at(view))
}

/// A document is written in the first format that can hold it.
fn format_of(document: &Document) -> u64 {
    match &document.content {
        Content::OwnWork(_) => NEWEST_FORMAT,
        Content::Oddball(answer) if answer.question.problem.is_harder() => NEWEST_FORMAT,
        Content::Oddball(_) | Content::Eggdrop(_) | Content::Chain(_) => FIRST_FORMAT,
    }
}

fn read_own_work(
    puzzle: Puzzle,
    text: &str,
    control: &Control<Progress>,
) -> Result<OwnWork, DocumentError> {
    #[derive(Deserialize)]
    struct Header {
        kind: Kind,
    }

    let Header { kind } = serde_json::from_str(text)?;
    Ok(match (puzzle, kind) {
        (Puzzle::Oddball, Kind::Game) => OwnWork::OddballGame(OddballGame::read(text)?),
        (Puzzle::Eggdrop, Kind::Game) => OwnWork::EggGame(EggGame::read(text)?),
        (Puzzle::Chain, Kind::Game) => OwnWork::ChainGame(ChainGame::read(text)?),
        (Puzzle::Chain, Kind::Entry) => OwnWork::ChainEntry(ChainEntry::read(text)?),
        (Puzzle::Oddball, Kind::Results) => {
            OwnWork::Results(oddball::results::read(text, control)?)
        }
        (_, Kind::Results) => return Err(DocumentError::mismatch("kind")),
        (Puzzle::Oddball, Kind::Entry) => OwnWork::TypedPlan(TypedPlan::read_oddball(text)?),
        (Puzzle::Eggdrop, Kind::Entry) => OwnWork::TypedPlan(TypedPlan::read_eggdrop(text)?),
    })
}

pub fn write(document: &Document) -> String {
    let view = &document.view;
    let header = |puzzle, kind| Header {
        format: format_of(document),
        puzzle,
        kind,
        view: (!view.is_empty()).then_some(view),
    };
    let of_game = |puzzle| header(puzzle, Some(Kind::Game));
    let of_entry = |puzzle| header(puzzle, Some(Kind::Entry));
    match &document.content {
        Content::Oddball(answer) => header(Puzzle::Oddball, None).before(oddball::body_of(answer)),
        Content::Eggdrop(answer) => header(Puzzle::Eggdrop, None).before(eggdrop::body_of(answer)),
        Content::Chain(answer) => header(Puzzle::Chain, None).before(chain::body_of(answer)),
        Content::OwnWork(work) => match &**work {
            OwnWork::OddballGame(game) => of_game(Puzzle::Oddball).before(game.body()),
            OwnWork::EggGame(game) => of_game(Puzzle::Eggdrop).before(game.body()),
            OwnWork::ChainGame(game) => of_game(Puzzle::Chain).before(game.body()),
            OwnWork::Results(deduction) => header(Puzzle::Oddball, Some(Kind::Results))
                .before(oddball::results::body(deduction)),
            OwnWork::ChainEntry(entry) => of_entry(Puzzle::Chain).before(entry.body()),
            OwnWork::TypedPlan(TypedPlan::Oddball(submission)) => {
                of_entry(Puzzle::Oddball).before(TypedPlan::oddball_body(submission))
            }
            OwnWork::TypedPlan(TypedPlan::Eggdrop { building, text }) => {
                of_entry(Puzzle::Eggdrop).before(TypedPlan::egg_body(*building, text))
            }
        },
    }
}

#[skip_serializing_none]
#[derive(Serialize)]
struct Header<'a> {
    format: u64,
    puzzle: Puzzle,
    kind: Option<Kind>,
    view: Option<&'a View>,
}

impl Header<'_> {
    /// The whole file, as one line.
    fn before<Body: Serialize>(self, body: Body) -> String {
        #[derive(Serialize)]
        struct File<'a, Body> {
            #[serde(flatten)]
            header: Header<'a>,
            #[serde(flatten)]
            body: Body,
        }

        let file = File { header: self, body };
        serde_json::to_string(&file).expect("documents hold only what JSON can express") + "\n"
    }
}
