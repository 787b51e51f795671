//! The main pictures of a document, each alone, at the step in view.

pub(super) mod chain;
pub(super) mod eggdrop;
pub(super) mod oddball;

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::error::ExportError;
use super::{png, svg};
use crate::document::{Content, Document, OwnWork, Status, View};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Area, Canvas, Font, Palette, Scene, Vec2, vec2};
use crate::why::Argument;
use crate::wording::Things;

/// A picture goes on slides and paper, so it is light whatever the window's theme.
pub(super) const PALETTE: &Palette = &Palette::PAPER;
/// The width of a picture that can have any.
const WIDTH: f32 = 640.0;
const NARROWEST: f32 = 280.0;
const MARGIN: f32 = 12.0;
const TITLE: Font = Font::bold(text_size::HEADING, PALETTE.ink);
const KEY: Font = Font::regular(text_size::BODY, PALETTE.muted);

/// A picture that is not drawn until it is wanted, since that can take a moment.
#[derive(Clone)]
pub struct Picture {
    /// In lower case, as in "Copy the tree".
    pub name: &'static str,
    /// These two stand over the picture, and the `key` under it, so that it can be shown alone.
    rules: String,
    title: String,
    key: String,
    draw: Arc<dyn Fn(&Palette) -> Scene + Send + Sync>,
}

impl Picture {
    pub fn new(
        name: &'static str,
        title: impl Into<String>,
        draw: impl Fn(&Palette) -> Scene + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            rules: String::new(),
            title: title.into(),
            key: String::new(),
            draw: Arc::new(draw),
        }
    }

    #[must_use]
    pub fn with_key(self, key: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            ..self
        }
    }

    /// The main one comes first.
    pub fn all_of(document: &Document) -> Vec<Self> {
        let mut pictures = Self::without_rules(document);
        if let Content::Oddball(answer) = &document.content {
            let rules = answer.posed_if_unusual();
            for picture in &mut pictures {
                picture.rules = rules.clone();
            }
        }
        pictures
    }

    fn without_rules(document: &Document) -> Vec<Self> {
        let view = &document.view;
        if shows_its_argument(document) {
            let title = document.summary().headline;
            let document = document.clone();
            return vec![Self::new("figure", title, move |palette| {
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
        let picture = (self.draw)(PALETTE);
        let width = picture.size.x.max(NARROWEST);
        let words = |words, font| Scene::paragraph(&things.in_place_of_balls(words), font, width);
        let gap = || Scene::new(vec2(width, MARGIN / 2.0));

        let mut parts = Vec::new();
        if !self.rules.is_empty() {
            parts.extend([words(&self.rules, KEY), gap()]);
        }
        parts.extend([words(&self.title, TITLE), gap(), picture]);
        if !self.key.is_empty() {
            parts.extend([gap(), words(&self.key, KEY)]);
        }
        let mut scene = on_white(Scene::stacked(parts));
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
        Content::Oddball(answer) => {
            (answer.is_built() && (is_in_why || answer.played().is_none()))
                || answer.status() == Status::Impossible
        }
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
    let Some(step) = steps.get(step_of(&document.view)).or(steps.last()) else {
        return Scene::default();
    };
    let heading = Font::bold(text_size::TITLE, palette.ink);
    Scene::stacked([
        Scene::paragraph(&step.heading, heading, WIDTH),
        Scene::new(vec2(WIDTH, MARGIN)),
        step.figure.draw(&Canvas::new(ROOM, palette)).scene,
        Scene::new(vec2(WIDTH, MARGIN)),
        Scene::paragraph(&step.caption, KEY, WIDTH),
    ])
}

fn step_of(view: &View) -> usize {
    view.step
        .map_or(0, |step| step.try_into().unwrap_or(usize::MAX))
}

/// How many of a game's `turns` are in view. With no step chosen, they all are.
fn turns_in_view(view: &View, turns: usize) -> usize {
    view.step.map_or(turns, |_| step_of(view).min(turns))
}

#[cfg(test)]
mod tests;
