//! A game's balance on its table, with each ball either on a pan or in the tray.

mod handling;
mod live_split;
mod travel;
mod tray;
mod words;

use egui::{Key, Rect, Ui, UiBuilder};
use handling::{Handling, Whereabouts};

use super::aids::Aids;
use super::swing::swing;
use crate::gui::frame::{self, CardEdge};
use crate::gui::game::{Banner, banner_height};
use crate::gui::keys;
use crate::gui::paint::{Placement, paint, to_scene};
use crate::gui::theme::{palette, space};
use crate::oddball::{Ball, Game, Labels, Loading, Outcome, Weighing};
use crate::scene::oddball::{Balance, BallStyle, Table};
use crate::scene::{Area, Picture, Target};

pub struct TableTop<'a> {
    pub game: &'a Game,
    pub labels: &'a Labels,
    pub aids: Aids,
    pub touch: Touch,
    /// Whether the balance shows the latest weighing until a ball is put on a pan for the next.
    pub keeps_last_weighing: bool,
    /// The balls that the user has named.
    pub glowing: &'a [Ball],
    pub banner: Option<Banner>,
}

/// What a click on a ball does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Nothing,
    Moves,
    Names,
}

/// What the user did, other than move balls.
pub enum Event {
    Named(Ball),
    WentBack,
}

impl TableTop<'_> {
    /// Fills the rest of `ui`. `loading` is the next weighing.
    pub fn show(&self, ui: &mut Ui, loading: &mut Loading) -> Option<Event> {
        let (_, rect) = ui.allocate_space(ui.available_size().max(egui::Vec2::ONE));
        frame::card_behind(ui, rect, CardEdge::Plain);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
        ui.shrink_clip_rect(rect);

        let (weighing, outcome) = self.on_balance(loading);
        let suspicion = |ball| self.aids.suspicion(self.game, ball);
        let style = BallStyle::new(self.labels, &suspicion, palette(ui));
        let table = Table::new(to_scene(rect.size()), loading.balls());
        let top = self.room_at_top(ui, rect);
        let balance = Balance {
            width: rect.width(),
            size: 1.0,
            room_for: Some(loading.balls().div_ceil(2) as usize),
            weighing: &weighing,
            beam: swing(ui, "table top", outcome),
            style,
        };
        let (balance, pivot) = table.stand(balance, top.bottom() - rect.top());

        let mut scene = table.draw(style.palette);
        balance.draw_without_balls(&mut scene, pivot);
        words::write_key(&mut scene, &table, self, style.palette);
        if self.banner.is_none() && !self.shows_split() {
            let room = Area::between(to_scene(top.min - rect.min), to_scene(top.max - rect.min));
            words::write_state(
                &mut scene,
                room,
                &balance,
                pivot,
                self.game.problem(),
                outcome,
            );
        }
        paint(ui.painter(), rect.min, &scene);

        let placement = Placement::from(rect.min);
        let tray_view = placement.rect(table.room_for_tray());
        let mut handling = Handling {
            table_top: self,
            pans: rect.with_max_y(tray_view.top()),
            style,
            loading,
            shown: Loading::of(&weighing, self.game.problem().available()),
            wants_focus: self.touch != Touch::Nothing && keys::pressed(ui, Key::B),
            named: None,
        };
        let earlier = travel::earlier(ui, &weighing, handling.shown.balls());
        let tray_corner = tray::show(ui, tray_view, &table, &mut handling, earlier.as_ref());

        let in_tray = |ball| {
            let place = table.place_in_tray(ball);
            Area {
                min: place.min + to_scene(tray_corner - rect.min),
                ..place
            }
        };
        let mut picture = Picture::new(scene.size);
        for Target { key: ball, area } in travel::out_of_tray(balance, pivot, earlier, in_tray) {
            self.draw_ball(&mut picture, style, ball, area);
        }
        paint(ui.painter(), rect.min, &picture.scene);
        for Target { key: ball, area } in balance.places_of_balls(pivot) {
            handling.offer(ui, ball, placement.rect(area), Whereabouts::Balance);
        }

        let named = handling.named.map(Event::Named);
        let goes_back = self.fill_top(ui, top, loading);
        named.or(goes_back.then_some(Event::WentBack))
    }

    /// The weighing that the balance shows, with its outcome unless the pans are being loaded.
    fn on_balance(&self, loading: &Loading) -> (Weighing, Option<Outcome>) {
        let next = loading.weighing();
        match self.game.turns().last() {
            Some(turn) if self.keeps_last_weighing && next.is_empty() => {
                (turn.weighing.clone(), Some(turn.outcome))
            }
            _ => (next, None),
        }
    }

    fn shows_split(&self) -> bool {
        self.aids.shows_split && self.touch == Touch::Moves
    }

    /// The part of the picture's `rect` that is kept for a banner or for the outcomes' trays.
    fn room_at_top(&self, ui: &Ui, rect: Rect) -> Rect {
        let margin = if frame::is_short(ui) {
            space::TIGHT
        } else {
            space::PAD
        };
        let height = if self.aids.shows_split {
            live_split::HEIGHT
        } else {
            banner_height(ui)
        };
        rect.shrink(margin).with_max_y(rect.top() + margin + height)
    }

    /// Returns whether the user takes the banner's way back.
    fn fill_top(&self, ui: &mut Ui, top: Rect, loading: &Loading) -> bool {
        if let Some(banner) = &self.banner {
            return banner.show(ui, top.with_max_y(top.top() + banner_height(ui)));
        }
        if self.shows_split() {
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(top));
            live_split::show(ui, self.game, loading.weighing(), self.labels);
        }
        false
    }

    fn draw_ball(&self, picture: &mut Picture<Ball>, style: BallStyle, ball: Ball, place: Area) {
        if self.glowing.contains(&ball) {
            let glow = style.palette.materials.glow;
            picture
                .scene
                .disc(place.centre(), 1.3 * place.radius(), glow);
        }
        style.draw(picture, ball, place.centre(), place.radius());
    }
}
