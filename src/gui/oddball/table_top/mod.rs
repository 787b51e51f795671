//! A game's balance, with the tray of balls and the weighings so far under it.

mod handling;
mod live_split;
mod tray;

use egui::{Key, Rect, ScrollArea, Ui};
use handling::Handling;

use crate::gui::frame::{self, CardEdge};
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::tilt::tilt;
use crate::gui::paint::{Placement, paint, to_screen};
use crate::gui::theme::{palette, space, worded};
use crate::gui::{keys, widgets};
use crate::oddball::{Ball, Dash, Game, Labels, Loading, Outcome, Problem, Weighing};
use crate::scene::oddball::{BallStyle, Fit, Scales};
use crate::scene::{Caption, Palette, Picture, Target};
use crate::wording::oddball::SIGNS;
use crate::words::shortened;

/// The balance is drawn this much larger when there is room.
const ROOMY_ZOOM: f32 = 1.3;
const ROOMY_HEIGHT: f32 = 430.0;
const MOST_BALLS_WHEN_ROOMY: u32 = 48;
/// In a short window the balance shrinks, down to this, to leave room for a row of the tray.
const SMALLEST_ZOOM: f32 = 0.65;
const ROOM_FOR_TRAY: f32 = 68.0;
/// In characters.
const LONGEST_WEIGHING_LISTED: usize = 120;

pub struct TableTop<'a> {
    pub game: &'a Game,
    pub labels: &'a Labels,
    pub aids: Aids,
    /// Whether the user may move the balls.
    pub is_movable: bool,
    /// Whether the balance shows the latest weighing until a ball is put on a pan for the next.
    pub keeps_last_weighing: bool,
    /// Whether the weighings so far are listed under the tray.
    pub lists_weighings: bool,
}

/// What the balance shows.
struct OnBalance {
    problem: Problem,
    number: usize,
    weighing: Weighing,
    /// `None` while the pans are still being loaded.
    outcome: Option<Outcome>,
}

impl TableTop<'_> {
    /// Fills the rest of `ui`. `loading` is the next weighing.
    pub fn show(&self, ui: &mut Ui, loading: &mut Loading) {
        self.show_with_remark(ui, loading, |_| {});
    }

    /// The `remark` goes under the tray, where it moves no ball.
    pub fn show_with_remark(
        &self,
        ui: &mut Ui,
        loading: &mut Loading,
        remark: impl FnOnce(&mut Ui),
    ) {
        let style = BallStyle {
            labels: self.labels,
            suspicion: &|ball| self.aids.suspicion(self.game, ball),
            picked: None,
            palette: palette(ui),
        };
        let shown = self.on_balance(loading);
        let is_roomy =
            ui.available_height() > ROOMY_HEIGHT && loading.balls() <= MOST_BALLS_WHEN_ROOMY;
        let zoom = if is_roomy {
            ROOMY_ZOOM
        } else {
            let usual_height = shown.draw(ui, ui.available_width(), style).scene.size.y;
            ((ui.available_height() - ROOM_FOR_TRAY) / usual_height).clamp(SMALLEST_ZOOM, 1.0)
        };
        let picture = shown.draw(ui, ui.available_width() / zoom, style);

        let (_, balance) = ui.allocate_space(to_screen(picture.scene.size * zoom));
        let placement = Placement {
            origin: balance.min,
            zoom,
        };
        frame::card_behind(ui, balance, CardEdge::Plain);
        paint(ui.painter(), placement, &picture.scene);
        if self.is_movable && shown.outcome.is_none() {
            let handling = Handling { balance, style };
            for Target { key: ball, area } in picture.targets {
                handling.offer(ui, loading, ball, placement.rect(area), "on the balance");
            }
        }

        frame::filling_card(ui, |ui| {
            ScrollArea::vertical()
                .id_salt("tray")
                .auto_shrink(false)
                .show(ui, |ui| {
                    if self.aids.shows_split && self.is_movable {
                        live_split::show(ui, self.game, loading.weighing(), self.labels);
                    }
                    self.tray(ui, loading, balance, style);
                    remark(ui);
                    self.list_turns(ui);
                });
        });
    }

    fn on_balance(&self, loading: &Loading) -> OnBalance {
        let next = loading.weighing();
        let turns = self.game.turns();
        match turns.last() {
            Some(turn) if self.keeps_last_weighing && next.is_empty() => OnBalance {
                problem: *self.game.problem(),
                number: turns.len(),
                weighing: turn.weighing.clone(),
                outcome: Some(turn.outcome),
            },
            _ => OnBalance {
                problem: *self.game.problem(),
                number: turns.len() + 1,
                weighing: next,
                outcome: None,
            },
        }
    }

    fn tray(&self, ui: &mut Ui, loading: &mut Loading, balance: Rect, style: BallStyle) {
        if !self.is_movable {
            // A read-only tray marks the balls of whichever weighing the balance shows.
            let shown = Loading::of(&self.on_balance(loading).weighing, loading.balls());
            tray::show(ui, &shown, style);
            return;
        }
        let tray = tray::show(ui, loading, style);
        let handling = Handling { balance, style };
        // The Tab key reaches the balls only after every other control, so B is a shortcut: it
        // focuses the first ball that is in view or nearly so.
        let mut wants_focus = keys::pressed(ui, Key::B);
        for Target { key: ball, area } in tray.balls {
            let response =
                handling.offer(ui, loading, ball, tray.placement.rect(area), "in the tray");
            if std::mem::take(&mut wants_focus) {
                response.request_focus();
            }
        }
    }

    fn list_turns(&self, ui: &mut Ui) {
        if self.game.turns().is_empty() || !self.lists_weighings {
            return;
        }
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        let lie = self.game.lie_found().filter(|_| self.aids.shows_deductions);
        for (number, turn) in (1..).zip(self.game.turns()) {
            let pans = self.labels.weighing(&turn.weighing, Dash::Typeset);
            let pans = shortened(&pans, LONGEST_WEIGHING_LISTED);
            let remark = if lie == Some(number) {
                ", which was a lie"
            } else {
                ""
            };
            ui.label(worded(&format!(
                "{number}. With {pans}, the {}{remark}.",
                turn.outcome.phrase()
            )));
        }
        if self.aids.shows_deductions {
            widgets::note(ui, SIGNS);
        }
    }
}

impl OnBalance {
    fn draw(&self, ui: &Ui, width: f32, style: BallStyle) -> Picture<Ball> {
        let scales = Scales {
            width,
            fit: Fit::Steady(self.problem.available().div_ceil(2) as usize),
            title: format!("Weighing {}", self.number),
            status: self.status(style.palette),
            footnote: String::new(),
            weighing: &self.weighing,
            aside: None,
            tilt: tilt(ui, "try it", self.outcome),
            style,
        };
        scales.draw()
    }

    fn status(&self, palette: &Palette) -> Caption {
        match self.outcome {
            Some(outcome) => Caption::new(outcome.in_words(), palette.ink),
            None if !self.problem.has_room_for(&self.weighing) => Caption::new(
                format!("A pan holds only {}", self.problem.pan_capacity()),
                palette.heavy,
            ),
            None if self.weighing.is_even() => Caption::new("", palette.ink),
            None => {
                let Weighing { left, right } = &self.weighing;
                Caption::new(
                    format!(
                        "The pans need equal numbers, not {} and {}",
                        left.len(),
                        right.len()
                    ),
                    palette.heavy,
                )
            }
        }
    }
}
