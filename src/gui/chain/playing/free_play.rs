//! What makes Free play a game: its task, its clock, its buttons and its win.

use egui::{Key, Ui};
use itertools::Itertools;

use super::moving::{self, MoveRequest};
use crate::chain::MoveGroup;
use crate::course::chain::CHALLENGES;
use crate::gui::chain::hint::Hint;
use crate::gui::chain::puzzle::Track;
use crate::gui::chain::saved::LEARN_ID;
use crate::gui::chain::state::State;
use crate::gui::course::{Coursework, Request};
use crate::gui::frame::BarPlace;
use crate::gui::game::{self, Banner, Next};
use crate::gui::keys;
use crate::gui::mode::Context;
use crate::scene::chain::Marks;
use crate::wording::chain::method::{Trick, tricks_of};
use crate::wording::{Summary, Tone};
use crate::words::counted;

const HOW_TO_MOVE: &str =
    "F slides the flat ring (keys A, D), U the upright ring (Q, E), and T twists (W, S).";

/// Whether the user's own moves have just solved the puzzle.
fn is_won(state: &State) -> bool {
    let puzzle = state.session.puzzle();
    puzzle.is_solved_by_hand() && !puzzle.play.start().is_solved()
}

fn solvers_hint(state: &State) -> Option<Hint> {
    match state.session.puzzle().track {
        Track::Solution => None,
        Track::FreePlay => state.hints.at(state.position()),
    }
}

/// The step that a hint points out, and what else is marked on the puzzle.
pub fn pointers(state: &State) -> (Option<MoveGroup>, Marks) {
    let position = state.position();
    match state.stage_of_challenge().filter(|_| !position.is_solved()) {
        Some(stage) => (
            state.coach.step_to_show(position),
            state.coach.marks(position, stage),
        ),
        None => (solvers_hint(state).map(|hint| hint.step), Marks::default()),
    }
}

/// A hint, or else what the player needs to know: a challenge's tricks, or how to move.
fn sentence(state: &State) -> String {
    let position = state.position();
    if position.is_solved() {
        return "The puzzle is solved. New game scrambles it.".to_owned();
    }
    let Some(stage) = state.stage_of_challenge() else {
        return solvers_hint(state).map_or(HOW_TO_MOVE.to_owned(), hint_sentence);
    };
    let hint = state.coach.sentence(position, &state.shown_marbles());
    hint.unwrap_or_else(|| match &tricks_of(stage)[..] {
        [] => HOW_TO_MOVE.to_owned(),
        tricks => tricks.iter().map(Trick::in_words).join(" "),
    })
}

pub fn heading(state: &State) -> Summary {
    let puzzle = state.session.puzzle();
    let mut summary = puzzle.summary();
    if let Some(index) = state.challenge() {
        let challenge = &CHALLENGES[index];
        summary.short_headline = Some(challenge.rung.title(index));
        summary.reason = challenge.task.to_owned();
    }
    if is_won(state) {
        // The banner says the rest.
        summary.reason.clear();
    }
    match state.attempts.clock(puzzle) {
        Some(time) => summary.badge(Tone::Neutral, format!("time {time}")),
        None => summary,
    }
}

pub fn banner(context: &Context<State>) -> Option<Banner> {
    let state = &*context.shared;
    let puzzle = state.session.puzzle();
    if !is_won(state) {
        return None;
    }
    let untimed = || {
        Summary::new(
            "You solved it!",
            "The rings are linked, and each colour is in one run.",
        )
    };
    let words = state.attempts.summary(puzzle).unwrap_or_else(untimed);
    let solvers = state.attempts.solvers_solution(puzzle);
    let link = solvers.map(|it| format!("The solver takes {}", counted(it.steps(), "step")));
    let banner = Banner::new(Tone::Good, words).with_link(link);
    Some(banner.with_idea(context.course.idea(|_| true)))
}

/// The arrow keys go through the user's own moves.
pub fn obey_step_keys(ui: &Ui, state: &mut State) {
    let puzzle = state.session.puzzle_mut();
    if puzzle.track == Track::FreePlay {
        let steps = keys::steps(ui, Key::ArrowLeft, Key::ArrowRight);
        if steps != 0 {
            puzzle
                .play
                .go_to(puzzle.play.made().saturating_add_signed(steps as isize));
        }
    }
}

pub fn show_bar(place: BarPlace, context: &mut Context<State>) {
    if is_won(context.shared) {
        let is_a_challenge = context.course.in_view.is_some();
        match game::show_win(place, context, is_a_challenge, LEARN_ID) {
            Next::NewRound => start_new_game(context),
            Next::Undo => context.shared.session.undo(),
            Next::SameRound => {}
        }
        if context.next_mode == Some(LEARN_ID) {
            // Learn explains the position in view, and a solved one needs no explaining.
            let start = context.shared.session.puzzle().play.start();
            context.shared.set_position(start);
        }
        return;
    }

    let state = &mut *context.shared;
    let sentence = sentence(state);
    let hint = state.coach.button(state.position());
    let hint = hint.enabled_if(!state.position().is_solved());
    match moving::show_bar(place, &sentence, state, hint) {
        Some(MoveRequest::Hint) => state.ask_for_hint(),
        Some(MoveRequest::NewGame) => start_new_game(context),
        None => {}
    }
}

/// A challenge starts again, and any other puzzle is scrambled afresh.
fn start_new_game(context: &mut Context<State>) {
    match context.course.in_view {
        Some(challenge) => context.course.request = Some(Request::Pose(challenge)),
        None => context.shared.scramble_puzzle(context.random),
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
