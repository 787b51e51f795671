//! Pages to print and hand out. They are scenes, and know nothing of the format that writes them.

mod argument;
mod chain;
mod chain_method;
mod eggdrop;
mod oddball;
mod own_work;
mod page;
mod printed;
mod sheets;
mod tree;
mod worksheet;

pub use printed::{Passage, Printed, Role};
pub use worksheet::{PaperCourse, Syllabus};

use super::error::ExportError;
use super::options::{Edition, PageOptions};
use super::typesetting::needs_stand_ins;
use crate::document::{Content, Document, OwnWork};
use crate::scene::fallback::ABOUT_STAND_INS;
use crate::scene::{Align, Scene, Vec2, vec2};
use crate::wording::Things;
use chain_method::{CARD_TITLE, lay_out_card};
use page::{MARGIN, PAGE};
use sheets::{FOOTER, Fitted, Part, Sheets};
use worksheet::Worksheet;

pub const METHOD_CARD_NAME: &str = "chain-method";

pub struct Handout {
    /// In words, for a viewer's title bar.
    pub title: String,
    /// There is at least one.
    pub pages: Vec<Printed>,
}

impl Handout {
    /// The card that teaches the Chain Puzzle's method for people.
    pub fn method_card() -> Result<Self, ExportError> {
        Self::in_parts(CARD_TITLE, PageOptions::default(), lay_out_card)
    }

    pub fn of(document: &Document, mut options: PageOptions) -> Result<Self, ExportError> {
        if let Some(OwnWork::TypedPlan(_)) = document.as_own_work() {
            // Its pages hold little but the user's own words.
            options.things = Things::Balls;
        }
        let has_tasks = options.edition != Edition::Answer;
        let worksheet = has_tasks.then(|| Worksheet::of(document)).flatten();

        Self::in_parts(&document.title(), options, |sheets| {
            match (&worksheet, &document.content) {
                (Some(worksheet), _) => worksheet.lay_out(sheets),
                (None, Content::Oddball(document)) => oddball::lay_out(document, sheets),
                (None, Content::Eggdrop(answer)) => {
                    eggdrop::lay_out(answer, &document.view, sheets)
                }
                (None, Content::Chain(document)) => chain::lay_out(document, sheets),
                (None, Content::OwnWork(work)) => own_work::lay_out(work, sheets),
            }
        })
    }

    /// The edition is a worksheet or a lesson.
    pub fn of_course(syllabus: &Syllabus, options: PageOptions) -> Result<Self, ExportError> {
        let worksheet = syllabus.worksheet()?;
        Self::in_parts(worksheet.title, options, |sheets| worksheet.lay_out(sheets))
    }

    /// Adds a note to each page that has a letter with no font. Returns whether any has.
    pub(super) fn explain_stand_ins(&mut self) -> bool {
        let mut note = Scene::default();
        note.text(Vec2::ZERO, Align::Centre, FOOTER, ABOUT_STAND_INS);
        let under_the_footer = vec2(PAGE.x / 2.0, PAGE.y - MARGIN / 2.0);

        let mut has_any = false;
        for sheet in self
            .pages
            .iter_mut()
            .filter(|sheet| needs_stand_ins(&sheet.scene))
        {
            sheet.place(Printed::words(note.clone()), under_the_footer);
            has_any = true;
        }
        has_any
    }

    /// Calls `lay_out` for each part of the edition.
    fn in_parts(
        subject: &str,
        options: PageOptions,
        lay_out: impl Fn(&mut Sheets) -> Fitted,
    ) -> Result<Self, ExportError> {
        let (parts, kind): (&[Part], _) = match options.edition {
            Edition::Answer => (&[Part::Answer], ""),
            Edition::Worksheet => (&[Part::Worksheet], ": a worksheet"),
            Edition::Lesson => (&[Part::Worksheet, Part::Key], ": a worksheet and its key"),
        };
        let mut sheets = Sheets::about(options.things);
        for &part in parts {
            sheets.begin(part)?;
            lay_out(&mut sheets)?;
        }
        Ok(Self {
            title: format!("{}{kind}", options.things.in_place_of_balls(subject)),
            pages: sheets.into_numbered_pages(),
        })
    }
}

#[cfg(test)]
mod tests;
