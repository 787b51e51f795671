//! A rectangle.

use glam::{Vec2, vec2};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    /// The top left corner.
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

    pub fn at_origin(size: Vec2) -> Self {
        Self {
            min: Vec2::ZERO,
            size,
        }
    }

    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self {
            min,
            size: max - min,
        }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self {
            min: centre - size / 2.0,
            size,
        }
    }

    /// The smallest area that holds the `points`.
    pub fn holding(points: impl Iterator<Item = Vec2> + Clone) -> Self {
        let min = points.clone().reduce(Vec2::min).unwrap_or_default();
        let max = points.reduce(Vec2::max).unwrap_or_default();
        Self::between(min, max)
    }

    /// The square that a disc fills.
    pub fn of_disc(centre: Vec2, radius: f32) -> Self {
        Self::around(centre, Vec2::splat(2.0 * radius))
    }

    /// The radius of the disc that fills this area, which is taken to be square.
    pub fn radius(self) -> f32 {
        self.size.x / 2.0
    }

    /// The bottom right corner.
    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.min + self.size / 2.0
    }

    pub fn left_centre(self) -> Vec2 {
        vec2(self.min.x, self.centre().y)
    }

    pub fn right_centre(self) -> Vec2 {
        vec2(self.max().x, self.centre().y)
    }

    /// Larger by `margin` on every side.
    #[must_use]
    pub fn expanded(self, margin: f32) -> Self {
        Self::between(self.min - margin, self.max() + margin)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max()).all()
    }

    pub fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max()).all() && self.max().cmpge(other.min).all()
    }
}
