//! One of the three programs, with each outcome's term in the colour that it has in the tables.

use std::ops::RangeInclusive;

use crate::eggdrop::Method;
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Vec2, vec2};

const LINE_SPACING: f32 = 1.45;
const PADDING: f32 = 4.0;

pub struct Listing {
    pub method: Method,
    /// The lines at work, counted from 0.
    pub marked: Option<RangeInclusive<usize>>,
}

impl Listing {
    pub fn of(method: Method) -> Self {
        Self {
            method,
            marked: None,
        }
    }

    fn write_line(
        &self,
        scene: &mut Scene,
        line: &str,
        mut at: Vec2,
        font: Font,
        palette: &Palette,
    ) {
        let [breaks, survives] = self.method.outcome_terms();
        let terms = [(breaks, palette.heavy), (survives, palette.light)];
        // A term is coloured where it is used, which is at the end of a line.
        let code = line.strip_suffix(',').unwrap_or(line);
        let pieces = match terms.into_iter().find(|(term, _)| code.ends_with(term)) {
            Some((term, colour)) => vec![
                (&code[..code.len() - term.len()], palette.ink),
                (term, colour),
                (&line[code.len()..], palette.ink),
            ],
            None => vec![(line, palette.ink)],
        };

        for (piece, colour) in pieces {
            // Not every format keeps the spaces at the start of a text.
            let words = piece.trim_start();
            let indent = font.width(piece) - font.width(words);
            scene.text(
                at + vec2(indent, 0.0),
                Align::Left,
                Font { colour, ..font },
                words,
            );
            at.x += font.width(piece);
        }
    }
}

impl Figure for Listing {
    /// All three programs get the same type in the same width.
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let Canvas { room, palette, .. } = *canvas;
        let all_lines = Method::ALL.into_iter().flat_map(Method::function);
        let longest = all_lines.max_by_key(|line| line.len()).unwrap_or_default();
        let usual = Font::code(text_size::BODY, palette.ink);
        let font = usual.shrunk_to(longest, room.x - 2.0 * PADDING);
        let top_of = |line: usize| PADDING + LINE_SPACING * font.size * line as f32;

        let mut scene = Scene::new(room.with_y(top_of(self.method.function().count()) + PADDING));
        scene.fill(Area::at_origin(scene.size), corner::BOX, palette.ground);
        if let Some(marked) = &self.marked {
            let band = Area::between(
                vec2(0.0, top_of(*marked.start())),
                vec2(room.x, top_of(marked.end() + 1)),
            );
            scene.fill(band, corner::SQUARE, palette.soft(palette.accent));
        }
        for (number, line) in self.method.function().enumerate() {
            let at = vec2(PADDING, top_of(number).midpoint(top_of(number + 1)));
            self.write_line(&mut scene, line, at, font, palette);
        }
        scene.into()
    }

    /// It says how far each line is indented, since that is part of a Python program.
    fn in_words(&self) -> Option<String> {
        const INDENT: usize = 4;

        let line = |line: &str| {
            let code = line.trim_start();
            format!("Indent {}: {code}", (line.len() - code.len()) / INDENT)
        };
        Some(itertools::join(self.method.function().map(line), "\n"))
    }
}
