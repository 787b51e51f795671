//! The Solution and Free play modes. They are one view of the puzzle, on its two tracks.

mod goal;
mod move_list;
mod moving;
mod position_box;
mod solving;

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Key, Ui};
use moving::MoveControls;
pub use moving::{MoveRequest, obey_move_keys};
use position_box::PositionBox;
use solving::SolveControls;

use super::hint::Hint;
use super::puzzle::{Puzzle, Track};
use super::saved::{EDITOR_ID, LEARN_ID};
use super::slip_finder::FINDER_ID;
use super::state::State;
use super::timeline::next_group_index;
use crate::chain::slip::Inquiry;
use crate::chain::{MoveGroup, Position, parse_moves};
use crate::document::{ChainDocument, Content, Document};
use crate::gui::course::WIN_IN_FREE_PLAY;
use crate::gui::frame::{self, BarPlace, DetailPlace, Side};
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::theme::CONTROL_HEIGHT;
use crate::gui::widgets::{self, Button, LongList};
use crate::scene::chain::Marks;
use crate::wording::Summary;
use crate::wording::chain::solution::POSED;
use crate::words::counted;

/// The modes show the same panels, since a move can turn one into another at any moment.
pub type SharedPanels = Rc<RefCell<Panels>>;

#[derive(Default)]
pub struct Panels {
    pub position: PositionBox,
    solving: SolveControls,
    pub moving: MoveControls,
    list: LongList,
}

impl Panels {
    pub fn obey_clipboard(&mut self, ui: &Ui, context: &mut Context<State>) {
        for event in keys::events(ui) {
            match event {
                egui::Event::Copy => ui.ctx().copy_text(context.shared.position().to_string()),
                egui::Event::Paste(text) => self.paste(&text, context),
                _ => {}
            }
        }
    }

    /// Takes pasted text as a puzzle code or a list of moves. Text that is neither goes into the
    /// box it seems meant for, where the error is shown and the user can correct it.
    fn paste(&mut self, text: &str, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let text = text.trim();
        if let Ok(position) = text.parse() {
            state.set_position(position);
        } else if let Ok(moves) = parse_moves(text) {
            state.session.make(&moves);
        } else if text.starts_with(['F', 'U', 'T', '(', '[']) {
            // The box for moves is in free play.
            state.session.play_freely();
            self.moving.show_faulty(text);
            context.panel_to_open = Some(Side::Inputs);
        } else {
            self.position.show_faulty(text, state.position());
            context.panel_to_open = Some(Side::Inputs);
        }
    }
}

pub struct Playing {
    track: Track,
    panels: SharedPanels,
}

impl Playing {
    pub fn new(track: Track, panels: &SharedPanels) -> Self {
        Self {
            track,
            panels: Rc::clone(panels),
        }
    }

    fn obey_keys(&self, ui: &Ui, context: &mut Context<State>) {
        let state = &mut *context.shared;
        obey_move_keys(ui, state);
        if keys::pressed(ui, Key::H) {
            state.ask_for_hint();
        }
        self.panels.borrow_mut().obey_clipboard(ui, context);
    }
}

