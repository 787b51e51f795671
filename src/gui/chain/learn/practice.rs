//! One stage that the user tries alone, with hints from the method.

use egui::Ui;

use super::strip_view::Shown;
use crate::chain::stages::{PlannedHop, Route, Stage};
use crate::chain::{Marbles, Position};
use crate::gui::chain::coach::Coach;
use crate::gui::chain::timeline::Timeline;
use crate::gui::chain::tricks;
use crate::gui::widgets::{self, Button};
use crate::wording::chain::method::{WHICH_HOP, stage_rule, stage_title};
use crate::wording::{Grade, Summary, Tone};

pub struct Practice {
    stage: Stage,
    pub coach: Coach,
}

impl Practice {
    pub fn of(stage: Stage) -> Self {
        Self {
            stage,
            coach: Coach::default(),
        }
    }

    /// Has the hints keep to `route`, which the user has followed so far.
    pub fn along(self, route: Route) -> Self {
        Self {
            coach: Coach::along(route),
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

    pub fn ask_for_hint(&mut self, play: &Timeline) {
        let resumed = || Route::resuming(play.start(), play.moves_made(), self.stage);
        self.coach.ask(play, resumed);
    }

    pub fn hint_button(&self, position: Position) -> Button<'static> {
        let button = self.coach.button(position);
        button.enabled_if(!self.stage.is_done(position))
    }

    /// The hop that a hint is about, and how much of it the hint gives away.
    pub fn hinted_hop(&self, position: Position) -> Option<(PlannedHop, Shown)> {
        let (grade, planned) = self.coach.hinted_hop(position)?;
        let shown = match grade {
            Grade::Idea => Shown::OnlyTheRun,
            Grade::Shape | Grade::Move => Shown::ThePlan,
        };
        Some((planned, shown))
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
        let hint = self.coach.sentence(position, marbles);
        hint.unwrap_or_else(|| {
            "Drag the puzzle, or use the keys A, D, Q, E, W and S. H gives a hint.".to_owned()
        })
    }

    /// The tricks that the stage needs, to look up.
    pub fn remind(&self, ui: &mut Ui) {
        tricks::show(ui, self.stage);
        if self.stage >= Stage::FlatRing {
            widgets::title(ui, "Which hop?");
            widgets::note(ui, WHICH_HOP);
        }
    }
}
