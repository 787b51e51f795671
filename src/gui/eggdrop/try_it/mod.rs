//! The Try it mode: the user picks the floors, against a hidden floor or an adversary.

mod hints;
mod round;
mod standing;

use egui::Ui;
use rand::RngExt;
use rand::rngs::StdRng;
use round::Round;

use super::state::{PlanChoiceIs, State, show_no_drops};
use crate::document::{Document, GameDocument, Summary};
use crate::eggdrop::{BreaksAt, Opponent};
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Next};
use crate::gui::saved_games::SavedGames;
use crate::gui::settings::Settings;
use crate::gui::widgets;

const HIDES_DEDUCTIONS_KEY: &str = "hides_deductions";
const ADVERSARY_KEY: &str = "is_adversary";

pub struct TryIt {
    against: Against,
    shows_deductions: bool,
    /// A new building or opponent starts a new round. `None` if the answer has no drop to make.
    round: Option<Round>,
    saved_games: SavedGames,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Against {
    Chance,
    Adversary,
}

impl Against {
    fn of(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Hidden(_) => Self::Chance,
            Opponent::Adversary => Self::Adversary,
        }
    }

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
        let last_game = SavedGames::last_in_view(settings);
        Self {
            against,
            shows_deductions: !settings.get_or_default::<bool>(HIDES_DEDUCTIONS_KEY),
            round: last_game.and_then(|document| match document.as_game()? {
                GameDocument::Eggdrop(game) => Some(Round::resumed(game, &document.view)),
                _ => None,
            }),
            saved_games: SavedGames::new(settings),
        }
    }

    /// Ends the round. If an egg was dropped in it, there is a way back.
    fn put_away(&mut self) {
        if let Some(round) = self.round.take().filter(Round::has_begun) {
            self.saved_games.keep(&round.document());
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
        widgets::checkbox(ui, &mut self.shows_deductions, "Show what is known");
        let begun = self.round.as_ref().filter(|round| round.has_begun());
        if let Some(earlier) = self.saved_games.show(ui, || begun.map(Round::document)) {
            self.round = None;
            self.open(&earlier, context.shared);
        }

        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
    }

    fn update(&mut self, _ui: &Ui, context: &mut Context<State>) {
        let Some(strategy) = context.shared.strategy() else {
            return self.put_away();
        };
        let building = strategy.building;
        let is_current = |round: &Round| {
            round.building == building && Against::of(round.opponent) == self.against
        };
        if !self.round.as_ref().is_some_and(is_current) {
            self.put_away();
            let opponent = self.against.opponent(building.floors, context.random);
            self.round = Some(Round::new(building, opponent));
        }
        if let Some(round) = &mut self.round {
            round.shows_deductions = self.shows_deductions;
        }
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        if let Some(round) = &mut self.round {
            round.detail(place);
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        if let Some(round) = &mut self.round {
            round.playback(place);
        }
    }

    fn heading(&self, state: &State) -> Summary {
        match &self.round {
            Some(round) => round.heading(),
            None => state.heading(),
        }
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        let Some(round) = &mut self.round else {
            return show_no_drops(ui);
        };
        if round.picture(ui) == Next::NewRound {
            self.put_away();
            ui.ctx().request_repaint();
        }
    }

    fn document(&self, _state: &State) -> Result<Document, String> {
        let round = self.round.as_ref().ok_or("There is no game to write.")?;
        Ok(round.document())
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let Some(GameDocument::Eggdrop(game)) = document.as_game() else {
            return false;
        };
        self.put_away();
        state.pose(game.building);
        self.against = Against::of(game.opponent);
        self.round = Some(Round::resumed(game, &document.view));
        true
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(HIDES_DEDUCTIONS_KEY, !self.shows_deductions);
        settings.set(ADVERSARY_KEY, self.against == Against::Adversary);
        self.saved_games
            .save(settings, self.round.as_ref().map(Round::document));
    }
}
