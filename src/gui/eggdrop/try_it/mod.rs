//! The Try it mode: the user picks the floors, against a hidden floor or an adversary.

mod round;
mod standing;

use egui::Ui;
use rand::RngExt;
use rand::rngs::StdRng;
use round::EggRound;

use super::state::{PlanChoiceIs, State, show_no_drops};
use crate::course::eggdrop::CHALLENGES;
use crate::document::{Document, OwnWork};
use crate::eggdrop::{BreaksAt, Opponent};
use crate::gui::course::WIN_BY_PLAYING;
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::rounds::{Round, Rounds};
use crate::gui::settings::Settings;
use crate::gui::widgets;
use crate::wording::Summary;
use crate::wording::eggdrop::rules;

const HIDES_DEDUCTIONS_KEY: &str = "hides_deductions";
const ADVERSARY_KEY: &str = "is_adversary";

pub struct TryIt {
    against: Against,
    shows_deductions: bool,
    /// A new building or opponent starts a new round.
    rounds: Rounds<EggRound>,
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
            Self::Chance => "The floor is picked at random, and hidden from you.",
            Self::Adversary => "You always get the worst outcome that is still possible.",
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
            shows_deductions: !settings.get_or_default::<bool>(HIDES_DEDUCTIONS_KEY),
            rounds: Rounds::new(settings),
        }
    }
}

impl Mode<State> for TryIt {
    fn names(&self) -> Names {
        Names::new("TryIt", "Try it", Role::Practice)
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        widgets::section(ui, "Play against");
        let choices = [
            (Against::Chance, "Chance"),
            (Against::Adversary, "Adversary"),
        ];
        widgets::switch(ui, &mut self.against, &choices);
        widgets::fixed_note(ui, self.against.description(), 2);
        widgets::checkbox(ui, &mut self.shows_deductions, "Show what is known");
        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
        context.course.show(ui, WIN_BY_PLAYING);

        // This link comes and goes, so it stands last.
        if let Some(earlier) = self.rounds.offer_way_back(ui) {
            self.open(&earlier, context.shared);
        }
    }

    fn update(&mut self, _ui: &Ui, context: &mut Context<State>) {
        let Some(strategy) = context.shared.strategy() else {
            return self.rounds.put_away();
        };
        let building = strategy.building;
        let is_current = |round: &EggRound| {
            round.building == building && Against::of(round.opponent) == self.against
        };
        let start = || {
            EggRound::new(
                building,
                self.against.opponent(building.floors, context.random),
            )
        };
        let round = self.rounds.keep_or_start(is_current, start);
        round.shows_deductions = self.shows_deductions;
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        self.rounds.detail(place);
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        self.rounds.playback(place);
    }

    fn question(&self, state: &State) -> String {
        let round = self.rounds.current.as_ref();
        round.map_or_else(|| state.posed(), |round| rules::challenge(round.building))
    }

    fn heading(&self, state: &State) -> Summary {
        let round = self.rounds.current.as_ref();
        round.map_or_else(|| state.heading(), Round::heading)
    }

    fn picture(&mut self, ui: &mut Ui, _context: &mut Context<State>) {
        self.rounds.picture(ui, show_no_drops);
    }

    fn take_up_challenge(&mut self, _state: &mut State) {
        self.against = Against::Adversary;
        self.rounds.put_away();
    }

    fn has_won(&self, challenge: usize, _state: &State) -> bool {
        let challenge = &CHALLENGES[challenge];
        self.rounds.current.as_ref().is_some_and(|round| {
            round.opponent == Opponent::Adversary
                && round.building == challenge.building()
                && round.now().is_settled()
                && challenge.is_met_by(round.now().dropped)
        })
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        let round = self.rounds.current.as_ref();
        round.map(Round::document).ok_or(NothingToWrite::NoGame)
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        let Some(OwnWork::EggGame(game)) = document.as_own_work() else {
            return false;
        };
        state.pose(game.building);
        self.against = Against::of(game.opponent);
        self.rounds.resume(document);
        true
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(HIDES_DEDUCTIONS_KEY, !self.shows_deductions);
        settings.set(ADVERSARY_KEY, self.against == Against::Adversary);
        self.rounds.save(settings);
    }
}
