//! One game of Try it.

use egui::{Key, Ui};

use super::reporting;
use super::suspect_list::SuspectList;
use crate::document::{Document, OddballGame, OwnWork, View};
use crate::gui::cached::Cached;
use crate::gui::coaching::{self, GradedHint};
use crate::gui::frame::{BarPlace, DetailPlace};
use crate::gui::history::History;
use crate::gui::oddball::aids::Aids;
use crate::gui::oddball::pairs_view::PairsView;
use crate::gui::oddball::table_top::TableTop;
use crate::gui::rounds::{Next, Round};
use crate::gui::widgets::{Button, button_row};
use crate::gui::{frame, keys, widgets};
use crate::oddball::{
    Conclusion, Game, Labels, Loading, Opponent, Outcome, Problem, Question, Turn, Weighing,
};
use crate::wording::Grade;
use crate::wording::Summary;
use crate::wording::oddball::{game as wording, hints, loss, rules};

pub struct OddballRound {
    /// The game after each weighing.
    history: History<Game>,
    opponent: Opponent,
    /// Where the user has put the balls for the next weighing.
    loading: Loading,
    /// The best next weighing. The cache's key is the number of weighings made.
    best: Cached<usize, Option<Weighing>>,
    hint: GradedHint<usize>,
    pub aids: Aids,
    pub labels: Labels,
    /// The step at which the pans were last loaded with the hint for a real balance.
    suggested_at: Option<usize>,
    suspects: SuspectList,
    pairs: PairsView,
    guess: Option<Guess>,
}

/// An answer that the user gave.
#[derive(Clone, Copy)]
struct Guess {
    answer: Conclusion,
    weighings_made: usize,
}

#[derive(Clone, Copy)]
enum Action {
    /// Has the opponent say how the user's weighing falls.
    Weigh,
    /// Says how the weighing fell on a real balance.
    Report(Outcome),
    Hint,
    Clear,
    Undo,
    /// Undoes until the game can be won again.
    UndoTo(usize),
    Restart,
    Name(Conclusion),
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
            suspects: SuspectList::default(),
            pairs: PairsView::default(),
            guess: None,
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

    /// The game in view, if the user has named the answer with certainty against the adversary.
    pub fn won_against_adversary(&self) -> Option<&Game> {
        let game = self.history.current();
        let is_won =
            self.opponent == Opponent::Adversary && game.is_certain(self.standing_guess()?);
        is_won.then_some(game)
    }

    fn is_guided(&self) -> bool {
        self.opponent == Opponent::RealBalance
    }

    /// The user loads the pans, and the opponent answers.
    fn play(&mut self, ui: &mut Ui) -> Option<Action> {
        let game = self.history.current();
        let pans = self.loading.weighing();
        let has_weighings = game.weighings_left() > 0;
        let can_weigh = has_weighings && game.problem().allows(&pans);
        let has_hint = has_weighings && game.conclusion().is_none() && game.is_advised();
        let mut clicked = button_row(
            ui,
            [
                (
                    Action::Weigh,
                    Button::new("Weigh").primary().enabled_if(can_weigh),
                ),
                (
                    Action::Hint,
                    self.hint.button(&self.history.index()).enabled_if(has_hint),
                ),
                (
                    Action::Clear,
                    Button::new("Clear").enabled_if(!pans.is_empty()),
                ),
                (
                    Action::Undo,
                    Button::new("Undo").enabled_if(self.history.can_undo()),
                ),
                (Action::Restart, Button::new("New game")),
            ],
        );

        let table_top = TableTop {
            game,
            labels: &self.labels,
            aids: self.aids,
            keeps_last_weighing: true,
            lists_weighings: true,
            is_movable: has_weighings,
        };
        let loss = self.loss();
        table_top.show_with_remark(ui, &mut self.loading, |ui| {
            if let Some((why, last_sound)) = loss
                && coaching::show_loss(ui, &why, last_sound.is_some())
            {
                clicked = last_sound.map(Action::UndoTo);
            }
            clicked = reveal_on_slide(ui, game).or(clicked);
        });

        if can_weigh && keys::pressed(ui, Key::Enter) {
            Some(Action::Weigh)
        } else if has_hint && keys::pressed(ui, Key::H) {
            Some(Action::Hint)
        } else {
            clicked
        }
    }

    /// If the game is lost, and the user may know that: why, and after how many weighings it could
    /// last be won.
    fn loss(&self) -> Option<(String, Option<usize>)> {
        let game = self.history.current();
        if !wording::shows_loss(game, self.aids.shows_deductions) || self.unadvised_game().is_some()
        {
            return None;
        }
        let last_sound = self.history.latest_before_current(|game| !game.is_lost());
        Some((loss::of_game(game.prospect(), last_sound), last_sound))
    }

