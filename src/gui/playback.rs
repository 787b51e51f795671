//! The playback bar that all tabs share.

use egui::{Key, Sense, Ui};

use super::theme::{CONTROL, colour, palette, stroke, text};
use super::widgets::{self, Icon};
use super::{frame, keys};
use crate::scene::{Font, compact};

const SPEEDS: [(f64, &str); 4] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.5, "½×")];
const SECONDS_A_STEP: f64 = 1.0;

/// A cursor over the steps 0 to `last`.
#[derive(Debug, Clone, Default)]
pub struct Playback {
    step: u64,
    last: u64,
    /// Where next and back halt, if not at every step.
    stops: Vec<u64>,
    state: State,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Paused,
    Starting,
    /// The time of the latest step.
    Playing(f64),
}

impl Playback {
    pub fn over(last: u64) -> Self {
        Self {
            last,
            ..Self::default()
        }
    }

    /// Next and back go only to `stops`, which rise to the last step.
    pub fn halting_at(stops: Vec<u64>) -> Self {
        Self {
            last: stops.last().copied().unwrap_or(0),
            stops,
            ..Self::default()
        }
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.last
    }

    pub fn go_to(&mut self, step: u64) {
        (self.step, self.state) = (step.min(self.last), State::Paused);
    }

    /// Plays on, or again from the start if it has ended.
    pub fn play(&mut self) {
        self.step = if self.is_at_end() { 0 } else { self.step };
        self.state = State::Starting;
    }

    /// For a game, where undo is a step back. `clicked` is its button.
    pub fn undo_and_redo(&mut self, ui: &Ui, clicked: bool) {
        if keys::redo(ui) {
            self.go_to(self.next());
        } else if clicked || keys::undo(ui) {
            self.go_to(self.previous());
        }
    }

    fn next(&self) -> u64 {
        self.stops
            .iter()
            .copied()
            .find(|&stop| stop > self.step)
            .unwrap_or(self.step.saturating_add(1))
            .min(self.last)
    }

    fn previous(&self) -> u64 {
        let unhalted = if self.stops.is_empty() {
            self.step.saturating_sub(1)
        } else {
            0
        };
        self.stops
            .iter()
            .copied()
            .rfind(|&stop| stop < self.step)
            .unwrap_or(unhalted)
    }

    /// How many times faster than normal the user wants things to move.
    pub fn speed(ui: &Ui) -> f64 {
        SPEEDS[speed_index(ui, 0)].0
    }

    /// Shows the bar, with the `sentence` for the step that the keys and the clock lead to.
    pub fn show(&mut self, ui: &mut Ui, sentence: impl FnOnce(u64) -> String) {
        self.obey_keys(ui);
        self.keep_time(ui);
        let before = (self.step, self.state);
        frame::bottom(ui, &sentence(self.step), |ui| self.controls(ui));
        if before != (self.step, self.state) {
            ui.ctx().request_repaint();
        }
    }

    fn toggle(&mut self) {
        if self.state == State::Paused {
            self.play()
        } else {
            self.go_to(self.step)
        }
    }

    fn obey_keys(&mut self, ui: &Ui) {
        (0..keys::presses(ui, Key::ArrowRight)).for_each(|_| self.go_to(self.next()));
        (0..keys::presses(ui, Key::ArrowLeft)).for_each(|_| self.go_to(self.previous()));
        for (key, step) in [(Key::Home, 0), (Key::End, self.last)] {
            if keys::pressed(ui, key) {
                self.go_to(step);
            }
        }
        if keys::pressed(ui, Key::Space) {
            self.toggle();
        }
    }

    fn keep_time(&mut self, ui: &Ui) {
        let (now, pause) = (
            ui.input(|input| input.time),
            SECONDS_A_STEP / Self::speed(ui),
        );
        let since = match self.state {
            State::Paused => return,
            // The first step comes soon, so that Play is seen to act.
            State::Starting => now - 0.7 * pause,
            State::Playing(since) if now - since < pause => since,
            State::Playing(_) => {
                self.step = self.next();
                now
            }
        };
        self.state = if self.is_at_end() {
            State::Paused
        } else {
            State::Playing(since)
        };
        ui.ctx()
            .request_repaint_after_secs((since + pause - now) as f32);
    }

    fn controls(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 6.0;
        let (toggle, toggle_name) = if self.state == State::Paused {
            (Icon::Play, "Play")
        } else {
            (Icon::Pause, "Pause")
        };
        let buttons = [
            (Icon::First, "First step", Some(0)),
            (Icon::Back, "Previous step", Some(self.previous())),
            (toggle, toggle_name, None),
            (Icon::Next, "Next step", Some(self.next())),
            (Icon::Last, "Last step", Some(self.last)),
        ];
        for (icon, name, target) in buttons {
            if ui
                .add_enabled_ui(self.last > 0, |ui| widgets::icon_button(ui, icon, name))
                .inner
                .clicked()
            {
                match target {
                    Some(step) => self.go_to(step),
                    None => self.toggle(),
                }
            }
        }
        let (font, total) = (Font::regular(13.0, palette(ui).muted), compact(self.last));
        let count_width = font.width(&format!("{total} / {total}")) + 12.0;
        self.slider(ui, (ui.available_width() - count_width - 58.0).max(32.0));
        ui.add_sized(
            [count_width, CONTROL],
            egui::Label::new(text(format!("{} / {total}", compact(self.step)), font)).extend(),
        );
        let speed = widgets::Button::new(SPEEDS[speed_index(ui, 0)].1)
            .named("Speed")
            .width(46.0)
            .show(ui);
        speed_index(ui, usize::from(speed.on_hover_text("Speed").clicked()));
    }

    fn slider(&mut self, ui: &mut Ui, width: f32) {
        let (rect, response) =
            ui.allocate_exact_size(egui::vec2(width, CONTROL), Sense::click_and_drag());
        let (track, palette) = (
            rect.shrink2(egui::vec2(14.0, CONTROL / 2.0 - 2.5)),
            palette(ui),
        );
        if let Some(pointer) = response.interact_pointer_pos() {
            self.go_to(
                (f64::from((pointer.x - track.left()) / track.width()) * self.last as f64).round()
                    as u64,
            );
        }
        response.widget_info(|| egui::WidgetInfo::slider(true, self.step as f64, "Step"));
        let x = track.left() + track.width() * (self.step as f64 / self.last.max(1) as f64) as f32;
        ui.painter().rect_filled(track, 2.5, colour(palette.border));
        ui.painter()
            .rect_filled(track.with_max_x(x), 2.5, colour(palette.accent));
        let ring = stroke(if response.has_focus() { 4.0 } else { 2.5 }, palette.accent);
        ui.painter().circle(
            egui::pos2(x, track.center().y),
            7.0,
            colour(palette.card),
            ring,
        );
    }
}

/// The one speed setting of the whole app, after moving it on by `advance`.
fn speed_index(ui: &Ui, advance: usize) -> usize {
    ui.data_mut(|data| {
        let index = data.get_temp_mut_or_default::<usize>(egui::Id::unique("playback speed"));
        *index = (*index + advance) % SPEEDS.len();
        *index
    })
}
