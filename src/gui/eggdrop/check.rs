//! Check mine: the user's plan for two eggs, beside the best.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::case_view::CaseView;
use super::plot;
use crate::document::{EggDocument, Summary};
use crate::eggdrop::{BreaksAt, OwnPlan, PlanChoice, Question};
use crate::gui::frame;
use crate::gui::widgets::{self, NumberBox, SetAside};
use crate::scene::chart::Chart;

const EXAMPLES: [(&str, &str); 4] = [
    ("Every tenth floor", "10, 20, 30, …, 100"),
    ("Half way first", "50, 75, 88, 94, 97, 99, 100"),
    ("The textbook plan", "14, 27, 39, …, 100"),
    ("Starting lower", "9, 22, 34, 45, …"),
];

/// The plan and its building, as typed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    floors: NumberBox,
    list: String,
}

impl Default for Written {
    fn default() -> Self {
        Self {
            floors: NumberBox::of(Some(100u8)),
            list: EXAMPLES[0].1.to_owned(),
        }
    }
}

struct Checked {
    document: EggDocument,
    summary: Summary,
    remarks: Vec<String>,
    chart: Chart,
    case: CaseView,
}

pub struct CheckMine {
    pub written: Written,
    set_aside: SetAside<Written>,
    /// The latest plan that could be read, and why the present one can't.
    checked: Option<Checked>,
    error: Option<String>,
}

impl CheckMine {
    pub fn new(written: Written) -> Self {
        let mut check = Self {
            written,
            set_aside: SetAside::default(),
            checked: None,
            error: None,
        };
        check.check();
        check
    }

    pub fn open(&mut self, own: &OwnPlan) {
        let (floors, list) = (
            NumberBox::of(Some(own.floors)),
            itertools::join(own.list(), ", "),
        );
        self.set_aside
            .replace(&mut self.written, Written { floors, list });
        self.check();
    }

    pub fn document(&self) -> Result<EggDocument, String> {
        let document = self
            .checked
            .as_ref()
            .filter(|_| self.error.is_none())
            .map(|checked| checked.document.clone());
        document.ok_or_else(|| {
            format!(
                "There is no answer to write. {}",
                self.error.as_deref().unwrap_or_default()
            )
        })
    }

    fn check(&mut self) {
        let document = self.written.floors.value().and_then(|floors| {
            let best =
                EggDocument::solve(Question::Drops { eggs: 2, floors }, PlanChoice::BestAverage);
            best.and_then(|best| best.with_own(&self.written.list))
                .map_err(|error| error.to_string())
        });
        self.error = document.as_ref().err().cloned();
        if let Ok(document) = document
            && let (Some(own), Some(best)) = (document.own.clone(), document.answer())
        {
            let (chart, remarks) = (
                Chart::comparison(&own, &best.strategy),
                document
                    .own_floors(14)
                    .into_iter()
                    .chain(document.averages())
                    .collect(),
            );
            let case = CaseView::new(
                own.floors,
                own.worst_cases().first().copied(),
                move |truth| own.run(truth),
            );
            self.checked = Some(Checked {
                summary: document.summary(),
                document,
                remarks,
                chart,
                case,
            });
        }
    }

    pub fn inputs(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Your plan for two eggs");
        let mut changed = self.written.floors.show(ui, "Floors", |_| Ok(()));
        ui.label("The first egg's floors");
        changed |= widgets::text_area(
            ui,
            &mut self.written.list,
            "The first egg's floors",
            "10, 20, 30, …",
            96.0,
        );
        match &self.error {
            Some(error) => widgets::error(ui, error),
            None => widgets::note(
                ui,
                "Three dots continue the pattern. After a break, the second egg climbs one floor at a time.",
            ),
        }
        changed |= self.set_aside.show(ui, &mut self.written);
        widgets::section(ui, "Examples");
        for (name, list) in EXAMPLES {
            if widgets::link(ui, name) {
                self.set_aside.replace(
                    &mut self.written,
                    Written {
                        list: list.to_owned(),
                        ..Written::default()
                    },
                );
                changed = true;
            }
        }
        if changed {
            self.check();
            ui.ctx().request_repaint();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, modes: impl FnOnce(&mut Ui)) {
        let Some(Checked {
            document,
            summary,
            remarks,
            chart,
            case,
        }) = &mut self.checked
        else {
            return frame::without_picture(
                ui,
                &Summary::new("Egg drop", "No plan yet."),
                modes,
                self.error.as_deref().unwrap_or_default(),
            );
        };
        case.side_and_bar(ui);
        frame::centre(ui, summary, modes, |ui| {
            if self.error.is_some() {
                frame::stale_warning(ui);
            }
            frame::card(ui, ui.available_height(), |ui| {
                widgets::title(ui, "Drops in each case");
                remarks.iter().for_each(|remark| widgets::note(ui, remark));
                let floors = document.numbers()[1].unwrap_or(0);
                if let Some(floor) = plot::chart(
                    ui,
                    "Drops against the floor",
                    chart,
                    Some(case.truth().safe_floors(floors) as f64 + 1.0),
                ) {
                    case.choose(BreaksAt::above(floor - 1, floors));
                    case.playback.play();
                }
            });
        });
    }
}
