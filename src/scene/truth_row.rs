//! The rows of a truth table.

use super::scales::answer_colour;
use super::{Align, Area, Font, Palette, Rgb, Scene, Vec2, vec2};
use crate::oddball::{Labels, Outcomes, TruthTable};

pub const ROW_HEIGHT: f32 = 24.0;

pub struct TruthRows<'a> {
    pub table: &'a TruthTable,
    pub labels: &'a Labels,
    pub width: f32,
    pub palette: &'a Palette,
}

impl TruthRows<'_> {
    /// Where the outcomes end and the answer starts.
    pub fn answer_left(&self) -> f32 {
        (24.0 + 36.0 * self.table.depth() as f32).min(self.width - self.answer_width())
    }

    /// Beside many outcomes there is room only for `7+`.
    fn is_terse(&self) -> bool {
        self.width < 11.0 * self.table.depth() as f32 + 150.0
    }

    fn answer_width(&self) -> f32 {
        if self.is_terse() { 72.0 } else { 124.0 }
    }

    fn pitch(&self) -> f32 {
        (self.answer_left() - 16.0) / self.table.depth().max(1) as f32
    }

    fn column(&self, index: usize) -> Vec2 {
        vec2(6.0 + self.pitch() * (index as f32 + 0.5), ROW_HEIGHT / 2.0)
    }

    pub fn header(&self) -> Scene {
        let (mut scene, font) = (
            Scene::new(vec2(self.width, ROW_HEIGHT)),
            Font::bold(11.0, self.palette.muted),
        );
        for index in 0..self.table.depth() {
            let name = format!(
                "{}{}",
                if self.pitch() >= 22.0 { "W" } else { "" },
                index + 1
            );
            scene.text(
                self.column(index),
                Align::Centre,
                font.shrunk_to(&name, self.pitch() - 2.0),
                name,
            );
        }
        scene.text(
            vec2(self.answer_left(), ROW_HEIGHT / 2.0),
            Align::Left,
            font,
            "Odd ball",
        );
        scene
    }

    pub fn outcomes(&self, row: Outcomes, colour: Rgb) -> Scene {
        let (mut scene, font) = (
            Scene::new(vec2(self.width, ROW_HEIGHT)),
            Font::medium(14.0, colour).shrunk_to("=", self.pitch()),
        );
        row.iter().enumerate().for_each(|(index, outcome)| {
            scene.text(self.column(index), Align::Centre, font, outcome.symbol())
        });
        scene
    }

    /// What a row concludes, and the colour for it.
    pub fn verdict(&self, row: Outcomes, terse: bool) -> (String, Rgb) {
        match (self.table.answer(row), self.table.left_after(row)) {
            (Some(answer), _) if terse => (
                self.labels.short(answer),
                answer_colour(answer, self.palette),
            ),
            (Some(answer), _) => (
                self.labels.in_words(answer),
                answer_colour(answer, self.palette),
            ),
            (None, []) => (
                if terse { "–" } else { "cannot happen" }.to_owned(),
                self.palette.faint,
            ),
            (None, cases) => (
                self.labels.cases(cases, "or", if terse { 1 } else { 2 }) + "?",
                self.palette.ink,
            ),
        }
    }

    pub fn draw(&self, row: Outcomes, stripe: Option<Rgb>) -> Scene {
        let (mut scene, palette) = (Scene::new(vec2(self.width, ROW_HEIGHT)), self.palette);
        let can_happen = !self.table.left_after(row).is_empty();
        let is_confused = can_happen && self.table.answer(row).is_none();
        if let Some(fill) = is_confused.then(|| palette.soft(palette.heavy)).or(stripe) {
            scene.fill(Area::new(0.0, 0.5, self.width, ROW_HEIGHT - 1.0), 5.0, fill);
        }
        scene.place(
            self.outcomes(
                row,
                if can_happen {
                    palette.ink
                } else {
                    palette.faint
                },
            ),
            Vec2::ZERO,
        );
        let (text, colour) = self.verdict(row, self.is_terse());
        let font = if can_happen {
            Font::medium(13.0, colour)
        } else {
            Font::regular(12.0, colour)
        };
        let font = font.shrunk_to(&text, self.width - self.answer_left() - 4.0);
        scene.text(
            vec2(self.answer_left(), ROW_HEIGHT / 2.0),
            Align::Left,
            font,
            text,
        );
        scene
    }
}
