//! What can be seen of each marble, and which part lies under a point.
//!
//! The surface is painted onto a coarse grid, with parts in the place of colours.

use std::f32::consts::PI;

use glam::{UVec2, uvec2};
use serde::{Deserialize, Serialize};

use super::camera::{Projection, Seen};
use super::surface::{Part, Surface};
use crate::chain::SLOTS;
use crate::chain::geometry::{MARBLE_RADIUS, Pose};
use crate::scene::mesh::for_each_cell;
use crate::scene::{Vec2, vec2};

const CELLS_PER_MARBLE: f32 = 16.0;
/// Wide enough for the puzzle at any angle.
const GRID: UVec2 = uvec2(160, 160);

pub struct Sighting {
    cells: Vec<Option<Part>>,
    /// The grid's top left corner in the picture, and the width of a cell there.
    origin: Vec2,
    cell_width: f32,
    marbles: [Glimpse; SLOTS],
}

#[derive(Clone, Copy)]
struct Glimpse {
    centre: Seen,
    /// The cells in which the marble shows, and the sum of their places in the picture.
    cells: u32,
    sum_of_places: Vec2,
}

/// Whether the body hides the marbles. It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    #[default]
    Solid,
    SeeThrough,
}

impl Sighting {
    pub fn new(surface: &Surface, pose: Pose, projection: &Projection, look: Look) -> Self {
        let cell_width = projection.scale / CELLS_PER_MARBLE;
        let origin = projection.see(glam::Vec3::ZERO).at - GRID.as_vec2() * cell_width / 2.0;

        let mut cells = vec![None; GRID.element_product() as usize];
        for facet in &surface.facets {
            let part = surface.part_of(facet);
            let is_clear = look == Look::SeeThrough && matches!(part, Part::Half(_));
            let [a, b, c, d] = facet
                .corners
                .map(|corner| (surface.corners[corner as usize].at - origin) / cell_width);
            for triangle in [[a, b, c], [a, c, d]] {
                for_each_cell(triangle, GRID, |cell, _| {
                    if !(is_clear && matches!(cells[cell], Some(Part::Marble(_)))) {
                        cells[cell] = Some(part);
                    }
                });
            }
        }

        let mut marbles: [Glimpse; SLOTS] = std::array::from_fn(|slot| Glimpse {
            centre: projection.see(pose.marble_centre(slot)),
            cells: 0,
            sum_of_places: Vec2::ZERO,
        });
        for (index, cell) in (0..).zip(&cells) {
            if let Some(Part::Marble(slot)) = *cell {
                let place = uvec2(index % GRID.x, index / GRID.x).as_vec2() + 0.5;
                marbles[slot].cells += 1;
                marbles[slot].sum_of_places += origin + place * cell_width;
            }
        }
        Self {
            cells,
            origin,
            cell_width,
            marbles,
        }
    }

    pub fn part_at(&self, point: Vec2) -> Option<Part> {
        let cell = (point - self.origin) / self.cell_width;
        if cell.min_element() < 0.0 || cell.cmpge(GRID.as_vec2()).any() {
            return None;
        }
        self.cells[cell.y as usize * GRID.x as usize + cell.x as usize]
    }

    /// The length in the picture of one marble width, where this marble is.
    pub fn unit_at(&self, slot: usize) -> f32 {
        self.marbles[slot].centre.unit
    }

    /// How much of the marble's disc shows, from 0 to about 1.
    pub fn share_shown(&self, slot: usize) -> f32 {
        let radius = MARBLE_RADIUS * self.unit_at(slot) / self.cell_width;
        self.marbles[slot].cells as f32 / (PI * radius * radius)
    }

    /// The middle of the part of a marble that shows, if a letter of `size` fits there.
    pub fn place_for_letter(&self, slot: usize, size: f32) -> Option<Vec2> {
        /// From the middle of a capital to its corners, as a share of its size.
        const REACH: Vec2 = vec2(0.3, 0.36);

        let glimpse = &self.marbles[slot];
        let middle = glimpse.sum_of_places / glimpse.cells.max(1) as f32;
        let is_on_it =
            |(x, y)| self.part_at(middle + vec2(x, y) * REACH * size) == Some(Part::Marble(slot));
        let offsets = [-1.0, 0.0, 1.0];
        itertools::iproduct!(offsets, offsets)
            .all(is_on_it)
            .then_some(middle)
    }
}
