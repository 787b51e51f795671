//! The Learn mode: the method for people, applied to the position in view.

mod narration;
mod outline;
mod page;
mod practice;
mod strip_view;
mod walkthrough;

use egui::{Key, ScrollArea, Ui};
use practice::Practice;
use strip_view::Shown;
use walkthrough::Walkthrough;

use super::board_view::Play;
use super::playing::{self, MoveRequest, SharedPanels, obey_move_keys};
use super::puzzle::Puzzle;
use super::saved::LEARN_ID;
use super::state::State;
use super::tricks;
use crate::chain::stages::{Route, Stage};
use crate::chain::{Position, inverse_of};
use crate::document::{ChainDocument, Content, Document, View};
use crate::gui::course::Challenger;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::keys;
use crate::gui::keys::HistoryKey;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::widgets::{self, Button, LongList};
use crate::wording::Summary;

/// The walkthrough as its document, so that it is verified on the way back in.
const WALKTHROUGH_KEY: &str = "course";
const PRACTICE_KEY: &str = "practised_stage";

pub struct Learn {
    /// `None` until the mode is first shown.
    walkthrough: Option<Walkthrough>,
    /// While the user tries a stage alone, their moves are free play, and the walkthrough waits.
    practice: Option<Practice>,
    /// The position on which the walkthrough and the puzzle last agreed. It shows which has moved since.
    agreed: Option<Position>,
    /// [`Session::changes_of_puzzle`](super::session::Session::changes_of_puzzle) on the frame before.
    changes_of_puzzle: u64,
    panels: SharedPanels,
    list: LongList,
}

impl Learn {
    pub fn new(settings: &Settings, panels: &SharedPanels) -> Self {
        Self {
            walkthrough: settings
                .document(WALKTHROUGH_KEY)
                .as_ref()
                .and_then(walkthrough_of),
            practice: settings.get(PRACTICE_KEY).map(Practice::of),
            agreed: None,
            changes_of_puzzle: 0,
            panels: panels.clone(),
            list: LongList::default(),
        }
    }

    /// The walkthrough for the position in view. It starts anew if the user has set another.
    fn walkthrough(&mut self, state: &State) -> &mut Walkthrough {
        let position = state.position();
        let has_seen_tricks = self
            .walkthrough
            .as_ref()
            .is_some_and(Walkthrough::is_past_the_tricks);
        self.walkthrough
            .take_if(|walkthrough| !walkthrough.passes_through(position));
        self.walkthrough.get_or_insert_with(|| {
            let mut walkthrough = Walkthrough::new(Route::solving(position));
            if has_seen_tricks {
                walkthrough.go_to_move(0);
            }
            walkthrough
        })
    }

    /// Makes the walkthrough and the puzzle agree. A position that the user has set turns the page, and
    /// a page that they have turned makes its moves in free play.
    fn keep_in_step(&mut self, state: &mut State) {
        if self.practice.is_some() {
            return;
        }
        let position = state.position();
        let was_set = self.agreed != Some(position);
        let walkthrough = self.walkthrough(state);
        walkthrough.keep_place();
        if was_set {
            walkthrough.go_to_position(position);
        }

        let moves = walkthrough.moves_from(position);
        if !moves.is_empty() {
            state.make_seen(&moves);
            state.session.puzzle_mut().is_by_hand = false;
        }
        self.agreed = Some(state.position());
    }

    /// Undo and Redo go by whole steps here, as the pages do.
    fn obey_history_keys(&mut self, ui: &Ui, state: &mut State) {
        let Some(key) = keys::history(ui) else { return };
        loop {
            let before = state.position();
            match key {
                HistoryKey::Undo => state.session.undo(),
                HistoryKey::Redo => state.session.redo(),
            }
            let is_within_a_step =
                |walkthrough: &Walkthrough| walkthrough.is_within_a_step(state.position());
            if state.position() == before
                || !self.walkthrough.as_ref().is_some_and(is_within_a_step)
            {
                return;
            }
        }
    }

