//! A message that floats over the tab. Good news fades; a failure stays until it is dismissed.

use egui::{Align2, Area, Frame, Id, Order, Ui};

use crate::gui::keys;
use crate::gui::theme::{colour, palette, stroke, text};
use crate::gui::widgets::{self, Button};
use crate::scene::Font;

const SECONDS_SHOWN: f64 = 4.0;

#[derive(Default)]
pub enum Notice {
    #[default]
    Nothing,
    News {
        message: String,
        until: Option<f64>,
    },
    Failure(String),
}

impl Notice {
    pub fn tell(&mut self, message: impl Into<String>) {
        *self = Self::News {
            message: message.into(),
            until: None,
        };
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        *self = Self::Failure(message.into());
    }

    /// While `working`, shows progress instead. Returns whether the user asked to stop that work.
    pub fn show(&mut self, ui: &Ui, working: bool) -> bool {
        let (palette, now) = (palette(ui), ui.input(|input| input.time));
        if let Self::News { until, .. } = self {
            match *until.get_or_insert(now + SECONDS_SHOWN) - now {
                left if left > 0.0 => ui.ctx().request_repaint_after_secs(left as f32),
                _ => *self = Self::Nothing,
            }
        }
        let (message, tone, button) = match self {
            _ if working => ("", palette.accent, Some("Stop")),
            Self::Nothing => return false,
            Self::News { message, .. } => (message.as_str(), palette.good, None),
            Self::Failure(message) => (message.as_str(), palette.heavy, Some("Dismiss")),
        };
        let font = Font::medium(13.5, palette.ink);
        let frame = Frame::popup(ui.style())
            .fill(colour(palette.soft(tone)))
            .stroke(stroke(1.0, tone))
            .inner_margin(12)
            .corner_radius(8);
        let area = Area::new(Id::unique("notice"))
            .order(Order::Foreground)
            .anchor(Align2::RIGHT_TOP, [-12.0, 56.0])
            .interactable(button.is_some());
        let shown = area.show(ui.ctx(), |ui| {
            let contents = frame.show(ui, |ui| {
                ui.set_width(
                    (font.width(message) + 8.0).clamp(if working { 200.0 } else { 80.0 }, 480.0),
                );
                if working {
                    widgets::progress(ui, None, "Working on the file");
                } else {
                    ui.label(text(message, font));
                }
                button.is_some_and(|label| Button::new(label).clicked(ui))
            });
            contents.inner
        });
        if shown.inner || keys::pressed(ui, egui::Key::Escape) {
            *self = Self::Nothing;
        }
        shown.inner && working
    }
}
