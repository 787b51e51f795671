//! The Try it mode: the user weighs against a hidden ball or an adversary, or is guided on a real
//! balance.

mod hints;
mod opponent;
mod reporting;
mod results;
mod round;
mod suspect_list;
mod wording;

use egui::Ui;
use results::Results;
use round::Round;

use super::aids::Aids;
use super::state::State;
use crate::document::{Document, GameDocument, Summary};
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::jobs::{Job, Runner};
use crate::gui::mode::{Context, Mode, Next};
use crate::gui::saved_games::SavedGames;
use crate::gui::settings::Settings;
use crate::gui::widgets::Shelf;
use crate::oddball::{
    Game, MOST_BALLS_IN_A_GAME, Opponent, PlanKind, Progress, Question, Submission,
};
use crate::words::grouped;

pub const TRY_IT_ID: &str = "TryIt";

const AIDS_KEY: &str = "aids";
const OPPONENT_KEY: &str = "opponent";
const EARLIER_RESULTS_KEY: &str = "earlier_results";
const RESULTS_KEY: &str = "results";

pub struct TryIt {
    opponent: Opponent,
    aids: Aids,
    /// A new question or opponent starts a new round. `None` if there is no valid question, or it
    /// has too many balls.
    round: Option<Round>,
    /// On a real balance these take the place of the round, unless they are blank.
    results: Results,
    /// The texts that a file has replaced.
    earlier_results: Shelf<String>,
    saved_games: SavedGames,
    runner: Runner,
    /// The search behind the hints of a harder variant, which is too slow for the window to wait for.
    advising: Job<(), Progress>,
}

impl TryIt {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let mut earlier_results = Shelf::restored(settings, EARLIER_RESULTS_KEY);
        let replaced = settings.replaced::<String>(RESULTS_KEY).into_iter();
        earlier_results.extend(replaced.filter(|text| !text.trim().is_empty()));

        let last_game = SavedGames::last_in_view(settings);
        Self {
            opponent: settings.get_or_default(OPPONENT_KEY),
            aids: settings.get_or_default(AIDS_KEY),
            round: last_game.and_then(|document| match document.as_game()? {
                GameDocument::Oddball(game) => Some(Round::resumed(game, &document.view)),
                _ => None,
            }),
            results: Results::of_text(settings.get_or_default(RESULTS_KEY)),
            earlier_results,
            runner,
            advising: Job::default(),
            saved_games: SavedGames::new(settings),
        }
    }

    fn shows_results(&self) -> bool {
        self.opponent == Opponent::RealBalance && !self.results.is_blank()
    }

    fn round_in_view(&mut self) -> Option<&mut Round> {
        let is_covered = self.shows_results();
        self.round.as_mut().filter(|_| !is_covered)
    }

    /// Clears the results that are in the way of a file, and leaves a way back to them.
    fn put_results_away(&mut self) {
        if !self.results.is_blank() {
            self.earlier_results
                .put(std::mem::take(&mut self.results).text);
        }
    }

    /// Shows the results in the text of `submission`, in the puzzle that came with them.
    fn take_over(&mut self, submission: Submission, state: &mut State) {
        self.put_results_away();
        if let Some(problem) = crate::oddball::problem_of_results(&submission) {
            state.pose(
                &Question::new(problem, PlanKind::Adaptive, None),
                &state.labels(),
            );
        }
        self.opponent = Opponent::RealBalance;
        self.results = Results::of_submission(submission);
    }

    /// Has the search behind the hints made in the background, and gives the round the limit of
    /// the tab's plan once that is there.
    fn keep_advised(&mut self, ui: &Ui, state: &State) {
        let runner = self.runner;
        let is_idle = !self.advising.is_running();
        if let Some(round) = self.round_in_view() {
            if let Some(played) = state.plan.ready().and_then(|document| document.played()) {
                round.offer_limit(played.problem(), played.weighings() as usize);
            }
            if let Some(game) = round.unadvised_game().filter(|_| is_idle).cloned() {
                self.advising = runner.start(move |control| {
                    game.take_advice(control);
                    Ok(())
                });
            }
        }
        self.advising.finished(ui.ctx());
    }

    /// Ends the round. If a weighing was made in it, there is a way back.
    fn put_away(&mut self, state: &State) {
        if let Some(round) = self.round.take().filter(Round::has_begun) {
            self.saved_games.keep(&round.document(state.labels()));
        }
    }
}

fn limit() -> String {
    format!(
        "Try it takes up to {} balls.",
        grouped(MOST_BALLS_IN_A_GAME)
    )
}

