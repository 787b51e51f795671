//! The Check mine mode: the user's plan, as the first egg's floors. The best plan shows only on request.

mod comparison;
mod written;

use comparison::Comparison;
use egui::{Ui, UiBuilder};
use written::{EXAMPLES, Written};

use super::building_view;
use super::case_view::PRESS_PLAY;
use super::state::State;
use crate::course::eggdrop::{CHALLENGES, CLASSIC};
use crate::document::{Content, Document, EggDocument, OwnWork, TypedPlan, View};
use crate::eggdrop::{Cell, OwnPlan, Situation};
use crate::gui::course::Challenger;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::game::{GradedHint, action_by_key};
use crate::gui::jobs::{Job, Runner};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::{NothingToWrite, Refusal};
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, SetAside, WRITTEN_KEY};
use crate::wording::Summary;
use crate::wording::eggdrop::{hints, rules};

const VIEW_KEY: &str = "check_mine_view";
const LIST_NAME: &str = "The first egg's floors";
const LIST_HEIGHT: f32 = 64.0;
const NOTE_LINES: usize = 3;

const HOW_TO_START: &str = "Type the floors into the box on the left.";
const HOW_TO_START_FOLDED: &str = "Open Inputs, and type the floors into the box under the course.";
const HOW_TO_WRITE: &str = "Go from low to high. Three dots continue a pattern.";

pub struct CheckMine {
    written: Written,
    /// The user's own plan, kept when an example or a file replaces it.
    set_aside: SetAside<Written>,
    /// The result of checking `written`.
    document: Result<EggDocument, Refusal>,
    /// The comparison for the latest plan that could be read. It stays while `written` is invalid.
    comparison: Option<Comparison>,
    /// Makes the comparison for `document`, which takes many frames for a long list.
    comparing: Job<Option<Comparison>>,
    /// Where that comparison is to open.
    next_view: View,
    runner: Runner,
    shows_the_best: bool,
    hint: GradedHint<Situation>,
    /// The tab's puzzle when this mode last saw it. The plan follows when that changes.
    followed: Option<Cell>,
}

impl CheckMine {
    pub fn new(settings: &Settings, state: &State, runner: Runner) -> Self {
        let written: Written = settings.get_or_default(WRITTEN_KEY);
        let mut mode = Self {
            set_aside: SetAside::restored(settings, &written, |other| !other.is_blank()),
            // A plan that was begun keeps its own puzzle.
            followed: state.building().filter(|_| !written.is_blank()),
            document: written.document(),
            written,
            comparison: None,
            comparing: Job::default(),
            next_view: settings.get_or_default(VIEW_KEY),
            runner,
            shows_the_best: false,
            hint: GradedHint::default(),
        };
        mode.start_comparing();
        mode
    }

    /// Keeps the room of the puzzle's boxes, whose floors would answer the riddle.
    fn hide_puzzle(&self, ui: &mut Ui) {
        let boxes = ui.scope_builder(UiBuilder::new().invisible(), |ui| {
            self.written.clone().show_puzzle(ui)
        });
        let room = UiBuilder::new().max_rect(boxes.response.rect);
        widgets::note(
            &mut ui.new_child(room),
            "The building appears when you have answered.",
        );
    }

    fn view(&self) -> View {
        match &self.comparison {
            Some(comparison) if !self.comparing.is_running() => comparison.case.view(),
            _ => self.next_view.clone(),
        }
    }

    fn check(&mut self) {
        self.hint = GradedHint::default();
        self.next_view = View::default();
        self.document = self.written.document();
        if self.written.is_blank() {
            self.comparison = None;
        }
        self.start_comparing();
    }

    fn start_comparing(&mut self) {
        self.comparing = match self.document.clone() {
            Ok(document) => self.runner.start(move |_| Ok(Comparison::of(&document))),
            Err(_) => Job::default(),
        };
    }

    fn take_comparison(&mut self, ui: &Ui) {
        match self.comparing.finished(ui.ctx()) {
            Some(Ok(mut comparison)) => {
                if let Some(comparison) = &mut comparison {
                    comparison.case.restore(&self.next_view);
                }
                self.comparison = comparison;
            }
            Some(Err(panic)) => self.document = Err(panic.into()),
            None => {}
        }
    }

    /// The building of the plan in view, or of the one that is about to be written.
    fn building(&self) -> Cell {
        match &self.comparison {
            Some(comparison) => comparison.building,
            None => self.written.building().unwrap_or(CLASSIC),
        }
    }

    /// The user's own list is set aside, so that they can go back to it.
    fn replace(&mut self, written: Written) {
        if self.written.is_blank() {
            self.set_aside.give(&mut self.written, written);
        } else {
            self.set_aside.replace(&mut self.written, written);
        }
    }

    fn share_puzzle(&mut self, state: &mut State) {
        if let Ok(building) = self.written.building() {
            state.pose(building);
            self.followed = state.building();
        }
    }

    /// The hints are about the first drop that goes wrong, or that is still to be chosen.
    fn hinted_at(&self) -> Option<Situation> {
        let now = match &self.comparison {
            Some(comparison) => comparison.first_slip,
            None => Some(Situation::start(self.building())),
        };
        now.filter(|now| now.best_floor().is_some())
    }

    fn hint_button(&mut self, ui: &mut Ui) {
        let Some(now) = self.hinted_at() else {
            widgets::wide_button(ui, Button::new("Hint").enabled_if(false));
            return;
        };
        if widgets::wide_button(ui, self.hint.button(&now)) {
            self.hint.ask(now);
            ui.ctx().request_repaint();
        }
    }

    fn hint_in_words(&self) -> Option<String> {
        let now = self.hinted_at()?;
        let hint = hints::sentence(self.hint.grade(&now)?, now)?;
        Some(format!("Think about drop {}. {hint}", now.dropped + 1))
    }

