//! Moving a ball between the tray and the pans, by click, by dragging or by key, and naming it.

use egui::{Key, LayerId, Order, Pos2, Rect, Response, Sense, Ui};

use super::{TableTop, Touch};
use crate::gui::paint::paint;
use crate::gui::theme::spoken;
use crate::gui::{keys, widgets};
use crate::oddball::{Ball, Loading, Place};
use crate::scene::oddball::BallStyle;
use crate::scene::{Picture, Vec2, vec2};

const CARRIED_RADIUS: f32 = 20.0;
/// More balls can be carried, but are not drawn.
const MOST_DRAWN: usize = 14;
const PLACE_KEYS: [(Key, Place); 3] = [
    (Key::L, Place::Left),
    (Key::R, Place::Right),
    (Key::Backspace, Place::Aside),
];

/// Where a ball can be touched.
#[derive(Clone, Copy)]
pub enum Whereabouts<'a> {
    /// In the tray, where these balls are in view.
    Tray(&'a [(Ball, Rect)]),
    Balance,
}

pub struct Handling<'a> {
    pub table_top: &'a TableTop<'a>,
    /// The part of the screen in which a ball is dropped on a pan.
    pub pans: Rect,
    pub style: BallStyle<'a>,
    /// The next weighing.
    pub loading: &'a mut Loading,
    /// The weighing on the balance, which may be the last one.
    pub shown: Loading,
    /// The Tab key reaches the balls only after every other control, so there is a key that gives
    /// the focus to the first.
    pub wants_focus: bool,
    pub named: Option<Ball>,
}

impl Handling<'_> {
    /// Lets the user touch `ball`, which is painted in `rect`.
    pub fn offer(&mut self, ui: &Ui, ball: Ball, rect: Rect, whereabouts: Whereabouts) {
        let touch = self.table_top.touch;
        let place = match whereabouts {
            Whereabouts::Tray(_) => "in the tray",
            Whereabouts::Balance => "on the balance",
        };
        if touch == Touch::Nothing {
            return;
        }
        let name = || format!("Ball {} {place}", self.style.labels.ball(ball));
        let response = widgets::hotspot(ui, rect, (place, ball), name);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_value(spoken(&self.what_is_known(ball)));
            match self.shown.place(ball) {
                Place::Left => node.set_description("It is on the left pan."),
                Place::Right => node.set_description("It is on the right pan."),
                Place::Aside => {}
            }
        });
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }

        if touch == Touch::Moves {
            self.move_by(ui, &response.interact(Sense::DRAG), ball, whereabouts);
        } else if response.clicked() {
            self.named = Some(ball);
        }
    }

    /// What a screen reader is told in the place of the ball's colour.
    fn what_is_known(&self, ball: Ball) -> String {
        let TableTop { game, aids, .. } = self.table_top;
        let label = self.style.labels.ball(ball);
        match game.suspicion(ball).phrase() {
            _ if !aids.shows_deductions => String::new(),
            known if game.is_suspect_only_by_a_lie(ball) => {
                format!("Ball {label}: {known}, if the balance lied")
            }
            known => format!("Ball {label}: {known}"),
        }
    }

    fn move_by(&mut self, ui: &Ui, response: &Response, ball: Ball, whereabouts: Whereabouts) {
        let pointer = ui.ctx().pointer_interact_pos();
        let pointer = pointer.unwrap_or(response.rect.center());

        if response.clicked() {
            self.loading
                .put(ball, after_click(self.loading.place(ball)));
        } else if response.drag_stopped() {
            let carried = self.carried(ui, response, ball, whereabouts, pointer);
            let place = self.place_for(&carried, pointer);
            for ball in carried {
                self.loading.put(ball, place);
            }
        } else if response.dragged() {
            let carried = self.carried(ui, response, ball, whereabouts, pointer);
            self.paint_carried(ui, response, &carried, pointer);
        } else if response.has_focus() || response.hovered() {
            for (key, place) in PLACE_KEYS {
                if keys::pressed(ui, key) {
                    self.loading.put(ball, place);
                }
            }
        }
    }

    /// The `first` ball of a drag, and those in the tray as far as the pointer has swept along its row.
    fn carried(
        &self,
        ui: &Ui,
        response: &Response,
        first: Ball,
        whereabouts: Whereabouts,
        pointer: Pos2,
    ) -> Vec<Ball> {
        let Whereabouts::Tray(in_view) = whereabouts else {
            return vec![first];
        };
        let is_in_row = response.rect.y_range().contains(pointer.y);
        let under = in_view
            .iter()
            .find(|(_, rect)| is_in_row && rect.contains(pointer));
        let remembered = ui.data(|data| data.get_temp(response.id));
        let last = match under {
            Some(&(ball, _)) => ball,
            None => remembered
                .filter(|_| !response.drag_started())
                .unwrap_or(first),
        };
        ui.data_mut(|data| data.insert_temp(response.id, last));

        let swept = first.min(last)..=first.max(last);
        swept
            .filter(|&ball| ball == first || self.loading.place(ball) == Place::Aside)
            .collect()
    }

    /// Several balls that are let go over the tray go to the emptier pan.
    fn place_for(&self, carried: &[Ball], pointer: Pos2) -> Place {
        let is_left = if self.pans.contains(pointer) {
            pointer.x < self.pans.center().x
        } else if carried.len() > 1 {
            let pans = self.loading.weighing();
            pans.left.len() <= pans.right.len()
        } else {
            return Place::Aside;
        };
        if is_left { Place::Left } else { Place::Right }
    }

    fn paint_carried(&self, ui: &Ui, response: &Response, carried: &[Ball], pointer: Pos2) {
        let mut picture = Picture::new(Vec2::ZERO);
        for (place, &ball) in carried.iter().rev().take(MOST_DRAWN).enumerate() {
            let centre = vec2(-1.6 * CARRIED_RADIUS * place as f32, 0.0);
            self.style.draw(&mut picture, ball, centre, CARRIED_RADIUS);
        }
        let above_all = LayerId::new(Order::Tooltip, response.id);
        paint(&ui.ctx().layer_painter(above_all), pointer, &picture.scene);
    }
}

fn after_click(place: Place) -> Place {
    match place {
        Place::Aside => Place::Left,
        Place::Left => Place::Right,
        Place::Right => Place::Aside,
    }
}
