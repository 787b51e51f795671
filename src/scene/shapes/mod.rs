//! The shapes, and a scene made of them.

mod weighed;

pub use weighed::Weighed;

use std::f32::consts::TAU;

use glam::Vec2;

use super::area::Area;
use super::colour::Rgb;
use super::mesh::Mesh;
use super::steps::text_size;
use super::text::{Align, Font};
use crate::wording::Things;

/// The pen of a line or an outline.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub colour: Rgb,
}

impl Stroke {
    pub const fn new(width: f32, colour: Rgb) -> Self {
        Self { width, colour }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// A rectangle with round corners. With a radius of half its size, it is a disc.
    Box {
        area: Area,
        radius: f32,
        fill: Rgb,
        outline: Option<Stroke>,
    },
    Mesh(Mesh),
    /// A thick line with flat ends.
    Band {
        points: Vec<Vec2>,
        stroke: Stroke,
    },
    /// A line with round ends.
    Line {
        points: Vec<Vec2>,
        stroke: Stroke,
    },
    /// It must be convex.
    Polygon {
        corners: Vec<Vec2>,
        fill: Rgb,
    },
    /// It is painted as its parts.
    Weighed(Weighed),
    /// One line of text, centred vertically on `at`.
    Text {
        at: Vec2,
        text: String,
        align: Align,
        font: Font,
    },
}

impl Shape {
    /// The smallest area that holds it.
    pub fn bounds(&self) -> Area {
        let round = |points: &[Vec2]| Area::holding(points.iter().copied());
        match self {
            Self::Box { area, .. } => *area,
            Self::Mesh(mesh) => mesh.bounds(),
            Self::Line { points, stroke } | Self::Band { points, stroke } => {
                round(points).expanded(stroke.width / 2.0)
            }
            Self::Polygon { corners, .. } => round(corners),
            Self::Weighed(thing) => Area::of_disc(thing.centre, thing.radius),
            Self::Text {
                at,
                text,
                align,
                font,
            } => {
                let size = Vec2::new(font.width(text), font.size);
                let to_centre = match align {
                    Align::Left => size.x / 2.0,
                    Align::Centre => 0.0,
                    Align::Right => -size.x / 2.0,
                };
                Area::around(*at + Vec2::X * to_centre, size)
            }
        }
    }

    fn shift(&mut self, offset: Vec2) {
        let points: &mut [Vec2] = match self {
            Self::Box { area, .. } => std::slice::from_mut(&mut area.min),
            Self::Mesh(mesh) => return mesh.shift(offset),
            Self::Text { at, .. } => std::slice::from_mut(at),
            Self::Line { points, .. } | Self::Band { points, .. } => points,
            Self::Polygon { corners, .. } => corners,
            Self::Weighed(thing) => std::slice::from_mut(&mut thing.centre),
        };
        for point in points {
            *point += offset;
        }
    }
}

/// Shapes in painting order, with the origin at the top left.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    pub size: Vec2,
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn new(size: Vec2) -> Self {
        Self {
            size,
            shapes: Vec::new(),
        }
    }

    /// The `scenes` one under the other.
    pub fn stacked(scenes: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        for scene in scenes {
            let top = stack.size.with_x(0.0);
            stack.size = stack.size.max(top + scene.size);
            stack.place(scene, top);
        }
        stack
    }

    /// `words` in as many lines of `width` as they need.
    pub fn paragraph(words: &str, font: Font, width: f32) -> Self {
        let mut scene = Self::new(Vec2::new(width, font.line_pitch()));
        let start = Vec2::new(0.0, font.line_pitch() / 2.0);
        scene.size.y += scene.wrapped_text(start, Align::Left, font, words, width);
        scene
    }

    /// The smallest area that holds its shapes.
    pub fn bounds(&self) -> Area {
        let areas = self.shapes.iter().map(Shape::bounds);
        Area::holding(areas.flat_map(|area| [area.min, area.max()]))
    }

