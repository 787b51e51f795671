//! The main pictures of a document, each alone, at the step in view.

pub(super) mod chain;
pub(super) mod eggdrop;
pub(super) mod oddball;

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::error::ExportError;
use super::{png, svg};
use crate::document::{Content, Document, OwnWork, View};
use crate::scene::steps::corner;
use crate::scene::{Area, Canvas, Palette, Scene, Vec2, vec2};
use crate::why::Argument;
use crate::wording::Things;

/// A picture goes on slides and paper, so it is light whatever the window's theme.
pub(super) const PALETTE: &Palette = &Palette::PAPER;
/// The width of a picture that can have any.
const WIDTH: f32 = 640.0;
const MARGIN: f32 = 12.0;

/// A picture that is not drawn until it is wanted, since that can take a moment.
#[derive(Clone)]
pub struct Picture {
    /// In lower case, as in "Copy the tree".
    pub name: &'static str,
    draw: Arc<dyn Fn(&Palette) -> Scene + Send + Sync>,
}

impl Picture {
    pub fn new(
        name: &'static str,
        draw: impl Fn(&Palette) -> Scene + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            draw: Arc::new(draw),
        }
    }

    /// The main one comes first.
    pub fn all_of(document: &Document) -> Vec<Self> {
        let view = &document.view;
        if shows_its_argument(document) {
            let document = document.clone();
            return vec![Self::new("figure", move |palette| {
                figure_in_view(&document, palette)
            })];
        }
        match &document.content {
            Content::Oddball(answer) => oddball::of_plan(answer, view),
            Content::Eggdrop(answer) => eggdrop::of_plan(answer, view),
            Content::Chain(answer) => vec![chain::of_solution(answer, view)],
            Content::OwnWork(work) => Vec::from_iter(match &**work {
                OwnWork::OddballGame(game) => Some(oddball::of_game(game, view)),
                OwnWork::Results(deduction) => oddball::of_results(deduction),
                OwnWork::EggGame(game) => Some(eggdrop::of_game(game, view)),
                OwnWork::ChainGame(game) => Some(chain::of_game(game, view)),
                OwnWork::ChainEntry(entry) => Some(chain::of_entry(entry)),
                OwnWork::TypedPlan(_) => None,
            }),
        }
    }

    pub fn draw(&self, things: Things) -> Scene {
        let mut scene = on_white((self.draw)(PALETTE));
        scene.reword(things);
        scene
    }

    /// It as the pixels of its PNG.
    pub fn paint(&self, things: Things) -> Result<Pixmap, ExportError> {
        png::paint(&self.draw(things), svg::PIXELS_PER_UNIT)
    }
}

/// `picture` on a white ground, with a narrow margin.
pub(super) fn on_white(picture: Scene) -> Scene {
    let mut scene = Scene::new((picture.size + 2.0 * MARGIN).ceil());
    scene.fill(Area::at_origin(scene.size), corner::SQUARE, PALETTE.card);
    scene.place(picture, Vec2::splat(MARGIN));
    scene
}

/// Whether the argument is in view: in Why, or in the place of a plan where there is none.
pub(super) fn shows_its_argument(document: &Document) -> bool {
    let is_in_why = document.view.is_in_mode(View::WHY);
    match &document.content {
        Content::Oddball(answer) => answer.is_built() && (is_in_why || answer.played().is_none()),
        Content::Eggdrop(answer) => {
            answer.own.is_none() && (is_in_why || answer.strategy().is_none())
        }
        Content::Chain(_) | Content::OwnWork(_) => false,
    }
}

fn figure_in_view(document: &Document, palette: &Palette) -> Scene {
    const ROOM: Vec2 = vec2(WIDTH, 420.0);

    let steps = Argument::of(document)
        .map(|argument| argument.steps)
        .unwrap_or_default();
    let step = steps.get(step_of(&document.view)).or(steps.last());
    step.map(|step| step.figure.draw(&Canvas::new(ROOM, palette)).scene)
        .unwrap_or_default()
}

fn step_of(view: &View) -> usize {
    view.step
        .map_or(0, |step| step.try_into().unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests;
