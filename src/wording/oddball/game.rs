//! How a game stands, in words.

use crate::oddball::{Ball, Conclusion, Game, Labels, Opponent, Problem, Weighing};
use crate::wording::{Summary, Tone};
use crate::words::{Count, agree, counted};

pub const HOW_TO_REPORT: &str = "Put the balls on your balance as shown, then click what happens.";

/// The task of `game`, and how it stands. It `is_answered` once the right answer has been given.
pub fn heading(
    game: &Game,
    opponent: Opponent,
    is_answered: bool,
    shows_deductions: bool,
) -> Summary {
    let task = match game.limit() {
        _ if opponent == Opponent::RealBalance => "Weigh, and say what happens".to_owned(),
        Some(limit) => format!("Can you do it in {}?", counted(limit, "weighing")),
        None => "How few weighings can you do it in?".to_owned(),
    };
    if is_answered {
        return Summary::new(task, "").badge(Tone::Good, "certain");
    }

    let summary = Summary::new(task, what_is_left(game, shows_deductions));
    if shows_loss(game, shows_deductions) {
        summary.badge(Tone::Bad, "no sure win")
    } else if shows_deductions && !game.turns().is_empty() && game.is_advised() && game.can_win() {
        summary.badge(Tone::Good, "you can still win")
    } else {
        summary
    }
}

/// What is said of an `answer` that has been given.
pub fn on_answer(
    game: &Game,
    answer: Conclusion,
    opponent: Opponent,
    labels: &Labels,
) -> (Tone, Summary) {
    if game.is_certain(answer) {
        let lie = game
            .lie_found()
            .map(|number| format!(", and weighing {number} lied"));
        let reason = format!(
            "No other possibility fits the {}{}.",
            counted(game.turns().len(), "weighing"),
            lie.unwrap_or_default()
        );
        let praise = if opponent == Opponent::RealBalance {
            ""
        } else {
            ". You won!"
        };
        (
            Tone::Good,
            Summary::new(labels.in_words(answer) + praise, reason),
        )
    } else if game.is_possible(answer) {
        let reason = format!(
            "It may be that {}, but it counts only when it is certain.",
            labels.phrase(answer)
        );
        (
            Tone::Neutral,
            Summary::new("That would only be a guess", reason),
        )
    } else {
        let reason = format!("It can't be that {}.", labels.phrase(answer));
        (
            Tone::Neutral,
            Summary::new("That is already ruled out", reason),
        )
    }
}

pub fn loss_headline(game: &Game) -> &'static str {
    if game.weighings_left() == 0 {
        "No weighings are left"
    } else {
        "You can no longer be sure to win"
    }
}

/// Before the first weighing, saying that there is no sure win would give the puzzle's answer away.
/// With the deductions hidden, it waits until the weighings are used up.
pub fn shows_loss(game: &Game, shows_deductions: bool) -> bool {
    let may_know = game.weighings_left() == 0 || (shows_deductions && !game.turns().is_empty());
    may_know && game.is_advised() && game.is_lost()
}

fn what_is_left(game: &Game, shows_deductions: bool) -> String {
    let mut sentences = vec![match game.limit() {
        Some(_) if game.weighings_left() == 0 => "You have used all your weighings.".to_owned(),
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

pub const HOW_TO_GO_ON: &str = "Click a ball to start the next weighing.";

/// What the latest weighing showed, or how to make the first.
pub fn latest_turn(game: &Game, opponent: Opponent, shows_deductions: bool) -> String {
    match game.turns().last() {
        Some(turn) => {
            let made = game.turns().len();
            let fell = format!("In weighing {made}, the {}.", turn.outcome.phrase());
            if shows_deductions {
                format!("{fell} {}", cases_left(game.cases_left()))
            } else {
                fell
            }
        }
        None if opponent == Opponent::RealBalance && !game.is_advised() => {
            "The app is looking for a good first weighing.".to_owned()
        }
        None if opponent == Opponent::RealBalance => HOW_TO_REPORT.to_owned(),
        None => "Click a ball once for the left pan, or twice for the right.".to_owned(),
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

/// What is still to be done with the `pans` that are being loaded.
pub fn loading(problem: &Problem, pans: &Weighing) -> String {
    if problem.allows(pans) {
        "The blocks hold the balance still until you click Weigh.".to_owned()
    } else if pans.is_even() {
        format!(
            "A pan holds only {}.",
            counted(problem.pan_capacity(), "ball")
        )
    } else {
        "Click a ball again to move it on. The pans need equal numbers.".to_owned()
    }
}

/// What is still missing from an answer, after clicks on these `balls`.
pub fn how_to_name(problem: &Problem, balls: &[Ball], labels: &Labels) -> String {
    match (problem.odd_balls(), balls) {
        (1, []) if problem.variant().maybe_none => {
            "Click the odd ball, or say that there is none.".to_owned()
        }
        (1, []) => "Click the odd ball.".to_owned(),
        (1, &[ball]) => format!("Is ball {} too heavy or too light?", labels.ball(ball)),
        (_, []) => "Click the two odd balls.".to_owned(),
        (_, [_]) => "Click the other odd ball.".to_owned(),
        _ => "Are they too heavy or too light?".to_owned(),
    }
}

pub fn how_to_play_a_row(problem: &Problem) -> &'static str {
    if problem.twists().has_lie() {
        "Click a row to watch it. A box marks the weighing that lies."
    } else if problem.twists().has_two_odd() {
        "Click a row under the grid to watch it."
    } else {
        "Click a row to watch it."
    }
}
