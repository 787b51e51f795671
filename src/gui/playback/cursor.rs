//! Where a playback is, and how keys and the clock move it.

use egui::{Key, Ui};

use super::speed::speed;
use crate::gui::keys;

const SECONDS_A_STEP: f64 = 1.0;
/// The first step comes after this share of the usual pause, so that Play is seen to act.
const FIRST_PAUSE: f64 = 0.3;

/// A cursor over the steps from 0 to a last one.
#[derive(Debug, Clone, Default)]
pub struct Playback {
    step: u64,
    last: u64,
    /// The steps that Next, Previous and Play move between. If empty, they visit every step.
    stops: Vec<u64>,
    motion: Motion,
    /// Where Play pauses, if that is before the last step.
    pauses_at: Option<u64>,
    numbering: Numbering,
}

/// What the bar counts.
#[derive(Debug, Clone, Copy, Default)]
enum Numbering {
    #[default]
    StepsMade,
    Pages,
    /// The step that the user is to make next.
    NextStep,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Motion {
    #[default]
    Paused,
    /// Play was pressed, and the clock has not been read yet.
    Starting,
    Playing {
        next_step_at: f64,
    },
}

impl Playback {
    pub fn over(last: u64) -> Self {
        Self {
            last,
            ..Self::default()
        }
    }

    /// A playback whose steps are pages, which people count from 1.
    pub fn over_pages(count: usize) -> Self {
        Self {
            numbering: Numbering::Pages,
            ..Self::over(count.saturating_sub(1) as u64)
        }
    }

    /// The number that the bar shows, and how high it goes. It is `None` if no step is left to make.
    pub(super) fn count(&self) -> (Option<u64>, u64) {
        let (reached, total) = self.counted_stops();
        match self.numbering {
            Numbering::StepsMade => (Some(reached), total),
            Numbering::Pages => (Some(reached + 1), total + 1),
            Numbering::NextStep => ((reached < total).then(|| reached + 1), total),
        }
    }

    /// A playback in which Next, Previous and Play skip the steps between `stops`. The stops must
    /// be in rising order, and the last stop becomes the last step.
    pub fn halting_at(stops: Vec<u64>) -> Self {
        let last = stops.last().copied().unwrap_or(0);
        Self {
            last,
            stops,
            numbering: Numbering::NextStep,
            ..Self::default()
        }
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn last(&self) -> u64 {
        self.last
    }

    /// How many stops have been reached, and how many there are. These are what the user counts.
    pub fn counted_stops(&self) -> (u64, u64) {
        if self.stops.is_empty() {
            return (self.step, self.last);
        }
        let reached = self.stops.partition_point(|&stop| stop <= self.step);
        (reached as u64, self.stops.len() as u64)
    }

    /// Pauses at the stop with this number, where 0 is the start.
    pub(super) fn go_to_stop(&mut self, number: u64) {
        if self.stops.is_empty() || number == 0 {
            return self.go_to(number);
        }
        self.go_to(
            self.stops
                .get(number as usize - 1)
                .copied()
                .unwrap_or(self.last),
        );
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.last
    }

    pub fn is_paused(&self) -> bool {
        self.motion == Motion::Paused
    }

    /// Pauses at `step`, or at the end if there is no such step.
    pub fn go_to(&mut self, step: u64) {
        self.step = step.min(self.last);
        self.motion = Motion::Paused;
    }

    pub fn go_to_end(&mut self) {
        self.go_to(self.last);
    }

    /// Plays on, or again from the start if it has ended.
    pub fn play(&mut self) {
        if self.is_at_end() {
            self.step = 0;
        }
        self.motion = Motion::Starting;
        self.pauses_at = None;
    }

    pub fn play_between(&mut self, first: u64, last: u64) {
        self.go_to(first);
        self.play();
        self.pauses_at = Some(last);
    }

    pub(super) fn toggle(&mut self) {
        if self.is_paused() {
            self.play();
        } else {
            self.motion = Motion::Paused;
        }
    }

    pub(super) fn next_stop(&self) -> u64 {
        let stop = self.stops.iter().copied().find(|&stop| stop > self.step);
        stop.unwrap_or(self.step.saturating_add(1)).min(self.last)
    }

    pub(super) fn previous_stop(&self) -> u64 {
        if self.stops.is_empty() {
            return self.step.saturating_sub(1);
        }
        let stop = self.stops.iter().copied().rfind(|&stop| stop < self.step);
        stop.unwrap_or(0)
    }

    pub(super) fn obey_keys(&mut self, ui: &Ui) {
        for _ in 0..keys::presses(ui, Key::ArrowRight) {
            self.go_to(self.next_stop());
        }
        for _ in 0..keys::presses(ui, Key::ArrowLeft) {
            self.go_to(self.previous_stop());
        }
        if keys::pressed(ui, Key::Home) {
            self.go_to(0);
        }
        if keys::pressed(ui, Key::End) {
            self.go_to_end();
        }
        if keys::pressed(ui, Key::Space) {
            self.toggle();
        }
    }

    /// Takes a step if one is due, and schedules a repaint for the next step.
    pub(super) fn keep_time(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        let pause = SECONDS_A_STEP / speed(ui);
        let next_step_at = match self.motion {
            Motion::Paused => return,
            Motion::Starting => now + FIRST_PAUSE * pause,
            Motion::Playing { next_step_at } if now < next_step_at => next_step_at,
            Motion::Playing { .. } => {
                self.step = self.next_stop();
                now + pause
            }
        };
        if self.is_at_end() || self.pauses_at == Some(self.step) {
            self.motion = Motion::Paused;
        } else {
            self.motion = Motion::Playing { next_step_at };
            ui.ctx()
                .request_repaint_after_secs((next_step_at - now) as f32);
        }
    }
}
