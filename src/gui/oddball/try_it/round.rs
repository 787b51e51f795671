//! One game of Try it.

use egui::Ui;
use rand::rngs::StdRng;

use super::naming::Naming;
use super::turn_list::TurnList;
use crate::document::{Document, OddballGame, OwnWork, View};
use crate::gui::cached::Cached;
use crate::gui::files::Notice;
use crate::gui::game::{Banner, GradedHint, Round};
use crate::gui::history::History;
use crate::gui::jobs::{Job, Runner};
use crate::gui::keys::{self, HistoryKey};
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::counter::Counter;
use crate::gui::oddball::pairs_view::PairsView;
use crate::gui::oddball::table_top::{Event, TableTop, Touch};
use crate::oddball::{
    Conclusion, Game, Labels, Loading, Opponent, Outcome, Problem, Question, Turn, Weighing,
};
use crate::wording::oddball::{game as wording, loss, rules};
use crate::wording::{Summary, Tone};

pub struct OddballRound {
    /// The game after each weighing.
    pub(super) history: History<Game>,
    pub(super) opponent: Opponent,
    /// Where the user has put the balls for the next weighing.
    pub(super) loading: Loading,
    /// The best next weighing. The cache's key is the number of weighings made.
    pub(super) best: Cached<usize, Option<Weighing>>,
    pub(super) hint: GradedHint<usize>,
    pub aids: Aids,
    pub labels: Labels,
    /// The step at which the pans were last loaded with the hint for a real balance.
    suggested_at: Option<usize>,
    pub(super) naming: Naming,
    pairs: PairsView,
    pub(super) guess: Option<Guess>,
    /// The Adversary's reply, with the turns of the game that it continues.
    reply: Job<(Vec<Turn>, Turn)>,
    /// A search for advice that has failed would only fail again.
    pub(super) has_advice_failed: bool,
}

/// An answer that the user gave.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    answer: Conclusion,
    weighings_made: usize,
}

impl OddballRound {
    pub fn new(game: Game, opponent: Opponent, labels: Labels) -> Self {
        Self {
            loading: Loading::empty(game.problem().available()),
            history: History::new(game),
            opponent,
            best: Cached::default(),
            hint: GradedHint::default(),
            aids: Aids::default(),
            labels,
            suggested_at: None,
            naming: Naming::default(),
            pairs: PairsView::default(),
            guess: None,
            reply: Job::default(),
            has_advice_failed: false,
        }
    }

    /// Whether this is a game of `question`, whatever kind of plan that asks for.
    pub fn is_of(&self, question: &Question, opponent: Opponent) -> bool {
        let own = self.history.current().question();
        own.problem == question.problem
            && own.at_most == question.at_most
            && self.opponent == opponent
    }

    /// Takes the `weighings` of a plan for `problem` as the limit, if the game has need of that.
    pub fn offer_limit(&mut self, problem: &Problem, weighings: usize) {
        let games = self.history.states();
        let last = &games[games.len() - 1];
        if last.problem() == problem && last.would_take_limit(weighings) {
            self.history
                .states_mut()
                .iter_mut()
                .for_each(|game| game.allow(weighings));
            self.best.clear();
        }
    }

    pub fn posed(&self) -> String {
        rules::posed(self.history.current().question(), &self.labels)
    }

    /// The latest moment, up to the one in view, whose search is still to be made.
    pub fn unadvised_game(&self) -> Option<&Game> {
        let so_far = &self.history.states()[..=self.history.index()];
        so_far.iter().rfind(|game| !game.is_advised())
    }

    /// The user's answer, unless it was given at another point of the game.
    fn standing_guess(&self) -> Option<Conclusion> {
        let guess = self
            .guess
            .filter(|guess| guess.weighings_made == self.history.index())?;
        Some(guess.answer)
    }

    pub fn game(&self) -> &Game {
        self.history.current()
    }

    /// Whether the user has named the answer with certainty.
    pub fn is_won(&self) -> bool {
        self.standing_guess()
            .is_some_and(|answer| self.game().is_certain(answer))
    }

    /// Whether the weighings are used up, and have not settled the puzzle.
    pub(super) fn is_over(&self) -> bool {
        !self.is_guided() && self.game().weighings_left() == 0 && self.game().conclusion().is_none()
    }

