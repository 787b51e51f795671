//! A chain position and its solution in words.

use crate::chain::{COLOURS, Fewest, Move, Position, Solution};
use crate::wording::{Summary, Tone};
use crate::words::counted;

pub const TITLE: &str = "The Chain Puzzle";

/// The puzzle, as it is put to a person.
pub const POSED: &str = "This puzzle has 30 marbles in two rings. Slide either ring or twist the \
                         right half, until the rings are linked and each colour lies side by side.";

/// The same for someone who has the controls before them.
pub const GOAL: &str = "Link the two rings, with the marbles of each colour side by side.";

pub const HOW_TO_HOLD: &str = "Hold the left half still, with its long arc flat.";

pub const GAVE_UP: &str = "The search ended before it found a solution. Try again, with more time.";

/// For a position with no solution beside it.
pub fn of_position(position: Position) -> Summary {
    if position.is_solved() {
        return Summary::new(
            "Solved",
            "The rings are linked, and the marbles of each colour are side by side.",
        );
    }
    let groups = position.groups();
    let reason =
        format!("The marbles lie in {groups} runs of one colour, and the goal has {COLOURS}.");
    Summary::new("Not solved yet", reason)
}

pub fn none_found() -> Summary {
    Summary::new("No solution yet", GAVE_UP).provisional()
}

pub fn of_free_play(start: Position, moves: &[Move]) -> Summary {
    let steps = counted(Fewest::Steps.length_of(moves), "step");
    let single_moves = counted(moves.len(), "single move");
    Summary::new(
        format!("{steps} of free play"),
        format!(
            "That is {single_moves}, from {start} to {}.",
            start.after(moves)
        ),
    )
}

pub fn by_the_method(steps: usize) -> Summary {
    let headline = format!("Solved in {}", counted(steps, "step"));
    let reason = "It goes stage by stage, as a person would. A search would find a shorter way.";
    Summary::new(headline, reason).badge(Tone::Neutral, "moves checked")
}

pub fn found(solution: &Solution) -> Summary {
    let unit = solution.goal().unit();
    let (bound, length) = (solution.bound(), solution.length());
    if bound == length {
        let badge = match solution.goal() {
            Fewest::Moves => "proven fewest moves",
            Fewest::Steps => "proven fewest steps",
        };
        let claim = format!("No solution has fewer {unit}s.");
        return replayed(solution, &claim).badge(Tone::Good, badge);
    }
    let claim = format!("The shortest solution has between {bound} and {length} {unit}s.");
    replayed(solution, &claim)
}

/// For a solution from a file, whose bound is only the file's word.
pub fn recorded(solution: &Solution) -> Summary {
    let unit = solution.goal().unit();
    let claim = match solution.bound() {
        0 => "The file doesn't say how few would do.".to_owned(),
        bound if bound == solution.length() => {
            format!("The file says that no solution has fewer {unit}s.")
        }
        bound => format!(
            "The file says that any solution has at least {}.",
            counted(bound, unit)
        ),
    };
    replayed(solution, &claim)
}

/// A summary of what replaying `solution` confirms. Its heading counts what the search kept low,
/// and `claim` is a sentence about that figure.
fn replayed(solution: &Solution, claim: &str) -> Summary {
    let other_count = match solution.goal() {
        Fewest::Moves => format!(
            "A move is one place or a quarter turn, and your hands make these in {}.",
            counted(solution.steps(), "step")
        ),
        Fewest::Steps => format!(
            "A step is one slide or one twist, and these steps come to {}.",
            counted(solution.moves().len(), "single move")
        ),
    };
    let length = counted(solution.length(), solution.goal().unit());
    Summary::new(
        format!("Solved in {length}"),
        format!("{claim} {other_count}"),
    )
    .in_short(format!("It can be solved in {length}"))
    .badge(Tone::Neutral, "moves checked")
}
