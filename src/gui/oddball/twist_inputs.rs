//! The harder variants, as chosen.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::gui::widgets::{self, NumberBox};
use crate::oddball::{Twists, Variant};
use crate::words::CountError;

/// This struct is saved in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TwistInputs {
    has_two_odd: bool,
    has_lie: bool,
    pan_limit: NumberBox,
}

impl TwistInputs {
    pub fn of(twists: Twists) -> Self {
        Self {
            has_two_odd: twists.has_two_odd(),
            has_lie: twists.has_lie(),
            pan_limit: NumberBox::of_optional(twists.pan_limit()),
        }
    }

    pub fn twists(&self) -> Result<Twists, CountError> {
        let twists = Twists::default()
            .with_two_odd(self.has_two_odd)
            .with_lie(self.has_lie);
        Ok(twists.with_pan_limit(self.pan_limit.optional_u32()?))
    }

    pub fn are_any(&self) -> bool {
        self.has_two_odd || self.has_lie || !self.pan_limit.is_empty()
    }

    /// If they can't be combined with `variant`, they can only be turned off.
    pub fn show(&mut self, ui: &mut Ui, variant: Variant) {
        ui.add_enabled_ui(
            self.are_any() || Twists::check_variant(variant).is_ok(),
            |ui| {
                widgets::checkbox(ui, &mut self.has_two_odd, "Two balls are odd");
                widgets::checkbox(ui, &mut self.has_lie, "The balance may lie once");
                self.pan_limit.show(ui, "A pan holds at most");
            },
        );
        widgets::note(
            ui,
            "With any of these three, some ball is odd, and in the end you must know whether it \
             is heavy or light. The app's own plans are then made as you go.",
        );
    }
}
