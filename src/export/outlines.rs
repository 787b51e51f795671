//! Text as the outlines of its glyphs, for our own renderer, which would print a letter over the
//! vowel sign before it in scripts such as Devanagari.

use svg::node::element::Path;
use svg::node::element::path::Data;
use ttf_parser::{GlyphId, OutlineBuilder};

use super::typesetting::{Run, shaped};
use crate::scene::{Font, Vec2, vec2};

/// `None` if it has no outlines, as with spaces, or emoji that are pictures.
pub fn of_run(run: &Run, font: Font) -> Option<Path> {
    let (face, glyphs) = shaped(&run.text, run.typeface)?;
    // A font measures upward.
    let scale = vec2(1.0, -1.0) * font.size / face.units_per_em() as f32;
    let length = |x: i32, y: i32| vec2(x as f32, y as f32) * scale;

    let mut pen = Pen {
        data: Data::new(),
        origin: run.start,
        scale,
    };
    let mut cursor = run.start;
    for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
        pen.origin = cursor + length(place.x_offset, place.y_offset);
        face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut pen);
        cursor += length(place.x_advance, place.y_advance);
    }

    let path = Path::new().set("fill", font.colour.to_string());
    (!pen.data.is_empty()).then(|| path.set("d", pen.data))
}

struct Pen {
    data: Data,
    /// Where the glyph that is being drawn stands.
    origin: Vec2,
    scale: Vec2,
}

impl Pen {
    fn add(&mut self, command: fn(Data, Vec<f32>) -> Data, points: &[Vec2]) {
        let placed = points.iter().map(|&point| self.origin + point * self.scale);
        let numbers = placed.flat_map(|point| point.to_array()).collect();
        self.data = command(std::mem::take(&mut self.data), numbers);
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add(Data::move_to, &[vec2(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(Data::line_to, &[vec2(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add(Data::quadratic_curve_to, &[vec2(x1, y1), vec2(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(
            Data::cubic_curve_to,
            &[vec2(x1, y1), vec2(x2, y2), vec2(x, y)],
        );
    }

    fn close(&mut self) {
        self.add(|data, _| data.close(), &[]);
    }
}
