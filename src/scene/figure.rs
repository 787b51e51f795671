//! A picture for a step of an argument or for a slide, which lays itself out for the room that it
//! is given. A larger figure is put together from smaller ones.

use super::steps::text_size;
use super::{Align, Area, Font, Palette, Picture, Scene, Vec2, vec2};

/// Between the parts of a figure.
const GAP: f32 = 14.0;

pub trait Figure: Send + Sync {
    /// The picture is as wide as the room. It drops detail to stay within the room's height, but
    /// may be shorter or, in a very low room, taller.
    fn draw(&self, canvas: &Canvas) -> Picture<Spot>;

    /// What a screen reader says in its place, if it holds more than the words round it do.
    fn in_words(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub room: Vec2,
    /// The part that was clicked, to be shown close up.
    pub opened: Option<usize>,
    pub palette: &'a Palette,
}

impl<'a> Canvas<'a> {
    pub fn new(room: Vec2, palette: &'a Palette) -> Self {
        Self {
            room,
            opened: None,
            palette,
        }
    }

    /// Whether it has no more width than a phone.
    pub fn is_narrow(&self) -> bool {
        self.room.x < 360.0
    }

    /// `figure` in a `room` of its own, with no empty margin.
    fn part(&self, figure: &impl Figure, room: Vec2) -> Scene {
        let canvas = Self::new(room, self.palette);
        figure.draw(&canvas).scene.trimmed()
    }
}

/// A part of a figure that can be clicked.
pub struct Spot {
    /// What [`Canvas::opened`] then becomes.
    pub opens: Option<usize>,
    /// For screen readers.
    pub name: String,
}

/// One figure over another. The upper may take its `share` of the height, and the lower has the rest.
pub struct Above<Upper, Lower> {
    pub upper: Upper,
    pub share: f32,
    pub lower: Lower,
}

impl<Upper: Figure, Lower: Figure> Figure for Above<Upper, Lower> {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let room = canvas.room;
        let upper = canvas.part(&self.upper, room.with_y(self.share * room.y));
        let top_of_lower = upper.size.y + GAP;
        let lower = canvas.part(&self.lower, room.with_y((room.y - top_of_lower).max(GAP)));

        let mut scene = Scene::new(room.with_y(top_of_lower + lower.size.y));
        for (part, top) in [(upper, 0.0), (lower, top_of_lower)] {
            let left = (room.x - part.size.x) / 2.0;
            scene.place(part, vec2(left, top));
        }
        scene.into()
    }

    fn in_words(&self) -> Option<String> {
        let (upper, lower) = self.upper.in_words().zip(self.lower.in_words())?;
        Some(format!("{upper} {lower}"))
    }
}

/// Two figures side by side. The left one has its `share` of the width.
pub struct Beside<Left, Right> {
    pub left: Left,
    pub share: f32,
    pub right: Right,
}

impl<Left: Figure, Right: Figure> Figure for Beside<Left, Right> {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let room = canvas.room;
        let left_width = self.share * room.x - GAP / 2.0;
        let right_width = room.x - left_width - GAP;
        let left = canvas.part(&self.left, room.with_x(left_width));
        let right = canvas.part(&self.right, room.with_x(right_width));

        let height = left.size.y.max(right.size.y);
        // A part that can't keep to its share makes the whole wider, and covers nothing.
        let left_width = left_width.max(left.size.x);
        let right_width = right_width.max(right.size.x);
        let width = left_width + GAP + right_width;

        let mut scene = Scene::new(vec2(width, height));
        for (part, middle) in [(left, left_width / 2.0), (right, width - right_width / 2.0)] {
            let area = Area::around(vec2(middle, height / 2.0), part.size);
            scene.place(part, area.min);
        }
        scene.into()
    }
}

/// A figure that is laid out small, so that whatever fits it to the room magnifies its text.
pub struct Enlarged<F>(pub F);

impl<F: Figure> Figure for Enlarged<F> {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        const FACTOR: f32 = 1.3;

        canvas.part(&self.0, canvas.room / FACTOR).into()
    }
}

/// A `figure` under a line that names it.
pub struct Named<F> {
    pub name: String,
    pub figure: F,
}

impl<F: Figure> Figure for Named<F> {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        const LINE: f32 = 26.0;

        let room = canvas.room;
        let part = canvas.part(&self.figure, room - vec2(0.0, LINE));
        let mut scene = Scene::new(room.with_y(LINE + part.size.y));
        let font = Font::bold(text_size::TITLE, canvas.palette.ink);
        let middle = vec2(room.x / 2.0, font.size / 2.0);
        scene.fitted_text(middle, Align::Centre, font, &self.name, room.x);

        let left = (room.x - part.size.x) / 2.0;
        scene.place(part, vec2(left, LINE));
        scene.into()
    }
}
