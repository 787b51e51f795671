//! One stage that the user tries alone, with hints from the method.

use egui::Ui;

use crate::chain::stages::{Part, Route, Stage, colours_to_keep, trading_place};
use crate::chain::{Marbles, MoveGroup, Position, Ring, Shape};
use crate::document::{Summary, Tone};
use crate::gui::coaching::{Grade, GradedHint};
use crate::gui::widgets::{self, Button};
use crate::words::{counted, listed};

pub struct Practice {
    stage: Stage,
    hint: GradedHint<Position>,
    /// Hints keep to one route for as long as the user is on it, so that they finish each part.
    route: Option<Route>,
}

impl Practice {
    pub fn of(stage: Stage) -> Self {
        Self {
            stage,
            hint: GradedHint::default(),
            route: None,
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

    /// The part that the hints' route is in at `position`, and how many of its moves are made.
    fn part_at(&self, position: Position) -> Option<(&Part, usize)> {
        let points = self
            .route
            .as_ref()?
            .parts
            .iter()
            .flat_map(|part| (0..part.moves.len()).map(move |made| (part, made)));
        points
            .rev()
            .find(|&(part, made)| part.start.after(&part.moves[..made]) == position)
    }

    pub fn ask_for_hint(&mut self, position: Position) {
        if self.part_at(position).is_none() {
            self.route = Some(Route::resuming(position, self.stage));
        }
        self.hint.ask(position);
    }

    pub fn hint_button(&self, position: Position) -> Button<'static> {
        self.hint
            .button(&position)
            .enabled_if(!self.stage.is_done(position))
    }

    pub fn marked(&self, position: Position) -> Vec<usize> {
        match self.hint.grade(&position).and(self.part_at(position)) {
            Some((part, made)) => part.marked_after(made),
            None if self.stage == Stage::Trades && position.shape() == Shape::Asymmetric => {
                Ring::BOTH.map(trading_place).into()
            }
            None => Vec::new(),
        }
    }

    pub fn step_to_show(&self, position: Position) -> Option<MoveGroup> {
        let (part, made) = self
            .part_at(position)
            .filter(|_| self.hint.grade(&position) == Some(Grade::Move))?;
        MoveGroup::all_in(&part.moves[made..]).first().copied()
    }

    pub fn heading(&self, position: Position) -> Summary {
        let summary = Summary::new(self.stage.title(), self.stage.method());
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
        let Some((grade, (part, made))) = self.hint.grade(&position).zip(self.part_at(position))
        else {
            return "Drag the puzzle, or use the keys A, D, Q, E, W and S. H gives a hint."
                .to_owned();
        };
        let steps = MoveGroup::all_in(&part.moves[made..]);
        let purpose = part.purpose.phrase(marbles);
        let hint = match (grade, steps[0].step.ring()) {
            (Grade::Idea, _) => format!("{purpose}."),
            (Grade::Shape, first) => {
                let start = first.map_or("a twist".to_owned(), |ring| {
                    format!("a slide of the {} ring", ring.name().to_lowercase())
                });
                format!(
                    "to {purpose} takes {}, starting with {start}.",
                    counted(steps.len(), "step")
                )
            }
            (Grade::Move, _) => format!("{}.", steps[0].phrase()),
        };
        grade.sentence(&hint)
    }

    /// The tricks, to look up.
    pub fn remind(&self, ui: &mut Ui, position: Position, marbles: &Marbles) {
        if self.stage == Stage::Trades && position.shape() == Shape::Asymmetric {
            let kept = colours_to_keep(position)
                .into_iter()
                .map(|colour| marbles.name(colour).to_owned());
            widgets::title(ui, "For the flat ring");
            widgets::note(
                ui,
                &format!(
                    "Keep {}. The trading places are marked.",
                    listed(&Vec::from_iter(kept), "and")
                ),
            );
        }
        widgets::title(ui, "The trade: T U T'");
        widgets::note(ui, &trading_places());
        widgets::title(ui, "The flip: T2");
        widgets::note(
            ui,
            "Two twists reverse the right half's marbles: the flat ring's short arc of six, and the upright ring's long arc of nine.",
        );
    }
}

fn trading_places() -> String {
    let places = Ring::BOTH.map(|ring| Shape::Asymmetric.directions_to(trading_place(ring)));
    format!(
        "Twist away, top right, twist toward. It exchanges two marbles. {}",
        places.join(" ")
    )
}
