//! The Try it mode: the user picks the floors, against a hidden floor or an adversary.

mod round;

use egui::Ui;
use rand::RngExt;
use rand::rngs::StdRng;
use round::EggRound;

use super::state::{PlanChoiceIs, State};
use crate::course::eggdrop::CHALLENGES;
use crate::document::{Document, OwnWork};
use crate::eggdrop::{BreaksAt, Opponent};
use crate::gui::argument_view::WHY_ID;
use crate::gui::course::{Challenger, Coursework};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::game::{self, Round, Rounds};
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::why::Argued;
use crate::gui::widgets;
use crate::wording::Summary;
use crate::wording::eggdrop::rules;

const HIDES_DEDUCTIONS_KEY: &str = "hides_deductions";
const ADVERSARY_KEY: &str = "is_adversary";

const OPPONENTS: [(Against, &str, &str); 2] = [
    (Against::Chance, "Chance", "The floor is a random secret."),
    (Against::Adversary, "Adversary", game::ADVERSARY),
];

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

    /// What the challenge in view teaches, if the game has won it.
    fn idea(&self, context: &Context<State>) -> Option<&'static str> {
        context
            .course
            .idea(|challenge| self.has_won(challenge, context.shared))
    }
}

impl Mode<State> for TryIt {
    fn names(&self) -> Names {
        Names {
            is_the_game: true,
            ..Names::new("TryIt", "Try it", Role::Practice)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.show_inputs(ui, PlanChoiceIs::Hidden);
        context.course.show(ui);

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
        let options = |ui: &mut Ui| {
            _ = widgets::checkbox(ui, &mut self.shows_deductions, "Show what is known")
        };
        let turns = |ui: &mut Ui| {
            if let Some(round) = &mut self.rounds.current {
                round.show_turns(ui);
            }
        };
        game::show_panel(
            place,
            ("Your drops", game::HOW_TO_GO_BACK),
            (&mut self.against, &OPPONENTS),
            options,
            turns,
        );
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let is_a_challenge = self.idea(context).is_some();
        let next = match &mut self.rounds.current {
            Some(round) if round.is_won() => game::show_win(place, context, is_a_challenge, WHY_ID),
            Some(round) => round.bar(place, context.random),
            None => return,
        };
        self.rounds.obey(next);
    }

    fn question(&self, state: &State) -> String {
        let round = self.rounds.current.as_ref();
        round.map_or_else(|| state.posed(), |round| rules::task(round.building))
    }

    fn heading(&self, state: &State) -> Summary {
        let round = self.rounds.current.as_ref();
        round.map_or_else(|| state.summary(), EggRound::heading)
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let idea = self.idea(context);
        match &mut self.rounds.current {
            Some(round) => round.picture(ui, idea, context.random),
            None => frame::placeholder(ui, "There are no drops to show."),
        }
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

impl Challenger<State> for TryIt {
    fn take_up_challenge(&mut self, _state: &mut State) {
        self.against = Against::Adversary;
        self.rounds.put_away();
    }

    /// Only the Adversary gives ticks.
    fn challenge(&self, state: &State) -> Option<usize> {
        state
            .challenge()
            .filter(|_| self.against == Against::Adversary)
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
}