    fn start_practice(&mut self, state: &mut State, stage: Stage) {
        self.keep_in_step(state);
        state.session.play_freely();
        let route = self.walkthrough(state).route().clone();
        self.practice = Some(Practice::of(stage).along(route));
    }

    /// The walkthrough starts again from the last point at which the user stood between two tricks.
    fn end_practice(&mut self, state: &mut State) {
        let Some(practice) = self.practice.take() else {
            return;
        };
        let play = &state.session.puzzle().play;
        let route = practice.route_after(play);
        let positions = &play.positions.states()[..=play.made()];
        let rest = positions
            .iter()
            .rposition(|&position| position == route.start);
        let way_back = inverse_of(&play.moves_made()[rest.unwrap_or(play.made())..]);
        state.make_seen(&way_back);

        let mut walkthrough = Walkthrough::new(route);
        walkthrough.go_to_move(0);
        self.walkthrough = Some(walkthrough);
    }

    fn practice_button(&mut self, ui: &mut Ui, state: &mut State) {
        if let Some(practice) = &self.practice {
            let is_done = practice.stage().is_done(state.position());
            let button = if is_done {
                Button::new("Go on from here").primary()
            } else {
                Button::new("Show me from here")
            };
            if widgets::wide_button(ui, button) {
                self.end_practice(state);
            }
            return;
        }
        let stage = self.walkthrough(state).stage_in_view();
        if widgets::wide_button(
            ui,
            Button::new("Try this stage alone").enabled_if(stage.is_some()),
        ) && let Some(stage) = stage
        {
            self.start_practice(state, stage);
        }
    }
}

/// The walkthrough that `document` holds, if its moves are those that the method makes.
fn walkthrough_of(document: &Document) -> Option<Walkthrough> {
    let Content::Chain(answer) = &document.content else {
        return None;
    };
    let mut walkthrough = Walkthrough::new(answer.route()?);
    walkthrough.go_to_page(document.view.step.unwrap_or(0));
    Some(walkthrough)
}

fn document_of(walkthrough: &Walkthrough, state: &State) -> Document {
    let document = ChainDocument::of_route(walkthrough.route(), state.shown_marbles());
    Document::of(document).seen_at(View::at_step(walkthrough.page_number()).in_mode(LEARN_ID))
}

impl Mode<State> for Learn {
    fn names(&self) -> Names {
        Names::new(LEARN_ID, "Learn", Role::Telling)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let mut panels = self.panels.borrow_mut();
        panels.position.show(ui, state, context.random);
        context.course.show(ui);
        if self.practice.is_some() {
            panels.moving.show(ui, state);
        }
        state.appearance.show(ui, &mut state.marbles);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        self.panels.borrow_mut().obey_clipboard(ui, context);
        let state = &mut *context.shared;
        state.attempts.note_help();
        let changes = state.session.changes_of_puzzle();
        if std::mem::replace(&mut self.changes_of_puzzle, changes) != changes {
            self.practice = None;
        }

        let Some(practice) = &mut self.practice else {
            self.obey_history_keys(ui, state);
            return self.keep_in_step(state);
        };
        obey_move_keys(ui, state);
        if keys::pressed(ui, Key::H) {
            practice.ask_for_hint(&state.session.puzzle().play);
        }
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        let state = &mut *context.shared;
        place.show("The method", "", |ui| {
            DetailPlace::indented(ui, |ui| {
                self.practice_button(ui, state);
                if widgets::link(ui, "Save a card to print…") {
                    context.files.ask_to_print_method();
                }
            });
            match (&self.practice, &mut self.walkthrough) {
                (Some(practice), _) => {
                    ScrollArea::vertical()
                        .show(ui, |ui| DetailPlace::indented(ui, |ui| practice.remind(ui)));
                }
                (None, Some(walkthrough)) => {
                    if let Some(stage) = walkthrough
                        .stage_of_trick()
                        .filter(|_| !frame::is_short(ui))
                    {
                        tricks::show_at_the_foot(ui, stage);
                    }
                    outline::show(ui, &mut self.list, walkthrough, &state.shown_marbles())
                }
                (None, None) => {}
            }
        });
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let marbles = state.shown_marbles();
        let Some(practice) = &mut self.practice else {
            return self.walkthrough(state).show_bar(place);
        };
        let sentence = practice.sentence(state.position(), &marbles);
        let hint = practice.hint_button(state.position());
        match playing::show_bar(place, &sentence, state, hint) {
            Some(MoveRequest::Hint) => practice.ask_for_hint(&state.session.puzzle().play),
            Some(MoveRequest::NewGame) => state.session.puzzle_mut().play.go_to(0),
            None => {}
        }
    }

