//! The Egg drop tab.

mod building_view;
mod case_view;
mod check;
mod drop_list;
mod explain;
mod fill_view;
mod heatmap;
mod inputs;
mod plan_view;
mod plot;
mod try_it;
mod viewport;

use check::CheckMine;
use egui::Ui;
use fill_view::FillView;
use inputs::Inputs;
use plan_view::PlanView;
use serde::{Deserialize, Serialize};
use try_it::TryIt;

use super::{frame, widgets};
use crate::document::{Document, EggDocument, Summary};
use crate::eggdrop::{BreaksAt, Strategy};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Mode {
    #[default]
    Plan,
    Tree,
    Fill,
    TryIt,
    CheckMine,
}

const MODES: [(Mode, &str); 5] = [
    (Mode::Plan, "Plan"),
    (Mode::Tree, "Tree"),
    (Mode::Fill, "Fill the table"),
    (Mode::TryIt, "Try it"),
    (Mode::CheckMine, "Check mine"),
];

/// What is kept between runs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    mode: Mode,
    inputs: Inputs,
    truth: Option<BreaksAt>,
    is_adversary: bool,
    written: check::Written,
}

/// The modes that need a building with a drop to make.
struct Views {
    strategy: Strategy,
    plan: PlanView,
    fill: FillView,
    try_it: TryIt,
}

pub struct EggTab {
    mode: Mode,
    inputs: Inputs,
    /// The latest inputs that made sense, which are the ones to reopen with.
    sound_inputs: Inputs,
    is_adversary: bool,
    /// The answer to `sound_inputs`.
    document: Result<EggDocument, String>,
    views: Option<Views>,
    check: CheckMine,
}

impl EggTab {
    pub fn new(
        Saved {
            mode,
            inputs,
            truth,
            is_adversary,
            written,
        }: Saved,
    ) -> Self {
        let inputs = if inputs.question().is_ok() {
            inputs
        } else {
            Inputs::default()
        };
        let mut tab = Self {
            mode,
            sound_inputs: inputs.clone(),
            inputs,
            is_adversary,
            document: Err(String::new()),
            views: None,
            check: CheckMine::new(written),
        };
        tab.solve(|_| truth);
        tab
    }

    pub fn saved(&self) -> Saved {
        Saved {
            mode: self.mode,
            inputs: self.sound_inputs.clone(),
            truth: self.truth(),
            is_adversary: self.is_adversary,
            written: self.check.written.clone(),
        }
    }

    pub fn open(&mut self, document: &EggDocument) {
        self.inputs.set_from(document);
        self.solve(|_| document.trace.as_ref().map(|trace| trace.truth));
        self.mode = Mode::Plan;
        if let Some(own) = &document.own {
            self.check.open(own);
            self.mode = Mode::CheckMine;
        }
    }

    /// With the drops of the chosen case, unless they are too many to list.
    pub fn document(&self) -> Result<Document, String> {
        if self.mode == Mode::CheckMine {
            return Ok(Document::Eggdrop(self.check.document()?.into()));
        }
        self.inputs
            .question()
            .map_err(|error| format!("There is no answer to write. {error}"))?;
        let document = self.document.clone()?;
        let traced = self
            .truth()
            .and_then(|truth| document.with_trace(truth).ok());
        Ok(Document::Eggdrop(traced.unwrap_or(document).into()))
    }

    fn truth(&self) -> Option<BreaksAt> {
        Some(self.views.as_ref()?.plan.case.truth())
    }

    /// `truth` gives the case to play in a building of so many floors.
    fn solve(&mut self, truth: impl FnOnce(u64) -> Option<BreaksAt>) {
        let Ok(question) = self.inputs.question() else {
            return;
        };
        self.sound_inputs = self.inputs.clone();
        self.document =
            EggDocument::solve(question, self.inputs.choice).map_err(|error| error.to_string());
        let strategy = self.document.as_ref().ok().and_then(EggDocument::strategy);
        self.views = strategy.map(|strategy| Views {
            strategy,
            plan: PlanView::new(strategy, truth(strategy.building.floors)),
            fill: FillView::new(strategy.building),
            try_it: TryIt::new(strategy.building, self.is_adversary),
        });
    }

    pub fn show(&mut self, ui: &mut Ui) {
        frame::question(ui, &format!("eggdrop {:?}", self.mode), |ui| {
            if self.mode == Mode::CheckMine {
                self.check.inputs(ui)
            } else {
                self.question(ui)
            }
        });
        let mut mode = self.mode;
        let modes = |ui: &mut Ui| frame::modes(ui, &mut mode, &MODES);
        let summary = self.document.as_ref().map_or_else(
            |error| Summary::new("Egg drop", error),
            EggDocument::summary,
        );
        match (self.mode, &mut self.views) {
            (Mode::CheckMine, _) => self.check.show(ui, modes),
            (_, None) => frame::without_picture(ui, &summary, modes, "There are no drops to show."),
            (Mode::TryIt, Some(views)) => views.try_it.show(ui, modes),
            (shown, Some(Views { plan, fill, .. })) => {
                if shown == Mode::Fill {
                    fill.bar(ui)
                } else {
                    plan.case.side_and_bar(ui)
                }
                frame::centre(ui, &summary, modes, |ui| {
                    if self.inputs != self.sound_inputs {
                        frame::stale_warning(ui);
                    }
                    match shown {
                        Mode::Fill => fill.picture(ui),
                        Mode::Tree => plan.tree(ui),
                        _ => plan.heatmap(ui),
                    }
                });
            }
        }
        self.mode = mode;
    }

    fn question(&mut self, ui: &mut Ui) {
        if self.mode == Mode::TryIt {
            widgets::section(ui, "Play against");
            if widgets::segmented(
                ui,
                &mut self.is_adversary,
                &[(false, "Chance"), (true, "Adversary")],
            ) && let Some(views) = &mut self.views
            {
                views.try_it = TryIt::new(views.strategy.building, self.is_adversary);
            }
            widgets::note(
                ui,
                if self.is_adversary {
                    "Each outcome is the worst that is still possible."
                } else {
                    "The floor is hidden at random."
                },
            );
        }

        if self.inputs.show(
            ui,
            self.document.as_ref().ok(),
            matches!(self.mode, Mode::Plan | Mode::Tree),
        ) {
            // A case belongs to its building.
            let (truth, before) = (
                self.truth(),
                self.views
                    .as_ref()
                    .map(|views| views.strategy.building.floors),
            );
            self.solve(|floors| truth.filter(|_| before == Some(floors)));
        }
    }
}