impl Mode<State> for Playing {
    fn names(&self) -> Names {
        let (label, role) = match self.track {
            Track::Solution => ("Solution", Role::Telling),
            Track::FreePlay => ("Free play", Role::Practice),
        };
        Names {
            inputs_id: "Playing",
            ..Names::new(self.track.mode_id(), label, role)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let mut panels = self.panels.borrow_mut();
        let state = &mut *context.shared;
        panels.position.show(ui, state, context.random);
        // Solve comes first, so that it stays in its place when the move buttons come and go.
        panels.solving.show(ui, state, &mut context.files.notice);
        if self.track == Track::FreePlay {
            let hint = Button::new("Hint").enabled_if(!state.position().is_solved());
            if panels.moving.show(ui, state, hint) == Some(MoveRequest::Hint) {
                state.ask_for_hint();
            }
        }
        context.course.show(ui, WIN_IN_FREE_PLAY);
        state.appearance.show(ui, &mut state.marbles);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        self.obey_keys(ui, context);
        // A move, an undo or a search may have changed the track.
        context.next_mode = Some(context.shared.session.puzzle().track.mode_id());
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        let title = match context.shared.session.puzzle().track {
            Track::Solution => "Steps",
            Track::FreePlay => "Your steps",
        };
        place.show(
            title,
            "Click a step to go there. The letters on the right are its short name.",
            |ui| {
                if !frame::is_short(ui) {
                    goal::show_at_the_foot(ui, &context.shared.shown_marbles());
                }
                DetailPlace::indented(ui, |ui| detours(ui, context));
                let timeline = context.shared.session.puzzle_mut().shown_mut();
                move_list::show(ui, &mut self.panels.borrow_mut().list, timeline);
            },
        );
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let hint = hint(context.shared);
        let session = &mut context.shared.session;
        let may_change = session.moves_may_change();
        let groups = session.puzzle().shown().groups().to_vec();
        session
            .puzzle_mut()
            .shown_mut()
            .show_bar(place, |position, next| match hint {
                Some(hint) => hint_sentence(hint),
                None if may_change => "The search is still running, so the steps may change. To \
                                       begin now, press Stop."
                    .to_owned(),
                None => next_step_sentence(position, next, &groups),
            });
    }

    fn question(&self, _state: &State) -> String {
        POSED.to_owned()
    }

    fn heading(&self, state: &State) -> Summary {
        let puzzle = state.session.puzzle();
        if let Some(own_result) = state.attempts.summary(puzzle) {
            return own_result;
        }

        let mut summary = puzzle.summary();
        let search = &state.session.search;
        if search.is_running() {
            summary.reason = format!("{}.", search.progress().unwrap_or_default().in_words());
        }
        summary
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let state = &mut *context.shared;
        let hinted = hint(state).map(|hint| hint.step);
        state.show_playable(ui, hinted, &Marks::default());
    }

    fn take_up_challenge(&mut self, state: &mut State) {
        self.enter(state);
    }

    fn has_won(&self, _challenge: usize, state: &State) -> bool {
        state.session.puzzle().is_solved_by_hand()
    }

    fn document(&self, state: &State) -> Result<Document, NothingToWrite> {
        Ok(state.session.puzzle().document(state.shown_marbles()))
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        // A solution by stages is for Learn, which says what its steps are for.
        if matches!(&document.content, Content::Chain(answer) if answer.route().is_some()) {
            return false;
        }
        let Some(mut puzzle) = Puzzle::of(document).filter(|puzzle| puzzle.track == self.track)
        else {
            return false;
        };
        if let Content::Chain(answer) = &document.content
            && document.view.is_in_mode(LEARN_ID)
        {
            puzzle
                .solution
                .jump_to(moves_on_learn_page(answer, document.view.step.unwrap_or(0)));
        }
        state.open(puzzle);
        true
    }

    fn is_busy(&self, state: &State) -> bool {
        state.is_busy()
    }

    fn enter(&mut self, state: &mut State) {
        match self.track {
            Track::FreePlay => state.session.play_freely(),
            Track::Solution => {
                if !state.session.join_solution() {
                    state.solve();
                }
            }
        }
    }
}

/// Learn can't explain a route that an earlier release saved, so Solution shows it. Such a document
/// gives its place as a page of that release's course, in which the tricks came first.
fn moves_on_learn_page(document: &ChainDocument, page: u64) -> usize {
    const PAGES_OF_TRICKS: u64 = 7;

    let steps_made = page.saturating_sub(PAGES_OF_TRICKS) as usize;
    let steps = document.steps();
    steps.iter().take(steps_made).map(|step| step.count).sum()
}

/// The buttons for leaving the moves in view: to edit the position, or to use a shorter solution.
fn detours(ui: &mut Ui, context: &mut Context<State>) {
    let state = &mut *context.shared;
    if state.session.puzzle().shown().made() == 0 {
        // The button's room is kept, so that the first step doesn't push the list down.
        ui.allocate_space(egui::vec2(0.0, CONTROL_HEIGHT));
    } else if widgets::wide_button(ui, Button::new("Mine looks different")) {
        let Puzzle {
            track, solution, ..
        } = state.session.puzzle();
        if *track == Track::Solution {
            state.inquiry_to_make = Some(Inquiry::new(
                solution.start(),
                solution.moves(),
                solution.made(),
            ));
            context.next_mode = Some(FINDER_ID);
        } else {
            state.position_to_edit = Some(state.position());
            context.next_mode = Some(EDITOR_ID);
        }
    }
    let puzzle = state.session.puzzle_mut();
    if let Some(shorter) = &puzzle.shorter
        && puzzle.track == Track::Solution
    {
        let steps = counted(MoveGroup::all_in(shorter.moves()).len(), "step");
        let offer = format!(
            "Use a shorter way: {steps}, {}",
            counted(shorter.moves().len(), "move")
        );
        if widgets::wide_button(ui, Button::new(&offer).primary()) {
            puzzle.use_shorter();
        }
    }
}

/// Hints are shown in free play only.
fn hint(state: &State) -> Option<Hint> {
    match state.session.puzzle().track {
        Track::Solution => None,
        Track::FreePlay => state.hints.at(state.position()),
    }
}

fn hint_sentence(hint: Hint) -> String {
    format!(
        "Hint: {}. It starts a solution of {} ({}).",
        hint.step.phrase(),
        counted(hint.steps_to_go, "step"),
        counted(hint.moves_to_go, "move")
    )
}

fn next_step_sentence(position: Position, next: Option<MoveGroup>, all: &[MoveGroup]) -> String {
    match next {
        Some(step) => format!(
            "This is step {} of {}. Make it on your puzzle, and then press → for the next.",
            next_group_index(all, step.first) + 1,
            all.len()
        ),
        None if position.is_solved() => "The puzzle is solved.".to_owned(),
        None => "You can also use the keyboard. A, D, Q and E slide the rings, and W and S twist."
            .to_owned(),
    }
}
