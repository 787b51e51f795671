//! Try it: the user picks the floors, against a hidden floor or an adversary.

use egui::{Key, Ui};
use rand::RngExt;

use super::{building_view, drop_list, explain};
use crate::document::{Summary, Tone};
use crate::eggdrop::{BreaksAt, Cell, Game, Run};
use crate::gui::paint::paint;
use crate::gui::playback::Playback;
use crate::gui::theme::{palette, text};
use crate::gui::widgets::{self, Button, LongList, NumberBox, button_row};
use crate::gui::{frame, keys};
use crate::scene::building::egg;
use crate::scene::{Font, Scene, vec2};
use crate::words::{counted, grouped};

const MOST_EGGS_DRAWN: u64 = 6;

pub struct TryIt {
    game: Game,
    is_adversary: bool,
    playback: Playback,
    floor: NumberBox,
    /// Why the last floor that was picked can't be tried.
    objection: Option<String>,
    list: LongList,
}

impl TryIt {
    pub fn new(building: Cell, is_adversary: bool) -> Self {
        let secret = BreaksAt::above(
            rand::rng().random_range(0..=building.floors),
            building.floors,
        );
        let game = Game::new(building, (!is_adversary).then_some(secret));
        Self {
            game,
            is_adversary,
            playback: Playback::default(),
            floor: NumberBox::default(),
            objection: None,
            list: LongList::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, modes: impl FnOnce(&mut Ui)) {
        frame::detail(ui, "Your drops", "Click one to go back to it", |ui| {
            drop_list::show(ui, &mut self.list, &self.game, &mut self.playback)
        });
        self.playback.show(ui, |made| {
            explain::step(&self.game, made).unwrap_or_else(|| {
                "Click a floor of the building, or type one, to drop an egg from it.".to_owned()
            })
        });
        frame::centre(ui, &self.summary(), modes, |ui| {
            self.buttons(ui);
            frame::card(ui, ui.available_height(), |ui| self.picture(ui));
        });
    }

    fn summary(&self) -> Summary {
        let (made, building) = (self.playback.step(), self.game.building());
        let (now, fewest) = (self.game.situation(made), building.drops().unwrap_or(0));
        let task = format!(
            "{}, {}: find the floor",
            counted(building.eggs, "egg"),
            counted(building.floors, "floor")
        );
        let (reach, best) = (
            self.game.best_total(made),
            format!("The best plan never needs more than {}.", grouped(fewest)),
        );
        match reach {
            None => Summary::new(
                "The eggs are gone",
                format!(
                    "Nothing can tell about {} now. Undo, or start again.",
                    explain::open_floors(now)
                ),
            )
            .badge(Tone::Bad, "Lost"),
            Some(_) if now.is_settled() => Summary::new(
                BreaksAt::above(now.safe, building.floors).in_words(),
                format!("You found it in {}. {best}", counted(made, "drop")),
            )
            .badge(
                if made <= fewest {
                    Tone::Good
                } else {
                    Tone::Neutral
                },
                "Certain",
            ),
            Some(total) if total <= fewest => Summary::new(
                task,
                "Use as few drops as you can, even with the worst luck.",
            )
            .badge(Tone::Good, "Best worst case in reach"),
            Some(total) => Summary::new(
                task,
                format!("From here it may take {} in all.", counted(total, "drop")),
            )
            .badge(Tone::Bad, "Best worst case out of reach"),
        }
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let made = self.playback.step();
        let hint = self.game.hint(made);
        let buttons = [
            Button::new("Drop").primary().enabled(hint.is_some()),
            Button::new("Hint").enabled(hint.is_some()),
            Button::new("Undo").enabled(made > 0),
            Button::new("New game"),
        ];
        let [drop, wants_hint, undo, again] = button_row(ui, buttons);
        if hint.is_some() && (drop || keys::pressed(ui, Key::Enter)) {
            self.drop_typed();
        } else if wants_hint || keys::pressed(ui, Key::H) {
            (self.floor, self.objection) = (NumberBox::of(hint), None);
        } else if again {
            *self = Self::new(self.game.building(), self.is_adversary);
        }
        self.playback.undo_and_redo(ui, undo);
    }

    fn drop_typed(&mut self) {
        match self.floor.value() {
            Ok(floor) => self.drop_from(floor),
            Err(cause) => self.objection = Some(cause),
        }
    }

    fn drop_from(&mut self, floor: u64) {
        let (made, now) = (
            self.playback.step(),
            self.game.situation(self.playback.step()),
        );
        self.objection = match () {
            () if now.is_settled() || now.cell.eggs == 0 => Some("This game is over.".to_owned()),
            () if !now.allows(floor) => Some(format!(
                "Nothing is to be learnt there. Pick from {}.",
                explain::open_floors(now)
            )),
            () => None,
        };
        if self.objection.is_none() {
            self.game.drop_from(made, floor);
            (self.playback, self.floor) = (Playback::over(made + 1), NumberBox::default());
            self.playback.go_to(made + 1);
        }
    }

    fn picture(&mut self, ui: &mut Ui) {
        let whole = ui.available_rect_before_wrap();
        let (left, right) =
            whole.split_left_right_at_x(whole.left() + (whole.width() * 0.52).max(206.0));
        let [mut left, mut right] = [left, right.with_min_x(right.left() + 8.0)]
            .map(|rect| ui.new_child(egui::UiBuilder::new().max_rect(rect)));
        if let Some(BreaksAt::Floor(floor)) =
            building_view::show(&mut left, &self.game, self.playback.step(), None)
        {
            self.drop_from(floor);
        }
        let field = widgets::row(&mut right, |ui| self.floor.labelled(ui, "Floor"));
        if keys::entered(ui, &field) && !self.floor.is_empty() {
            self.drop_typed();
            field.request_focus();
        }
        self.objection
            .iter()
            .for_each(|objection| widgets::error(&mut right, objection));
        self.standing(&mut right);
    }

    fn standing(&self, ui: &mut Ui) {
        let (now, palette, eggs) = (
            self.game.situation(self.playback.step()),
            palette(ui),
            self.game.building().eggs,
        );
        let open = if now.is_settled() {
            "none".to_owned()
        } else {
            explain::open_floors(now)
        };
        let show = |ui: &mut Ui, name, value: String| {
            widgets::section(ui, name);
            let size = if value.len() > 24 { 12.0 } else { 17.0 };
            ui.label(text(value, Font::bold(size, palette.ink)));
        };
        show(ui, "Still open", open);
        show(ui, "Eggs left", grouped(now.cell.eggs));
        let (mut carton, (_, rect)) = (
            Scene::default(),
            ui.allocate_space(egui::vec2(ui.available_width(), 36.0)),
        );
        (0..eggs.min(MOST_EGGS_DRAWN)).for_each(|index| {
            egg(
                &mut carton,
                vec2(10.0 + 24.0 * index as f32, 10.0),
                index >= now.cell.eggs,
                palette,
            )
        });
        paint(
            ui.painter(),
            crate::gui::paint::Placement {
                origin: rect.min,
                zoom: (rect.width() / 150.0).min(1.6),
            },
            &carton,
        );
        // The playback bar counts them too.
        if ui.available_height() > 64.0 {
            show(ui, "Drops made", grouped(now.dropped));
        }
    }
}
