//! The app's latest message. It never covers anything. Good news shows for a few seconds in the top
//! bar, and a failure stays in a strip of its own until it is dismissed or replaced.

use std::path::PathBuf;

use egui::{Key, Label, Ui};

use crate::gui::theme::{palette, space, verbatim};
use crate::gui::widgets::{self, Button};
use crate::gui::{frame, keys};
use crate::scene::steps::text_size;
use crate::scene::{Font, Rgb};

const SECONDS_SHOWN: f64 = 4.0;
const SECONDS_OFFERED: f64 = 20.0;
const DISMISS_WIDTH: f32 = 80.0;

#[derive(Default)]
pub struct Notice {
    message: Option<Message>,
    /// Whether the message has changed since [`Self::repaint_if_changed`] was last called.
    has_changed: bool,
}

enum Message {
    News {
        words: String,
        /// The file that the news is about, if there is a link to open it.
        path: Option<PathBuf>,
        /// When the news disappears, in seconds on egui's clock. It is set when first shown.
        until: Option<f64>,
    },
    Failure(String),
}

impl Notice {
    pub fn tell(&mut self, words: impl Into<String>) {
        self.set(Some(Message::News {
            words: words.into(),
            path: None,
            until: None,
        }));
    }

    pub(super) fn offer(&mut self, words: String, path: PathBuf) {
        self.set(Some(Message::News {
            words,
            path: Some(path),
            until: None,
        }));
    }

    pub fn warn(&mut self, words: impl ToString) {
        self.set(Some(Message::Failure(words.to_string())));
    }

    /// The value of `result`, for work that has no place of its own to show a failure.
    pub fn unless_failed<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|cause| self.warn(cause)).ok()
    }

    pub fn dismiss(&mut self) {
        self.set(None);
    }

    fn set(&mut self, message: Option<Message>) {
        self.message = message;
        self.has_changed = true;
    }

    pub fn is_failure(&self) -> bool {
        matches!(self.message, Some(Message::Failure(_)))
    }

    /// A message can come after its place has been drawn, and then needs another frame.
    pub fn repaint_if_changed(&mut self, ui: &Ui) {
        if std::mem::take(&mut self.has_changed) {
            ui.ctx().request_repaint();
        }
    }

    /// Fills a row that runs from right to left. Returns the file that the user wants opened.
    pub(super) fn show_news(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let Some(Message::News { words, path, until }) = &mut self.message else {
            return None;
        };

        let seconds = if path.is_some() {
            SECONDS_OFFERED
        } else {
            SECONDS_SHOWN
        };
        let to_open = path.clone().filter(|_| widgets::link(ui, "Open it"));
        one_line(ui, words, palette(ui).good);

        if to_open.is_some() || has_run_out(ui, until, seconds) {
            self.dismiss();
        }
        to_open
    }

    /// It must be called before the tab is shown, which then gets the rest of the window.
    pub fn show_failure(&mut self, ui: &mut Ui) {
        let Some(Message::Failure(words)) = &self.message else {
            return;
        };

        let palette = palette(ui);
        let is_dismissed = frame::strip(ui, palette.heavy, |ui| {
            let row = ui.horizontal(|ui| {
                ui.scope(|ui| {
                    ui.set_width(ui.available_width() - DISMISS_WIDTH - space::GAP);
                    let font = Font::medium(text_size::BODY, palette.ink);
                    widgets::announce(&ui.add(Label::new(verbatim(words, font)).wrap()));
                });
                Button::new("Dismiss").width(DISMISS_WIDTH).clicked(ui)
            });
            row.inner
        });
        if is_dismissed || keys::pressed(ui, Key::Escape) {
            self.dismiss();
        }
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

/// Says in the place of the news that a file is being worked on. Returns whether Stop was clicked.
pub fn show_progress(ui: &mut Ui) -> bool {
    let is_stopped = Button::new("Stop").clicked(ui);
    ui.spinner();
    one_line(ui, "Working on the file", palette(ui).accent);
    is_stopped
}

/// Words that don't fit are cut short, and show in full under the pointer.
fn one_line(ui: &mut Ui, words: &str, ink: Rgb) {
    let font = Font::medium(text_size::BODY, ink);
    widgets::announce(&ui.add(Label::new(verbatim(words, font)).truncate()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_failure_becomes_the_message() {
        let mut notice = Notice::default();
        assert_eq!(notice.unless_failed(Ok::<_, &str>(7)), Some(7));
        assert!(notice.message.is_none());

        assert_eq!(notice.unless_failed(Err::<u8, _>("It broke.")), None);
        assert!(matches!(notice.message, Some(Message::Failure(words)) if words == "It broke."));
    }
}
