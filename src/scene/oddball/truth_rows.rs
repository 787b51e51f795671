//! The rows of a truth table, each a scene of its own, so that only those in view are made.

use itertools::Itertools;

use super::balls::conclusion_colour;
use super::little_balance::{OUTCOME_MARK_WIDTH, outcome_mark};
use crate::oddball::{Labels, Outcome, Outcomes, TruthTable};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Caption, Font, Palette, Rgb, Scene, Stroke, Vec2, vec2};
use crate::words::ordinal;

pub const ROW_HEIGHT: f32 = 22.0;

/// The margins before and after the columns of outcomes.
const BEFORE_OUTCOMES: f32 = 6.0;
const AFTER_OUTCOMES: f32 = 10.0;
const AFTER_ANSWER: f32 = 4.0;

/// Where there is room, the outcomes take `ROOMY_OUTCOMES`, plus `ROOMY_COLUMN` for each weighing.
const ROOMY_OUTCOMES: f32 = 24.0;
const ROOMY_COLUMN: f32 = 36.0;
/// A column narrower than this is headed `1` and not `1st`.
const COLUMN_FOR_ORDINAL: f32 = 22.0;
/// The width of a column in which the little balances stand clear of each other.
const COMFORTABLE_COLUMN: f32 = OUTCOME_MARK_WIDTH + 6.0;
const NARROWEST_COLUMN: f32 = 11.0;

/// The width kept for an answer in words, and for a short answer such as `7+`.
const WORDY_ANSWER: f32 = 103.0;
const TERSE_ANSWER: f32 = 72.0;
/// The width that a row needs besides its columns to give its answer in words.
const ROOM_FOR_WORDS: f32 = 150.0;

pub struct TruthRows<'a> {
    pub table: &'a TruthTable,
    pub labels: &'a Labels,
    pub width: f32,
    pub palette: &'a Palette,
}