    fn show_empty_building(&self, ui: &mut Ui) {
        frame::filling_card(ui, |ui| {
            widgets::title(ui, "From which floors will you drop the first egg?");
            building_view::show_untested(ui, self.building());
        });
    }
}

impl Mode<State> for CheckMine {
    fn names(&self) -> Names {
        Names::new("CheckMine", "Check mine", Role::Practice)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let before = self.written.clone();
        widgets::section(ui, "Puzzle");
        if context.is_riddle_open {
            self.hide_puzzle(ui);
        } else {
            self.written.show_puzzle(ui);
        }
        widgets::fold(ui, "Example plans", |ui| {
            for example in &EXAMPLES {
                if widgets::link(ui, example.name) {
                    self.replace(self.written.with_example(example));
                }
            }
        });
        context.course.show(ui);

        widgets::section(ui, "Your plan");
        ui.label(LIST_NAME);
        widgets::TextArea::new(LIST_NAME, "10, 20, 30, …", LIST_HEIGHT)
            .show(ui, &mut self.written.list);
        match &self.document {
            Err(cause) if !self.written.is_blank() => {
                widgets::fixed_error(ui, &cause.to_string(), NOTE_LINES)
            }
            _ => widgets::fixed_note(ui, HOW_TO_WRITE, NOTE_LINES),
        }

        self.set_aside.show(ui, &mut self.written);

        widgets::section(ui, "If you are stuck");
        ui.add_enabled_ui(self.comparison.is_some(), |ui| {
            widgets::checkbox(ui, &mut self.shows_the_best, "Compare with the best plan")
        });
        self.hint_button(ui);

        if self.written != before {
            self.check();
            if self.written.building() != before.building() {
                self.share_puzzle(context.shared);
            }
            ui.ctx().request_repaint();
        }
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(building) = context
            .shared
            .building()
            .filter(|&building| Some(building) != self.followed)
        {
            self.followed = Some(building);
            self.written = Written::new(building, self.written.list.clone());
            self.check();
            ui.ctx().request_repaint();
        }
        self.take_comparison(ui);
        if let Some(now) = action_by_key(ui, None, self.hinted_at()) {
            self.hint.ask(now);
        }
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        if let Some(comparison) = &mut self.comparison {
            comparison.case.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        match (self.hint_in_words(), &mut self.comparison) {
            (hint, Some(comparison)) => comparison.case.playback(place, PRESS_PLAY, hint),
            (Some(hint), None) => place.show_sentence(&hint),
            (None, None) if frame::is_folded(place.ui()) => {
                place.show_sentence(HOW_TO_START_FOLDED)
            }
            (None, None) => place.show_sentence(HOW_TO_START),
        }
    }

    fn question(&self, _state: &State) -> String {
        rules::task(self.building())
    }

    fn heading(&self, _state: &State) -> Summary {
        match &self.comparison {
            Some(comparison) => comparison.summary.clone(),
            None => Summary::new(
                "Make a plan with as few drops as you can",
                "You plan the first egg. Once it breaks, the app makes the best use of the others.",
            ),
        }
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        let awaits_first_plan =
            self.written.is_blank() || (self.comparison.is_none() && self.comparing.is_running());
        if awaits_first_plan
            && self.building().floors > 0
            && self.building().eggs >= OwnPlan::FEWEST_EGGS
        {
            return self.show_empty_building(ui);
        }

        if self.written.is_blank() && self.building().eggs == 1 {
            return frame::placeholder(
                ui,
                "With one egg there is no list to choose. Play this puzzle in Try it.",
            );
        }

        let failure = self.document.as_ref().err();
        let Some(comparison) = &mut self.comparison else {
            return frame::placeholder(ui, &failure.map(Refusal::to_string).unwrap_or_default());
        };
        if let Some(cause) = failure {
            frame::stale_warning(ui, cause);
        }
        frame::filling_card(ui, |ui| comparison.show(ui, self.shows_the_best));
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        match &self.document {
            Ok(document) => Ok(Document::of(document.clone()).seen_at(self.view())),
            Err(_) => Ok(Document::of(OwnWork::TypedPlan(self.written.typed_plan()?))),
        }
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        if let Some(OwnWork::TypedPlan(TypedPlan::Eggdrop { building, text })) =
            document.as_own_work()
        {
            self.replace(Written::new(*building, text.clone()));
            self.share_puzzle(state);
            self.check();
            return true;
        }

        let Content::Eggdrop(answer) = &document.content else {
            return false;
        };
        let Some(own) = &answer.own else {
            return false;
        };
        *state = State::of(answer);
        self.followed = state.building();
        self.replace(Written::of_plan(own));
        self.check();
        self.next_view = document.view.clone();
        true
    }

    fn is_busy(&self, _state: &State) -> bool {
        self.comparing.is_running()
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(WRITTEN_KEY, &self.written);
        settings.set(VIEW_KEY, self.view());
        self.set_aside.save(settings, &self.written);
    }
}

impl Challenger<State> for CheckMine {
    /// The building follows in [`Self::update`], which waits if the building would give an answer away.
    fn take_up_challenge(&mut self, _state: &mut State) {
        self.replace(Written::new(self.building(), String::new()));
        self.shows_the_best = false;
        self.followed = None;
        self.check();
    }

    fn has_won(&self, challenge: usize, _state: &State) -> bool {
        let challenge = &CHALLENGES[challenge];
        let own = self
            .document
            .as_ref()
            .ok()
            .and_then(|document| document.own.as_ref());
        own.is_some_and(|own| {
            own.building == challenge.building()
                && challenge.is_met_by(own.worst())
                && !self.written.is_an_example()
        })
    }
}
