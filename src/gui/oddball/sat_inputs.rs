//! The SAT mode's formula, as typed.

use std::collections::BTreeSet;

use egui::Ui;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::gui::widgets::{self, NumberBox};
use crate::oddball::sat::{Encoding, Instance, Strategy};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SatInputs {
    balls: NumberBox,
    weighings: NumberBox,
    encoding: Encoding,
    strategies: BTreeSet<Strategy>,
}

impl Default for SatInputs {
    fn default() -> Self {
        let [balls, weighings] = [12u8, 3].map(|number| NumberBox::of(Some(number)));
        Self {
            balls,
            weighings,
            encoding: Encoding::Compact,
            strategies: BTreeSet::new(),
        }
    }
}

impl SatInputs {
    pub fn of(instance: &Instance) -> Self {
        let [balls, weighings] =
            [instance.balls(), instance.weighings()].map(|number| NumberBox::of(Some(number)));
        Self {
            balls,
            weighings,
            encoding: instance.encoding(),
            strategies: instance.strategies.clone(),
        }
    }

    pub fn instance(&self) -> Result<Instance, String> {
        Instance::new(
            self.balls.value()?,
            self.weighings.value()?,
            self.encoding,
            self.strategies.clone(),
        )
        .map_err(|error| error.to_string())
    }

    pub fn show_size(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Formula");
        self.show_benchmarks(ui);
        self.balls.show(ui, "Balls", |_| Ok(()));
        self.weighings.show(ui, "Weighings", |_| Ok(()));
        widgets::segmented(
            ui,
            &mut self.encoding,
            &[(Encoding::Compact, "Compact"), (Encoding::Pairs, "Pairs")],
        );
        match self.instance() {
            Err(objection) => widgets::error(ui, &objection),
            Ok(_) if self.encoding == Encoding::Compact => {
                widgets::note(ui, "No ball labels, and so fast.")
            }
            Ok(_) => widgets::note(ui, "The oddball tool's: hard on purpose."),
        }
    }

    fn show_benchmarks(&mut self, ui: &mut Ui) {
        let menu = egui::ComboBox::from_id_salt("benchmarks")
            .selected_text("The 40 benchmarks")
            .width(ui.available_width())
            .height(420.0);
        let shown = menu.show_ui(ui, |ui| {
            widgets::note(
                ui,
                "Published as Pairs. Here they take the encoding that is chosen.",
            );
            ui.spacing_mut().item_spacing.y = 0.0;
            for instance in Instance::benchmarks(self.encoding) {
                let strategies = instance.strategies.iter().join(", ");
                if ui
                    .selectable_label(
                        *self == Self::of(&instance),
                        format!(
                            "{} in {}: {strategies}",
                            instance.balls(),
                            instance.weighings()
                        ),
                    )
                    .clicked()
                {
                    *self = Self::of(&instance);
                }
            }
        });
        shown.response.accessible_name("Benchmarks");
    }

    pub fn show_strategies(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Strategies");
        widgets::note(ui, "These count balls and rows from 0.");
        for strategy in Strategy::ALL {
            let mut is_on = self.strategies.remove(&strategy);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                widgets::checkbox(ui, &mut is_on, &strategy.to_string());
                widgets::note(ui, &strategy.rule());
            });
            self.strategies.extend(is_on.then_some(strategy));
        }
    }
}
