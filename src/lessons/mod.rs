//! The lessons: a few slides for each challenge of a course, as a teacher would plan them.
//!
//! In a lesson the class plays the game, sees one idea happen, and is left with the answer and that
//! idea. The order and the words are written here, and the figures come from the puzzle's own code.

pub mod chain;
pub mod eggdrop;
pub mod oddball;
mod programme;

use crate::course::Rung;
use crate::scene::Figure;

pub struct Lesson {
    pub name: &'static str,
    /// There is at least one.
    pub slides: Vec<Slide>,
}

pub struct Slide {
    /// What the slide shows. It doesn't answer the slide's own question.
    pub title: String,
    pub exhibit: Exhibit,
    /// What the teacher says, and then what the class is asked. Either may be empty.
    pub statement: String,
    pub question: String,
    /// The number of the worksheet's task that goes with it.
    pub task: Option<usize>,
}

pub enum Exhibit {
    /// The game of the challenge with this index.
    Game(usize),
    Figure(Box<dyn Figure>),
}

impl Slide {
    fn new(title: impl Into<String>, exhibit: Exhibit) -> Self {
        Self {
            title: title.into(),
            exhibit,
            statement: String::new(),
            question: String::new(),
            task: None,
        }
    }

    fn of(title: impl Into<String>, figure: impl Figure + 'static) -> Self {
        Self::new(title, Exhibit::Figure(Box::new(figure)))
    }

    fn game(index: usize, rung: &Rung) -> Self {
        let title = rung.title(index);
        Self::new(title, Exhibit::Game(index))
    }

    /// Adds `sentences` to its statement.
    fn saying(mut self, sentences: impl AsRef<str>) -> Self {
        if !self.statement.is_empty() {
            self.statement.push(' ');
        }
        self.statement.push_str(sentences.as_ref());
        self
    }

    fn asking(self, question: impl Into<String>) -> Self {
        let question = question.into();
        Self { question, ..self }
    }

    fn with_task(self, task: Option<usize>) -> Self {
        Self { task, ..self }
    }
}

#[cfg(test)]
mod tests;
