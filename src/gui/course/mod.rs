//! A tab's course: its list of challenges, the ticks, and its lessons.

mod challenger;
mod list;
mod quiz;
mod teaching;
mod ticks;

pub use challenger::{Challenger, TabMode};
pub use list::{CourseList, Request};
pub use quiz::QuizView;
pub use teaching::Teaching;
pub use ticks::Ticks;

use crate::course::{Quiz, Rung};
use crate::document::Document;
use crate::export::Syllabus;
use crate::lessons::Lesson;

/// What a tab's shared state does for its course. A challenge is known by its index.
pub trait Coursework {
    fn rungs(&self) -> Vec<&'static Rung>;

    /// Makes `challenge` the tab's question, from its start.
    fn pose_challenge(&mut self, challenge: usize);

    /// If posing a challenge would replace something of the user's own, how to get that back.
    fn way_back_from_posing(&self) -> Option<&'static str> {
        None
    }

    /// The challenge that the tab's question is, if it is one.
    fn challenge(&self) -> Option<usize>;

    /// What a player must answer before they may see the tab's question as a game.
    fn riddle(&self) -> Option<Quiz> {
        None
    }

    /// The reasons on offer to a player who says that `challenge` can't be done.
    fn reasons_against(&self, _challenge: usize) -> Option<Quiz> {
        None
    }

    /// The course as it is usually printed. `None` if it has no pages.
    fn syllabus(&self) -> Option<Syllabus> {
        None
    }

    /// The answer to the tab's question, to be printed after the course.
    fn printable(&self) -> Option<Document> {
        None
    }

    /// One for each challenge, in their order. Others may follow them.
    fn lessons(&self) -> Vec<Lesson>;
}
