//! Hints that give a little more away each time.

use crate::gui::widgets::Button;
use crate::wording::Grade;

/// The hint that was last asked for. It holds only at the point of the game, an `At`, where it was.
pub struct GradedHint<At>(Option<(At, Grade)>);

impl<At> Default for GradedHint<At> {
    fn default() -> Self {
        Self(None)
    }
}

impl<At: PartialEq> GradedHint<At> {
    pub fn grade(&self, now: &At) -> Option<Grade> {
        let (at, grade) = self.0.as_ref()?;
        (at == now).then_some(*grade)
    }

    /// Goes on to the next grade, and returns it.
    pub fn ask(&mut self, now: At) -> Grade {
        let grade = match self.grade(&now) {
            None => Grade::Idea,
            Some(Grade::Idea) => Grade::Shape,
            Some(Grade::Shape | Grade::Move) => Grade::Move,
        };
        self.0 = Some((now, grade));
        grade
    }

    /// The button that asks for the next grade.
    pub fn button(&self, now: &At) -> Button<'static> {
        let label = match self.grade(now) {
            None => "Hint",
            Some(Grade::Idea) => "Next hint",
            Some(Grade::Shape | Grade::Move) => "Show move",
        };
        Button::new(label)
    }
}
