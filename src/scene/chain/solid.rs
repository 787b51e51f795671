//! Lights the model's surface, and letters its marbles.

use glam::Vec3;

use super::model::Model;
use super::sighting::{Look, Sighting};
use super::surface::{Corner, Facet, Part, Surface};
use crate::chain::SLOTS;
use crate::scene::steps::text_size;
use crate::scene::{Mesh, Rgb, Scene, Shape};

/// The lights keep their places to the viewer, so that the near side is lit from every angle. Each
/// is a unit vector toward the light.
const KEY_LIGHT: Vec3 = Vec3::new(-0.36, 0.66, 0.66);
const FILL_LIGHT: Vec3 = Vec3::new(0.66, -0.25, 0.71);
/// A surface that faces this way mirrors the key light into the eye.
const GLINT: Vec3 = Vec3::new(-0.198, 0.362, 0.911);
const AMBIENT_STRENGTH: f32 = 0.5;
const KEY_STRENGTH: f32 = 0.52;
const FILL_STRENGTH: f32 = 0.2;

const SEE_THROUGH_OPACITY: u8 = 52;
/// In marble widths.
const LETTER_SIZE: f32 = 0.27;
/// A small marble's letter takes more of it, to stay legible.
const LARGEST_LETTER_SIZE: f32 = 0.45;
const SMALLEST_LETTER: f32 = 7.5;

/// How a material mirrors the key light.
struct Gloss {
    strength: f32,
    sharpness: i32,
}

const GLASS: Gloss = Gloss {
    strength: 0.62,
    sharpness: 40,
};
const PLASTIC: Gloss = Gloss {
    strength: 0.16,
    sharpness: 14,
};

impl Model<'_> {
    /// `pixel` is the width of one on the screen, over which outlines fade. On paper it is 0.
    pub(super) fn draw_solid(
        &self,
        scene: &mut Scene,
        surface: &Surface,
        sighting: &Sighting,
        pixel: f32,
    ) {
        let mut mesh = Mesh::default();
        for corner in &surface.corners {
            let opacity = match (self.look, corner.part) {
                (Look::SeeThrough, Part::Half(_)) => SEE_THROUGH_OPACITY,
                _ => u8::MAX,
            };
            mesh.vertex(corner.at, self.lit(corner), opacity);
        }
        for facet in &surface.facets {
            mesh.quad(facet.corners);
            if facet.outline != 0 && pixel > 0.0 {
                soften_outline(&mut mesh, facet, pixel);
            }
        }
        scene.shapes.push(Shape::Mesh(mesh));

        for slot in 0..SLOTS {
            let unit = sighting.unit_at(slot);
            let legible = (LARGEST_LETTER_SIZE * unit).clamp(SMALLEST_LETTER, text_size::CAPTION);
            let size = legible.max(LETTER_SIZE * unit);
            if let Some(place) = sighting.place_for_letter(slot, size) {
                self.draw_letter(scene, slot, place, size);
            }
        }
    }

    fn lit(&self, corner: &Corner) -> Rgb {
        let (colour, gloss) = match corner.part {
            Part::Half(half) => (self.half_colour(half), PLASTIC),
            Part::Marble(slot) => (self.marble_colour(slot), GLASS),
        };
        let facing = |light: Vec3| corner.normal.dot(light).max(0.0);
        let light = AMBIENT_STRENGTH
            + KEY_STRENGTH * facing(KEY_LIGHT)
            + FILL_STRENGTH * facing(FILL_LIGHT);
        let glint = gloss.strength * facing(GLINT).powi(gloss.sharpness);

        let matt = (colour.to_vector() * light * corner.openness).min(Vec3::ONE);
        Rgb::of_vector(matt.lerp(Vec3::ONE, glint * corner.openness))
    }
}

/// Adds a strip that fades outward along each edge of an outline. That smooths it on any display,
/// where multisampling would keep the window from opening on some.
fn soften_outline(mesh: &mut Mesh, facet: &Facet, pixel: f32) {
    for edge in (0..4).filter(|edge| facet.outline & (1 << edge) != 0) {
        let ends = [facet.corners[edge], facet.corners[(edge + 1) % 4]];
        let [from, to] = ends.map(|end| mesh.vertices[end as usize]);
        let outward = (to.at - from.at).perp().normalize_or_zero() * pixel;
        let [beyond_from, beyond_to] =
            [from, to].map(|end| mesh.vertex(end.at + outward, end.colour, 0));
        mesh.quad([ends[0], ends[1], beyond_to, beyond_from]);
    }
}