impl TruthRows<'_> {
    /// The width at which `table` has room for little balances and for answers in words.
    pub fn comfortable_width(table: &TruthTable) -> f32 {
        COMFORTABLE_COLUMN * table.depth() as f32 + BEFORE_OUTCOMES + AFTER_OUTCOMES + WORDY_ANSWER
    }

    /// Where the answer starts.
    pub fn answer_start(&self) -> Vec2 {
        let answer_width = if self.is_terse() {
            TERSE_ANSWER
        } else {
            WORDY_ANSWER
        };
        let roomy = ROOMY_OUTCOMES + ROOMY_COLUMN * self.table.depth() as f32;
        vec2(roomy.min(self.width - answer_width), ROW_HEIGHT / 2.0)
    }

    /// The x at which each column of outcomes starts, and then the answer.
    pub fn column_starts(&self) -> Vec<f32> {
        let count = if self.has_columns() {
            self.table.depth()
        } else {
            1
        };
        let start = |index: usize| BEFORE_OUTCOMES + self.column_width() * index as f32;
        (0..count)
            .map(start)
            .chain([self.answer_start().x])
            .collect()
    }

    pub fn header(&self) -> Scene {
        let mut scene = self.empty_row();
        let font = Font::bold(text_size::CAPTION, self.palette.muted);
        if self.has_columns() {
            self.name_columns(&mut scene, font);
        } else {
            self.write_across_columns(&mut scene, font, "=×3 stands for = = =");
        }
        scene.text(self.answer_start(), Align::Left, font, "Answer");
        scene
    }

    fn name_columns(&self, scene: &mut Scene, font: Font) {
        let has_room = self.column_width() >= COLUMN_FOR_ORDINAL;
        let room = self.column_width() - 2.0 * line::THIN;
        for index in 0..self.table.depth() {
            let name = if has_room {
                ordinal(index + 1)
            } else {
                (index + 1).to_string()
            };
            scene.fitted_text(self.column_centre(index), Align::Centre, font, &name, room);
        }
    }

    fn write_across_columns(&self, scene: &mut Scene, font: Font, text: &str) {
        let start = vec2(BEFORE_OUTCOMES, ROW_HEIGHT / 2.0);
        let room = self.answer_start().x - AFTER_OUTCOMES;
        scene.fitted_text(start, Align::Left, font, text, room);
    }

    /// A row without its answer.
    pub fn outcomes(&self, row: Outcomes, colour: Rgb) -> Scene {
        let mut scene = self.empty_row();
        if !self.has_columns() {
            let run = |(count, outcome): (usize, Outcome)| {
                if count > 1 {
                    format!("{outcome}×{count}")
                } else {
                    outcome.to_string()
                }
            };
            let runs = row.iter().dedup_with_count().map(run).join("  ");
            let font = Font::medium(text_size::SMALL, colour);
            self.write_across_columns(&mut scene, font, &runs);
            return scene;
        }
        let font = Font::medium(text_size::TITLE, colour).shrunk_to("=", self.column_width());
        for (index, outcome) in row.iter().enumerate() {
            let centre = self.column_centre(index);
            if self.column_width() >= OUTCOME_MARK_WIDTH {
                outcome_mark(&mut scene, centre, outcome, colour, self.palette);
            } else {
                scene.text(centre, Align::Centre, font, outcome.symbol());
            }
        }
        scene
    }

    /// A whole row. Its background is `stripe`, or a warning colour if its cases can't be told
    /// apart.
    pub fn draw(&self, row: Outcomes, stripe: Option<Rgb>) -> Scene {
        let palette = self.palette;
        let can_happen = self.table.can_happen(row);
        let is_confused = can_happen && self.table.conclusion(row).is_none();

        let mut scene = self.empty_row();
        let fill = if is_confused {
            Some(palette.soft(palette.heavy))
        } else {
            stripe
        };
        if let Some(fill) = fill {
            let area = Area::around(scene.size / 2.0, scene.size - vec2(0.0, line::THIN));
            scene.fill(area, corner::ROW, fill);
        }
        if let Some(lie) = self.table.lie_found(row).filter(|_| self.has_columns()) {
            let size =
                vec2(self.column_width().min(COMFORTABLE_COLUMN), ROW_HEIGHT) - 2.0 * line::BOLD;
            scene.outlined(
                Area::around(self.column_centre(lie.into()), size + vec2(line::BOLD, 0.0)),
                corner::ROW,
                palette.card,
                Stroke::new(line::THIN, palette.heavy),
            );
        }
        scene.append(self.outcomes(
            row,
            if can_happen {
                palette.ink
            } else {
                palette.faint
            },
        ));

        let names_two = self
            .table
            .conclusion(row)
            .is_some_and(|answer| answer.odd_balls().len() > 1);
        let verdict = if self.is_terse() || names_two {
            self.terse_verdict(row)
        } else {
            self.verdict(row)
        };
        let font = if can_happen {
            Font::medium(text_size::BODY, verdict.colour)
        } else {
            Font::regular(text_size::SMALL, verdict.colour)
        };
        let start = self.answer_start();
        let room = self.width - start.x - AFTER_ANSWER;
        scene.fitted_text(start, Align::Left, font, &verdict.text, room);
        scene
    }

    /// What a row concludes, in words.
    pub fn verdict(&self, row: Outcomes) -> Caption {
        let text = match (self.table.conclusion(row), &*self.table.left_after(row)) {
            (Some(conclusion), _) => self.labels.in_words(conclusion),
            (None, []) => "cannot happen".to_owned(),
            (None, cases) => format!("{}?", self.labels.cases(cases, "or", 2)),
        };
        Caption::new(text, self.colour_of(row))
    }

    fn terse_verdict(&self, row: Outcomes) -> Caption {
        let text = match (self.table.conclusion(row), &*self.table.left_after(row)) {
            (Some(conclusion), _) => self.labels.signed(conclusion),
            (None, []) => "–".to_owned(),
            (None, cases) => format!("{}?", self.labels.cases(cases, "or", 1)),
        };
        Caption::new(text, self.colour_of(row))
    }

    fn colour_of(&self, row: Outcomes) -> Rgb {
        match self.table.conclusion(row) {
            Some(conclusion) => conclusion_colour(conclusion, self.palette),
            None if self.table.can_happen(row) => self.palette.ink,
            None => self.palette.faint,
        }
    }

    fn empty_row(&self) -> Scene {
        Scene::new(vec2(self.width, ROW_HEIGHT))
    }

    /// Whether the outcomes leave room only for a short answer such as `7+`.
    fn is_terse(&self) -> bool {
        self.width < NARROWEST_COLUMN * self.table.depth() as f32 + ROOM_FOR_WORDS
    }

    /// Whether each weighing has a column. If not, equal outcomes in a row are counted.
    fn has_columns(&self) -> bool {
        const NARROWEST_SYMBOL: f32 = 7.0;
        self.column_width() >= NARROWEST_SYMBOL
    }

    fn column_width(&self) -> f32 {
        let all_columns = self.answer_start().x - BEFORE_OUTCOMES - AFTER_OUTCOMES;
        all_columns / self.table.depth().max(1) as f32
    }

    fn column_centre(&self, index: usize) -> Vec2 {
        let x = BEFORE_OUTCOMES + self.column_width() * (index as f32 + 0.5);
        vec2(x, ROW_HEIGHT / 2.0)
    }
}
