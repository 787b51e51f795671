//! Hints that follow the method, for a stage that is tried alone and for a challenge.

use super::timeline::Timeline;
use crate::chain::stages::{Part, PlannedHop, Route, Stage};
use crate::chain::{Marbles, Move, MoveGroup, Position};
use crate::gui::game::GradedHint;
use crate::gui::widgets::Button;
use crate::scene::chain::{Marks, Places};
use crate::wording::Grade;
use crate::wording::chain::method;
use crate::words::counted;

#[derive(Default)]
pub struct Coach {
    hint: GradedHint<Position>,
    /// Hints keep to one route for as long as the user is on it.
    route: Option<Route>,
    /// The moves back to that route, if the last hint was asked for after a slip.
    way_back: Vec<Move>,
}

impl Coach {
    /// Has the hints keep to `route`, which the user has followed so far.
    pub fn along(route: Route) -> Self {
        Self {
            route: Some(route),
            ..Self::default()
        }
    }

    /// The part that a hint at `position` is about, and how many of its moves are made.
    fn hinted_part(&self, position: Position) -> Option<(Grade, &Part, usize)> {
        let grade = self.hint.grade(&position)?;
        let (part, made) = self.route.as_ref()?.part_through(position)?;
        Some((grade, part, made))
    }

    /// If the user has left the last route, the hint is from the `new_route`.
    pub fn ask(&mut self, play: &Timeline, new_route: impl FnOnce() -> Route) {
        let position = play.position();
        let is_followed = |route: &Route| route.part_through(position).is_some();
        let route = self.route.take().filter(is_followed);
        let route = route.unwrap_or_else(new_route);
        self.way_back = route.way_back(play.start(), play.moves_made());
        self.route = Some(route);
        self.hint.ask(position);
    }

    pub fn button(&self, position: Position) -> Button<'static> {
        self.hint.button(&position)
    }

    /// The places of the `stage` are drawn with or without a hint.
    pub fn marks(&self, position: Position, stage: Stage) -> Marks {
        match self.hinted_part(position) {
            Some((Grade::Idea, part, made)) => Marks {
                marbles: Vec::new(),
                ..Marks::of(part, made)
            },
            Some((Grade::Shape | Grade::Move, part, made)) => Marks::of(part, made),
            None => Marks {
                places: Places::of_stage(stage),
                ..Marks::default()
            },
        }
    }

    pub fn hinted_hop(&self, position: Position) -> Option<(Grade, PlannedHop)> {
        let (grade, part, _) = self.hinted_part(position)?;
        Some((grade, part.planned_hop()?))
    }

    pub fn step_to_show(&self, position: Position) -> Option<MoveGroup> {
        if self.hint.grade(&position)? != Grade::Move {
            return None;
        }
        let moves = match self.hinted_part(position) {
            Some((_, part, made)) => &part.moves[made..],
            None => &self.way_back,
        };
        MoveGroup::all_in(moves).first().copied()
    }

    /// `None` unless a hint was asked for at `position`.
    pub fn sentence(&self, position: Position, marbles: &Marbles) -> Option<String> {
        let grade = self.hint.grade(&position)?;
        let hint = match (self.step_to_show(position), self.hinted_part(position)) {
            (Some(step), _) => format!("{}, which is {step}.", step.in_words()),
            (None, Some((Grade::Idea, part, 0))) => method::which_colour(part, marbles),
            (None, Some((Grade::Idea, part, _))) => {
                format!("{}.", method::why_this_trick(part, marbles))
            }
            (None, Some((_, part, made))) => format!(
                "{}. {}",
                method::why_this_trick(part, marbles),
                method::phase_of(part, made)
            ),
            (None, None) if grade == Grade::Idea => {
                "Your last moves are not part of a trick that helps.".to_owned()
            }
            (None, None) => {
                let steps = counted(MoveGroup::all_in(&self.way_back).len(), "step");
                format!("Take back {steps}, and go on from there.")
            }
        };
        Some(grade.sentence(&hint))
    }
}
