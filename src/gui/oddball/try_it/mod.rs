//! The Try it mode: the user weighs against a hidden ball or an adversary, or is guided on a real
//! balance.

mod controls;
mod naming;
mod prose;
mod reporting;
mod results;
mod round;
mod turn_list;

use egui::{Event, Ui};
use results::{RESULTS_KEY, Results, Shelved};
use round::OddballRound;

use super::aids::Aids;
use super::inputs::Inputs;
use super::state::State;
use crate::course::oddball::CHALLENGES;
use crate::document::{Document, OwnWork};
use crate::gui::argument_view::WHY_ID;
use crate::gui::course::{Challenger, Coursework};
use crate::gui::files::Notice;
use crate::gui::frame::{self, BarPlace, DetailPlace};
use crate::gui::game::{self, Round, Rounds};
use crate::gui::jobs::{Job, Runner};
use crate::gui::keys;
use crate::gui::mode::{Context, Mode, Names, Role};
use crate::gui::refusal::NothingToWrite;
use crate::gui::settings::Settings;
use crate::gui::widgets::Shelf;
use crate::oddball::{
    Game, MOST_BALLS_IN_A_GAME, Opponent, PlanKind, Progress, Question, Submission,
};
use crate::wording::Summary;
use crate::words::with_line_feeds;

pub const TRY_IT_ID: &str = "TryIt";

const AIDS_KEY: &str = "aids";
const OPPONENT_KEY: &str = "opponent";
const EARLIER_RESULTS_KEY: &str = "earlier_results";

const OPPONENTS: [(Opponent, &str, &str); 3] = [
    (
        Opponent::Hidden,
        "Chance",
        "The odd ball is a random secret.",
    ),
    (Opponent::Adversary, "Adversary", game::ADVERSARY),
    (
        Opponent::RealBalance,
        "Real balance",
        "You weigh real balls, and tell the app what happens.",
    ),
];

pub struct TryIt {
    opponent: Opponent,
    aids: Aids,
    /// A new question or opponent starts a new round.
    rounds: Rounds<OddballRound>,
    /// On a real balance these take the place of the round, unless they are blank.
    results: Results,
    /// Those that a file has replaced.
    earlier_results: Shelf<Shelved>,
    runner: Runner,
    /// The search behind the hints of a harder variant, which is too slow for the window to wait for.
    advising: Job<(), Progress>,
}

impl TryIt {
    pub fn new(settings: &Settings, runner: Runner) -> Self {
        let mut earlier_results = Shelf::restored(settings, EARLIER_RESULTS_KEY);
        let replaced = settings.replaced::<String>(RESULTS_KEY).into_iter();
        earlier_results.extend(replaced.filter_map(|text| Results::of_text(text).shelved()));

        Self {
            opponent: settings.get_or_default(OPPONENT_KEY),
            aids: settings.get_or_default(AIDS_KEY),
            rounds: Rounds::new(settings),
            results: Results::restored(settings),
            earlier_results,
            runner,
            advising: Job::default(),
        }
    }

    fn shows_results(&self) -> bool {
        self.opponent == Opponent::RealBalance && !self.results.is_blank()
    }

    fn round_in_view(&mut self) -> Option<&mut OddballRound> {
        let is_covered = self.shows_results();
        self.rounds.current.as_mut().filter(|_| !is_covered)
    }

    /// What the challenge in view teaches, if the game has won it.
    fn idea(&self, context: &Context<State>) -> Option<&'static str> {
        context
            .course
            .idea(|challenge| self.has_won(challenge, context.shared))
    }

    /// Clears the results that are in the way of a file, and leaves a way back to them.
    fn put_results_away(&mut self) {
        let results = std::mem::take(&mut self.results);
        self.earlier_results.extend(results.shelved());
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
    fn keep_advised(&mut self, ui: &Ui, state: &State, notice: &mut Notice) {
        let runner = self.runner;
        let is_idle = !self.advising.is_running();
        if let Some(round) = self.round_in_view() {
            if let Some(played) = state.plan.ready().and_then(|document| document.played()) {
                round.offer_limit(played.problem(), played.weighings() as usize);
            }
            let may_search = is_idle && !round.has_advice_failed;
            if let Some(game) = round.unadvised_game().filter(|_| may_search).cloned() {
                self.advising = runner.start(move |control| {
                    game.take_advice(control);
                    Ok(())
                });
            }
        }
        if let Some(Err(panic)) = self.advising.finished(ui.ctx()) {
            notice.warn(panic);
            if let Some(round) = &mut self.rounds.current {
                round.has_advice_failed = true;
            }
        }
    }
}

impl Mode<State> for TryIt {
    fn names(&self) -> Names {
        Names {
            is_the_game: true,
            ..Names::new(TRY_IT_ID, "Try it", Role::Practice)
        }
    }

    fn inputs(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        context.shared.edit_inputs(ui, Inputs::show_puzzle);
        context.course.show(ui);

        // These links come and go, so they stand last.
        if let Some(earlier) = self.rounds.offer_way_back(ui) {
            self.open(&earlier, context.shared);
        }

        if self.opponent == Opponent::RealBalance {
            let in_view = || self.results.shelved();
            if let Some(shelved) = self.earlier_results.show(ui, "Back to my results", in_view) {
                self.results = Results::of_shelved(shelved);
            }
        }
    }

