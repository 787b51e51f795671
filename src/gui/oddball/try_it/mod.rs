//! The Try it mode: the user weighs against a hidden ball or an adversary, or is guided on a real
//! balance.

mod handling;
mod opponent;
mod round;
mod suspect_list;
mod table_top;
mod tray;
mod wording;

use egui::Ui;
use opponent::Opponent;
use round::Round;

use super::state::State;
use crate::document::{Document, Summary};
use crate::gui::cached::Cached;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::mode::{Context, Mode, Next};
use crate::gui::settings::Settings;
use crate::oddball::{Game, Question};
use crate::words::grouped;

const OPPONENT_KEY: &str = "opponent";
/// The user moves the balls one by one, which is not practical with more than this.
const MOST_BALLS: u32 = 1100;

pub struct TryIt {
    opponent: Opponent,
    /// A new question or opponent starts a new round. Empty if there is no valid question, or it
    /// has too many balls.
    round: Cached<(Question, Opponent), Round>,
}

impl TryIt {
    pub fn new(settings: &Settings) -> Self {
        Self {
            opponent: settings.get_or_default(OPPONENT_KEY),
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
        self.opponent.choose(ui);
        context.shared.edit_inputs(ui, |inputs, ui| {
            inputs.show_puzzle(ui);
            inputs.show_examples(ui);
        });
    }

    fn update(&mut self, _ui: &Ui, context: &mut Context<State>) {
        match context.shared.question() {
            Some(question) if question.problem.balls() <= MOST_BALLS => {
                let new_round = || Round::new(Game::new(&question, context.random), self.opponent);
                self.round.get((question, self.opponent), new_round);
            }
            _ => self.round.clear(),
        }
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        if let Some(round) = self.round.latest_mut() {
            round.detail(place, &context.shared.labels());
        }
    }

    fn playback(&mut self, place: BarPlace, _context: &mut Context<State>) {
        if let Some(round) = self.round.latest_mut() {
            round.playback(place);
        }
    }

    fn heading(&self, state: &State) -> Summary {
        match self.round.latest() {
            Some(round) => round.heading(&state.labels()),
            None => Summary::new("Too many balls to handle", ""),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        let Some(round) = self.round.latest_mut() else {
            let limit = format!("Try it takes up to {} balls.", grouped(MOST_BALLS));
            return frame::placeholder(ui, &limit);
        };
        if round.picture(ui, &context.shared.labels()) == Next::NewRound {
            self.round.clear();
        }
    }

    /// A game can't be saved, so the document is the plan for the same question.
    fn document(&self, state: &State) -> Result<Document, String> {
        state.plan.document()
    }

    fn is_busy(&self, state: &State) -> bool {
        state.plan.is_busy()
    }

    fn save(&self, settings: &mut Settings) {
        settings.set(OPPONENT_KEY, self.opponent);
    }
}
