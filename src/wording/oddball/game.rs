//! How a game stands, in words.

use super::rules;
use crate::oddball::{Conclusion, Game, Labels, Opponent, Problem};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, grouped};

/// The heading for `game`. `named` is the answer that has been given, if any.
pub fn heading(
    game: &Game,
    named: Option<Conclusion>,
    labels: &Labels,
    shows_deductions: bool,
) -> Summary {
    let summary = match named {
        Some(answer) if game.is_certain(answer) => {
            let lie = game
                .lie_found()
                .map(|number| format!(", and weighing {number} lied"))
                .unwrap_or_default();
            let reason = format!(
                "No other case fits the {}{lie}.",
                counted(game.turns().len(), "weighing")
            );
            return Summary::new(labels.in_words(answer), reason).badge(Tone::Good, "certain");
        }
        Some(answer) if game.is_possible(answer) => {
            let reason = format!(
                "It may be that {}, but it counts only when it is certain. {}",
                labels.phrase(answer),
                what_is_left(game, shows_deductions)
            );
            Summary::new("That would only be a guess", reason)
        }
        Some(_) => Summary::new(
            "That is already ruled out",
            what_is_left(game, shows_deductions),
        ),
        None => before_naming(game, shows_deductions),
    };
    if shows_loss(game, shows_deductions) {
        summary.badge(Tone::Bad, "no sure win from here")
    } else if shows_deductions && !game.turns().is_empty() && game.is_advised() && game.can_win() {
        summary.badge(Tone::Good, "can still be won")
    } else {
        summary
    }
}

/// Before the first weighing, saying that there is no sure win would give the puzzle's answer away.
/// With the deductions hidden, it waits until the weighings are used up.
pub fn shows_loss(game: &Game, shows_deductions: bool) -> bool {
    let may_know = game.weighings_left() == 0 || (shows_deductions && !game.turns().is_empty());
    may_know && game.is_advised() && game.is_lost()
}

fn before_naming(game: &Game, shows_deductions: bool) -> Summary {
    if game.conclusion().is_some() && shows_deductions {
        let them = agree(game.problem().odd_balls(), "it", "them");
        return Summary::new(
            format!("You can name {them} now"),
            format!("Click {} in the list on the right.", sought(game)),
        );
    }
    if game.weighings_left() == 0 {
        let reason = match game.conclusion() {
            Some(_) => format!("Click {} in the list on the right.", sought(game)),
            None => format!(
                "{} are still possible. Undo, or start a new game.",
                counted(game.cases_left(), "case")
            ),
        };
        return Summary::new("No weighings are left", reason);
    }
    let balls = grouped(game.problem().balls());
    let task = match game.limit() {
        Some(limit) => format!(
            "Find {} among {balls} in {}",
            sought(game),
            counted(limit, "weighing")
        ),
        None => format!(
            "Find {} among {balls} in as few weighings as you can",
            sought(game)
        ),
    };
    Summary::new(task, what_is_left(game, shows_deductions))
}

fn sought(game: &Game) -> &'static str {
    if game.problem().twists().has_two_odd() {
        "the two odd balls"
    } else {
        "the odd ball"
    }
}

fn what_is_left(game: &Game, shows_deductions: bool) -> String {
    let weighings = counted(game.weighings_left(), "weighing");
    let cases = counted(game.cases_left(), "case");
    let left = match (game.limit(), shows_deductions) {
        (Some(_), true) => format!("{weighings} and {cases} left."),
        (Some(_), false) => format!("{weighings} left."),
        (None, true) => format!("{cases} left."),
        (None, false) => format!("{} made.", counted(game.turns().len(), "weighing")),
    };

    let twists = game.problem().twists();
    let has_lied = shows_deductions && twists.has_lie() && !game.known().may_yet_lie();
    let caught = has_lied.then(|| "The balance has told its lie.".to_owned());
    let rules = rules::of_the_balance(twists.with_lie(twists.has_lie() && !has_lied));
    itertools::join(std::iter::once(left).chain(caught).chain(rules), " ")
}

/// What the latest weighing showed, or how to make the first.
pub fn latest_turn(game: &Game, opponent: Opponent, shows_deductions: bool) -> String {
    match game.turns().last() {
        Some(turn) if !shows_deductions => format!(
            "Weighing {}: the {}.",
            game.turns().len(),
            turn.outcome.phrase()
        ),
        Some(turn) => format!(
            "Weighing {}: the {}. {} left.",
            game.turns().len(),
            turn.outcome.phrase(),
            counted(game.cases_left(), "case")
        ),
        None if opponent == Opponent::RealBalance && !game.is_advised() => {
            "The app is looking for a good first weighing.".to_owned()
        }
        None if opponent == Opponent::RealBalance => {
            "Put the balls on your balance as shown, then say how it falls.".to_owned()
        }
        None => "Click a ball for the left pan, again for the right, or drag it there.".to_owned(),
    }
}

/// The heading of a saved game, which stands at `end`.
pub fn summary(end: &Game) -> Summary {
    let made = match end.limit() {
        Some(limit) => format!("{} of {}", end.turns().len(), counted(limit, "weighing")),
        None => counted(end.turns().len(), "weighing"),
    };
    Summary::new(
        format!("A game with {}", end.problem().subject()),
        format!(
            "{made} made, and {} left.",
            counted(end.cases_left(), "case")
        ),
    )
}

pub fn how_to_name(problem: &Problem) -> &'static str {
    agree(
        problem.odd_balls(),
        "Name the odd ball",
        "Click two balls to name them",
    )
}

pub fn how_to_play_a_row(problem: &Problem) -> &'static str {
    if problem.twists().has_lie() {
        "Click a row to play it. A box marks its lie"
    } else if problem.twists().has_two_odd() {
        "Click a row under the grid to play it"
    } else {
        "Click a row to play it on the scales"
    }
}