    fn update(&mut self, ui: &Ui, context: &mut Context<State>) {
        if let Some(submission) = context.shared.results_to_show.take() {
            self.take_over(submission, context.shared);
        }
        for event in keys::events(ui) {
            if let (Event::Paste(text), Opponent::RealBalance) = (event, self.opponent) {
                self.put_results_away();
                self.results = Results::of_text(with_line_feeds(&text));
            }
        }
        let notice = &mut context.files.notice;
        let labels = context.shared.labels();
        if let Some(question) = context.shared.question() {
            self.results
                .update(ui, self.runner, &question.problem, &labels, notice);
        }
        let is_playable = |question: &Question| question.problem.balls() <= MOST_BALLS_IN_A_GAME;
        let Some(question) = context.shared.question().filter(is_playable) else {
            return self.rounds.put_away();
        };
        // A guide that hid what it knows would be no guide.
        let aids = if self.opponent == Opponent::RealBalance {
            Aids::default()
        } else {
            self.aids
        };
        let is_covered = self.shows_results();
        let round = self.rounds.keep_or_start(
            |round| round.is_of(&question, self.opponent),
            || {
                OddballRound::new(
                    Game::new(&question, context.random),
                    self.opponent,
                    labels.clone(),
                )
            },
        );
        round.aids = aids;
        round.labels = labels;
        if !is_covered {
            round.update(ui, notice);
        }
        self.keep_advised(ui, context.shared, notice);
    }

    fn detail(&mut self, place: DetailPlace, _context: &mut Context<State>) {
        let mut opponent = self.opponent;
        let mut aids = self.aids;
        let is_real = opponent == Opponent::RealBalance;
        let hint = if self.shows_results() {
            "Edit the text to change one."
        } else {
            game::HOW_TO_GO_BACK
        };
        let turns = |ui: &mut Ui| {
            if is_real {
                self.results.show_text(ui);
            }
            match self.round_in_view() {
                Some(round) => round.show_turns(ui),
                None => self.results.show_turns(ui),
            }
        };
        let options = |ui: &mut Ui| _ = ui.add_enabled_ui(!is_real, |ui| aids.show(ui));
        game::show_panel(
            place,
            ("Your weighings", hint),
            (&mut opponent, &OPPONENTS),
            options,
            turns,
        );
        (self.opponent, self.aids) = (opponent, aids);
    }

    fn playback(&mut self, place: BarPlace, context: &mut Context<State>) {
        let is_a_challenge = self.idea(context).is_some();
        let runner = self.runner;
        let next = match self.round_in_view() {
            Some(round) if round.is_won() => game::show_win(place, context, is_a_challenge, WHY_ID),
            Some(round) => round.bar(place, context.random, runner),
            None => return self.results.bar(place),
        };
        self.rounds.obey(next);
    }

    fn question(&self, state: &State) -> String {
        match &self.rounds.current {
            Some(round) if !self.shows_results() => round.posed(),
            _ => state.posed(),
        }
    }

    fn heading(&self, _state: &State) -> Summary {
        match &self.rounds.current {
            _ if self.shows_results() => self.results.heading(),
            Some(round) => round.heading(),
            None => Summary::new("That is too many balls to move by hand", ""),
        }
    }

    fn picture(&mut self, ui: &mut Ui, context: &mut Context<State>) {
        if self.shows_results() {
            return self.results.picture(ui);
        }
        let idea = self.idea(context);
        match &mut self.rounds.current {
            Some(round) => round.picture(ui, idea),
            None => frame::placeholder(ui, &NothingToWrite::TooManyBallsToPlay.to_string()),
        }
    }

    fn document(&self, _state: &State) -> Result<Document, NothingToWrite> {
        if self.shows_results() {
            return self.results.document();
        }
        let round = self.rounds.current.as_ref();
        round
            .map(Round::document)
            .ok_or(NothingToWrite::TooManyBallsToPlay)
    }

    fn open(&mut self, document: &Document, state: &mut State) -> bool {
        if let Some(OwnWork::Results(deduction)) = document.as_own_work() {
            self.put_results_away();
            state.pose(
                &Question::new(deduction.problem, PlanKind::Adaptive, None),
                &deduction.labels,
            );
            self.opponent = Opponent::RealBalance;
            self.results = Results::of(deduction, &state.labels());
            return true;
        }

        let Some(OwnWork::OddballGame(game)) = document.as_own_work() else {
            return false;
        };
        if game.opponent == Opponent::RealBalance {
            self.put_results_away();
        }
        state.pose(game.start.question(), &game.labels);
        self.opponent = game.opponent;
        self.rounds.resume(document);
        true
    }

    fn is_busy(&self, state: &State) -> bool {
        let round = self.rounds.current.as_ref();
        let awaits_reply = !self.shows_results() && round.is_some_and(OddballRound::awaits_reply);
        awaits_reply || state.plan.is_busy() || self.results.is_busy() || self.advising.is_running()
    }

    fn save(&self, settings: &mut Settings, _state: &State) {
        settings.set(AIDS_KEY, self.aids);
        settings.set(OPPONENT_KEY, self.opponent);
        settings.set(EARLIER_RESULTS_KEY, &self.earlier_results);
        self.results.save(settings);
        self.rounds.save(settings);
    }
}

impl Challenger<State> for TryIt {
    fn take_up_challenge(&mut self, _state: &mut State) {
        self.opponent = Opponent::Adversary;
        self.rounds.put_away();
    }

    /// Only the Adversary gives ticks.
    fn challenge(&self, state: &State) -> Option<usize> {
        state
            .challenge()
            .filter(|_| self.opponent == Opponent::Adversary)
    }

    fn has_won(&self, challenge: usize, _state: &State) -> bool {
        let challenge = &CHALLENGES[challenge];
        self.rounds.current.as_ref().is_some_and(|round| {
            round.is_won()
                && round.opponent == Opponent::Adversary
                && *round.game().problem() == challenge.question.problem
                && challenge.is_met_by(round.game().turns().len() as u32)
        })
    }
}
