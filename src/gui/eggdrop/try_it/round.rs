//! One game of Try it.

use egui::{Event, Key, Rect, Ui, UiBuilder};
use rand::rngs::StdRng;

use crate::document::{Document, EggGame, OwnWork, View};
use crate::eggdrop::{Cell, Drops, ListError, Opponent, Run, Situation};
use crate::gui::eggdrop::building_view::{self, Revealed};
use crate::gui::eggdrop::drop_list;
use crate::gui::frame::{self, BarPlace, CardEdge, DetailPlace};
use crate::gui::game::{Banner, Bar, GradedHint, Next, Round, action_by_key, banner_height};
use crate::gui::history::History;
use crate::gui::keys;
use crate::gui::paint::{Placement, paint, to_scene};
use crate::gui::theme::{palette, space};
use crate::gui::widgets::{self, Button, LongList, NumberBox};
use crate::scene::Target;
use crate::scene::eggdrop::{Lift, MOST_BUTTONS};
use crate::wording::eggdrop::{explain, game as wording, hints};
use crate::wording::{Grade, Summary, Tone};
use crate::words::{compact, grouped};

/// The building gets this share of the picture's width.
const BUILDING_SHARE: f32 = 0.43;
const HOW_TO_START: &str = "Click a floor to choose it, and again to drop an egg from it.";

pub struct EggRound {
    pub building: Cell,
    pub opponent: Opponent,
    /// What is known after each drop.
    history: History<Situation>,
    /// The floor that is chosen for the next drop.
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
    Leave(Next),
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

    fn shown_as_known(&self) -> Situation {
        if self.shows_deductions {
            self.now()
        } else {
            Situation::start(self.building)
        }
    }

    pub fn is_won(&self) -> bool {
        self.now().is_settled() && self.now().is_sound_in(self.building)
    }

    pub fn heading(&self) -> Summary {
        wording::heading(self.building, self.now(), self.shows_deductions)
    }

    pub fn show_turns(&mut self, ui: &mut Ui) {
        if !self.has_begun() {
            return DetailPlace::indented(ui, |ui| {
                widgets::note(ui, "You have not dropped an egg yet.")
            });
        }
        let drops = Drops(self.history.states());
        let made = self.now().dropped;
        if let Some(count) = drop_list::show(ui, &mut self.list, &drops, made) {
            self.go_to(count);
        }
    }

    fn go_to(&mut self, drops_made: u64) {
        self.history.cursor.go_to(drops_made);
        self.choose(None);
    }

    fn choose(&mut self, floor: Option<u64>) {
        self.floor = NumberBox::of_optional(floor);
        self.objection = None;
    }

    /// Digits and the arrow keys choose a floor, without the user having to find its box.
    fn choose_by_keys(&mut self, ui: &Ui) {
        for event in keys::events(ui) {
            let Event::Text(text) = event else { continue };
            let Ok(digit) = text.parse::<u64>() else {
                continue;
            };
            let longer = self
                .floor
                .value()
                .ok()
                .and_then(|floor| floor.checked_mul(10)?.checked_add(digit));
            // A digit that would lead past the roof starts another number.
            let floor = longer.filter(|&floor| floor <= self.building.floors);
            self.choose(floor.or(Some(digit)));
        }
        if keys::pressed(ui, Key::Backspace) {
            let shorter = self.floor.value().ok().map(|floor| floor / 10);
            self.choose(shorter.filter(|&floor| floor > 0));
        }

        let steps = keys::steps(ui, Key::ArrowDown, Key::ArrowUp);
        if steps != 0 {
            let from = self.floor.value().unwrap_or(0);
            let known = self.shown_as_known();
            let floor = from
                .saturating_add_signed(steps)
                .clamp(known.safe + 1, known.top());
            self.choose(Some(floor));
        }
    }

    fn sentence(&self) -> String {
        let now = self.now();
        let run = Drops(self.history.states());
        let hint = self
            .hint
            .grade(&now)
            .and_then(|grade| hints::sentence(grade, now));
        let latest = if self.shows_deductions {
            explain::latest_drop(&run, now.dropped)
        } else {
            run.latest_drop(now.dropped)
                .map(|drop| format!("{}.", drop.in_words()))
        };
        let first = self.objection.clone().or(hint).or(latest);
        first.unwrap_or(HOW_TO_START.to_owned())
    }

    pub fn bar(&mut self, place: BarPlace, random: &mut StdRng) -> Next {
        let goes_on = self.now().best_floor().is_some();
        if goes_on {
            self.choose_by_keys(place.ui());
        }
        let can_drop = goes_on && !self.floor.is_empty();
        let by_key = action_by_key(
            place.ui(),
            can_drop.then_some(Action::Drop),
            goes_on.then_some(Action::Hint),
        );

        let label = match self.floor.value() {
            Ok(floor) => format!("Drop from floor {}", compact(floor)),
            Err(_) => "Drop".to_owned(),
        };
        let (meaning, button) = if goes_on {
            (
                Action::Drop,
                Button::new(&label).named("Drop").enabled_if(can_drop),
            )
        } else {
            (Action::Leave(Next::NewRound), Button::new("Try again"))
        };
        let sentence = self.sentence();
        let bar = Bar {
            sentence: &sentence,
            lesser: vec![
                (Action::Leave(Next::NewRound), Button::new("New game")),
                (
                    Action::Leave(Next::Undo),
                    Button::new("Undo").enabled_if(self.history.can_undo()),
                ),
                (
                    Action::Hint,
                    self.hint.button(&self.now()).enabled_if(goes_on),
                ),
            ],
            main: vec![(meaning, button.primary())],
        };
        let mut is_entered = false;
        let clicked = bar.show_with_field(place, |ui| {
            let field = ui
                .add_enabled_ui(goes_on, |ui| self.floor.show(ui, "Floor"))
                .inner;
            is_entered = keys::entered(ui, &field) && !self.floor.is_empty();
            if is_entered {
                field.request_focus();
            }
        });
        match clicked.or(by_key).or(is_entered.then_some(Action::Drop)) {
            Some(Action::Drop) => self.drop_egg(random),
            Some(Action::Hint) => {
                self.objection = None;
                if self.hint.ask(self.now()) == Grade::Move {
                    self.choose(self.now().best_floor());
                }
            }
            Some(Action::Leave(next)) => return next,
            None => {}
        }
        Next::SameRound
    }

