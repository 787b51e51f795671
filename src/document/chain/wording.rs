//! A chain position and its solution in words.

use super::{ChainDocument, ChainResult};
use crate::chain::{COLOURS, MoveGroup, Solution};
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
            ChainResult::Solved(solution) | ChainResult::Recorded(solution)
                if !self.stages.is_empty() =>
            {
                replayed(solution, ", by a method that a person can learn.")
            }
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

fn found_summary(solution: &Solution) -> Summary {
    let length = solution.moves().len();
    if solution.is_shortest() {
        return replayed(solution, ", and no solution has fewer.")
            .badge(Tone::Good, "proven shortest");
    }
    let bound = solution.lower_bound();
    replayed(
        solution,
        &format!(". The fewest possible is between {bound} and {length}."),
    )
}

fn recorded_summary(solution: &Solution) -> Summary {
    let claim = if solution.is_shortest() {
        "no solution has fewer".to_owned()
    } else {
        format!("at least {} are needed", solution.lower_bound())
    };
    replayed(solution, &format!(". Recorded in the file: {claim}."))
}

/// A summary of what replaying `solution` confirms. `claim` goes on from the count of its moves.
fn replayed(solution: &Solution, claim: &str) -> Summary {
    let moves = solution.moves();
    let headline = format!(
        "Solved in {}",
        counted(MoveGroup::all_in(moves).len(), "step")
    );
    let reason = format!("That is {}{claim}", counted(moves.len(), "single move"));
    Summary::new(headline, reason).badge(Tone::Neutral, "moves checked")
}
