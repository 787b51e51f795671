//! One game of Try it.

use egui::{Key, Ui, UiBuilder};

use super::standing;
use crate::document::{Document, EggGame, OwnWork, View};
use crate::eggdrop::{BreaksAt, Cell, Drops, Opponent, Run, Situation};
use crate::gui::coaching::{self, GradedHint};
use crate::gui::eggdrop::building_view::Revealed;
use crate::gui::eggdrop::{building_view, drop_list};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::history::History;
use crate::gui::keys;
use crate::gui::rounds::{Next, Round};
use crate::gui::theme::space;
use crate::gui::widgets::{self, Button, LongList, NumberBox};
use crate::wording::Grade;
use crate::wording::Summary;
use crate::wording::eggdrop::explain;
use crate::wording::eggdrop::hints;

/// The building gets this share of the card's width, but no less than it needs.
const BUILDING_SHARE: f32 = 0.52;
const NARROWEST_BUILDING: f32 = 206.0;

pub struct EggRound {
    pub building: Cell,
    pub opponent: Opponent,
    /// What is known after each drop.
    history: History<Situation>,
    floor: NumberBox,
    /// Why the last floor that was picked can't be tried.
    objection: Option<String>,
    list: LongList,
    hint: GradedHint<Situation>,
    pub shows_deductions: bool,
}

enum Action {
    Drop,
    Hint,
    Undo,
    Restart,
}

impl EggRound {
    pub fn new(building: Cell, opponent: Opponent) -> Self {
        Self {
            building,
            opponent,
            history: History::new(Situation::start(building)),
            floor: NumberBox::default(),
            objection: None,
            list: LongList::default(),
            hint: GradedHint::default(),
            shows_deductions: true,
        }
    }

    pub fn now(&self) -> Situation {
        *self.history.current()
    }

    /// If the best worst case is lost, and the user may know that, says so and offers the way back.
    fn show_loss(&mut self, ui: &mut Ui) {
        const BETTER_PLAN: &str =
            "In the worst case, you now need more drops than the best plan does.";
        const NO_EGG: &str = "You have no egg left to test the other floors.";

        let now = self.now();
        let may_know = self.shows_deductions || now.best_floor().is_none();
        let is_sound = |&situation: &Situation| standing::is_sound(self.building, situation);
        let why = if now.best_total().is_some() {
            BETTER_PLAN
        } else {
            NO_EGG
        };

        if may_know && !is_sound(&now) && coaching::show_loss(ui, why, true) {
            let last_sound = self.history.latest_before_current(is_sound);
            self.history.cursor.go_to(last_sound.unwrap_or(0) as u64);
        }
    }

    /// Returns what was asked for, by a button or by its key.
    fn buttons(&self, ui: &mut Ui) -> Option<Action> {
        let goes_on = self.now().best_floor().is_some();
        let clicked = widgets::button_row(
            ui,
            [
                (
                    Action::Drop,
                    Button::new("Drop")
                        .primary()
                        .enabled_if(goes_on && !self.floor.is_empty()),
                ),
                (
                    Action::Hint,
                    self.hint.button(&self.now()).enabled_if(goes_on),
                ),
                (
                    Action::Undo,
                    Button::new("Undo").enabled_if(self.history.can_undo()),
                ),
                (Action::Restart, Button::new("New game")),
            ],
        );
        if goes_on && keys::pressed(ui, Key::Enter) {
            Some(Action::Drop)
        } else if keys::pressed(ui, Key::H) {
            Some(Action::Hint)
        } else {
            clicked
        }
    }

    /// Shows the building and, to its right, the box for a floor and the figures of the game so
    /// far.
    fn board(&mut self, ui: &mut Ui) {
        let whole = ui.available_rect_before_wrap();
        let divide = whole.left() + (whole.width() * BUILDING_SHARE).max(NARROWEST_BUILDING);

        let mut left = ui.new_child(UiBuilder::new().max_rect(whole.with_max_x(divide)));
        let drops = Drops(self.history.states());
        let revealed = if self.shows_deductions {
            Revealed::Deductions
        } else {
            Revealed::Nothing
        };
        if let Some(BreaksAt::Floor(floor)) =
            building_view::show(&mut left, &drops, self.now().dropped, revealed)
        {
            self.drop_from(floor);
        }

        let mut right =
            ui.new_child(UiBuilder::new().max_rect(whole.with_min_x(divide + space::GAP)));
        let field = self.floor.show(&mut right, "Floor");
        if keys::entered(ui, &field) && !self.floor.is_empty() {
            self.drop_from_typed_floor();
            field.request_focus();
        }
        standing::show_figures(&mut right, self.building, self.now(), self.shows_deductions);

        // These come and go, so they stand last.
        if let Some(objection) = &self.objection {
            widgets::error(&mut right, objection);
        }
        self.show_loss(&mut right);
    }

