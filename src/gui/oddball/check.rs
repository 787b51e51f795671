//! Check mine: the user's own plan, as text.

use std::path::PathBuf;

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::OddballFile;
use super::inputs::{optional_u32, show_variant};
use super::plan_slot::PlanSlot;
use crate::disk::read_text;
use crate::document::OddballDocument;
use crate::gui::files::{Files, Purpose, Request};
use crate::gui::jobs::Job;
use crate::gui::widgets::{self, Button, NumberBox, SetAside};
use crate::oddball::{PLAN_LIMIT_MB, Submission, Variant};
use crate::words::with_line_feeds;

const EXAMPLES: [(&str, &str); 4] = [
    (
        "Four against four, adaptive",
        "1-4 v 5-8\n  = 9 10 v 11 1\n    = 12 v 1\n    < 9 v 10\n    > 9 v 10\n  < 1 5 6 v 2 7 8\n    = 3 v 4\n    < 7 v 8\n    > 5 v 6\n  > 1 2 5 v 3 4 6\n    = 7 v 8\n    < 3 v 4\n    > 1 v 2\n",
    ),
    (
        "A fixed plan in letters",
        "ABCD v EFGH\nAEFG v HIJK\nBEHI v CFJL\n",
    ),
    ("Halving, which fails", "1-6 v 7-12\n1-3 v 4-6\n1 v 2\n"),
    (
        "An unfinished outline",
        "1 2 v 3 4\n  = 5 v 1\n  < 1 v 2\n    = 3 v 4\n",
    ),
];

/// The plan and its puzzle, as typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    text: String,
    balls: NumberBox,
    at_most: NumberBox,
    spare: String,
    variant: Variant,
}

impl Default for Written {
    fn default() -> Self {
        Self::of(&Submission {
            text: EXAMPLES[0].1.to_owned(),
            ..Submission::default()
        })
    }
}

impl Written {
    fn of(submission: &Submission) -> Self {
        let Submission {
            text,
            balls,
            at_most,
            spare,
            variant,
        } = submission.clone();
        Self {
            // A text box shows no line break for a lone carriage return.
            text: with_line_feeds(&text),
            balls: NumberBox::of(balls),
            at_most: NumberBox::of(at_most),
            spare: spare.unwrap_or_default(),
            variant,
        }
    }

    fn submission(&self) -> Result<Submission, String> {
        let spare = Some(self.spare.trim().to_owned()).filter(|label| !label.is_empty());
        Ok(Submission {
            text: self.text.clone(),
            balls: self.balls.optional()?,
            at_most: optional_u32(&self.at_most)?,
            spare,
            variant: self.variant,
        })
    }
}

pub struct CheckMine {
    pub written: Written,
    set_aside: SetAside<Written>,
    pub slot: PlanSlot,
    reading: Job<Result<String, String>>,
}

impl CheckMine {
    pub fn new(written: Written) -> Self {
        let mut check = Self {
            written,
            set_aside: SetAside::default(),
            slot: PlanSlot::default(),
            reading: Job::default(),
        };
        check.review();
        check
    }

    pub fn open(&mut self, submission: &Submission) {
        self.set_aside
            .replace(&mut self.written, Written::of(submission));
        self.review();
    }

    pub fn read_file(&mut self, path: PathBuf) {
        self.reading =
            Job::start(move |_| read_text(&path, PLAN_LIMIT_MB).map_err(|error| error.to_string()));
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_running()
    }

    fn review(&mut self) {
        let submission = self.written.submission();
        self.slot.work_out(move || {
            OddballDocument::review(submission?).map_err(|error| error.to_string())
        });
    }

    pub fn inputs(&mut self, ui: &mut Ui, files: &mut Files) {
        let mut changed = false;
        match self.reading.finished(ui.ctx()) {
            Some(Ok(text)) => {
                let read = Written {
                    text: with_line_feeds(&text),
                    ..self.written.clone()
                };
                self.set_aside.replace(&mut self.written, read);
                changed = true;
            }
            Some(Err(error)) => files.notice.warn(error),
            None => {}
        }
        let written = &mut self.written;
        widgets::section(ui, "Your plan");
        changed |= widgets::text_area(ui, &mut written.text, "Your plan", "1 2 3 v 4 5 6", 244.0);
        match &self.slot.error {
            Some(error) => widgets::error(ui, error),
            None => widgets::note(
                ui,
                "One weighing a line. For an adaptive plan, start each next weighing with spaces and its outcome: <, = or >.",
            ),
        }
        changed |= self.set_aside.show(ui, written);
        if widgets::button_row(ui, [Button::new("Open a plan…")]) == [true] {
            files.picker.ask(
                Request::open("Open a plan", ""),
                Purpose::Oddball(OddballFile::Plan),
            );
        }
        widgets::section(ui, "Its puzzle");
        changed |= written
            .balls
            .show(ui, "Balls, if more", NumberBox::optional);
        changed |= written.at_most.show(ui, "Weighings, at most", optional_u32);
        changed |= widgets::row(ui, |ui| {
            ui.label("Spare ball's label");
            ui.add_space(ui.available_width() - NumberBox::usual_width(ui));
            widgets::text_box(ui, &mut written.spare, "Spare ball's label", "").changed()
        });
        let before = written.variant;
        show_variant(ui, &mut written.variant, true);
        changed |= before != written.variant;
        widgets::section(ui, "Examples");
        for (name, text) in EXAMPLES {
            if widgets::link(ui, name) {
                self.set_aside.replace(
                    written,
                    Written {
                        text: text.to_owned(),
                        ..Written::default()
                    },
                );
                changed = true;
            }
        }
        if changed {
            self.review();
            ui.ctx().request_repaint();
        }
        self.slot.poll(ui.ctx());
    }
}