impl Mode<State> for TryIt {
    fn id(&self) -> &'static str {
        TRY_IT_ID
    }

    fn name(&self) -> &'static str {
        "Try it"
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        opponent::choose(ui, &mut self.opponent);
        if self.opponent == Opponent::RealBalance {
            self.results.show_text(ui);
            let in_view = || (!self.results.is_blank()).then(|| self.results.text.clone());
            if let Some(text) = self.earlier_results.show(ui, "Back to my results", in_view) {
                self.results = Results::of_text(text);
            }
        } else {
            self.aids.show(ui);
        }
        let begun = self.round.as_ref().filter(|round| round.has_begun());
        let played = || Some(begun?.document(context.shared.labels()));
        if let Some(earlier) = self.saved_games.show(ui, played) {
            self.round = None;
            self.open(&earlier, context.shared);
        }

        context.shared.edit_inputs(ui, |inputs, ui| {
            inputs.show_puzzle(ui);
            inputs.show_examples(ui);
        });
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(submission) = context.shared.results_to_show.take() {
            self.take_over(submission, context.shared);
        }
        if let Some(question) = context.shared.question() {
            self.results
                .update(ui, self.runner, &question.problem, &context.shared.labels());
        }
        let is_playable = |question: &Question| question.problem.balls() <= MOST_BALLS_IN_A_GAME;
        let Some(question) = context.shared.question().filter(is_playable) else {
            return self.put_away(context.shared);
        };
        if !self
            .round
            .as_ref()
            .is_some_and(|round| round.is_of(&question, self.opponent))
        {
            self.put_away(context.shared);
            self.round = Some(Round::new(
                Game::new(&question, context.random),
                self.opponent,
            ));
        }
        // A guide that hid what it knows would be no guide.
        let aids = if self.opponent == Opponent::RealBalance {
            Aids::default()
        } else {
            self.aids
        };
        if let Some(round) = &mut self.round {
            round.aids = aids;
        }
        self.keep_advised(ui, context.shared);
    }

    fn detail(&mut self, place: DetailPlace, context: &mut Context<State>) {
        match self.round_in_view() {
            Some(round) => round.detail(place, &context.shared.labels()),
            None => self.results.detail(place),
        }
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        if let Some(round) = self.round_in_view() {
            round.playback(place, &context.shared.labels());
        }
    }

    fn heading(&self, state: &State) -> Summary {
        match &self.round {
            _ if self.shows_results() => self.results.heading(),
            Some(round) => round.heading(&state.labels()),
            None => Summary::new("Too many balls to handle", ""),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        if self.shows_results() {
            return self.results.picture(ui);
        }
        let Some(round) = &mut self.round else {
            return frame::placeholder(ui, &limit());
        };
        if round.picture(ui, &context.shared.labels()) == Next::NewRound {
            self.put_away(context.shared);
            ui.ctx().request_repaint();
        }
    }

    fn document(&self, state: &State) -> Result<Document, String> {
        if self.shows_results() {
            return self.results.document();
        }
        let round = self.round.as_ref().ok_or_else(limit)?;
        Ok(round.document(state.labels()))
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        if let Some(GameDocument::Results(deduction)) = document.as_game() {
            self.put_results_away();
            state.pose(
                &Question::new(deduction.problem, PlanKind::Adaptive, None),
                &deduction.labels,
            );
            self.opponent = Opponent::RealBalance;
            self.results = Results::of(deduction, &state.labels());
            return true;
        }

        let Some(GameDocument::Oddball(game)) = document.as_game() else {
            return false;
        };
        if game.opponent == Opponent::RealBalance {
            self.put_results_away();
        }
        self.put_away(state);
        state.pose(game.start.question(), &game.labels);
        self.opponent = game.opponent;
        self.round = Some(Round::resumed(game, &document.view));
        true
    }

    fn is_busy(&self, state: &State) -> bool {
        state.plan.is_busy() || self.results.is_busy() || self.advising.is_running()
    }

    fn save(&self, settings: &mut Settings, state: &State) {
        settings.set(AIDS_KEY, self.aids);
        settings.set(OPPONENT_KEY, self.opponent);
        settings.set(EARLIER_RESULTS_KEY, &self.earlier_results);
        settings.set(RESULTS_KEY, &self.results.text);
        let game = self
            .round
            .as_ref()
            .map(|round| round.document(state.labels()));
        self.saved_games.save(settings, game);
    }
}
