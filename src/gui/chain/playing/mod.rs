//! The Solution and Free play modes. They are one view of the puzzle, on its two tracks.

mod free_play;
mod goal;
mod move_list;
mod moving;
mod position_box;
mod solving;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use egui::{Key, Ui};
use moving::MoveControls;
pub use moving::{MoveRequest, obey_move_keys, show_bar};
use position_box::PositionBox;
use solving::SolveControls;

use super::puzzle::{Puzzle, Track};
use super::saved::LEARN_ID;
use super::slip_finder::FINDER_ID;
use super::state::State;
use super::tricks;
use crate::chain::slip::Inquiry;
use crate::chain::{MoveGroup, parse_moves};
use crate::document::{ChainDocument, Content, Document};
use crate::gui::course::{Challenger, Coursework};
use crate::gui::frame::{self, BarPlace, DetailPlace, Side};
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::theme::CONTROL_HEIGHT;
use crate::gui::widgets::{self, Button, LongList};
use crate::wording::Summary;
use crate::wording::chain::solution::{GOAL, POSED};
use crate::words::counted;

const WAY_BACK_TO_OWN_SOLVE: &str = "Undo in Free play brings your solve back.";
/// The clock shows whole seconds, so it must be looked at more often than that.
const CLOCK_TICK: Duration = Duration::from_millis(250);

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
            state.make_listed(&moves);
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
        free_play::obey_step_keys(ui, state);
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
            folds_its_reason: self.track == Track::Solution,
            is_the_game: self.track == Track::FreePlay,
            ..Names::new(self.track.mode_id(), label, role)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let mut panels = self.panels.borrow_mut();
        let state = &mut *context.shared;
        panels.position.show(ui, state, context.random);
        context.course.show(ui);
        match self.track {
            Track::Solution => panels.solving.show(ui, state, &mut context.files.notice),
            Track::FreePlay => panels.moving.show(ui, state),
        }
        state.appearance.show(ui, &mut state.marbles);
        state.attempts.offer_to_clear(ui);
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        self.obey_keys(ui, context);
        let puzzle = context.shared.session.puzzle();
        // A move, an undo or a search may have changed the track.
        context.next_mode = Some(puzzle.track.mode_id());
        if context.shared.attempts.is_timing(puzzle) {
            ui.ctx().request_repaint_after(CLOCK_TICK);
        }
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        let title = match context.shared.session.puzzle().track {
            Track::Solution => "Steps",
            Track::FreePlay => "Your steps",
        };
        place.show(title, "", |ui| {
            if !frame::is_short(ui) {
                goal::show_at_the_foot(ui, &context.shared.shown_marbles());
                if let Some(stage) = context.shared.stage_of_challenge() {
                    tricks::show_at_the_foot(ui, stage);
                }
            }
            if context.shared.session.puzzle().track == Track::Solution {
                DetailPlace::indented(ui, |ui| detours(ui, context));
            }
            let timeline = context.shared.session.puzzle_mut().shown_mut();
            move_list::show(ui, &mut self.panels.borrow_mut().list, timeline);
        });
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let session = &mut context.shared.session;
        if session.puzzle().track == Track::FreePlay {
            return free_play::show_bar(place, context);
        }
        let search = &session.search;
        let progress = search
            .is_running()
            .then(|| search.progress().unwrap_or_default().in_words());
        let may_change = session.moves_may_change();
        let timeline = session.puzzle_mut().shown_mut();
        let has_steps = !timeline.groups().is_empty();
        timeline.show_bar(place, |next| match (progress, next) {
            (Some(progress), _) if may_change => {
                format!("{progress}. The steps may change, so press Stop before you begin.")
            }
            (Some(progress), _) => format!("{progress}."),
            (None, Some(_)) => "Make this step on your puzzle, and then press →.".to_owned(),
            (None, None) if has_steps => "The puzzle is solved.".to_owned(),
            (None, None) => String::new(),
        });
    }

    fn question(&self, _state: &State) -> String {
        match self.track {
            Track::Solution => POSED.to_owned(),
            Track::FreePlay => GOAL.to_owned(),
        }
    }

    fn heading(&self, state: &State) -> Summary {
        let puzzle = state.session.puzzle();
        match puzzle.track {
            Track::Solution => puzzle.summary(),
            Track::FreePlay => free_play::heading(state),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let banner = free_play::banner(context);
        let (hinted, marks) = free_play::pointers(context.shared);
        let state = &mut *context.shared;
        if state.show_playable(ui, hinted, &marks, banner) {
            state.open_solvers_solution();
            context.files.notice.tell(WAY_BACK_TO_OWN_SOLVE);
        }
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

impl Challenger<State> for Playing {
    fn take_up_challenge(&mut self, state: &mut State) {
        self.enter(state);
    }

    /// Moves that were taken over from a solution earn no tick.
    fn challenge(&self, state: &State) -> Option<usize> {
        let can_be_won = self.track == Track::Solution || state.session.puzzle().is_by_hand;
        state.challenge().filter(|_| can_be_won)
    }

    fn has_won(&self, _challenge: usize, state: &State) -> bool {
        state.session.puzzle().is_solved_by_hand()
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

/// The buttons for leaving a solution: to find a slip, or to use a shorter solution.
fn detours(ui: &mut Ui, context: &mut Context<State>) {
    let state = &mut *context.shared;
    if state.session.puzzle().shown().made() == 0 {
        // The button's room is kept, so that the first step doesn't push the list down.
        ui.allocate_space(egui::vec2(0.0, CONTROL_HEIGHT));
    } else if widgets::wide_button(ui, Button::new("Mine looks different")) {
        let solution = &state.session.puzzle().solution;
        let inquiry = Inquiry::new(solution.start(), solution.moves(), solution.made());
        state.inquiry_to_make = Some(inquiry);
        context.next_mode = Some(FINDER_ID);
    }
    let puzzle = state.session.puzzle_mut();
    if let Some(shorter) = &puzzle.shorter {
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
