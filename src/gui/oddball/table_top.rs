//! A balance and a tray of balls, which the user moves by click, drag or keyboard.

use egui::{Key, LayerId, Order, Rect, Response, ScrollArea, Sense, Ui};

use super::scales_view::tilt;
use crate::gui::paint::{Placement, paint, point_of};
use crate::gui::{frame, keys, widgets};
use crate::oddball::{Ball, Outcome, Place, Turn, Weighing};
use crate::scene::scales::{BallStyle, Scales};
use crate::scene::{Align, Area, Font, Scene, Vec2, vec2};
use crate::words::shortened;

/// The room for a ball and the word under it. The tray takes the first that needs no scrolling.
const TRAY_PITCHES: [Vec2; 3] = [vec2(48.0, 60.0), vec2(34.0, 46.0), vec2(29.0, 40.0)];

/// The weighing on the balance.
pub struct View<'a> {
    pub number: usize,
    pub weighing: &'a Weighing,
    pub outcome: Option<Outcome>,
    pub movable: bool,
    /// The weighings made so far.
    pub turns: &'a [Turn],
}

/// Where the user has put each ball for the next weighing.
pub struct TableTop(Vec<Place>);

impl TableTop {
    pub fn new(balls: u32) -> Self {
        Self(vec![Place::Aside; balls as usize])
    }

    pub fn weighing(&self) -> Weighing {
        Weighing::from_places(self.0.iter().copied())
    }

    pub fn set(&mut self, weighing: &Weighing) {
        self.0 = weighing.places(self.0.len() as u32);
    }

    pub fn clear(&mut self) {
        self.0.fill(Place::Aside);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View, style: BallStyle) {
        let (palette, counts) = (
            style.palette,
            [&view.weighing.left, &view.weighing.right].map(Vec::len),
        );
        let status = match view.outcome {
            Some(outcome) => (outcome.in_words().to_owned(), palette.ink),
            None if counts[0] != counts[1] => (
                format!("Uneven: {} against {}", counts[0], counts[1]),
                palette.heavy,
            ),
            None => (String::new(), palette.ink),
        };
        let (title, tilt) = (
            format!("Weighing {}", view.number),
            tilt(ui, usize::MAX, view.outcome),
        );
        let scales = Scales {
            title,
            status,
            footnote: String::new(),
            weighing: view.weighing,
            aside: None,
            tilt,
            style,
        };
        let zoom = if ui.available_height() > 440.0 && self.0.len() <= 48 {
            1.3
        } else {
            1.0
        };
        let (scene, on_pans) = scales.draw(ui.available_width() / zoom);
        let (_, balance) = ui.allocate_space(egui::vec2(scene.size.x, scene.size.y) * zoom);
        let at = Placement {
            origin: balance.min,
            zoom,
        };
        frame::card_behind(ui, balance, false);
        paint(ui.painter(), at, &scene);
        for (ball, area) in on_pans
            .into_iter()
            .filter(|_| view.movable && view.outcome.is_none())
        {
            self.handle(ui, ball, at.rect(area), "on the balance", balance, style);
        }
        frame::card(ui, ui.available_height(), |ui| {
            ScrollArea::vertical()
                .id_salt("tray")
                .auto_shrink(false)
                .show(ui, |ui| {
                    self.tray(ui, balance, view.movable, style);
                    widgets::section(ui, "Weighings so far");
                    if view.turns.is_empty() {
                        widgets::note(ui, "None yet.");
                    }
                    for (number, turn) in (1..).zip(view.turns) {
                        let pans = shortened(&style.labels.weighing(&turn.weighing), 120);
                        ui.label(format!(
                            "{number}.  {pans}:  {}",
                            turn.outcome.in_words().to_lowercase()
                        ));
                    }
                });
        });
    }

    /// Balls keep their places in the tray, so that the focus and the pointer stay on them.
    fn tray(&mut self, ui: &mut Ui, balance: Rect, movable: bool, style: BallStyle) {
        let (room, palette) = (
            vec2(ui.available_width(), ui.available_height()),
            style.palette,
        );
        let columns_at = |pitch: Vec2| ((room.x / pitch.x) as usize).max(1);
        let fits =
            |&pitch: &Vec2| self.0.len().div_ceil(columns_at(pitch)) as f32 * pitch.y <= room.y;
        let pitch = TRAY_PITCHES
            .into_iter()
            .find(fits)
            .unwrap_or(TRAY_PITCHES[1]);
        let columns = columns_at(pitch);
        let (_, rect) = ui.allocate_space(egui::vec2(
            ui.available_width(),
            self.0.len().div_ceil(columns) as f32 * pitch.y,
        ));
        let at = Placement::from(
            rect.min
                + egui::vec2(
                    (rect.width() - columns.min(self.0.len()) as f32 * pitch.x) / 2.0,
                    0.0,
                ),
        );
        for index in 0..self.0.len() {
            let centre =
                vec2((index % columns) as f32, (index / columns) as f32) * pitch + pitch.x / 2.0;
            if !ui
                .clip_rect()
                .expand(2.0 * pitch.y)
                .contains(at.point(centre))
            {
                continue;
            }
            let mut scene = Scene::default();
            let (ball, area): (Ball, Area) =
                style.draw(&mut scene, index as Ball, centre, pitch.x / 2.0 - 4.0);
            let pan = ["left", "right", ""][self.0[index] as usize];
            scene.text(
                centre + vec2(0.0, pitch.x / 2.0 + 4.0),
                Align::Centre,
                Font::bold(11.0, palette.accent),
                pan,
            );
            paint(ui.painter(), at, &scene);
            if movable {
                let response = self.handle(ui, ball, at.rect(area), "in the tray", balance, style);
                // The first ball in view takes the key. By Tab alone it comes after every other control.
                if keys::pressed(ui, Key::B) {
                    response.request_focus();
                }
            }
        }
    }

    fn handle(
        &mut self,
        ui: &Ui,
        ball: Ball,
        rect: Rect,
        location: &str,
        balance: Rect,
        style: BallStyle,
    ) -> Response {
        let response = widgets::hotspot(ui, rect, (location, ball), || {
            format!("Ball {} {location}", style.labels.ball(ball))
        })
        .interact(Sense::DRAG);
        let (place, pointer) = (
            &mut self.0[ball as usize],
            ui.ctx().pointer_interact_pos().unwrap_or(rect.center()),
        );
        if response.clicked() {
            *place = [Place::Right, Place::Aside, Place::Left][*place as usize];
        } else if response.drag_stopped() {
            let pan = if pointer.x < balance.center().x {
                Place::Left
            } else {
                Place::Right
            };
            *place = if balance.contains(pointer) {
                pan
            } else {
                Place::Aside
            };
        } else if response.dragged() {
            let mut carried = Scene::default();
            style.draw(&mut carried, ball, point_of(pointer), 18.0);
            paint(
                &ui.ctx()
                    .layer_painter(LayerId::new(Order::Tooltip, response.id)),
                egui::Pos2::ZERO,
                &carried,
            );
        } else if response.has_focus() || response.hovered() {
            let bindings = [
                (Key::L, Place::Left),
                (Key::R, Place::Right),
                (Key::Backspace, Place::Aside),
            ];
            *place = bindings
                .into_iter()
                .find(|(key, _)| keys::pressed(ui, *key))
                .map_or(*place, |(_, place)| place);
        }
        response
    }
}
