//! How a game stands, in words.

use crate::oddball::{Conclusion, Game, Labels, Opponent, Problem};
use crate::wording::{Summary, Tone};
use crate::words::{Count, agree, counted};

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
                "That is the answer, because no other possibility fits the {}{lie}.",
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
        summary.badge(Tone::Bad, "you can no longer be sure to win")
    } else if shows_deductions && !game.turns().is_empty() && game.is_advised() && game.can_win() {
        summary.badge(Tone::Good, "you can still win")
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
                "{} Click Undo, or start a new game.",
                cases_left(game.cases_left())
            ),
        };
        return Summary::new("No weighings are left", reason);
    }
    let task = if game.turns().is_empty() {
        "Make your first weighing"
    } else {
        "Make your next weighing"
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
    let mut sentences = vec![match game.limit() {
        Some(_) => format!(
            "You have {} left.",
            counted(game.weighings_left(), "weighing")
        ),
        None => "Use as few weighings as you can.".to_owned(),
    }];
    if shows_deductions {
        sentences.push(cases_left(game.cases_left()));
        if game.problem().twists().has_lie() && !game.known().may_yet_lie() {
            sentences.push("The balance has told its lie.".to_owned());
        }
    }
    sentences.join(" ")
}

/// `There are 8 possibilities left.`
pub fn cases_left(count: impl Count) -> String {
    format!(
        "There {} {} left.",
        agree(count, "is", "are"),
        counted(count, "possibility")
    )
}

/// What the latest weighing showed, or how to make the first.
pub fn latest_turn(game: &Game, opponent: Opponent, shows_deductions: bool) -> String {
    match game.turns().last() {
        Some(turn) if !shows_deductions => format!(
            "In weighing {}, the {}.",
            game.turns().len(),
            turn.outcome.phrase()
        ),
        Some(turn) => format!(
            "In weighing {}, the {}. {}",
            game.turns().len(),
            turn.outcome.phrase(),
            cases_left(game.cases_left())
        ),
        None if opponent == Opponent::RealBalance && !game.is_advised() => {
            "The app is looking for a good first weighing.".to_owned()
        }
        None if opponent == Opponent::RealBalance => {
            "Put the balls on your balance as shown, then click what happens.".to_owned()
        }
        None => "Click a ball to put it on the left pan, and click it again for the right pan. \
                 Then click Weigh."
            .to_owned(),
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
            "The player has made {made}. {}",
            cases_left(end.cases_left())
        ),
    )
}

pub fn how_to_name(problem: &Problem) -> &'static str {
    agree(
        problem.odd_balls(),
        "Click a ball below",
        "Click two balls to name them",
    )
}

pub fn how_to_play_a_row(problem: &Problem) -> &'static str {
    if problem.twists().has_lie() {
        "Click a row to watch it. A box marks the weighing that lies."
    } else if problem.twists().has_two_odd() {
        "Click a row under the grid to watch it."
    } else {
        "Find the row that matches your outcomes, or click a row to watch it."
    }
}