    pub(super) fn is_guided(&self) -> bool {
        self.opponent == Opponent::RealBalance
    }

    pub(super) fn is_naming(&self) -> bool {
        !self.is_guided() && self.naming.is_on(self.game(), self.aids.shows_deductions)
    }

    /// Whether there are balls on the pans that the user has put there, and Undo would take off.
    pub(super) fn has_own_loading(&self) -> bool {
        !self.is_guided() && !self.loading.weighing().is_empty()
    }

    pub(super) fn name(&mut self, answer: Conclusion) {
        self.naming = Naming::default();
        self.guess = Some(Guess {
            answer,
            weighings_made: self.history.index(),
        });
        if self.is_won() {
            self.clear_pans();
        }
    }

    /// Takes in the Adversary's reply, obeys the keys for undo, and on a real balance suggests each
    /// weighing.
    pub fn update(&mut self, ui: &Ui, notice: &mut Notice) {
        // A reply is void if the user has moved a ball or gone back since asking for it.
        if let Some(reply) = self.reply.finished(ui.ctx())
            && let Some((before, turn)) = notice.unless_failed(reply)
            && before == self.game().turns()
            && turn.weighing == self.loading.weighing()
        {
            self.report(turn.outcome);
        }
        match keys::history(ui) {
            Some(HistoryKey::Undo) => self.undo(),
            Some(HistoryKey::Redo) if self.history.can_redo() => {
                self.go_to(self.history.index() + 1)
            }
            Some(HistoryKey::Redo) | None => {}
        }
        let step = self.history.index();
        if self.is_guided()
            && self.game().is_advised()
            && self.suggested_at.replace(step) != Some(step)
        {
            self.clear_pans();
            self.load_hint();
        }
    }

    pub fn heading(&self) -> Summary {
        let is_answered = self.certain_answer().is_some();
        wording::heading(
            self.game(),
            self.opponent,
            is_answered,
            self.aids.shows_deductions,
        )
    }

    /// With a real balance it is the app that gives the answer.
    fn answer(&self) -> Option<Conclusion> {
        if self.is_guided() {
            self.game().conclusion()
        } else {
            self.standing_guess()
        }
    }

    fn certain_answer(&self) -> Option<Conclusion> {
        self.answer()
            .filter(|&answer| self.game().is_certain(answer))
    }

    /// After how many weighings the game could last be won.
    fn last_sound(&self) -> Option<usize> {
        self.history.latest_before_current(|game| !game.is_lost())
    }

    fn banner(&self, idea: Option<&str>) -> Option<Banner> {
        let game = self.game();
        if let Some(answer) = self.answer() {
            let (tone, words) = wording::on_answer(game, answer, self.opponent, &self.labels);
            return Some(Banner::new(tone, words).with_idea(idea));
        }
        let may_know = wording::shows_loss(game, self.aids.shows_deductions);
        (may_know && !self.is_guided() && self.unadvised_game().is_none()).then(|| {
            let last_sound = self.last_sound();
            let why = loss::of_game(game.prospect(), last_sound);
            let banner = Banner::new(Tone::Bad, Summary::new(wording::loss_headline(game), why));
            banner.offering_way_back(last_sound.is_some())
        })
    }

    /// `idea` is that of the challenge, if the game has won one.
    pub fn picture(&mut self, ui: &mut Ui, idea: Option<&str>) {
        let game = self.history.current();
        let answer = self.certain_answer();
        let touch = if answer.is_some() || self.is_over() {
            Touch::Nothing
        } else if self.is_naming() {
            Touch::Names
        } else {
            Touch::Moves
        };
        let table_top = TableTop {
            game,
            labels: &self.labels,
            aids: self.aids,
            touch,
            keeps_last_weighing: true,
            glowing: answer
                .as_ref()
                .map_or(&self.naming.balls, |it| it.odd_balls()),
            banner: self.banner(idea),
        };

        let pans_before = self.loading.weighing();
        let counter = Counter {
            problem: game.problem(),
            known: game.known(),
            labels: &self.labels,
        };
        counter.show(ui, &mut self.loading);
        let event = table_top.show(ui, &mut self.loading);
        let has_moved_balls = self.loading.weighing() != pans_before;
        if event.is_some() || has_moved_balls {
            // A wrong answer is forgotten once the user goes on.
            self.guess = None;
            ui.ctx().request_repaint();
        }
        match event {
            Some(Event::Named(ball)) => {
                if let Some(answer) = self.naming.click(ball, game, self.aids.shows_deductions) {
                    self.name(answer);
                }
            }
            Some(Event::WentBack) => self.go_to(self.last_sound().unwrap_or(0)),
            None => {}
        }
    }