    /// Each line of text, with its font, in painting order.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Font)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, font, .. } => Some((text.as_str(), *font)),
            _ => None,
        })
    }

    /// The same shapes with no empty margin round them.
    #[must_use]
    pub fn trimmed(self) -> Self {
        let bounds = self.bounds();
        let mut trimmed = Self::new(bounds.size);
        trimmed.place(self, -bounds.min);
        trimmed
    }

    pub fn fill(&mut self, area: Area, radius: f32, fill: Rgb) {
        self.shapes.push(Shape::Box {
            area,
            radius,
            fill,
            outline: None,
        });
    }

    pub fn outlined(&mut self, area: Area, radius: f32, fill: Rgb, outline: Stroke) {
        self.shapes.push(Shape::Box {
            area,
            radius,
            fill,
            outline: Some(outline),
        });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, fill: Rgb) {
        self.fill(Area::of_disc(centre, radius), radius, fill);
    }

    pub fn outlined_disc(&mut self, centre: Vec2, radius: f32, fill: Rgb, outline: Stroke) {
        self.outlined(Area::of_disc(centre, radius), radius, fill, outline);
    }

    pub fn band(&mut self, points: Vec<Vec2>, stroke: Stroke) {
        self.shapes.push(Shape::Band { points, stroke });
    }

    pub fn polygon(&mut self, corners: impl Into<Vec<Vec2>>, fill: Rgb) {
        let corners = corners.into();
        self.shapes.push(Shape::Polygon { corners, fill });
    }

    /// `radii` are half its width and half its height.
    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, fill: Rgb) {
        const CORNERS: u8 = 16;

        let angles = (0..CORNERS).map(|corner| TAU * f32::from(corner) / f32::from(CORNERS));
        let corners = angles.map(|angle| centre + radii * Vec2::from_angle(angle));
        self.polygon(Vec::from_iter(corners), fill);
    }

    pub fn line(&mut self, points: impl Into<Vec<Vec2>>, stroke: Stroke) {
        let points = points.into();
        self.shapes.push(Shape::Line { points, stroke });
    }

    pub fn text(&mut self, at: Vec2, align: Align, font: Font, text: impl Into<String>) {
        self.shapes.push(Shape::Text {
            at,
            text: text.into(),
            align,
            font,
        });
    }

    /// Text that is made smaller if it would be wider than `width`.
    pub fn fitted_text(&mut self, at: Vec2, align: Align, font: Font, text: &str, width: f32) {
        if !text.is_empty() {
            self.text(at, align, font.shrunk_to(text, width), text);
        }
    }

    /// Text in the middle of `area`, made smaller if it would leave less than `spare` of its width.
    pub fn text_within(&mut self, area: Area, font: Font, text: &str, spare: f32) {
        let width = area.size.x - spare;
        self.fitted_text(area.centre(), Align::Centre, font, text, width);
    }

    /// Text in lines of at most `width`. Returns how far the last is below the first, which is `at`.
    pub fn wrapped_text(
        &mut self,
        at: Vec2,
        align: Align,
        font: Font,
        text: &str,
        width: f32,
    ) -> f32 {
        let mut drop = 0.0;
        let lines = font.wrap(text.split(' '), width, usize::MAX);
        for (index, line) in lines.iter().enumerate() {
            drop = index as f32 * font.line_pitch();
            self.fitted_text(at + Vec2::Y * drop, align, font, line, width);
        }
        drop
    }

    /// Text that is made smaller as long as it stays easy to read, and is otherwise wrapped. Returns
    /// how far its last line is below its first.
    pub fn legible_text(
        &mut self,
        at: Vec2,
        align: Align,
        font: Font,
        text: &str,
        width: f32,
    ) -> f32 {
        if font.is_legible_in(text, width) {
            self.fitted_text(at, align, font, text, width);
            return 0.0;
        }
        let size = font.size.min(text_size::BODY);
        self.wrapped_text(at, align, Font { size, ..font }, text, width)
    }

    /// Has all its text speak of `things`, and its balls look like them.
    pub fn reword(&mut self, things: Things) {
        for shape in &mut self.shapes {
            match shape {
                Shape::Text { text, .. } => *text = things.in_place_of_balls(text).into_owned(),
                Shape::Weighed(thing) => thing.looks_like = things,
                _ => {}
            }
        }
    }

    /// Adds `other` on top.
    pub fn append(&mut self, other: Self) {
        self.shapes.extend(other.shapes);
    }

    /// Adds `other` on top, with its origin at `offset`.
    pub fn place(&mut self, mut other: Self, offset: Vec2) {
        for shape in &mut other.shapes {
            shape.shift(offset);
        }
        self.append(other);
    }
}

/// A scene with parts that can be pointed at, each known by a `Key`.
pub struct Picture<Key> {
    pub scene: Scene,
    /// In painting order.
    pub targets: Vec<Target<Key>>,
}

impl<Key> Picture<Key> {
    pub fn new(size: Vec2) -> Self {
        Scene::new(size).into()
    }

    pub fn add_target(&mut self, key: Key, area: Area) {
        self.targets.push(Target { key, area });
    }
}

impl<Key> From<Scene> for Picture<Key> {
    fn from(scene: Scene) -> Self {
        Self {
            scene,
            targets: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Target<Key> {
    pub key: Key,
    pub area: Area,
}
