//! Sets a line of text as runs, each in one font and one direction.
//!
//! Our sentences run from left to right, and a user's label may run the other way. The rules for
//! mixed text would then move the signs between two such labels, and with them the meaning. So the
//! runs always follow each other from left to right.

use rustybuzz::{Face, GlyphBuffer, UnicodeBuffer};
use unicode_bidi::{BidiClass, bidi_class};

use crate::scene::fallback::{Source, SystemFont, legible};
use crate::scene::{Align, Font, Scene, Shape, Vec2, Weight};

/// Half the height of a capital in the bundled font, as a share of its size. Text is centred by
/// this, because viewers disagree about `dominant-baseline`.
const HALF_CAPITAL: f32 = 0.364;
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

#[derive(Clone, Copy)]
pub enum Typeface {
    Bundled(Weight),
    System(&'static SystemFont),
}

pub struct Run {
    pub text: String,
    pub typeface: Typeface,
    /// The left end of its baseline.
    pub start: Vec2,
}

/// Where the baseline lies for text that is centred vertically on `y`.
pub fn baseline(y: f32, font: Font) -> f32 {
    y + HALF_CAPITAL * font.size
}

/// Whether all of `text` is in the bundled font of this `weight`, so that it is a single run.
pub fn is_plain(text: &str, weight: Weight) -> bool {
    text.chars().all(|letter| weight.has(letter))
}

/// Whether any of its letters is in no font on this computer.
pub fn needs_stand_ins(scene: &Scene) -> bool {
    let is_illegible =
        |shape: &Shape| matches!(shape, Shape::Text { text, .. } if legible(text) != *text);
    scene.shapes.iter().any(is_illegible)
}

/// The runs of a line, with this computer's fonts.
pub fn set(text: &str, at: Vec2, align: Align, font: Font) -> Vec<Run> {
    let text = legible(text);
    let mut runs = Vec::new();
    let mut width = 0.0;
    for (piece, _) in by_direction(&text) {
        for (text, typeface) in by_typeface(piece, font.weight) {
            let start = Vec2::new(width, baseline(at.y, font));
            width += width_of(&text, typeface, font);
            runs.push(Run {
                text,
                typeface,
                start,
            });
        }
    }

    let left = match align {
        Align::Left => at.x,
        Align::Centre => at.x - width / 2.0,
        Align::Right => at.x - width,
    };
    for run in &mut runs {
        run.start.x += left;
    }
    runs
}

/// `text` for a program that sets it itself, with marks that keep its runs in our order.
pub fn isolated(text: &str) -> String {
    let mut marked = String::new();
    for (piece, is_leftward) in by_direction(text) {
        marked += piece;
        marked.extend(is_leftward.then_some(LEFT_TO_RIGHT_MARK));
    }
    marked
}

/// The pieces of `text`, and whether each runs leftward. Words that run leftward stay one piece
/// across spaces, since they may be a phrase. A letter alone is a label, and so a piece of its own.
fn by_direction(mut text: &str) -> Vec<(&str, bool)> {
    let is_leftward = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    let goes_on = |letter| {
        is_leftward(letter)
            || matches!(
                bidi_class(letter),
                BidiClass::NSM | BidiClass::BN | BidiClass::WS
            )
    };

    let mut pieces = Vec::new();
    while let Some(start) = text.find(is_leftward) {
        let (before, rest) = text.split_at(start);
        let end = rest.find(|letter| !goes_on(letter)).unwrap_or(rest.len());
        let phrase = first_phrase_of(&rest[..end]);
        pieces.extend([(before, false), (phrase, true)]);
        text = &rest[phrase.len()..];
    }
    pieces.push((text, false));
    pieces.retain(|(piece, _)| !piece.is_empty());
    pieces
}

/// The first word of `words`, and those after it unless it or one of them is a single letter.
fn first_phrase_of(words: &str) -> &str {
    let is_long = |word: &&str| word.trim_end().chars().count() > 1;
    let mut words_with_spaces = words.split_inclusive(char::is_whitespace).peekable();
    let first = words_with_spaces.peek().map_or(0, |word| word.len());
    let length: usize = words_with_spaces.take_while(is_long).map(str::len).sum();
    words[..length.max(first)].trim_end()
}

/// A system font is kept for as long as its word or its leftward phrase lasts, so that the letters
/// can join and be reordered.
fn by_typeface(text: &str, weight: Weight) -> Vec<(String, Typeface)> {
    let is_leftward = by_direction(text)
        .iter()
        .any(|&(_, is_leftward)| is_leftward);

    let mut runs: Vec<(String, Typeface)> = Vec::new();
    for letter in text.chars() {
        let current = runs.last().map(|&(_, typeface)| typeface);
        let typeface = match (Source::of(letter), current) {
            (Source::Invisible, Some(Typeface::System(font))) if !letter.is_control() => {
                Typeface::System(font)
            }
            (Source::Invisible, _) => continue,
            (Source::System(_), Some(Typeface::System(font))) if font.has(letter) => {
                Typeface::System(font)
            }
            (Source::System(font), _) => Typeface::System(font),
            (Source::Bundled, Some(Typeface::System(font))) if is_leftward && font.has(letter) => {
                Typeface::System(font)
            }
            (Source::Bundled, _) if weight.has(letter) => Typeface::Bundled(weight),
            (Source::Bundled, _) => Typeface::Bundled(Weight::Regular),
            // Only an unusual space is left without a font or a stand-in.
            (Source::StandIn(_), _) => {
                runs.push((" ".to_owned(), Typeface::Bundled(weight)));
                continue;
            }
        };
        match runs.last_mut() {
            Some((text, current)) if current.is(typeface) => text.push(letter),
            _ => runs.push((letter.into(), typeface)),
        }
    }
    runs
}

impl Typeface {
    /// Its file, and which face of that it is.
    pub fn file(self) -> (&'static [u8], u32) {
        match self {
            Self::Bundled(weight) => (weight.font_file(), 0),
            Self::System(font) => (font.file, font.index),
        }
    }

