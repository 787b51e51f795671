//! Triangles whose colours blend between their corners, and their conversion to pixels.

use glam::{UVec2, Vec2, uvec2};

use super::area::Area;
use super::colour::Rgb;

/// A bitmap's pixel is the mean of this many samples across and down, which smooths its edges.
const SAMPLES: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Vertex {
    pub at: Vec2,
    pub colour: Rgb,
    pub opacity: u8,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Indices into `vertices`, in painting order.
    pub triangles: Vec<[u32; 3]>,
}

/// A mesh as pixels, for formats that have no blended triangles.
pub struct Bitmap {
    /// Where it lies in the scene.
    pub area: Area,
    pub size: UVec2,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Mesh {
    /// Adds a vertex, and returns its index.
    pub fn vertex(&mut self, at: Vec2, colour: Rgb, opacity: u8) -> u32 {
        self.vertices.push(Vertex {
            at,
            colour,
            opacity,
        });
        self.vertices.len() as u32 - 1
    }

    pub fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.triangles.extend([[a, b, c], [a, c, d]]);
    }

    pub fn shift(&mut self, offset: Vec2) {
        for vertex in &mut self.vertices {
            vertex.at += offset;
        }
    }

    pub fn bounds(&self) -> Area {
        Area::holding(self.vertices.iter().map(|vertex| vertex.at))
    }

    /// Every triangle is taken to be opaque, as those for paper are.
    pub fn to_bitmap(&self, pixels_per_unit: f32) -> Bitmap {
        let origin = self.bounds().min.floor();
        let size = ((self.bounds().max() - origin) * pixels_per_unit)
            .ceil()
            .as_uvec2()
            .max(UVec2::ONE);
        let grid = size * SAMPLES;

        let mut samples: Vec<Option<Rgb>> = vec![None; grid.element_product() as usize];
        for triangle in &self.triangles {
            let corners = triangle.map(|index| self.vertices[index as usize]);
            let on_grid =
                corners.map(|corner| (corner.at - origin) * pixels_per_unit * SAMPLES as f32);
            let colours = corners.map(|corner| corner.colour.to_vector());
            for_each_cell(on_grid, grid, |cell, [a, b, c]| {
                let blend = colours[0] * a + colours[1] * b + colours[2] * c;
                samples[cell] = Some(Rgb::of_vector(blend));
            });
        }

        let pixel = |(y, x)| mean_of(&samples, grid.x, uvec2(x, y) * SAMPLES);
        Bitmap {
            area: Area {
                min: origin,
                size: size.as_vec2() / pixels_per_unit,
            },
            size,
            pixels: itertools::iproduct!(0..size.y, 0..size.x)
                .map(pixel)
                .collect(),
        }
    }
}

/// The pixel whose top left sample is at `corner`.
fn mean_of(samples: &[Option<Rgb>], width: u32, corner: UVec2) -> [u8; 4] {
    let mut sum = glam::Vec3::ZERO;
    let mut covered = 0;
    for (down, across) in itertools::iproduct!(0..SAMPLES, 0..SAMPLES) {
        if let Some(colour) = samples[((corner.y + down) * width + corner.x + across) as usize] {
            sum += colour.to_vector();
            covered += 1;
        }
    }
    let Rgb([red, green, blue]) = Rgb::of_vector(sum / covered.max(1) as f32);
    let opacity = u32::from(u8::MAX) * covered / (SAMPLES * SAMPLES);
    [red, green, blue, opacity as u8]
}

/// Visits each cell of a `grid` whose centre lies in the triangle. `visit` gets the cell's index,
/// row by row, and the weight that each corner has there.
pub fn for_each_cell([a, b, c]: [Vec2; 3], grid: UVec2, mut visit: impl FnMut(usize, [f32; 3])) {
    // A centre on a shared edge must not be missed by both triangles through rounding.
    const SLACK: f32 = -1e-4;

    let first = a.min(b).min(c).round().as_uvec2();
    let end = a.max(b).max(c).round().as_uvec2().min(grid);
    let area = (b - a).perp_dot(c - a);
    for y in first.y..end.y {
        for x in first.x..end.x {
            let centre = uvec2(x, y).as_vec2() + 0.5;
            let weight_b = (centre - a).perp_dot(c - a) / area;
            let weight_c = (b - a).perp_dot(centre - a) / area;
            let weights = [1.0 - weight_b - weight_c, weight_b, weight_c];
            if weights.iter().all(|&weight| weight >= SLACK) {
                visit((y * grid.x + x) as usize, weights);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_later_triangle_covers_an_earlier_and_edges_are_soft() {
        let mut mesh = Mesh::default();
        for (colour, width) in [(Rgb::BLACK, 2.7), (Rgb::WHITE, 1.0)] {
            let corners = [
                vec2(0.0, 0.0),
                vec2(width, 0.0),
                vec2(width, 1.0),
                vec2(0.0, 1.0),
            ];
            let quad = corners.map(|at| mesh.vertex(at, colour, u8::MAX));
            mesh.quad(quad);
        }
        assert_eq!(
            mesh.to_bitmap(1.0).pixels,
            [[255; 4], [0, 0, 0, 255], [0, 0, 0, 170]]
        );
    }
}
