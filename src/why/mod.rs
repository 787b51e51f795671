//! Why an answer is right: a short argument, worked out from the question, with a figure for each
//! step. The window steps through it, and a lesson sets each step as an exercise.

mod eggdrop;
mod oddball;

pub use eggdrop::worked_example;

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
    /// `None` if there is nothing in it for a pupil to do.
    pub exercise: Option<Exercise>,
}

/// A step as a task. Its question and its answer are made together, so that they agree.
pub struct Exercise {
    pub question: String,
    pub answer: String,
}

impl Exercise {
    fn new(question: impl Into<String>, answer: impl Into<String>) -> Option<Self> {
        Some(Self {
            question: question.into(),
            answer: answer.into(),
        })
    }
}

#[cfg(test)]
mod tests;