    pub fn is(self, other: Self) -> bool {
        std::ptr::eq(self.file().0, other.file().0)
    }
}

/// In many scripts letters merge, so a word must be shaped before it can be measured.
fn width_of(text: &str, typeface: Typeface, font: Font) -> f32 {
    if let Typeface::Bundled(weight) = typeface {
        return Font { weight, ..font }.width(text);
    }
    let Some((face, glyphs)) = shaped(text, typeface) else {
        return font.width(text);
    };
    let advance: i32 = glyphs
        .glyph_positions()
        .iter()
        .map(|glyph| glyph.x_advance)
        .sum();
    font.size * advance as f32 / face.units_per_em() as f32
}

/// The glyphs of `text` from left to right, with the font that they belong to.
pub fn shaped(text: &str, typeface: Typeface) -> Option<(Face<'static>, GlyphBuffer)> {
    let (file, index) = typeface.file();
    let face = Face::from_slice(file, index)?;
    let mut letters = UnicodeBuffer::new();
    letters.push_str(text);
    let glyphs = rustybuzz::shape(&face, &[], letters);
    Some((face, glyphs))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::scene::Rgb;

    #[test]
    fn a_sign_stays_with_its_hebrew_label() {
        assert_eq!(
            by_direction("א+ or ב−, כחול בהיר."),
            [
                ("א", true),
                ("+ or ", false),
                ("ב", true),
                ("−, ", false),
                ("כחול בהיר", true),
                (".", false)
            ]
        );
        assert_eq!(isolated("א ב+"), "א\u{200e} ב\u{200e}+");
        assert_eq!(isolated("א+ ב−"), "א\u{200e}+ ב\u{200e}−");
    }

    #[test]
    fn a_foreign_letter_leaves_the_rest_of_its_line_in_the_bundled_font() {
        let runs = set(
            "Ball कि is heavy",
            Vec2::ZERO,
            Align::Left,
            Font::bold(12.0, Rgb::BLACK),
        );
        let (first, last) = (&runs[0], &runs[runs.len() - 1]);

        assert!(first.text.starts_with("Ball ") && last.text.ends_with(" is heavy"));
        assert!(
            [first, last]
                .iter()
                .all(|run| run.typeface.is(Typeface::Bundled(Weight::Bold)))
        );
        assert!(
            runs.iter()
                .tuple_windows()
                .all(|(one, next)| one.start.x < next.start.x)
        );
    }
}