    /// `idea` is that of the challenge, if the game has won one.
    pub fn picture(&mut self, ui: &mut Ui, idea: Option<&str>, random: &mut StdRng) {
        self.history.obey_undo_keys(ui);
        let (_, whole) = ui.allocate_space(ui.available_size().max(egui::Vec2::ONE));
        frame::card_behind(ui, whole, CardEdge::Plain);
        let margin = if frame::is_short(ui) {
            space::TIGHT
        } else {
            space::GAP
        };
        let inside = whole.shrink(margin);
        let (top, below) = inside.split_top_bottom_at_y(inside.top() + banner_height(ui));
        let divide = inside.lerp_inside([BUILDING_SHARE, 0.0]).x;

        let ending = wording::ending(self.building, self.now(), self.shows_deductions);
        // While floors can still be clicked, a banner keeps clear of the building.
        let is_over = self.now().best_floor().is_none();
        let (site, top) = if is_over {
            (below.with_min_y(below.top() + margin), top)
        } else {
            (inside, top.with_min_x(divide + space::GAP))
        };
        let on_building = self.show_building(ui, site.with_max_x(divide));
        let panel = below
            .with_min_x(divide + space::GAP)
            .with_min_y(below.top() + margin);
        let on_button = self.show_lift(ui, panel);

        match ending {
            Some((tone, words)) => {
                self.show_ending(ui, top, tone, Banner::new(tone, words).with_idea(idea))
            }
            None => self.show_question(ui, top),
        }

        // A second click on the chosen floor drops the egg.
        let clicked = on_building.or(on_button);
        if clicked.is_some() && clicked == self.floor.value().ok() {
            self.drop_egg(random);
        } else if clicked.is_some() {
            self.choose(clicked);
        }
    }

    fn show_ending(&mut self, ui: &mut Ui, rect: Rect, tone: Tone, banner: Banner) {
        if banner.offering_way_back(tone != Tone::Good).show(ui, rect) {
            let is_sound = |situation: &Situation| situation.is_sound_in(self.building);
            let last_sound = self.history.latest_before_current(is_sound);
            self.go_to(last_sound.unwrap_or(0) as u64);
        }
    }

    fn show_question(&self, ui: &mut Ui, rect: Rect) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(space::GAP)));
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        widgets::title(ui, "Which floor?");
        if self.shows_deductions {
            widgets::note(
                ui,
                &format!("Still untested: {}", explain::open_floors(self.now())),
            );
        }
    }

    /// Returns the floor that was clicked.
    fn show_building(&self, ui: &mut Ui, rect: Rect) -> Option<u64> {
        let revealed = if self.shows_deductions {
            Revealed::Deductions
        } else {
            Revealed::Nothing
        };
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("building").max_rect(rect));
        let run = Drops(self.history.states());
        building_view::show(ui, &run, self.now().dropped, revealed)?.floor()
    }

    /// Shows the floors' buttons, if they fit. Returns the floor whose button was clicked.
    fn show_lift(&self, ui: &mut Ui, rect: Rect) -> Option<u64> {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("lift").max_rect(rect));
        let run = Drops(self.history.states());
        let made = self.now().dropped;
        let drops = run.recent_drops(made, MOST_BUTTONS);
        let lift = Lift {
            floors: self.building.floors,
            known: self.shown_as_known(),
            drops: &drops,
            chosen: self.floor.value().ok(),
            palette: palette(ui),
        };
        let room = ui.available_rect_before_wrap();
        let Some(picture) = lift.draw(to_scene(room.size())) else {
            if self.now().best_floor().is_some() {
                let words = "Click the building, or type a floor.";
                DetailPlace::indented(ui, |ui| widgets::note(ui, words));
            }
            return None;
        };

        paint(ui.painter(), room.min, &picture.scene);
        let mut clicked = None;
        for Target { key: floor, area } in picture.targets {
            let rect = Placement::from(room.min).rect(area);
            if widgets::hotspot(ui, rect, floor, || format!("Floor {}", grouped(floor))).clicked() {
                clicked = Some(floor);
            }
        }
        clicked
    }

    fn drop_egg(&mut self, random: &mut StdRng) {
        let now = self.now();
        let floor = self.floor.value().map_err(|cause| cause.to_string());
        match floor.and_then(|floor| objection_to(self.building, now, floor).map_or(Ok(floor), Err))
        {
            Ok(floor) => {
                self.history.push(self.opponent.answer(now, floor, random));
                self.choose(None);
            }
            Err(objection) => self.objection = Some(objection),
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

    fn undo(&mut self) {
        self.go_to(self.now().dropped.saturating_sub(1));
    }
}

fn objection_to(building: Cell, now: Situation, floor: u64) -> Option<String> {
    if now.is_settled() || now.cell.eggs == 0 {
        Some("This game is over.".to_owned())
    } else if !(1..=building.floors).contains(&floor) {
        let top = building.floors;
        Some(ListError::NoSuchFloor { floor, top }.to_string())
    } else if !now.allows(floor) {
        Some(format!(
            "You already know what would happen there. That leaves {}.",
            explain::open_floors(now)
        ))
    } else {
        None
    }
}