    fn heading(&self, state: &State) -> Summary {
        match (&self.practice, &self.walkthrough) {
            (Some(practice), _) => practice.heading(state.position()),
            (None, Some(walkthrough)) => walkthrough.heading(&state.shown_marbles()),
            (None, None) => Summary::default(),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let marbles = state.shown_marbles();
        if let Some(practice) = &self.practice {
            let position = state.position();
            if let Some((planned, shown)) = practice.hinted_hop(position) {
                strip_view::show(ui, planned, shown, &marbles);
            }
            state.show_playable(
                ui,
                practice.coach.step_to_show(position),
                &practice.coach.marks(position, practice.stage()),
                None,
            );
            return;
        }

        let walkthrough = self.walkthrough(state);
        if let Some((part, made)) = walkthrough.part_in_view()
            && let Some(planned) = part.planned_hop()
        {
            let shown = if made == part.moves.len() {
                Shown::TheLanding
            } else {
                Shown::ThePlan
            };
            strip_view::show(ui, planned, shown, &marbles);
        }
        let still = walkthrough.still(ui, &marbles);
        let next = still.step;
        let model = state.appearance.applied_to(still.model);
        match frame::filling_card(ui, |ui| state.board.show_to_play(ui, model, next, None)) {
            Some(Play::AskedToSeeTheStep) => walkthrough.demonstrate(),
            Some(Play::Dragged(moves)) if walkthrough.follow(&moves) => {}
            // The user has gone their own way, so they are trying the stage alone.
            Some(Play::Dragged(moves)) => {
                if let Some(stage) = walkthrough.stage_in_view() {
                    self.start_practice(state, stage);
                    state.make_seen(&moves);
                }
            }
            Some(Play::FollowedTheBanner) | None => {}
        }
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        Ok(match (&self.practice, &self.walkthrough) {
            (None, Some(walkthrough)) => document_of(walkthrough, state),
            _ => state.session.puzzle().document(state.shown_marbles()),
        })
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let Some((walkthrough, mut puzzle)) = walkthrough_of(document).zip(Puzzle::of(document))
        else {
            return false;
        };
        puzzle.solution.jump_to(0);
        state.open(puzzle);
        self.agreed = Some(state.position());
        self.walkthrough = Some(walkthrough);
        self.practice = None;
        true
    }

    fn enter(&mut self, _state: &mut State) {
        self.practice = None;
        self.agreed = None;
    }

    fn leave(&mut self, state: &mut State) {
        self.keep_in_step(state);
        self.practice = None;
    }

    fn save(&self, settings: &mut Settings, state: &State) {
        let walkthrough = self
            .walkthrough
            .as_ref()
            .map(|walkthrough| document_of(walkthrough, state).to_json());
        settings.set(WALKTHROUGH_KEY, walkthrough);
        settings.set(PRACTICE_KEY, self.practice.as_ref().map(Practice::stage));
    }
}

impl Challenger<State> for Learn {
    fn has_won(&self, _challenge: usize, state: &State) -> bool {
        self.practice.is_some() && state.session.puzzle().is_solved_by_hand()
    }
}
