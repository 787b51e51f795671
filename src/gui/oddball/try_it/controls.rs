//! The buttons and keys of one game of Try it, and what they do.

use egui::Ui;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::naming::Naming;
use super::reporting;
use super::round::OddballRound;
use crate::gui::frame::BarPlace;
use crate::gui::game::{Bar, Next, Round, action_by_key};
use crate::gui::jobs::Runner;
use crate::gui::oddball::counter;
use crate::gui::widgets::Button;
use crate::oddball::{Conclusion, Direction, Opponent, Outcome};
use crate::wording::Grade;
use crate::wording::oddball::{game as wording, hints};

/// With no more balls than this, clicking them is quick enough, so there is no button for counts.
const MOST_BALLS_TO_CLICK: u32 = 15;

#[derive(Clone, Copy)]
enum Action {
    /// Has the opponent say how the user's weighing falls.
    Weigh,
    /// Says how the weighing fell on a real balance.
    Report(Outcome),
    Hint,
    /// Opens the choice of how many balls go on each pan.
    Count,
    /// Takes the suggested weighing off a real balance.
    Clear,
    Undo,
    Restart,
    /// Starts to name the odd ball, or goes back to weighing.
    ToggleNaming,
    Name(Conclusion),
}

impl OddballRound {
    pub fn bar(&mut self, BarPlace(ui): BarPlace, random: &mut StdRng, runner: Runner) -> Next {
        let game = self.game();
        let may_weigh = self.is_guided() || game.weighings_left() > 0;
        let has_hint = may_weigh && game.conclusion().is_none() && game.is_advised();
        let by_key = action_by_key(
            ui,
            self.can_weigh().then_some(Action::Weigh),
            has_hint.then_some(Action::Hint),
        );

        let sentence = self.sentence();
        let can_undo = self.history.can_undo() || self.has_own_loading();
        let help = if self.is_guided() && !self.loading.weighing().is_empty() {
            (Action::Clear, Button::new("Clear"))
        } else {
            (
                Action::Hint,
                self.hint.button(&self.history.index()).enabled_if(has_hint),
            )
        };
        let mut bar = Bar {
            sentence: &sentence,
            lesser: vec![
                (Action::Restart, Button::new("New game")),
                (Action::Undo, Button::new("Undo").enabled_if(can_undo)),
                help,
            ],
            main: self.main_buttons(),
        };
        if self.game().problem().balls() > MOST_BALLS_TO_CLICK {
            let count = counter::button().enabled_if(self.can_count());
            bar.lesser.push((Action::Count, count));
        }
        match bar.show(BarPlace(ui)).or(by_key) {
            Some(action) => self.act(ui, action, random, runner),
            None => Next::SameRound,
        }
    }

    /// The counts are of suspects, so they would tell a player who keeps track alone what is known.
    fn can_count(&self) -> bool {
        let is_known = self.aids.shows_deductions || self.game().turns().is_empty();
        is_known && !self.is_naming() && self.game().conclusion().is_none()
    }

    fn can_weigh(&self) -> bool {
        !self.is_guided()
            && !self.is_naming()
            && !self.awaits_reply()
            && self.game().problem().allows(&self.loading.weighing())
    }

    fn sentence(&mut self) -> String {
        let game = self.history.current();
        let made = self.history.index();
        let pans = self.loading.weighing();
        if self.is_naming() && !self.is_over() {
            return wording::how_to_name(game.problem(), &self.naming.balls, &self.labels);
        }
        if let Some(grade) = self.hint.grade(&made) {
            let best = self.best.get(made, || game.hint());
            return hints::sentence(grade, game, best.as_ref(), &self.labels);
        }
        if pans.is_empty() || self.is_guided() {
            let latest = wording::latest_turn(game, self.opponent, self.aids.shows_deductions);
            let goes_on = made > 0 && !self.is_guided() && !self.is_over();
            return if goes_on {
                format!("{latest} {}", wording::HOW_TO_GO_ON)
            } else {
                latest
            };
        }
        wording::loading(game.problem(), &pans)
    }

    fn main_buttons(&self) -> Vec<(Action, Button<'static>)> {
        let game = self.game();
        if self.is_guided() {
            let reports = reporting::buttons(game, &self.loading.weighing());
            return reports
                .map(|(outcome, button)| (Action::Report(outcome), button))
                .into();
        }
        if self.is_over() {
            return vec![(Action::Restart, Button::new("Try again").primary())];
        }
        if !self.is_naming() {
            let weigh = Button::new("Weigh").primary().enabled_if(self.can_weigh());
            return vec![
                (Action::ToggleNaming, Button::new("I know which…")),
                (Action::Weigh, weigh),
            ];
        }

        let mut buttons = Vec::new();
        if self.naming.is_asked_for {
            buttons.push((Action::ToggleNaming, Button::new("Go on weighing")));
        }
        for (direction, label) in [
            (Direction::Heavy, "Too heavy"),
            (Direction::Light, "Too light"),
        ] {
            let answer = self.naming.with(direction, game);
            buttons.extend(answer.map(|it| (Action::Name(it), Button::new(label).primary())));
        }
        if game.problem().variant().maybe_none && self.naming.balls.is_empty() {
            buttons.push((
                Action::Name(Conclusion::AllGood),
                Button::new("No ball is odd"),
            ));
        }
        buttons
    }

    fn act(&mut self, ui: &Ui, action: Action, random: &mut StdRng, runner: Runner) -> Next {
        match action {
            // In a harder variant the Adversary searches, which takes longer than a frame.
            Action::Weigh
                if self.opponent == Opponent::Adversary && self.game().problem().is_harder() =>
            {
                self.ask_adversary(StdRng::from_rng(random), runner);
                ui.ctx().request_repaint();
            }
            Action::Weigh => {
                let game = self.game();
                let weighing = self.loading.weighing();
                self.report(match self.opponent {
                    Opponent::Adversary => game.worst_outcome(&weighing, random),
                    Opponent::Hidden | Opponent::RealBalance => game.hidden_outcome(&weighing),
                });
            }
            Action::Report(outcome) => self.report(outcome),
            Action::Hint => {
                self.naming = Naming::default();
                if self.is_guided() || self.hint.ask(self.history.index()) == Grade::Move {
                    self.load_hint();
                }
            }
            Action::Count => counter::open(ui),
            Action::Clear => self.clear_pans(),
            Action::Undo => self.undo(),
            Action::Restart => return Next::NewRound,
            Action::ToggleNaming => {
                self.guess = None;
                self.naming = Naming {
                    is_asked_for: !self.naming.is_asked_for,
                    balls: Vec::new(),
                };
            }
            Action::Name(answer) => self.name(answer),
        }
        Next::SameRound
    }
}
