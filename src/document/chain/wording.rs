//! A chain position and its solution in words.

use super::{ChainDocument, ChainResult};
use crate::chain::{COLOURS, Fewest, Solution};
use crate::document::{Summary, Tone};
use crate::words::counted;

pub const GAVE_UP: &str = "The search ended before it found one. Give it more time.";

impl ChainDocument {
    pub fn summary(&self) -> Summary {
        if self.start.is_solved() {
            return Summary::new(
                "Solved",
                "The rings are linked, and each colour is in one run.",
            );
        }
        match &self.result {
            _ if !self.stages.is_empty() => by_the_method(self.steps().len()),
            ChainResult::Solved(solution) => found_summary(solution),
            ChainResult::Recorded(solution) => recorded_summary(solution),
            ChainResult::Unknown => Summary::new("No solution yet", GAVE_UP),
            ChainResult::Unsolved => {
                let groups = self.start.groups();
                let reason = format!(
                    "{groups} colour groups. A solved puzzle has {COLOURS}, on two linked rings."
                );
                Summary::new("Not solved yet", reason)
            }
        }
    }
}

fn by_the_method(steps: usize) -> Summary {
    let headline = format!("Solved in {}", counted(steps, "step"));
    let reason = "It goes stage by stage, as a person would. A search would find a shorter way.";
    Summary::new(headline, reason).badge(Tone::Neutral, "moves checked")
}

fn found_summary(solution: &Solution) -> Summary {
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
    let claim = format!("The fewest possible is between {bound} and {length}.");
    replayed(solution, &claim)
}

fn recorded_summary(solution: &Solution) -> Summary {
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
    let headline = format!(
        "Solved in {}",
        counted(solution.length(), solution.goal().unit())
    );
    let other_count = match solution.goal() {
        Fewest::Moves => format!(
            "A move is one place or a quarter turn, and your hands make these in {}.",
            counted(solution.steps(), "step")
        ),
        Fewest::Steps => format!(
            "A step is one slide or one twist, and these come to {}.",
            counted(solution.moves().len(), "single move")
        ),
    };
    Summary::new(headline, format!("{claim} {other_count}")).badge(Tone::Neutral, "moves checked")
}
