//! Choosing what a printed course has.

use egui::Ui;

use super::export_dialog::PAPERS;
use super::request::PathEntry;
use crate::document::Document;
use crate::export::{Edition, Paper, Syllabus};
use crate::gui::keys;
use crate::gui::theme::space;
use crate::gui::widgets::{self, Button, Closing};

const WIDTH: f32 = 460.0;
const PAPER_SWITCH_WIDTH: f32 = 130.0;

pub struct CourseDialog {
    pub syllabus: Syllabus,
    /// The puzzle in view, unless it is one of the challenges.
    in_view: Option<Document>,
    has_key: bool,
}

impl CourseDialog {
    pub fn new(syllabus: Syllabus, in_view: Option<Document>) -> Self {
        Self {
            syllabus,
            in_view,
            has_key: true,
        }
    }

    pub fn edition(&self) -> Edition {
        Edition::of_choices(true, self.has_key)
    }

    pub fn show(&mut self, ui: &Ui, paper: &mut Paper) -> Option<Closing<PathEntry>> {
        widgets::dialog(ui, "Print the course", WIDTH, |ui| {
            widgets::note(ui, "Tick the challenges to put in one PDF.");
            self.choose_challenges(ui);

            let mut is_added = self.syllabus.added.is_some();
            ui.add_enabled_ui(self.in_view.is_some(), |ui| {
                widgets::checkbox(ui, &mut is_added, "Add the puzzle in view")
            });
            self.syllabus.added = self.in_view.clone().filter(|_| is_added);

            widgets::row(ui, |ui| {
                widgets::checkbox(ui, &mut self.has_key, "Put the key after the pupils' pages");
                widgets::at_right(ui, |ui| {
                    widgets::switch_of_width(ui, PAPER_SWITCH_WIDTH, paper, &PAPERS)
                });
            });
            self.buttons(ui)
        })
    }

    fn choose_challenges(&mut self, ui: &mut Ui) {
        let rungs = self.syllabus.course.rungs();
        let in_a_column = rungs.len().div_ceil(2);
        ui.columns(2, |columns| {
            for (index, rung) in rungs.iter().enumerate() {
                let column = &mut columns[index / in_a_column];
                column.spacing_mut().item_spacing.y = space::TIGHT;
                column.vertical(|ui| {
                    widgets::checkbox(ui, &mut self.syllabus.is_chosen[index], rung.name)
                });
            }
        });
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Closing<PathEntry>> {
        let has_pages = self.syllabus.is_chosen.contains(&true) || self.syllabus.added.is_some();
        let confirmed =
            (has_pages && keys::confirms_dialog(ui)).then_some(Closing::With(PathEntry::Dialog));
        widgets::button_row(
            ui,
            [
                (Closing::Cancelled, Button::new("Cancel")),
                (
                    Closing::With(PathEntry::Typed),
                    Button::new("Type a path…").enabled_if(has_pages),
                ),
                (
                    Closing::With(PathEntry::Dialog),
                    Button::new("Choose file…").primary().enabled_if(has_pages),
                ),
            ],
        )
        .or(confirmed)
    }
}
