//! How a game stands, in words.

use crate::document::{Summary, Tone};
use crate::oddball::{Conclusion, Game, Labels, Opponent};
use crate::words::{counted, grouped};

/// The heading for `game`. `named` is the answer that has been given, if any.
pub fn heading(game: &Game, named: Option<Conclusion>, labels: &Labels) -> Summary {
    let summary = match named {
        Some(answer) if game.is_certain(answer) => {
            let reason = format!(
                "No other case fits the {}.",
                counted(game.turns().len(), "weighing")
            );
            return Summary::new(labels.in_words(answer), reason).badge(Tone::Good, "certain");
        }
        Some(answer) if game.is_possible(answer) => {
            let reason = format!(
                "It may be that {}, but it counts only when it is certain. {}",
                labels.phrase(answer),
                what_is_left(game)
            );
            Summary::new("That would only be a guess", reason)
        }
        Some(_) => Summary::new("That is already ruled out", what_is_left(game)),
        None => before_naming(game),
    };
    if game.can_win() {
        summary.badge(Tone::Good, "can still be won")
    } else {
        summary.badge(Tone::Bad, "no sure win from here")
    }
}

fn before_naming(game: &Game) -> Summary {
    if game.conclusion().is_some() {
        return Summary::new(
            "You can name it now",
            "Click the odd ball under What is known.",
        );
    }
    if game.weighings_left() == 0 {
        let cases = counted(game.cases_left(), "case");
        let reason = format!("{cases} are still possible. Undo, or start a new game.");
        return Summary::new("No weighings are left", reason);
    }

    let balls = grouped(game.problem().balls());
    let task = format!(
        "Find the odd ball among {balls} in {}",
        counted(game.limit(), "weighing")
    );
    let left = what_is_left(game);
    if game.turns().is_empty() && !game.can_win() {
        Summary::new(
            task,
            format!("{left} No plan can always do it; Plan says why."),
        )
    } else {
        Summary::new(task, left)
    }
}

fn what_is_left(game: &Game) -> String {
    let weighings = counted(game.weighings_left(), "weighing");
    format!(
        "{weighings} and {} left.",
        counted(game.cases_left(), "case")
    )
}

/// What the latest weighing showed, or how to make the first.
pub fn latest_turn(game: &Game, opponent: Opponent) -> String {
    match game.turns().last() {
        Some(turn) => format!(
            "Weighing {}: the {}. {} left.",
            game.turns().len(),
            turn.outcome.phrase(),
            counted(game.cases_left(), "case")
        ),
        None if opponent == Opponent::RealBalance => {
            "Put the balls on your balance as shown, then say how it falls.".to_owned()
        }
        None => "Click a ball for the left pan, again for the right, or drag it there.".to_owned(),
    }
}
