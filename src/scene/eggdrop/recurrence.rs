//! The recurrence as a formula, with a label under each of its parts.

use crate::scene::steps::{line, text_size};
use crate::scene::{Align, Canvas, Figure, Font, Palette, Picture, Rgb, Scene, Spot, Stroke, vec2};

const SMALLEST_TYPE: f32 = 15.0;
const LARGEST_TYPE: f32 = 26.0;
const SMALL_LINE: f32 = 14.0;
/// From the top of a brace to the top of its label.
const BRACE: f32 = 7.0;
/// The least room between two labels.
const LABEL_GAP: f32 = 8.0;

pub struct Recurrence;

struct Part {
    symbols: &'static str,
    /// The small line under a `min`.
    range: &'static str,
    /// In two lines. It is empty for a part that needs none.
    label: [&'static str; 2],
    colour: Rgb,
}

impl Recurrence {
    /// The height at which it is still easy to read.
    pub const LOWEST: f32 = Self::height_at(SMALLEST_TYPE);

    const fn height_at(size: f32) -> f32 {
        1.2 * size + 3.0 * SMALL_LINE + BRACE
    }
}

fn parts(palette: &Palette) -> [Part; 10] {
    let labelled = |symbols, label, colour| Part {
        symbols,
        range: "",
        label,
        colour,
    };
    let plain = |symbols| labelled(symbols, ["", ""], palette.ink);
    [
        labelled("f(n, k)", ["n eggs,", "k floors"], palette.accent),
        plain("="),
        labelled("1", ["this", "drop"], palette.ink),
        plain("+"),
        Part {
            range: "1 ≤ x ≤ k",
            ..labelled("min", ["best", "floor x"], palette.ink)
        },
        labelled("max(", ["worse", "outcome"], palette.ink),
        labelled("f(n − 1, x − 1)", ["the egg", "breaks"], palette.heavy),
        plain(","),
        labelled("f(n, k − x)", ["the egg", "survives"], palette.light),
        plain(")"),
    ]
}

impl Part {
    fn small_font(&self) -> Font {
        Font::medium(text_size::SMALL, self.colour)
    }

    fn width(&self, size: f32) -> f32 {
        let small_lines = self.label.iter().chain([&self.range]);
        let small_widths = small_lines.map(|words| self.small_font().width(words) + LABEL_GAP);
        let symbols = Font::bold(size, self.colour).width(self.symbols) + 0.35 * size;
        small_widths.fold(symbols, f32::max)
    }

    fn draw(&self, scene: &mut Scene, middle: f32, size: f32) {
        let font = Font::bold(size, self.colour);
        scene.text(vec2(middle, 0.6 * size), Align::Centre, font, self.symbols);
        if self.label[0].is_empty() {
            return;
        }

        let brace_top = 1.2 * size + SMALL_LINE;
        let reach = (self.width(size) - LABEL_GAP) / 2.0;
        let corners = [(-reach, 0.0), (-reach, 4.0), (reach, 4.0), (reach, 0.0)];
        let brace = corners.map(|(across, down)| vec2(middle + across, brace_top + down));
        scene.line(brace, Stroke::new(line::THIN, self.colour));

        let label_top = brace_top + BRACE;
        for (words, top) in [
            (self.range, brace_top - SMALL_LINE - line::BOLD),
            (self.label[0], label_top),
            (self.label[1], label_top + SMALL_LINE),
        ] {
            if !words.is_empty() {
                let at = vec2(middle, top + SMALL_LINE / 2.0);
                scene.text(at, Align::Centre, self.small_font(), words);
            }
        }
    }
}

impl Figure for Recurrence {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let room = canvas.room;
        let parts = parts(canvas.palette);
        let width_at = |size| parts.iter().map(|part| part.width(size)).sum::<f32>();
        let size = std::iter::successors(Some(LARGEST_TYPE), |size| Some(size - 1.0))
            .take_while(|&size| size > SMALLEST_TYPE)
            .find(|&size| width_at(size) <= room.x && Self::height_at(size) <= room.y)
            .unwrap_or(SMALLEST_TYPE);

        let line_of = |parts: &[Part]| {
            let mut scene = Scene::new(room.with_y(Self::height_at(size)));
            let mut left = (room.x - parts.iter().map(|part| part.width(size)).sum::<f32>()) / 2.0;
            for part in parts {
                part.draw(&mut scene, left + part.width(size) / 2.0, size);
                left += part.width(size);
            }
            scene
        };
        if width_at(size) <= room.x {
            return line_of(&parts).into();
        }
        let (first, second) = parts.split_at(parts.len() / 2);
        let gap = Scene::new(room.with_y(LABEL_GAP));
        Scene::stacked([line_of(first), gap, line_of(second)]).into()
    }

    fn in_words(&self) -> Option<String> {
        let words = "f(n, k) is 1 for this drop, plus the worse of f(n − 1, x − 1) if the egg \
                     breaks and f(n, k − x) if it survives, at the best floor x.";
        Some(words.to_owned())
    }
}
