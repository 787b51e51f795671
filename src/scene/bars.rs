//! Numbers of any size as bars to compare, with a line for the number that they must reach.

use itertools::Itertools;

use super::steps::{corner, line, text_size};
use super::{Align, Area, Canvas, Figure, Font, Picture, Scene, Spot, Stroke, vec2};
use crate::wording::Tone;

const TALLEST_ROW: f32 = 72.0;
const LOWEST_ROW: f32 = 24.0;
/// The line of words over a bar, and the line for the name of the mark.
const WORDS: f32 = 20.0;
const THINNEST_BAR: f32 = 4.0;
/// The least room beside the number on a piece, so that neighbours don't run together.
const BESIDE_TERM: f32 = 6.0;
/// A piece narrower than this is not set off from its neighbours.
const NARROWEST_PIECE: f32 = 3.0;

pub struct Bars {
    pub bars: Vec<Bar>,
    pub mark: Option<Mark>,
}

pub struct Bar {
    /// What it stands for, with its exact figure.
    pub words: String,
    pub value: u128,
    /// The terms of which `value` is the sum, if they are to be shown.
    pub pieces: Vec<u64>,
    pub tone: Tone,
}

/// A line across all the bars.
pub struct Mark {
    pub words: String,
    pub value: u128,
}

impl Bar {
    pub fn new(words: impl Into<String>, value: impl Into<u128>, tone: Tone) -> Self {
        Self {
            words: words.into(),
            value: value.into(),
            pieces: Vec::new(),
            tone,
        }
    }
}

impl Figure for Bars {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let palette = canvas.palette;
        let width = canvas.room.x;
        let values = self.bars.iter().map(|bar| bar.value);
        let longest = values
            .chain(self.mark.iter().map(|mark| mark.value))
            .fold(1, u128::max);
        let unit = f64::from(width - line::BOLD) / longest as f64;
        let length_of = |value: u128| (value as f64 * unit) as f32;

        let mut scene = Scene::new(vec2(width, 0.0));
        if let Some(mark) = &self.mark {
            let font = Font::bold(text_size::BODY, palette.ink);
            let key = mark.key();
            // The key stands over its line, as far as the edges allow.
            let half = font.width(&key).min(width) / 2.0;
            let middle = length_of(mark.value).max(half).min(width - half);
            let place = vec2(middle, WORDS / 2.0 - line::BOLD);
            scene.size.y = WORDS + scene.legible_text(place, Align::Centre, font, &key, width);
        }
        let count = self.bars.len() as f32;
        let pitch = ((canvas.room.y - scene.size.y) / count).clamp(LOWEST_ROW, TALLEST_ROW);

        for bar in &self.bars {
            let font = Font::medium(text_size::TITLE, palette.ink);
            let start = vec2(0.0, scene.size.y + WORDS / 2.0);
            let y = scene.size.y + scene.legible_text(start, Align::Left, font, &bar.words, width);
            scene.size.y = y + pitch;

            let thickness = (0.65 * (pitch - WORDS)).max(THINNEST_BAR);
            let area = Area::new(
                0.0,
                y + WORDS,
                length_of(bar.value).max(line::THIN),
                thickness,
            );
            bar.draw(&mut scene, area, canvas);

            // The mark crosses the bars only, so that it strikes through no words.
            if let Some(mark) = &self.mark {
                let foot = vec2(length_of(mark.value), area.max().y + line::BOLD);
                let head = foot.with_y(area.min.y - line::BOLD);
                let stroke = Stroke::new(line::BOLD, palette.ink);
                if bar.pieces.is_empty() {
                    scene.line([head, foot], stroke);
                } else {
                    // The terms stand in the middle of the bar.
                    let stub = vec2(0.0, 0.2 * (foot.y - head.y));
                    scene.line([head, head + stub], stroke);
                    scene.line([foot - stub, foot], stroke);
                }
            }
        }
        scene.into()
    }

    fn in_words(&self) -> Option<String> {
        let bars = self.bars.iter().map(|bar| bar.words.clone());
        let key = self.mark.iter().map(Mark::key);
        Some(format!("A bar chart. {}.", bars.chain(key).join(". ")))
    }
}

impl Mark {
    fn key(&self) -> String {
        format!("The line marks {}", self.words)
    }
}

impl Bar {
    fn draw(&self, scene: &mut Scene, area: Area, canvas: &Canvas) {
        const STRENGTH: f32 = 0.4;

        let palette = canvas.palette;
        let colour = match self.tone {
            Tone::Neutral => palette.accent,
            tone => palette.tone(tone),
        };
        scene.fill(area, corner::SQUARE, palette.card.mix(colour, STRENGTH));

        let font = Font::medium(text_size::SMALL, palette.ink);
        let mut left = area.min.x;
        for &piece in &self.pieces {
            let width = area.size.x * piece as f32 / self.value as f32;
            let words = piece.to_string();
            if font.width(&words) + BESIDE_TERM < width && font.size < area.size.y {
                scene.text(
                    vec2(left + width / 2.0, area.centre().y),
                    Align::Centre,
                    font,
                    words,
                );
            }
            left += width;
            if width >= NARROWEST_PIECE {
                let gap = Area::new(left - line::THIN, area.min.y, line::THIN, area.size.y);
                scene.fill(gap, corner::SQUARE, palette.card);
            }
        }
    }
}
