//! Why an answer is right: a short argument, worked out from the question, with a figure for each
//! step.

mod eggdrop;
mod oddball;

pub use eggdrop::worked_example;
pub use oddball::reach_step;

use crate::scene::Figure;

pub struct Argument {
    /// There is at least one.
    pub steps: Vec<Step>,
}

pub struct Step {
    /// Its name in the list of steps, and a line or two under that.
    pub title: String,
    pub gist: String,
    /// What the figure shows, and how to read it.
    pub heading: String,
    pub caption: String,
    pub figure: Box<dyn Figure>,
    /// What a teacher would say over the figure.
    pub sentence: String,
    /// What a presenter asks before the figure is shown, if a class can guess at it.
    pub ask: Option<String>,
}

#[cfg(test)]
mod tests;
