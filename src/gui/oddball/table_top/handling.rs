//! Moving a ball between the tray and the pans: by click, by dragging or by key.

use egui::{Key, LayerId, Order, Pos2, Rect, Response, Sense, Ui};

use crate::gui::paint::paint;
use crate::gui::{keys, widgets};
use crate::oddball::{Ball, Loading, Place};
use crate::scene::oddball::BallStyle;
use crate::scene::{Picture, Vec2};

const CARRIED_RADIUS: f32 = 18.0;
const PLACE_KEYS: [(Key, Place); 3] = [
    (Key::L, Place::Left),
    (Key::R, Place::Right),
    (Key::Backspace, Place::Aside),
];

/// What is needed to draw a dragged ball and to tell where it is dropped.
pub struct Handling<'a> {
    /// Where the balance is on the screen.
    pub balance: Rect,
    pub style: BallStyle<'a>,
}

impl Handling<'_> {
    /// Lets the user move `ball`, which is painted in `rect`. `whereabouts`, such as "in the tray",
    /// ends the ball's name for screen readers.
    pub fn offer(
        &self,
        ui: &Ui,
        loading: &mut Loading,
        ball: Ball,
        rect: Rect,
        whereabouts: &str,
    ) -> Response {
        let name = || format!("Ball {} {whereabouts}", self.style.labels.ball(ball));
        let response = widgets::hotspot(ui, rect, (whereabouts, ball), name).interact(Sense::DRAG);
        let pointer = ui.ctx().pointer_interact_pos().unwrap_or(rect.center());

        if response.clicked() {
            loading.put(ball, after_click(loading.place(ball)));
        } else if response.drag_stopped() {
            loading.put(ball, self.place_under(pointer));
        } else if response.dragged() {
            self.paint_carried(ui, &response, ball, pointer);
        } else if response.has_focus() || response.hovered() {
            for (key, place) in PLACE_KEYS {
                if keys::pressed(ui, key) {
                    loading.put(ball, place);
                }
            }
        }
        response
    }

    fn place_under(&self, pointer: Pos2) -> Place {
        if !self.balance.contains(pointer) {
            Place::Aside
        } else if pointer.x < self.balance.center().x {
            Place::Left
        } else {
            Place::Right
        }
    }

    fn paint_carried(&self, ui: &Ui, response: &Response, ball: Ball, pointer: Pos2) {
        let mut picture = Picture::new(Vec2::ZERO);
        self.style
            .draw(&mut picture, ball, Vec2::ZERO, CARRIED_RADIUS);
        let above_all = ui
            .ctx()
            .layer_painter(LayerId::new(Order::Tooltip, response.id));
        paint(&above_all, pointer, &picture.scene);
    }
}

fn after_click(place: Place) -> Place {
    match place {
        Place::Aside => Place::Left,
        Place::Left => Place::Right,
        Place::Right => Place::Aside,
    }
}
