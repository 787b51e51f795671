//! Boxes and tables to fill in. Each is drawn blank for the pupil, and filled for the key.

use crate::export::handout::printed::Printed;
use crate::export::handout::sheets::{GAP, PAPER, PROSE, RULE, SMALL_GAP, WIDTH};
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Scene, Vec2, vec2};

pub const BOX_HEIGHT: f32 = 28.0;
pub const SHORT_BOX: f32 = 60.0;
pub const COLUMN_HEADING: Font = Font::bold(text_size::SMALL, PAPER.ink);

const ANSWER: Font = Font::medium(text_size::LABEL, PAPER.accent);
const LINE_SPACING: f32 = 1.15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    Blank,
    Answers,
}

/// What stands in one place of a form.
#[derive(Clone)]
pub enum Entry {
    /// The pupil is told this.
    Given(String),
    /// The pupil must find this.
    Asked(String),
}

impl Entry {
    /// Given if it is part of the worked example, and otherwise asked.
    pub fn new(is_worked: bool, words: impl ToString) -> Self {
        if is_worked {
            Self::Given(words.to_string())
        } else {
            Self::Asked(words.to_string())
        }
    }

    /// It in `area`, as a passage of its own.
    pub fn printed(&self, area: Area, filling: Filling) -> Printed {
        let mut scene = Scene::new(area.max());
        self.draw(&mut scene, area, filling);
        match (self, filling) {
            (Self::Asked(_), Filling::Blank) => Printed::picture(scene, "A box for your answer."),
            _ => Printed::words(scene),
        }
    }

    fn draw(&self, scene: &mut Scene, area: Area, filling: Filling) {
        match self {
            Self::Given(words) => write_in(scene, area, PROSE, words),
            Self::Asked(answer) => {
                scene.outlined(area, corner::CONTROL, PAPER.card, RULE);
                write_answer(scene, area, answer, filling);
            }
        }
    }
}

pub fn write_answer(scene: &mut Scene, area: Area, answer: &str, filling: Filling) {
    if filling == Filling::Answers {
        write_in(scene, area, ANSWER, answer);
    }
}

/// Centres `words` in `area`, on as many lines as it has room for.
pub fn write_in(scene: &mut Scene, area: Area, font: Font, words: &str) {
    let width = area.size.x - SMALL_GAP;
    let pitch = LINE_SPACING * font.size;
    let most_lines = (area.size.y / pitch).max(1.0) as usize;
    let mut lines = font.wrap(words.split(' '), width, usize::MAX);
    if font.width(words) <= width || lines.len() > most_lines && most_lines == 1 {
        lines = vec![words.to_owned()];
    } else if lines.len() > most_lines {
        lines = font.wrap(words.split(' '), width, most_lines);
    }

    let first = area.centre() - vec2(0.0, pitch * (lines.len() - 1) as f32 / 2.0);
    for (index, line) in lines.iter().enumerate() {
        let at = first + vec2(0.0, pitch * index as f32);
        scene.fitted_text(at, Align::Centre, font, line, width);
    }
}

/// A box to fill in, after its label.
pub struct Field {
    pub label: String,
    pub answer: String,
    pub width: f32,
}

impl Field {
    pub fn short(label: impl Into<String>, answer: impl ToString) -> Self {
        Self {
            label: label.into(),
            answer: answer.to_string(),
            width: SHORT_BOX.max(ANSWER.width(&answer.to_string()) + 2.0 * GAP),
        }
    }

    /// It takes the rest of its line.
    pub fn long(label: impl Into<String>, answer: impl ToString) -> Self {
        Self {
            width: WIDTH,
            ..Self::short(label, answer)
        }
    }
}

/// The `fields` side by side, on as many lines as they need.
pub fn fields(fields: &[Field], filling: Filling) -> Printed {
    const BETWEEN: f32 = 3.0 * GAP;
    const PITCH: f32 = BOX_HEIGHT + GAP;

    let mut form = Printed::default();
    let mut at = vec2(0.0, SMALL_GAP);
    for field in fields {
        let label_width = PROSE.width(&field.label) + GAP;
        if at.x > 0.0 && at.x + label_width + field.width > WIDTH {
            at = vec2(0.0, at.y + PITCH);
        }
        let mut label = Scene::default();
        label.text(
            at + vec2(0.0, BOX_HEIGHT / 2.0),
            Align::Left,
            PROSE,
            &field.label,
        );
        form.place(Printed::words(label), Vec2::ZERO);
        at.x += label_width;

        let area = Area::new(at.x, at.y, field.width.min(WIDTH - at.x), BOX_HEIGHT);
        form.place(
            Entry::Asked(field.answer.clone()).printed(area, filling),
            Vec2::ZERO,
        );
        at.x = area.max().x + BETWEEN;
    }
    form
}

pub struct Table {
    /// Each column's heading, and its share of the width.
    pub columns: Vec<(String, f32)>,
    pub rows: Vec<Vec<Entry>>,
}

impl Table {
    pub fn new(columns: &[(&str, f32)], rows: impl IntoIterator<Item = Vec<Entry>>) -> Self {
        Self {
            columns: columns
                .iter()
                .map(|&(heading, share)| (heading.to_owned(), share))
                .collect(),
            rows: rows.into_iter().collect(),
        }
    }

    pub fn draw(&self, filling: Filling) -> Printed {
        const HEADER: f32 = 22.0;
        /// The key needs no room for handwriting.
        const KEY_ROW: f32 = 20.0;

        let height = match filling {
            Filling::Blank => BOX_HEIGHT,
            Filling::Answers => KEY_ROW,
        };
        let pitch = height + SMALL_GAP;
        let all_shares: f32 = self.columns.iter().map(|(_, share)| share).sum();

        let mut scene = Scene::new(vec2(WIDTH, HEADER + pitch * self.rows.len() as f32));
        let mut spans = Vec::new();
        let mut left = 0.0;
        for (heading, share) in &self.columns {
            let width = (WIDTH + SMALL_GAP) * share / all_shares - SMALL_GAP;
            write_in(
                &mut scene,
                Area::new(left, 0.0, width, HEADER),
                COLUMN_HEADING,
                heading,
            );
            spans.push((left, width));
            left += width + SMALL_GAP;
        }
        let top_of = |row: usize| HEADER + pitch * row as f32;
        for (index, row) in self.rows.iter().enumerate() {
            for (entry, &(left, width)) in row.iter().zip(&spans) {
                let area = Area::new(left, top_of(index), width, height);
                entry.draw(&mut scene, area, filling);
            }
        }

        let columns = spans.iter().map(|&(left, _)| left).collect();
        let rows = std::iter::once(0.0).chain((0..self.rows.len()).map(top_of));
        Printed::table(scene, [columns, rows.collect()])
    }
}
