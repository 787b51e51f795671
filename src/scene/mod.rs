//! Pictures as lists of plain shapes. Each is laid out once, here; the window and the SVG writer
//! only paint them.

pub mod building;
pub mod chain;
pub mod chart;
pub mod filling;
pub mod heat;
mod palette;
pub mod scales;
mod text;
pub mod tree;
pub mod truth_row;

pub use glam::{Vec2, vec2};
pub use palette::{Palette, Rgb};
pub use text::{Align, FONTS, Font, Weight};

/// A rectangle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub size: Vec2,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            min: vec2(x, y),
            size: vec2(width, height),
        }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            size,
        }
    }

    pub fn centre(self) -> Vec2 {
        self.min + self.size / 2.0
    }

    /// Of the disc that fills it.
    pub fn radius(self) -> f32 {
        self.size.x / 2.0
    }

    pub fn max(self) -> Vec2 {
        self.min + self.size
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// With a radius of half its size, a disc.
    Box {
        area: Area,
        radius: f32,
        fill: Rgb,
        outline: Option<(f32, Rgb)>,
    },
    /// A disc shaded as a sphere, by [`Rgb::sphere_shades`].
    Sphere {
        centre: Vec2,
        radius: f32,
        colour: Rgb,
    },
    /// With round ends.
    Line {
        points: Vec<Vec2>,
        width: f32,
        colour: Rgb,
    },
    Triangle {
        corners: [Vec2; 3],
        fill: Rgb,
    },
    /// One line, centred vertically on `at`.
    Text {
        at: Vec2,
        text: String,
        align: Align,
        font: Font,
    },
}

/// Where the light falls on a sphere, as a share of its radius from the centre.
pub const HIGHLIGHT: Vec2 = vec2(-0.35, -0.42);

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

    pub fn fill(&mut self, area: Area, radius: f32, fill: Rgb) {
        self.shapes.push(Shape::Box {
            area,
            radius,
            fill,
            outline: None,
        });
    }

    pub fn outlined(&mut self, area: Area, radius: f32, fill: Rgb, outline: (f32, Rgb)) {
        self.shapes.push(Shape::Box {
            area,
            radius,
            fill,
            outline: Some(outline),
        });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, fill: Rgb, outline: Option<(f32, Rgb)>) {
        self.shapes.push(Shape::Box {
            area: Area::around(centre, Vec2::splat(2.0 * radius)),
            radius,
            fill,
            outline,
        });
    }

    pub fn line(&mut self, points: impl Into<Vec<Vec2>>, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Line {
            points: points.into(),
            width,
            colour,
        });
    }

    pub fn text(&mut self, at: Vec2, align: Align, font: Font, text: impl Into<String>) {
        self.shapes.push(Shape::Text {
            at,
            text: text.into(),
            align,
            font,
        });
    }

    /// Adds `other` with its origin at `offset`.
    pub fn place(&mut self, other: Self, offset: Vec2) {
        self.shapes
            .extend(other.shapes.into_iter().map(|mut shape| {
                match &mut shape {
                    Shape::Box {
                        area: Area { min: point, .. },
                        ..
                    }
                    | Shape::Sphere { centre: point, .. }
                    | Shape::Text { at: point, .. } => *point += offset,
                    Shape::Line { points, .. } => {
                        points.iter_mut().for_each(|point| *point += offset)
                    }
                    Shape::Triangle { corners, .. } => {
                        corners.iter_mut().for_each(|point| *point += offset)
                    }
                }
                shape
            }));
    }
}

/// Round numbers from `low` to `high`, about `wanted` of them, for an axis.
pub fn round_numbers(low: u64, high: u64, wanted: u64) -> impl Iterator<Item = u64> {
    let least = u128::from((high - low) / wanted.max(1)).max(1);
    let unit = 10u128.pow(least.ilog10());
    let step = [1, 2, 5]
        .into_iter()
        .map(|lead| lead * unit)
        .find(|&step| step >= least)
        .unwrap_or(10 * unit);
    (u128::from(low).div_ceil(step)..=u128::from(high) / step)
        .map(move |index| (index * step) as u64)
}

/// A number short enough for an axis: in full up to seven digits, then as `2.5e12`.
pub fn compact(number: u64) -> String {
    if number < 10_000_000 {
        return crate::words::grouped(number);
    }
    let rounded = format!("{:.2e}", number as f64);
    rounded.replace(".00e", "e").replace("0e", "e")
}