    fn drop_from_typed_floor(&mut self) {
        match self.floor.value() {
            Ok(floor) => self.drop_from(floor),
            Err(cause) => self.objection = Some(cause.to_string()),
        }
    }

    fn drop_from(&mut self, floor: u64) {
        let now = self.now();
        self.objection = objection_to(now, floor);
        if self.objection.is_none() {
            self.history.push(self.opponent.answer(now, floor));
            self.floor = NumberBox::default();
        }
    }
}

impl Round for EggRound {
    fn resumed(document: &Document) -> Option<Self> {
        let OwnWork::EggGame(saved) = document.as_own_work()? else {
            return None;
        };
        let mut history = History::through(Situation::start(saved.building), saved.situations());
        history.cursor.go_to(document.view.step.unwrap_or(u64::MAX));
        Some(Self {
            history,
            ..Self::new(saved.building, saved.opponent)
        })
    }

    fn document(&self) -> Document {
        let run = Drops(self.history.states());
        let game = EggGame {
            building: self.building,
            opponent: self.opponent,
            drops: (0..).map_while(|index| run.nth_drop(index)).collect(),
        };
        Document::of(OwnWork::EggGame(game)).seen_at(View::at_step(self.now().dropped))
    }

    fn has_begun(&self) -> bool {
        self.history.states().len() > 1
    }

    fn heading(&self) -> Summary {
        standing::heading(self.building, self.now(), self.shows_deductions)
    }

    fn detail(&mut self, place: DetailPlace) {
        place.show("Your drops", "Click a drop to go back to it.", |ui| {
            if !self.has_begun() {
                return DetailPlace::indented(ui, |ui| {
                    widgets::note(ui, "You have not dropped an egg yet.")
                });
            }
            let made = self.now().dropped;
            let drops = Drops(self.history.states());
            if let Some(count) = drop_list::show(ui, &mut self.list, &drops, made) {
                self.history.cursor.go_to(count);
            }
        });
    }

    fn playback(&mut self, place: BarPlace) {
        self.history.show_bar(place, |situations, made| {
            let now = situations[made];
            let run = Drops(situations);
            let hint = self
                .hint
                .grade(&now)
                .and_then(|grade| hints::sentence(grade, now));
            let latest = if self.shows_deductions {
                explain::latest_drop(&run, made as u64)
            } else {
                run.latest_drop(made as u64)
                    .map(|drop| format!("{}.", drop.in_words()))
            };
            let how_to_start = "Click a floor of the building to drop an egg from it, or type its \
                                number and click Drop.";
            hint.or(latest).unwrap_or(how_to_start.to_owned())
        });
    }

    fn picture(&mut self, ui: &mut Ui) -> Next {
        let action = self.buttons(ui);
        self.history.obey_undo_keys(ui);
        let mut next = Next::SameRound;
        match action {
            Some(Action::Drop) => self.drop_from_typed_floor(),
            Some(Action::Hint) => {
                if self.hint.ask(self.now()) == Grade::Move {
                    self.floor = NumberBox::of_optional(self.now().best_floor());
                    self.objection = None;
                }
                ui.ctx().request_repaint();
            }
            Some(Action::Undo) => self.history.undo(),
            Some(Action::Restart) => next = Next::NewRound,
            None => {}
        }
        frame::filling_card(ui, |ui| self.board(ui));
        next
    }
}

fn objection_to(now: Situation, floor: u64) -> Option<String> {
    if now.is_settled() || now.cell.eggs == 0 {
        Some("This game is over.".to_owned())
    } else if !now.allows(floor) {
        Some(format!(
            "You already know what would happen there. Choose from {}.",
            explain::open_floors(now)
        ))
    } else {
        None
    }
}
