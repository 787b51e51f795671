//! The courses: for each puzzle, a short ladder of challenges that each add one idea.
//!
//! A course is data. It holds no answer, since those come from the solvers.

pub mod chain;
pub mod eggdrop;
pub mod oddball;

/// What a challenge has in any puzzle.
#[derive(Debug, PartialEq, Eq)]
pub struct Rung {
    /// Its name in the settings, so it must never change.
    pub id: &'static str,
    /// It gives nothing away.
    pub name: &'static str,
    /// What winning it teaches, as a sentence or two.
    pub idea: &'static str,
}

impl Rung {
    /// Its name under its number, for the challenge at `index`.
    pub fn title(&self, index: usize) -> String {
        format!("Challenge {}: {}", index + 1, self.name)
    }
}

/// A question with a few answers to choose from, of which one is right at most.
pub struct Quiz {
    pub question: String,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub words: String,
    /// What is wrong with it, or `None` if it is right.
    pub objection: Option<String>,
}

/// The number of the latest task of the `wanted` kind in the first `parts` of a printed course. A
/// task keeps it whichever challenges are printed, so that a slide can name it.
fn number_of_task<E: Copy + Eq + 'static>(
    parts: impl Iterator<Item = &'static [E]>,
    is_general: fn(E) -> bool,
    wanted: E,
) -> Option<usize> {
    let mut set = Vec::new();
    for &exercise in parts.flatten() {
        if !(is_general(exercise) && set.contains(&exercise)) {
            set.push(exercise);
        }
    }
    Some(set.iter().rposition(|&exercise| exercise == wanted)? + 1)
}

#[cfg(test)]
mod tests;
