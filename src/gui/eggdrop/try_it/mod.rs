//! The Try it mode: the user picks the floors, against a hidden floor or an adversary.

mod round;
mod standing;

use egui::Ui;
use rand::RngExt;
use rand::rngs::StdRng;
use round::Round;

use super::state::{PlanChoiceIs, State, show_no_drops};
use crate::document::{Document, Summary};
use crate::eggdrop::{BreaksAt, Cell, Opponent};
use crate::gui::cached::Cached;
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Next};
use crate::gui::settings::Settings;
use crate::gui::widgets;

const ADVERSARY_KEY: &str = "is_adversary";

pub struct TryIt {
    against: Against,
    /// A new building or opponent starts a new round. Empty if the answer has no drop to make.
    round: Cached<(Cell, Against), Round>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Against {
    Chance,
    Adversary,
}

impl Against {
    fn description(self) -> &'static str {
        match self {
            Self::Chance => "The floor is hidden at random.",
            Self::Adversary => "Each outcome is the worst that is still possible.",
        }
    }

    fn opponent(self, floors: u64, random: &mut StdRng) -> Opponent {
        match self {
            Self::Chance => {
                Opponent::Hidden(BreaksAt::above(random.random_range(0..=floors), floors))
            }
            Self::Adversary => Opponent::Adversary,
        }
    }
}

impl TryIt {
    pub fn new(settings: &Settings) -> Self {
        let is_adversary: bool = settings.get_or_default(ADVERSARY_KEY);
        let against = if is_adversary {
            Against::Adversary
        } else {
            Against::Chance
        };
        Self {
            against,
            round: Cached::default(),
        }
    }
}

impl Mode<State> for TryIt {
    fn id(&self) -> &'static str {
        "TryIt"
    }

    fn name(&self) -> &'static str {
        "Try it"
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        widgets::section(ui, "Play against");
        let choices = [
            (Against::Chance, "Chance"),
            (Against::Adversary, "Adversary"),
        ];
        widgets::switch(ui, &mut self.against, &choices);
        widgets::note(ui, self.against.description());
        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
    }

    fn update(&mut self, _ui: &Ui, context: &mut Context<State>) {
        let Some(strategy) = context.shared.strategy() else {
            return self.round.clear();
        };
        let building = strategy.building;
        self.round.get((building, self.against), || {
            Round::new(
                building,
                self.against.opponent(building.floors, context.random),
            )
        });
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        if let Some(round) = self.round.latest_mut() {
            round.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        if let Some(round) = self.round.latest_mut() {
            round.playback(place);
        }
    }

    fn heading(&self, state: &State) -> Summary {
        match self.round.latest() {
            Some(round) => round.heading(),
            None => state.heading(),
        }
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        let Some(round) = self.round.latest_mut() else {
            return show_no_drops(ui);
        };
        if round.picture(ui) == Next::NewRound {
            self.round.clear();
        }
    }

    /// A game is not saved, so this is the plan for its building.
    fn document(&self, state: &State) -> Result<Document, String> {
        state.document()
    }

    fn save(&self, settings: &mut Settings) {
        settings.set(ADVERSARY_KEY, self.against == Against::Adversary);
    }
}
