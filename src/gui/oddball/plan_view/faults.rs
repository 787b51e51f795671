//! What is wrong with a user's plan. Each fault is a link that plays it.

use egui::Ui;

use super::selection::Selection;
use crate::document::OddballDocument;
use crate::gui::theme::space;
use crate::gui::widgets;
use crate::oddball::{Outcomes, TruthTable};
use crate::wording::oddball::review::Slip;

const MOST_SLIPS: usize = 3;
const MOST_CONFUSIONS: usize = 6;
const MOST_CASES_NAMED: usize = 3;

#[derive(Default)]
pub struct Faults {
    /// The first few answers that the plan states wrongly.
    slips: Vec<Slip>,
    /// The first few rows that leave more than one answer.
    confusions: Vec<Confusion>,
    has_more_confusions: bool,
}

struct Confusion {
    row: Outcomes,
    cases_in_words: String,
}

impl Faults {
    pub fn of(document: &OddballDocument) -> Self {
        let Some(played) = document.played() else {
            return Self::default();
        };
        let mut groups = played.table().confused();
        let confusions = groups
            .by_ref()
            .take(MOST_CONFUSIONS)
            .map(|cases| Confusion {
                row: cases[0].outcomes,
                cases_in_words: document.labels.cases(cases, "and", MOST_CASES_NAMED),
            });
        Self {
            slips: document.slips().take(MOST_SLIPS).collect(),
            confusions: confusions.collect(),
            has_more_confusions: groups.next().is_some(),
        }
    }

    /// The first row that leaves more than one answer.
    pub fn first_row(&self) -> Option<Outcomes> {
        Some(self.confusions.first()?.row)
    }

    pub fn show(&self, ui: &mut Ui, table: &TruthTable, selection: &mut Selection) {
        for slip in &self.slips {
            if widgets::link(ui, &slip.sentence) {
                selection.go_to(table, slip.after);
            }
        }
        if self.confusions.is_empty() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(space::GAP, space::TIGHT);
            // Never break a link across lines, where it would look like two links.
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.label("The plan can't tell these apart:");
            for (index, confusion) in self.confusions.iter().enumerate() {
                if index > 0 {
                    ui.weak("|");
                }
                if widgets::link(ui, &confusion.cases_in_words) {
                    selection.play(confusion.row);
                }
            }
            if self.has_more_confusions {
                ui.label("and more");
            }
        });
    }
}
