//! Which part of a tree is in view, and how large.

use egui::Pos2;

use crate::gui::paint::{Placement, to_screen};
use crate::scene::tree::ROW;
use crate::scene::{Area, Vec2, vec2};

const SMALLEST_ZOOM: f32 = 0.4;
const SMALLEST_READABLE_ZOOM: f32 = 0.7;
const LARGEST_ZOOM: f32 = 2.0;
const LARGEST_FITTED_ZOOM: f32 = 1.6;
/// In a view wider than this, a tree at its natural size looks lost.
const ROOMY_WIDTH: f32 = 800.0;
const ZOOM_STEP: f32 = 1.25;
/// The room kept in view above and to the left of a revealed node, where its edge's label is.
const ROOM_BEFORE: Vec2 = vec2(60.0, ROW);
/// The room kept in view below and to the right of a revealed node, where its folding knob is.
const ROOM_AFTER: Vec2 = vec2(24.0, ROW);

pub struct Lens {
    /// The view's size on the screen.
    pub size: Vec2,
    /// The point of the tree at the view's top left corner.
    corner: Vec2,
    zoom: f32,
    /// Whether the user has chosen the zoom.
    is_zoomed: bool,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            size: Vec2::ZERO,
            corner: Vec2::ZERO,
            zoom: 1.0,
            is_zoomed: false,
        }
    }
}

impl Lens {
    /// A tree opens with as many levels as fit at this zoom.
    pub const SMALLEST_AT_FIRST: f32 = 0.8;

    /// The part of the tree that is in view.
    pub fn visible(&self) -> Area {
        Area {
            min: self.corner,
            size: self.size / self.zoom,
        }
    }

    /// Moves the tree by `distance` on the screen.
    pub fn drag(&mut self, distance: Vec2) {
        self.corner -= distance / self.zoom;
    }

    /// Multiplies the zoom by `factor`, within its limits. The middle of the view stays put.
    pub fn magnify(&mut self, factor: f32) {
        self.is_zoomed |= factor != 1.0;
        let size_before = self.visible().size;
        self.zoom = (self.zoom * factor).clamp(SMALLEST_ZOOM, LARGEST_ZOOM);
        self.corner += (size_before - self.visible().size) / 2.0;
    }

    pub fn zoom_by_steps(&mut self, steps: i64) {
        self.magnify(ZOOM_STEP.powi(steps as i32));
    }

    /// Scales the tree to fit, as far as it stays easy to read. One that is far too tall is only
    /// fitted in width, since it must be scrolled anyway.
    pub fn fit_unless_zoomed(&mut self, tree_size: Vec2) {
        if !self.is_zoomed {
            let fitting = self.size / tree_size;
            let zoom = if fitting.y >= SMALLEST_READABLE_ZOOM {
                fitting.min_element()
            } else {
                fitting.x
            };
            self.zoom = zoom.clamp(SMALLEST_READABLE_ZOOM, self.largest_fit());
        }
    }

    /// Sets the zoom so that a tree of `tree_size` fits, even if it is then hard to read.
    pub fn fit(&mut self, tree_size: Vec2) {
        self.is_zoomed = true;
        self.zoom = (self.size / tree_size)
            .min_element()
            .clamp(SMALLEST_ZOOM, self.largest_fit());
    }

    /// This depends on the view alone, so a small tree keeps its size as its branches unfold.
    fn largest_fit(&self) -> f32 {
        (self.size.x / ROOMY_WIDTH).clamp(1.0, LARGEST_FITTED_ZOOM)
    }

    /// Scrolls as little as it takes to show `node`.
    pub fn reveal(&mut self, node: Area) {
        let least_corner = node.max() + ROOM_AFTER - self.visible().size;
        let greatest_corner = node.min - ROOM_BEFORE;
        self.corner = self.corner.max(least_corner).min(greatest_corner);
    }

    pub fn keep_within(&mut self, tree_size: Vec2) {
        let last_corner = tree_size - self.visible().size;
        self.corner = self.corner.min(last_corner).max(Vec2::ZERO);
    }

    /// Where to paint the tree in a view that starts at `view_corner`. A tree that is shorter than
    /// the view is centred vertically.
    pub fn placement(&self, view_corner: Pos2, tree_size: Vec2) -> Placement {
        let spare_height = (self.visible().size.y - tree_size.y).max(0.0);
        let offset = vec2(0.0, spare_height / 2.0) - self.corner;
        Placement {
            origin: view_corner + to_screen(offset * self.zoom),
            zoom: self.zoom,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_tree_grows_with_a_wide_view_but_stays_inside_it() {
        let zoom_for = |view, tree| {
            let mut lens = Lens {
                size: view,
                ..Lens::default()
            };
            lens.fit_unless_zoomed(tree);
            lens.zoom
        };
        assert_eq!(zoom_for(vec2(640.0, 300.0), vec2(400.0, 200.0)), 1.0);
        assert_eq!(zoom_for(vec2(1200.0, 600.0), vec2(400.0, 200.0)), 1.5);
        assert_eq!(zoom_for(vec2(1200.0, 600.0), vec2(400.0, 480.0)), 1.25);
    }
}
