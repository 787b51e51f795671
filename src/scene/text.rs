//! The bundled font, and fitting text to a width.

use std::sync::LazyLock;

use ttf_parser::Face;

use super::Rgb;

/// Inter, in the order of [`Weight`].
pub const FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../assets/fonts/Inter-Medium.otf"),
    include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
];

static FACES: LazyLock<[Option<Face>; 3]> =
    LazyLock::new(|| FONTS.map(|font| Face::parse(font, 0).ok()));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    Bold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Font {
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgb,
}

impl Font {
    pub fn regular(size: f32, colour: Rgb) -> Self {
        Self {
            size,
            weight: Weight::Regular,
            colour,
        }
    }

    pub fn medium(size: f32, colour: Rgb) -> Self {
        Self {
            size,
            weight: Weight::Medium,
            colour,
        }
    }

    pub fn bold(size: f32, colour: Rgb) -> Self {
        Self {
            size,
            weight: Weight::Bold,
            colour,
        }
    }

    pub fn width(self, text: &str) -> f32 {
        let advance = |letter| {
            let face = FACES[self.weight as usize].as_ref()?;
            Some(
                f32::from(face.glyph_hor_advance(face.glyph_index(letter)?)?)
                    / f32::from(face.units_per_em()),
            )
        };
        self.size
            * text
                .chars()
                .map(|letter| advance(letter).unwrap_or(1.0))
                .sum::<f32>()
    }

    /// The same font, made smaller if `text` would be wider than `width`.
    #[must_use]
    pub fn shrunk_to(self, text: &str, width: f32) -> Self {
        // Half points only: the window keeps an atlas of every size that it has drawn.
        let size = self.size * (width / self.width(text)).min(1.0);
        Self {
            size: ((2.0 * size).floor() / 2.0).max(4.0),
            ..self
        }
    }

    /// `words` in lines of at most `width`. If they need more than `most` lines, the last ends in "…".
    pub fn wrap(
        self,
        words: impl IntoIterator<Item = impl AsRef<str>>,
        width: f32,
        most: usize,
    ) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in words {
            let (word, is_last) = (word.as_ref(), lines.len() == most);
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(word) + 1.5 * self.size <= width => {
                    *line += &format!(" {word}")
                }
                Some(line) if is_last => {
                    *line += " …";
                    break;
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
