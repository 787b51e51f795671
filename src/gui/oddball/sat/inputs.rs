//! The SAT mode's formula, as typed.

use std::collections::BTreeSet;

use egui::Ui;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::gui::refusal::Refusal;
use crate::gui::theme::space;
use crate::gui::widgets::{self, NumberBox};
use crate::oddball::sat::{Encoding, Instance, Strategy};

const MENU_HEIGHT: f32 = 420.0;

/// This struct is saved in the settings, so renaming a field would lose its saved value.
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
        Self {
            balls: NumberBox::of(12_u32),
            weighings: NumberBox::of(3_u32),
            encoding: Encoding::Compact,
            strategies: BTreeSet::new(),
        }
    }
}

impl SatInputs {
    pub fn of(instance: &Instance) -> Self {
        Self {
            balls: NumberBox::of(instance.balls()),
            weighings: NumberBox::of(instance.weighings()),
            encoding: instance.encoding(),
            strategies: instance.strategies.clone(),
        }
    }

    pub fn instance(&self) -> Result<Instance, Refusal> {
        let balls = self.balls.value()?;
        let weighings = self.weighings.value()?;
        Ok(Instance::new(
            balls,
            weighings,
            self.encoding,
            self.strategies.clone(),
        )?)
    }

    pub fn show_formula(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Formula");

        egui::ComboBox::from_id_salt("benchmarks")
            .selected_text("The 40 benchmarks")
            .width(ui.available_width())
            .height(MENU_HEIGHT)
            .show_ui(ui, |ui| self.list_benchmarks(ui))
            .response
            .accessible_name("Benchmarks");
        self.balls.show(ui, "Balls");
        self.weighings.show(ui, "Weighings");

        let encodings = [(Encoding::Compact, "Compact"), (Encoding::Pairs, "Pairs")];
        widgets::switch(ui, &mut self.encoding, &encodings);
        let about_encoding = match self.encoding {
            Encoding::Compact => "This encoding is fast, because it doesn't name the balls.",
            Encoding::Pairs => "This is the oddball tool's encoding, which is hard on purpose.",
        };
        match self.instance() {
            Ok(_) => widgets::fixed_note(ui, about_encoding, 2),
            Err(objection) => widgets::fixed_error(ui, &objection.to_string(), 2),
        }
    }

    fn list_benchmarks(&mut self, ui: &mut Ui) {
        widgets::note(
            ui,
            "These were published in the pairs encoding. Here they use the one that you choose.",
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        for instance in Instance::benchmarks(self.encoding) {
            let strategies = instance.strategies.iter().join(", ");
            let name = format!(
                "{} in {}: {strategies}",
                instance.balls(),
                instance.weighings()
            );
            let benchmark = Self::of(&instance);
            if ui.selectable_label(*self == benchmark, name).clicked() {
                *self = benchmark;
            }
        }
    }

    pub fn has_strategies(&self) -> bool {
        !self.strategies.is_empty()
    }

    pub fn show_strategies(&mut self, ui: &mut Ui) {
        widgets::note(
            ui,
            "A strategy narrows the search. Its rule counts balls and rows from 0.",
        );
        for strategy in Strategy::ALL {
            let mut is_on = self.strategies.contains(&strategy);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = space::HAIR;
                widgets::checkbox(ui, &mut is_on, strategy.name());
                widgets::note(ui, &format!("{}.", strategy.rule()));
            });
            if is_on {
                self.strategies.insert(strategy);
            } else {
                self.strategies.remove(&strategy);
            }
        }
    }
}
