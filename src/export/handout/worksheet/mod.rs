//! Worksheets and their keys, for a course or for one puzzle.
//!
//! A picture, a worked example and something to try come before any counting. A task and its answer
//! are made together, so that they agree.

mod egg_forms;
mod egg_tasks;
mod forms;
mod oddball_forms;
mod oddball_plans;
mod oddball_tasks;
mod programme;
mod syllabus;

pub use syllabus::{PaperCourse, Syllabus};

use itertools::Itertools;

use super::oddball;
use super::printed::Printed;
use super::sheets::{
    ASIDE, Fitted, GAP, HEADING, LARGE_GAP, PROSE, SMALL_GAP, Sheets, TASK, TITLE,
};
use crate::document::OddballDocument;
use forms::Filling;

pub struct Worksheet {
    pub title: &'static str,
    /// It says what the `picture` shows.
    opening: &'static str,
    picture: Printed,
    sections: Vec<Section>,
}

/// One puzzle and its tasks.
struct Section {
    heading: String,
    /// The puzzle in full.
    posed: String,
    /// What it teaches. Only the key says so.
    idea: Option<&'static str>,
    tasks: Vec<Task>,
}

#[derive(Default)]
struct Task {
    /// Its number in the course. Any other task is numbered on from the one before it.
    number: Option<usize>,
    title: String,
    /// What to do. The key doesn't repeat it.
    instruction: String,
    /// A worked example, which only the pupil's page has.
    example: Vec<Piece>,
    blank_form: Printed,
    filled_form: Printed,
    /// How many lines there are to write on.
    lines: usize,
    /// What the key says besides the filled form.
    answer: String,
    /// How a spare good ball would help. The key leaves it out if the next puzzle is about that.
    remedy: Option<String>,
    plan: Option<PlanOnPaper>,
}

enum Piece {
    Words(String),
    Picture(Printed),
}

enum PlanOnPaper {
    /// The key has it as one right answer.
    InTheKey(OddballDocument),
    /// The pupil is given it, with its answers left blank.
    ToFillIn(OddballDocument),
}

impl Task {
    fn new(title: impl Into<String>, instruction: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            instruction: instruction.into(),
            ..Self::default()
        }
    }

    fn after(self, example: Vec<Piece>) -> Self {
        Self { example, ..self }
    }

    fn with_form(self, draw: impl Fn(Filling) -> Printed) -> Self {
        Self {
            blank_form: draw(Filling::Blank),
            filled_form: draw(Filling::Answers),
            ..self
        }
    }

    fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    fn answered(self, answer: impl Into<String>) -> Self {
        Self {
            answer: answer.into(),
            ..self
        }
    }

    fn whole_answer(&self) -> String {
        std::iter::once(&self.answer).chain(&self.remedy).join(" ")
    }

    /// The height that must be on one page.
    fn height(&self, sheets: &Sheets) -> f32 {
        /// Enough for a plan's first lines and a small tree.
        const START_OF_A_PLAN: f32 = 200.0;

        let body = if sheets.is_worksheet() {
            let height_of = |piece: &Piece| match piece {
                Piece::Words(words) => sheets.height_of(words, PROSE) + GAP,
                Piece::Picture(picture) => picture.height() + GAP,
            };
            let example: f32 = self.example.iter().map(height_of).sum();
            sheets.height_of(&self.instruction, PROSE)
                + example
                + self.blank_form.height()
                + Sheets::height_of_lines(self.lines)
        } else {
            sheets.height_of(&self.whole_answer(), PROSE) + self.filled_form.height()
        };
        let plan = self.plan_for(sheets).map_or(0.0, |_| START_OF_A_PLAN);
        sheets.height_of(&self.title, TASK) + SMALL_GAP + body + plan
    }

    fn plan_for(&self, sheets: &Sheets) -> Option<&OddballDocument> {
        match self.plan.as_ref()? {
            PlanOnPaper::InTheKey(_) if sheets.is_worksheet() => None,
            PlanOnPaper::InTheKey(document) | PlanOnPaper::ToFillIn(document) => Some(document),
        }
    }

    fn lay_out(&self, number: usize, sheets: &mut Sheets) -> Fitted {
        sheets.gap(LARGE_GAP);
        sheets.keep_together(self.height(sheets))?;
        sheets.write(&format!("{number}. {}", self.title), TASK)?;

        if sheets.is_worksheet() {
            for piece in &self.example {
                match piece {
                    Piece::Words(words) => sheets.paragraph(words)?,
                    Piece::Picture(picture) => sheets.add(picture.clone())?,
                }
                sheets.gap(GAP);
            }
            sheets.paragraph(&self.instruction)?;
            sheets.gap(SMALL_GAP);
            sheets.add(self.blank_form.clone())?;
            sheets.writing_lines(self.lines)?;
        } else {
            sheets.add(self.filled_form.clone())?;
            sheets.gap(SMALL_GAP);
            sheets.paragraph(&self.whole_answer())?;
        }

        match self
            .plan_for(sheets)
            .and_then(|it| Some((it, it.played()?)))
        {
            Some((document, played)) => oddball::plan(document, played, sheets),
            None => Ok(()),
        }
    }
}

impl Worksheet {
    /// Lays out the pupils' pages or the key, whichever part `sheets` has begun.
    pub fn lay_out(&self, sheets: &mut Sheets) -> Fitted {
        if sheets.is_worksheet() {
            sheets.write(self.title, TITLE)?;
            sheets.paragraph(self.opening)?;
            sheets.gap(GAP);
            sheets.add(self.picture.clone())?;
        } else {
            sheets.write(&format!("Key: {}", self.title), TITLE)?;
        }

        let mut number = 0;
        for section in &self.sections {
            section.begin(sheets)?;
            for task in &section.tasks {
                number = task.number.unwrap_or(number + 1);
                task.lay_out(number, sheets)?;
            }
        }
        Ok(())
    }
}

impl Section {
    fn begin(&self, sheets: &mut Sheets) -> Fitted {
        let lead = if sheets.is_worksheet() {
            &self.posed
        } else {
            self.idea.unwrap_or_default()
        };
        let heights = self
            .tasks
            .iter()
            .map(|task| LARGE_GAP + task.height(sheets));
        let heights: Vec<f32> = heights.collect();
        let opening = sheets.height_of(&self.heading, HEADING) + sheets.height_of(lead, ASIDE);

        sheets.gap(2.0 * GAP);
        // A pupil looks back at the earlier tasks of a puzzle, so it is best on one page.
        if sheets.is_worksheet() {
            sheets.prefer_together(opening + heights.iter().sum::<f32>())?;
        }
        sheets.keep_together(opening + heights.first().unwrap_or(&0.0))?;
        sheets.write(&self.heading, HEADING)?;
        sheets.write(lead, ASIDE)
    }
}

#[cfg(test)]
mod tests;
