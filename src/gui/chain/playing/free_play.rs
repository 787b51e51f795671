//! What makes Free play a game: its task, its clock, its buttons and its win.

use egui::{Key, Ui};

use super::moving::{self, MoveRequest};
use crate::course::chain::CHALLENGES;
use crate::gui::chain::hint::Hint;
use crate::gui::chain::puzzle::Track;
use crate::gui::chain::saved::LEARN_ID;
use crate::gui::chain::state::State;
use crate::gui::course::{Coursework, Request};
use crate::gui::frame::{self, BarPlace};
use crate::gui::game::{self, Banner, Next};
use crate::gui::keys;
use crate::gui::mode::Context;
use crate::gui::widgets::Button;
use crate::wording::{Summary, Tone};
use crate::words::counted;

const HOW_TO_MOVE: &str =
    "F slides the front marbles (keys A, D), U the top ones (Q, E), and T twists (W, S).";

/// Whether the user's own moves have just solved the puzzle.
fn is_won(state: &State) -> bool {
    let puzzle = state.session.puzzle();
    puzzle.is_solved_by_hand() && !puzzle.play.start().is_solved()
}

pub fn hint(state: &State) -> Option<Hint> {
    match state.session.puzzle().track {
        Track::Solution => None,
        Track::FreePlay => state.hints.at(state.position()),
    }
}

pub fn heading(state: &State) -> Summary {
    let puzzle = state.session.puzzle();
    let mut summary = puzzle.summary();
    if is_won(state) {
        // The banner says the rest.
        summary.reason.clear();
    }
    if let Some(challenge) = state.challenge() {
        let name = CHALLENGES[challenge].rung.name;
        summary.short_headline = Some(format!("Challenge {}: {name}", challenge + 1));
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

/// The arrow keys go through the user's own moves, unless they are needed for a slide.
pub fn obey_step_keys(ui: &Ui, state: &mut State) {
    let puzzle = state.session.puzzle_mut();
    if puzzle.track == Track::FreePlay && !frame::is_presenting(ui) {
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
    let sentence = match hint(state) {
        Some(hint) => hint_sentence(hint),
        None if state.position().is_solved() => {
            "The puzzle is solved. New game scrambles it.".to_owned()
        }
        None => HOW_TO_MOVE.to_owned(),
    };
    let hint = Button::new("Hint").enabled_if(!state.position().is_solved());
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
