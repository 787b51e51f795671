//! Fitting text to a width.

use ttf_parser::Face;

use super::colour::Rgb;
use super::fallback::{Source, stand_in};
use super::steps::text_size;
use super::weight::Weight;

/// No text is shrunk below this size.
const SMALLEST_SIZE: f32 = 4.0;

fn width_in_ems(weight: Weight, letter: char) -> f32 {
    let advance = |face: &Face| {
        let advance = face.glyph_hor_advance(face.glyph_index(letter)?)?;
        Some(f32::from(advance) / f32::from(face.units_per_em()))
    };
    advance(weight.face()).unwrap_or_else(|| match Source::of(letter) {
        Source::Bundled => advance(Weight::Regular.face()).unwrap_or_default(),
        Source::System(font) => advance(&font.face).unwrap_or_default(),
        Source::StandIn(number) => stand_in(number)
            .chars()
            .map(|digit| width_in_ems(weight, digit))
            .sum(),
        Source::Invisible => 0.0,
    })
}

/// Which part of a text is placed at its position: the left end, the centre or the right end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A short text, with a colour that carries meaning.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caption {
    pub text: String,
    pub colour: Rgb,
}

impl Caption {
    pub fn new(text: impl Into<String>, colour: Rgb) -> Self {
        Self {
            text: text.into(),
            colour,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgb,
}

impl Font {
    const fn new(size: f32, weight: Weight, colour: Rgb) -> Self {
        Self {
            size,
            weight,
            colour,
        }
    }

    pub const fn regular(size: f32, colour: Rgb) -> Self {
        Self::new(size, Weight::Regular, colour)
    }

    pub const fn medium(size: f32, colour: Rgb) -> Self {
        Self::new(size, Weight::Medium, colour)
    }

    pub const fn bold(size: f32, colour: Rgb) -> Self {
        Self::new(size, Weight::Bold, colour)
    }

    pub const fn code(size: f32, colour: Rgb) -> Self {
        Self::new(size, Weight::Code, colour)
    }

    pub fn width(self, text: &str) -> f32 {
        let ems: f32 = text
            .chars()
            .map(|letter| width_in_ems(self.weight, letter))
            .sum();
        self.size * ems
    }

    /// The same font, made smaller if `text` would be wider than `width`.
    #[must_use]
    pub fn shrunk_to(self, text: &str, width: f32) -> Self {
        let fitting = self.size * (width / self.width(text)).min(1.0);
        // Sizes are rounded down to half points, because the window caches the glyphs of every size
        // it has drawn.
        let size = ((2.0 * fitting).floor() / 2.0).max(SMALLEST_SIZE);
        Self { size, ..self }
    }

    /// Whether `text` is still easy to read when it is shrunk to `width`.
    pub fn is_legible_in(self, text: &str, width: f32) -> bool {
        self.shrunk_to(text, width).size >= text_size::CAPTION
    }

    /// From one line of a label to the next.
    pub fn line_pitch(self) -> f32 {
        1.3 * self.size
    }

    /// `text` cut into pieces of at most `width`, wherever that falls.
    pub fn chopped(self, text: &str, width: f32) -> Vec<&str> {
        let mut pieces = Vec::new();
        let mut start = 0;
        let mut used = 0.0;
        for (index, letter) in text.char_indices() {
            let needed = self.size * width_in_ems(self.weight, letter);
            if used + needed > width && index > start {
                pieces.push(&text[start..index]);
                (start, used) = (index, 0.0);
            }
            used += needed;
        }
        pieces.push(&text[start..]);
        pieces
    }

    /// `words` in lines of at most `width`. If they need more than `most_lines`, the last ends in
    /// "…".
    pub fn wrap(
        self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        width: f32,
        most_lines: usize,
    ) -> Vec<String> {
        let room_for_space_and_dots = 1.5 * self.size;
        let fits = |line: &str, word: &str| {
            self.width(line) + self.width(word) + room_for_space_and_dots <= width
        };

        let mut lines: Vec<String> = Vec::new();
        for word in words {
            let word = word.as_ref();
            let is_last_line = lines.len() == most_lines;
            match lines.last_mut() {
                Some(line) if fits(line, word) => {
                    line.push(' ');
                    line.push_str(word);
                }
                Some(line) if is_last_line => {
                    line.push_str(" …");
                    break;
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
