//! Why an answer is right: a short argument, worked out from the question, with a figure for each
//! step.

mod eggdrop;
mod oddball;

pub use eggdrop::{sums_of_steps, worked_example};
pub use oddball::reach_step;

use crate::document::{Content, Document};
use crate::scene::{Bar, Figure};
use crate::wording::Tone;

pub struct Argument {
    /// There is at least one.
    pub steps: Vec<Step>,
}

impl Argument {
    /// All that Why says about `document`. `None` unless it holds an answer of our own that has one.
    pub fn of(document: &Document) -> Option<Self> {
        match &document.content {
            Content::Oddball(answer) => Self::of_oddball(answer),
            Content::Eggdrop(answer) if answer.own.is_none() => {
                Some(Self::of_eggdrop_in_full(answer))
            }
            Content::Eggdrop(_) | Content::Chain(_) | Content::OwnWork(_) => None,
        }
    }
}

pub struct Step {
    /// Its name in the list of steps.
    pub title: String,
    /// What the figure comes to, for someone who can't see it.
    pub gist: String,
    /// What the figure shows, and how to read it.
    pub heading: String,
    pub caption: String,
    pub figure: Box<dyn Figure>,
    /// What a teacher would say over the figure.
    pub sentence: String,
}

impl Step {
    /// What a screen reader says in the place of its figure.
    pub fn description(&self) -> String {
        let figure = self.figure.in_words();
        format!("{} {}", figure.as_deref().unwrap_or("A figure."), self.gist)
    }
}

/// A bar for `value`, which says whether that is enough for what is `needed`.
fn against(words: String, value: u128, needed: u64) -> Bar {
    if value >= needed.into() {
        Bar::new(format!("{words}, enough"), value, Tone::Good)
    } else {
        Bar::new(format!("{words}, too few"), value, Tone::Bad)
    }
}

#[cfg(test)]
mod tests;
