//! A message that floats over the tab. Good news disappears after a few seconds; a failure stays
//! until it is dismissed or another message replaces it.

use std::path::PathBuf;

use egui::{Align2, Area, Frame, Id, Key, Order, Ui};

use crate::gui::theme::{colour, palette, space, stroke, text};
use crate::gui::widgets::{self, Button};
use crate::gui::{frame, keys};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Font, Rgb};

const SECONDS_SHOWN: f64 = 4.0;
const SECONDS_OFFERED: f64 = 20.0;
const NARROWEST: f32 = 160.0;
const WIDEST: f32 = 480.0;
const PROGRESS_WIDTH: f32 = 200.0;

#[derive(Default)]
pub enum Notice {
    #[default]
    Nothing,
    News {
        message: String,
        /// When the message disappears, in seconds on egui's clock. Set when it is first shown.
        until: Option<f64>,
    },
    /// News of a file, with a button that opens it.
    Offer {
        message: String,
        path: PathBuf,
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

    pub(super) fn offer(&mut self, message: String, path: PathBuf) {
        *self = Self::Offer {
            message,
            path,
            until: None,
        };
    }

    pub fn warn(&mut self, message: impl ToString) {
        *self = Self::Failure(message.to_string());
    }

    pub fn dismiss(&mut self) {
        *self = Self::Nothing;
    }

    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Failure(_))
    }

    /// Returns the file that the user wants opened.
    pub(super) fn show(&mut self, ui: &Ui) -> Option<PathBuf> {
        let palette = palette(ui);
        let mut to_open = None;
        let is_over = match self {
            Self::Nothing => return None,
            Self::News { message, until } => {
                // Clicks go through it, since it has no button.
                let area = corner_area(ui).interactable(false);
                float(ui, area, palette.good, |ui| show_message(ui, message));
                has_run_out(ui, until, SECONDS_SHOWN)
            }
            Self::Offer {
                message,
                path,
                until,
            } => {
                let answer = float(ui, corner_area(ui), palette.good, |ui| {
                    show_message(ui, message);
                    widgets::button_row(
                        ui,
                        [
                            (Some(&*path), Button::new("Open it").primary()),
                            (None, Button::new("Dismiss")),
                        ],
                    )
                });
                to_open = answer.flatten().cloned();
                answer.is_some() || has_run_out(ui, until, SECONDS_OFFERED)
            }
            Self::Failure(message) => float(ui, corner_area(ui), palette.heavy, |ui| {
                show_message(ui, message);
                Button::new("Dismiss").clicked(ui)
            }),
        };
        if is_over || keys::pressed(ui, Key::Escape) {
            self.dismiss();
            ui.ctx().request_repaint();
        }
        to_open
    }
}

/// Whether so many `seconds` have passed since the first call, which sets `until`.
fn has_run_out(ui: &Ui, until: &mut Option<f64>, seconds: f64) -> bool {
    let now = ui.input(|input| input.time);
    let seconds_left = *until.get_or_insert(now + seconds) - now;
    ui.ctx()
        .request_repaint_after_secs(seconds_left.max(0.0) as f32);
    seconds_left <= 0.0
}

/// Shows in the notice's place that a file is being worked on. Returns whether Stop was clicked.
pub fn show_progress(ui: &Ui) -> bool {
    float(ui, corner_area(ui), palette(ui).accent, |ui| {
        ui.set_width(PROGRESS_WIDTH);
        widgets::progress(ui, None, "Working on the file");
        Button::new("Stop").clicked(ui)
    })
}

fn corner_area(ui: &Ui) -> Area {
    let offset = [-space::PAD, frame::height_of_bars(ui) + space::GAP];
    Area::new(Id::unique("notice"))
        .order(Order::Foreground)
        .anchor(Align2::RIGHT_TOP, offset)
}

fn float<R>(ui: &Ui, area: Area, tone: Rgb, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::popup(ui.style())
        .fill(colour(palette(ui).soft(tone)))
        .stroke(stroke(line::THIN, tone))
        .inner_margin(space::PAD)
        .corner_radius(corner::BOX);
    area.show(ui.ctx(), |ui| frame.show(ui, contents).inner)
        .inner
}

fn show_message(ui: &mut Ui, message: &str) {
    let font = Font::medium(text_size::BODY, palette(ui).ink);
    ui.set_width((font.width(message) + space::GAP).clamp(NARROWEST, WIDEST));
    ui.label(text(message, font));
}
