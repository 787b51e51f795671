//! The user's plan and its puzzle, as typed.

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::gui::oddball::inputs::show_variant;
use crate::gui::widgets::{self, NumberBox};
use crate::oddball::{Submission, Variant};
use crate::words::with_line_feeds;

const FOUR_AGAINST_FOUR: &str = "\
1-4 v 5-8
  = 9 10 v 11 1
    = 12 v 1
    < 9 v 10
    > 9 v 10
  < 1 5 6 v 2 7 8
    = 3 v 4
    < 7 v 8
    > 5 v 6
  > 1 2 5 v 3 4 6
    = 7 v 8
    < 3 v 4
    > 1 v 2
";

pub struct Example {
    pub name: &'static str,
    pub text: &'static str,
}

pub const EXAMPLES: [Example; 4] = [
    Example {
        name: "Four against four, adaptive",
        text: FOUR_AGAINST_FOUR,
    },
    Example {
        name: "A fixed plan in letters",
        text: "ABCD v EFGH\nAEFG v HIJK\nBEHI v CFJL\n",
    },
    Example {
        name: "Halving, which fails",
        text: "1-6 v 7-12\n1-3 v 4-6\n1 v 2\n",
    },
    Example {
        name: "An unfinished outline",
        text: "1 2 v 3 4\n  = 5 v 1\n  < 1 v 2\n    = 3 v 4\n",
    },
];

/// This struct is saved in the settings, so renaming a field would lose its saved value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    pub text: String,
    balls: NumberBox,
    at_most: NumberBox,
    /// The spare ball's label. Empty if there is no spare ball.
    spare: String,
    variant: Variant,
}

impl Default for Written {
    fn default() -> Self {
        Self::of(&Submission {
            text: FOUR_AGAINST_FOUR.to_owned(),
            ..Submission::default()
        })
    }
}

impl Written {
    pub fn of(submission: &Submission) -> Self {
        Self {
            text: with_line_feeds(&submission.text),
            balls: NumberBox::of_optional(submission.balls),
            at_most: NumberBox::of_optional(submission.at_most),
            spare: submission.spare.clone().unwrap_or_default(),
            variant: submission.variant,
        }
    }

    /// The same puzzle with another plan.
    pub fn with_text(&self, text: &str) -> Self {
        // A text box shows no line break for a lone carriage return.
        Self {
            text: with_line_feeds(text),
            ..self.clone()
        }
    }

    pub fn submission(&self) -> Result<Submission, String> {
        let spare = self.spare.trim();
        Ok(Submission {
            text: self.text.clone(),
            balls: self.balls.optional()?,
            at_most: self.at_most.optional_u32()?,
            spare: (!spare.is_empty()).then(|| spare.to_owned()),
            variant: self.variant,
        })
    }

    pub fn show_puzzle(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Its puzzle");
        self.balls
            .show_checked(ui, "Balls, if more", NumberBox::optional);
        self.at_most
            .show_checked(ui, "Weighings, at most", NumberBox::optional_u32);
        widgets::row(ui, |ui| {
            let name = "Spare ball's label";
            let width = NumberBox::usual_width(ui);
            ui.label(name);
            widgets::at_right(ui, |ui| {
                ui.set_max_width(width);
                widgets::text_box(ui, &mut self.spare, name, "");
            });
        });
        show_variant(ui, &mut self.variant);
    }
}