    pub fn show_turns(&mut self, ui: &mut Ui) {
        let game = self.history.current();
        if self.aids.shows_deductions {
            let cases = || game.known().cases().collect();
            self.pairs
                .show(ui, game.problem(), &self.labels, game.outcomes(), cases);
        }
        let goes_on = !self.is_naming() && self.certain_answer().is_none();
        let list = TurnList {
            games: self.history.states(),
            made: self.history.index(),
            can_go_back: true,
            next: goes_on.then(|| self.loading.weighing()),
            labels: &self.labels,
            aids: self.aids,
        };
        if let Some(number) = list.show(ui) {
            self.go_to(number);
        }
    }

    fn go_to(&mut self, weighings_made: usize) {
        self.history.cursor.go_to(weighings_made as u64);
        self.naming = Naming::default();
        self.suggested_at = None;
        self.clear_pans();
    }

    pub(super) fn ask_adversary(&mut self, mut random: StdRng, runner: Runner) {
        let game = self.game().clone();
        let weighing = self.loading.weighing();
        self.reply = runner.start(move |_| {
            let outcome = game.worst_outcome(&weighing, &mut random);
            Ok((game.turns().to_vec(), Turn { weighing, outcome }))
        });
    }

    pub fn awaits_reply(&self) -> bool {
        self.reply.is_running()
    }

    /// Records that the loaded pans gave `outcome`.
    pub(super) fn report(&mut self, outcome: Outcome) {
        let turn = Turn {
            weighing: self.loading.weighing(),
            outcome,
        };
        self.history.push(self.history.current().after(turn));
        self.clear_pans();
        self.best.clear();
        self.pairs = PairsView::default();
        self.hint = GradedHint::default();
        self.guess = None;
    }

    pub(super) fn load_hint(&mut self) {
        let game = self.history.current();
        if let Some(weighing) = self.best.get(self.history.index(), || game.hint()) {
            self.loading = Loading::of(weighing, self.loading.balls());
        }
    }

    pub(super) fn clear_pans(&mut self) {
        self.loading = Loading::empty(self.loading.balls());
    }
}

impl Round for OddballRound {
    fn resumed(document: &Document) -> Option<Self> {
        let OwnWork::OddballGame(saved) = document.as_own_work()? else {
            return None;
        };
        let mut round = Self::new(saved.start.clone(), saved.opponent, saved.labels.clone());
        for turn in &saved.turns {
            round
                .history
                .push(round.history.current().after(turn.clone()));
        }
        if let Some(step) = document.view.step {
            round.history.cursor.go_to(step);
        }
        round.loading = Loading::of(&saved.pans, round.loading.balls());
        round.suggested_at = (!saved.pans.is_empty()).then_some(round.history.index());
        round.guess = saved.named.map(|answer| Guess {
            answer,
            weighings_made: round.history.index(),
        });
        Some(round)
    }

    fn document(&self) -> Document {
        let games = self.history.states();
        let game = OddballGame {
            start: games[0].clone(),
            opponent: self.opponent,
            labels: self.labels.clone(),
            turns: games[games.len() - 1].turns().to_vec(),
            pans: self.loading.weighing(),
            named: self.standing_guess(),
        };
        Document::of(OwnWork::OddballGame(game)).seen_at(View::at_step(self.history.cursor.step()))
    }

    fn has_begun(&self) -> bool {
        self.history.states().len() > 1
    }

    /// Takes back the answer, or else the balls on the pans, or else the last weighing.
    fn undo(&mut self) {
        if self.standing_guess().is_some() {
            self.guess = None;
        } else if self.has_own_loading() {
            self.clear_pans();
        } else {
            self.go_to(self.history.index().saturating_sub(1));
        }
    }
}
