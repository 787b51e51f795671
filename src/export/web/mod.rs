//! A solution as one web page that anyone can step through.
//!
//! The page is a gamebook: a list of frames, each with a picture, a caption and links to other
//! frames. It is whole without its script, which a phone's preview of a file won't run. The script
//! only hides the other frames and adds the keys.

mod argument;
mod chain;
mod eggdrop;
mod html;
mod oddball;
mod sketch;

use std::sync::Arc;

use super::error::ExportError;
use super::picture::{on_white, shows_its_argument};
use crate::document::{Content, Document};
use crate::scene::Scene;
use crate::why::Argument;
use crate::wording::{Summary, Things};

/// This lets in 363 balls and 1,000 floors.
const MOST_ENDINGS: u64 = 1100;
/// The width of the pictures, which a phone of 360 pixels shows at their true size.
const WIDTH: f32 = 336.0;
/// The ids of the frames that state the puzzle and its answer.
const OPENING: &str = "puzzle";
const ANSWER: &str = "answer";

pub struct WebPage {
    title: String,
    /// The first is shown when the page opens.
    frames: Vec<Frame>,
}

#[derive(Default)]
struct Frame {
    id: String,
    heading: String,
    picture: Option<Drawing>,
    /// What has happened, and what to do, as paragraphs.
    caption: Vec<String>,
    links: Vec<Link>,
    kind: Kind,
    /// The outcomes that lead here, in order.
    so_far: Vec<String>,
    /// What the marks in the picture mean.
    key: Option<&'static str>,
    /// The id of the frame that leads here.
    back: Option<String>,
    /// To the list that it belongs to.
    to_its_list: Option<Link>,
}

/// What a frame's links are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    /// Ways to read on.
    #[default]
    Onward,
    /// The outcomes of a weighing or a drop, of which the reader reports one.
    Question,
    /// The endings or steps of a plan.
    List,
}

/// A frame's picture is drawn only when it is written, since all of them together can be large.
#[derive(Clone)]
struct Drawing {
    /// What a screen reader says in its place.
    description: String,
    draw: Arc<dyn Fn() -> Scene + Send + Sync>,
}

impl Drawing {
    fn new(
        description: impl Into<String>,
        draw: impl Fn() -> Scene + Send + Sync + 'static,
    ) -> Self {
        Self {
            description: description.into(),
            draw: Arc::new(draw),
        }
    }
}

#[derive(Clone)]
struct Link {
    label: String,
    /// The id of a frame. `None` for an outcome that can't happen.
    to: Option<String>,
    /// How a user's plan fails there.
    fault: Option<String>,
}

impl Link {
    fn new(label: impl Into<String>, to: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            to: Some(to.into()),
            fault: None,
        }
    }
}

/// The frames of a plan, a solution or an argument.
struct Walk {
    /// The links that the answer has to it. The first leads to its first frame.
    invitations: Vec<Link>,
    frames: Vec<Frame>,
    list: Frame,
}

impl Frame {
    fn list(id: &str, heading: &str, note: &str, links: Vec<Link>) -> Self {
        Self {
            id: id.to_owned(),
            heading: heading.to_owned(),
            caption: vec![note.to_owned()],
            links,
            kind: Kind::List,
            back: Some(ANSWER.to_owned()),
            ..Self::default()
        }
    }

    fn list_of_steps(id: &str, links: Vec<Link>) -> Self {
        Self::list(id, "All the steps", "Choose a step to go there.", links)
    }
}

/// A puzzle as the first two frames state it.
struct Opening {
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
        Ok(Self {
            title: document.title(),
            frames: joined(opening, walks),
        })
    }

    pub fn screen_count(&self) -> usize {
        self.frames.len()
    }

    /// The first frame after the answer, roughly as a browser shows it.
    pub fn sample(&self, things: Things) -> Scene {
        let mut scene = on_white(sketch::of(&self.frames[2]));
        scene.reword(things);
        scene
    }
}

fn joined(opening: Opening, walks: Vec<Walk>) -> Vec<Frame> {
    let puzzle = Frame {
        id: OPENING.to_owned(),
        heading: "The puzzle".to_owned(),
        picture: Some(opening.picture.clone()),
        caption: vec![opening.posed],
        links: vec![Link::new("Show the answer", ANSWER)],
        ..Frame::default()
    };

    let to_the_list = |walk: &Walk| Link::new(&walk.list.heading, &walk.list.id);
    let badge = opening.summary.badge;
    let answer = Frame {
        id: ANSWER.to_owned(),
        heading: opening.summary.headline,
        picture: Some(opening.picture),
        caption: Vec::from_iter(badge.map(|badge| format!("{}.", badge.in_words()))),
        links: walks.iter().flat_map(|it| it.invitations.clone()).collect(),
        back: Some(OPENING.to_owned()),
        to_its_list: walks.first().map(to_the_list),
        ..Frame::default()
    };

    let mut frames = vec![puzzle, answer];
    for mut walk in walks {
        let link = to_the_list(&walk);
        for frame in &mut walk.frames {
            frame.to_its_list = Some(link.clone());
        }
        walk.frames[0].back = Some(ANSWER.to_owned());
        frames.extend(walk.frames.into_iter().chain([walk.list]));
    }
    frames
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
