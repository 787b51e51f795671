//! One stage that the user tries alone, with hints from the method.

use egui::Ui;

use super::strip_view::Shown;
use crate::chain::stages::places::trading_place;
use crate::chain::stages::{Hop, Part, PlannedHop, Route, Stage};
use crate::chain::{Marbles, Move, MoveGroup, Position, Ring, Shape};
use crate::gui::chain::timeline::Timeline;
use crate::gui::game::GradedHint;
use crate::gui::widgets::{self, Button};
use crate::scene::chain::Marks;
use crate::wording::Grade;
use crate::wording::chain::method::{self, FORWARD, WHICH_HOP, stage_rule, stage_title};
use crate::wording::{Summary, Tone};
use crate::words::counted;

pub struct Practice {
    stage: Stage,
    hint: GradedHint<Position>,
    /// Hints keep to one route for as long as the user is on it.
    route: Option<Route>,
    /// The moves back to that route, if the last hint was asked for after a slip.
    way_back: Vec<Move>,
}

impl Practice {
    pub fn of(stage: Stage) -> Self {
        Self {
            stage,
            hint: GradedHint::default(),
            route: None,
            way_back: Vec::new(),
        }
    }

    /// Has the hints keep to `route`, which the user has followed so far.
    pub fn along(self, route: Route) -> Self {
        Self {
            route: Some(route),
            ..self
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The route that goes on from the user's `play`.
    pub fn route_after(&self, play: &Timeline) -> Route {
        Route::resuming(play.start(), play.moves_made(), self.stage)
    }

    /// The part that a hint at `position` is about, and how many of its moves are made.
    fn hinted_part(&self, position: Position) -> Option<(Grade, &Part, usize)> {
        let grade = self.hint.grade(&position)?;
        let (part, made) = self.route.as_ref()?.part_through(position)?;
        Some((grade, part, made))
    }

    pub fn ask_for_hint(&mut self, play: &Timeline) {
        let position = play.position();
        let followed = self
            .route
            .take()
            .filter(|route| route.part_through(position).is_some());
        let route = followed.unwrap_or_else(|| self.route_after(play));
        self.way_back = route.way_back(play.start(), play.moves_made());
        self.route = Some(route);
        self.hint.ask(position);
    }

    pub fn hint_button(&self, position: Position) -> Button<'static> {
        self.hint
            .button(&position)
            .enabled_if(!self.stage.is_done(position))
    }

    pub fn marks(&self, position: Position) -> Marks {
        match self.hinted_part(position) {
            Some((Grade::Idea, part, made)) => Marks {
                marbles: Vec::new(),
                ..Marks::of(part, made)
            },
            Some((Grade::Shape | Grade::Move, part, made)) => Marks::of(part, made),
            None => Marks::default(),
        }
    }

    /// The hop that a hint is about, and how much of it the hint gives away.
    pub fn hinted_hop(&self, position: Position) -> Option<(PlannedHop, Shown)> {
        let (grade, part, _) = self.hinted_part(position)?;
        let shown = match grade {
            Grade::Idea => Shown::OnlyTheRun,
            Grade::Shape | Grade::Move => Shown::ThePlan,
        };
        Some((part.planned_hop()?, shown))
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

    pub fn heading(&self, position: Position) -> Summary {
        let summary = Summary::new(stage_title(self.stage), stage_rule(self.stage));
        if self.stage.is_done(position) {
            summary.badge(Tone::Good, "stage done")
        } else {
            summary.badge(Tone::Neutral, "on your own")
        }
    }

    pub fn sentence(&self, position: Position, marbles: &Marbles) -> String {
        if self.stage.is_done(position) {
            return "You have done this stage.".to_owned();
        }
        let Some(grade) = self.hint.grade(&position) else {
            return "Drag the puzzle, or use the keys A, D, Q, E, W and S. H gives a hint."
                .to_owned();
        };
        let hint = match (self.step_to_show(position), self.hinted_part(position)) {
            (Some(step), _) => format!("{}.", step.in_words()),
            (None, Some((Grade::Idea, part, _))) => method::which_colour(part, marbles),
            (None, Some((_, part, _))) => method::which_marble(part, marbles),
            (None, None) if grade == Grade::Idea => {
                "Your last moves don't lead toward a run, or are not part of a trick.".to_owned()
            }
            (None, None) => {
                let steps = MoveGroup::all_in(&self.way_back).len();
                format!(
                    "Take back {}, and go on from there.",
                    counted(steps, "step")
                )
            }
        };
        grade.sentence(&hint)
    }

    /// The tricks that the stage needs, to look up.
    pub fn remind(&self, ui: &mut Ui) {
        let ring = match self.stage {
            Stage::Link | Stage::Trades => return remind_of_the_trade(ui),
            Stage::FlatRing => Ring::Flat,
            Stage::UprightRing => Ring::Upright,
        };
        widgets::title(ui, "Which hop?");
        widgets::note(ui, &format!("{WHICH_HOP} {FORWARD}"));
        for hop in Hop::BOTH {
            widgets::title(ui, &format!("The {}", method::hop_name(hop)));
            widgets::code(ui, hop.notation(ring));
            let place = method::starting_place(hop, ring);
            widgets::note(
                ui,
                &format!("The marble {place}, passes {} others.", hop.passes()),
            );
        }
    }
}

fn remind_of_the_trade(ui: &mut Ui) {
    let [flat, upright] =
        Ring::BOTH.map(|ring| Shape::Asymmetric.place_in_ring(trading_place(ring)));
    widgets::title(ui, "The trade");
    widgets::code(ui, "T U T'");
    widgets::note(
        ui,
        &format!("The flat ring's trading place is {flat}. The upright ring's is {upright}."),
    );
}