    /// The app suggests a weighing, which the user may change, and the user answers.
    fn guide(&mut self, ui: &mut Ui) -> Option<Action> {
        let step = self.history.index();
        if self.history.current().is_advised() && self.suggested_at.replace(step) != Some(step) {
            self.clear_pans();
            self.load_hint();
        }
        let game = self.history.current();
        let pans = self.loading.weighing();
        let reports = reporting::buttons(game, &pans)
            .map(|(outcome, button)| (Action::Report(outcome), button));
        let is_open = game.conclusion().is_none();
        let pans_button = if pans.is_empty() {
            (
                Action::Hint,
                Button::new("Hint").enabled_if(is_open && game.is_advised()),
            )
        } else {
            (Action::Clear, Button::new("Clear"))
        };
        let others = [
            pans_button,
            (
                Action::Undo,
                Button::new("Undo").enabled_if(self.history.can_undo()),
            ),
            (Action::Restart, Button::new("Start again")),
        ];
        let clicked = button_row(ui, reports.into_iter().chain(others));

        let table_top = TableTop {
            game,
            labels: &self.labels,
            aids: self.aids,
            keeps_last_weighing: true,
            lists_weighings: true,
            is_movable: is_open,
        };
        table_top.show(ui, &mut self.loading);
        // A ball may have moved since the buttons were enabled.
        clicked.filter(|_| self.loading.weighing() == pans)
    }

    fn weigh(&mut self) {
        let game = self.history.current();
        let weighing = self.loading.weighing();
        // The pans were legal when Weigh was enabled, but a ball may have moved later in that frame.
        if !game.problem().allows(&weighing) {
            return;
        }
        self.report(match self.opponent {
            Opponent::Adversary => game.worst_outcome(&weighing),
            Opponent::Hidden | Opponent::RealBalance => game.hidden_outcome(&weighing),
        });
    }

    /// Records that the loaded pans gave `outcome`.
    fn report(&mut self, outcome: Outcome) {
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

    fn load_hint(&mut self) {
        let game = self.history.current();
        if let Some(weighing) = self.best.get(self.history.index(), || game.hint()) {
            self.loading = Loading::of(weighing, self.loading.balls());
        }
    }

    fn clear_pans(&mut self) {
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

    fn heading(&self) -> Summary {
        let game = self.history.current();
        let named = if self.is_guided() {
            game.conclusion()
        } else {
            self.standing_guess()
        };
        wording::heading(game, named, &self.labels, self.aids.shows_deductions)
    }

    fn detail(&mut self, place: DetailPlace) {
        let hint = if self.is_guided() {
            "This follows from the outcomes so far."
        } else {
            "When you are sure, click the odd ball to name it."
        };
        let title = if self.aids.shows_deductions {
            "What is known"
        } else {
            "The balls"
        };
        place.show(title, hint, |ui| {
            let game = self.history.current();
            let labels = &self.labels;
            if self.aids.shows_deductions {
                self.pairs
                    .show(ui, game.problem(), labels, game.outcomes(), || {
                        game.known().cases().collect()
                    });
            }
            if !self.is_guided()
                && let Some(answer) = self.suspects.guess(ui, game.problem(), labels)
            {
                self.guess = Some(Guess {
                    answer,
                    weighings_made: self.history.index(),
                });
            }
            self.suspects.show(ui, game, labels, self.aids);
        });
    }

    fn playback(&mut self, place: BarPlace) {
        self.history.show_bar(place, |games, made| {
            let game = &games[made];
            match self.hint.grade(&made) {
                Some(grade) => hints::sentence(
                    grade,
                    game,
                    self.best.get(made, || game.hint()).as_ref(),
                    &self.labels,
                ),
                None => wording::latest_turn(game, self.opponent, self.aids.shows_deductions),
            }
        });
    }

    fn picture(&mut self, ui: &mut Ui) -> Next {
        let action = if self.is_guided() {
            self.guide(ui)
        } else {
            self.play(ui)
        };
        self.history.obey_undo_keys(ui);
        match action {
            Some(Action::Weigh) => self.weigh(),
            Some(Action::Report(outcome)) => self.report(outcome),
            Some(Action::Hint) => {
                if self.is_guided() || self.hint.ask(self.history.index()) == Grade::Move {
                    self.load_hint();
                }
                ui.ctx().request_repaint();
            }
            Some(Action::UndoTo(made)) => self.history.cursor.go_to(made as u64),
            Some(Action::Name(answer)) => {
                self.guess = Some(Guess {
                    answer,
                    weighings_made: self.history.index(),
                })
            }
            Some(Action::Clear) => self.clear_pans(),
            Some(Action::Undo) => self.history.undo(),
            Some(Action::Restart) => return Next::NewRound,
            None => {}
        }
        Next::SameRound
    }
}

/// A slide has no list in which to name the ball, so the class calls it out and then sees it.
fn reveal_on_slide(ui: &mut Ui, game: &Game) -> Option<Action> {
    let answer = game.conclusion().filter(|_| frame::is_presenting(ui))?;
    widgets::wide_button(ui, Button::new("Reveal the answer")).then_some(Action::Name(answer))
}
