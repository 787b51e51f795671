//! A solution as one web page that anyone can step through.
//!
//! The page is a list of frames, each with a picture, a caption and labelled links to other frames.
//! Every frame is written out, so the page's script only shows one at a time, and solves nothing.

mod argument;
mod chain;
mod eggdrop;
mod html;
mod oddball;

use super::error::ExportError;
use super::picture::{on_white, shows_its_argument};
use crate::document::{Content, Document};
use crate::scene::Scene;
use crate::why::Argument;
use crate::wording::{Summary, Things};

/// This lets in 363 balls and 1,000 floors.
const MOST_ENDINGS: u64 = 1100;
/// The width of the pictures. A phone shows them nearly at this size.
const WIDTH: f32 = 380.0;
/// The id of the frame that states the puzzle.
const OPENING: &str = "puzzle";

pub struct WebPage {
    title: String,
    /// The first is shown when the page opens.
    frames: Vec<Frame>,
    /// Lists of links that stand under every frame.
    indexes: Vec<Index>,
}

struct Frame {
    id: String,
    heading: String,
    /// What has happened, and what to do, as paragraphs.
    caption: Vec<String>,
    /// It shows nothing that the caption doesn't say, or it is read out itself.
    picture: Drawing,
    links: Vec<Link>,
    /// The id of the frame that leads here.
    back: Option<String>,
}

/// A frame's picture is drawn only when it is written, since all of them together can be large.
struct Drawing {
    /// What a screen reader says in its place.
    description: String,
    draw: Box<dyn Fn() -> Scene + Send + Sync>,
}

impl Drawing {
    fn new(
        description: impl Into<String>,
        draw: impl Fn() -> Scene + Send + Sync + 'static,
    ) -> Self {
        Self {
            description: description.into(),
            draw: Box::new(draw),
        }
    }
}

struct Link {
    label: String,
    /// The id of a frame. `None` for an outcome that can't happen.
    to: Option<String>,
}

impl Link {
    fn new(label: impl Into<String>, to: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            to: Some(to.into()),
        }
    }
}

struct Index {
    title: &'static str,
    note: &'static str,
    links: Vec<Link>,
}

/// The frames of a plan or a solution. The first is where it starts.
struct Walk {
    /// The label of the link that leads to it.
    invitation: &'static str,
    frames: Vec<Frame>,
    index: Index,
}

/// A puzzle as the opening frame states it.
struct Opening {
    title: String,
    posed: String,
    summary: Summary,
    picture: Drawing,
}

impl WebPage {
    /// It has the plan and the argument, if the document has both. If the argument is in view, that
    /// comes first, and a plan that is too large is left out and not refused.
    pub fn of(document: &Document) -> Result<Self, ExportError> {
        let (opening, plan) = match &document.content {
            Content::Oddball(answer) => (oddball::opening(answer), oddball::walk(answer)),
            Content::Eggdrop(answer) => (eggdrop::opening(answer), eggdrop::walk(answer)),
            Content::Chain(answer) => (chain::opening(answer), chain::walk(answer)),
            Content::OwnWork(work) => {
                let own = work
                    .as_chain_solution()
                    .ok_or(ExportError::NothingToStepThrough)?;
                return Self::of(&Document::of(own));
            }
        };
        let why = || Argument::of(document).map(argument::walk);
        let walks = if shows_its_argument(document) {
            [why(), plan.ok().flatten()]
        } else {
            [plan?, why()]
        };

        let walks: Vec<Walk> = walks.into_iter().flatten().collect();
        if walks.is_empty() {
            return Err(ExportError::NothingToStepThrough);
        }
        Ok(Self::joining(opening, walks))
    }

    fn joining(opening: Opening, walks: Vec<Walk>) -> Self {
        let Summary {
            headline, badge, ..
        } = &opening.summary;
        let checked = badge.as_ref().map(|badge| format!(" ({})", badge.phrase));
        let first = Frame {
            id: OPENING.to_owned(),
            heading: "The puzzle".to_owned(),
            caption: vec![
                opening.posed,
                format!("{headline}{}.", checked.unwrap_or_default()),
            ],
            picture: opening.picture,
            links: walks
                .iter()
                .map(|walk| Link::new(walk.invitation, &walk.frames[0].id))
                .collect(),
            back: None,
        };

        let mut page = Self {
            title: opening.title,
            frames: vec![first],
            indexes: Vec::new(),
        };
        for mut walk in walks {
            walk.frames[0].back = Some(OPENING.to_owned());
            page.frames.append(&mut walk.frames);
            page.indexes.push(walk.index);
        }
        page
    }

    pub fn screen_count(&self) -> usize {
        self.frames.len()
    }

    /// The first frame after the opening, roughly as a browser shows it.
    pub fn sample(&self, things: Things) -> Scene {
        let mut scene = on_white(html::sketch(&self.frames[1]));
        scene.reword(things);
        scene
    }
}

/// Refuses a plan with so many `endings` that its page would be too large for a phone.
fn check_endings(endings: u128) -> Result<(), ExportError> {
    if endings > MOST_ENDINGS.into() {
        return Err(ExportError::TooManyEndings {
            endings,
            most: MOST_ENDINGS,
        });
    }
    Ok(())
}

#[cfg(test)]
mod tests;
