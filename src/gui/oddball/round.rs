//! One game of Try it.

use egui::{Key, Ui};
use serde::{Deserialize, Serialize};

use super::narration::lower_first;
use super::suspect_list::SuspectList;
use super::table_top::{TableTop, View};
use crate::document::{Summary, Tone};
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::widgets::{Button, button_row};
use crate::gui::{frame, keys};
use crate::oddball::{Answer, Game, Goal, Labels, Outcome, Question, Weighing};
use crate::scene::scales::BallStyle;
use crate::words::{counted, grouped};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    #[default]
    Hidden,
    Adversary,
    RealBalance,
}

pub struct Round {
    game: Game,
    opponent: Opponent,
    playback: Playback,
    table: TableTop,
    suspects: SuspectList,
    /// The answer given, with the number of turns before it.
    guess: Option<(Answer, usize)>,
}

impl Round {
    pub fn new(question: &Question, opponent: Opponent) -> Self {
        let game = Game::new(question, &mut rand::rng());
        let table = TableTop::new(game.problem.available());
        Self {
            game,
            opponent,
            playback: Playback::default(),
            table,
            suspects: SuspectList::default(),
            guess: None,
        }
    }

    fn made(&self) -> usize {
        self.playback.step() as usize
    }

    fn record(&mut self, weighing: Weighing, outcome: Outcome) {
        self.game.record(self.made(), weighing, outcome);
        self.playback = Playback::over(self.game.turns.len() as u64);
        self.playback.go_to(u64::MAX);
        self.table.clear();
        self.guess = None;
    }

    /// Returns whether the user wants a new round.
    pub fn show(&mut self, ui: &mut Ui, labels: &Labels, modes: impl FnOnce(&mut Ui)) -> bool {
        let (made, is_real) = (self.made(), self.opponent == Opponent::RealBalance);
        let hint = if is_real {
            "From the outcomes so far"
        } else {
            "Click a ball here to name it"
        };
        frame::detail(ui, "What is known", hint, |ui| {
            if !is_real && let Some(guess) = self.suspects.guess(ui, &self.game, labels) {
                self.guess = Some((guess, made));
            }
            self.suspects.show(ui, &self.game, made, labels);
        });
        let game = &self.game;
        self.playback.show(ui, |made| {
            match made.checked_sub(1).map(|last| &game.turns[last as usize]) {
                Some(turn) => format!(
                    "Weighing {made}: the {}. {} left.",
                    turn.outcome.in_words().to_lowercase(),
                    counted(game.known(made as usize).state().cases(), "case")
                ),
                None if is_real => {
                    "Put the balls on your balance as shown, then say how it falls.".to_owned()
                }
                None => "Click a ball for the left pan, again for the right, or drag it there."
                    .to_owned(),
            }
        });
        let mut again = false;
        frame::centre(ui, &self.summary(labels), modes, |ui| {
            again = if is_real {
                self.guide(ui, labels)
            } else {
                self.play(ui, labels)
            };
        });
        again
    }

    fn summary(&mut self, labels: &Labels) -> Summary {
        let (made, limit) = (self.made(), self.game.limit);
        let guess = self
            .guess
            .filter(|&(_, when)| when == made)
            .map(|(guess, _)| guess);
        let given = if self.opponent == Opponent::RealBalance {
            self.game.answer(made)
        } else {
            guess
        };
        let (cases, used) = (
            self.game.known(made).state().cases(),
            counted(made as u64, "weighing"),
        );
        let task = format!(
            "Find the odd ball among {} in {}",
            grouped(self.game.problem.balls()),
            counted(limit as u64, "weighing")
        );
        let left = format!(
            "{} and {} left.",
            counted(limit.saturating_sub(made) as u64, "weighing"),
            counted(cases, "case")
        );
        let summary = match given {
            Some(answer) if self.game.is_certain(made, answer) => {
                return Summary::new(
                    labels.in_words(answer),
                    format!("No other case fits the {used}."),
                )
                .badge(Tone::Good, "Certain");
            }
            Some(answer)
                if self
                    .game
                    .known(made)
                    .cases()
                    .any(|case| answer.is_right_for(case, Goal::Find)) =>
            {
                Summary::new(
                    "That would only be a guess",
                    format!(
                        "It may be that {}, but it counts only when it is certain. {left}",
                        lower_first(&labels.in_words(answer))
                    ),
                )
            }
            Some(_) => Summary::new("That is already ruled out", left),
            None if self.game.answer(made).is_some() => Summary::new(
                "You can name it now",
                "Click the odd ball in the list on the right.",
            ),
            None if made >= limit => Summary::new(
                "No weighings are left",
                format!(
                    "{} are still possible. Undo, or start a new game.",
                    counted(cases, "case")
                ),
            ),
            None if made == 0 && !self.game.can_win(0) => Summary::new(
                task,
                format!("{left} No plan can always do it; Plan says why."),
            ),
            None => Summary::new(task, left),
        };
        if self.game.can_win(made) {
            summary.badge(Tone::Good, "Can still be won")
        } else {
            summary.badge(Tone::Bad, "No sure win from here")
        }
    }

    fn play(&mut self, ui: &mut Ui, labels: &Labels) -> bool {
        let (made, pans) = (self.made(), self.table.weighing());
        let can_weigh =
            made < self.game.limit && !pans.left.is_empty() && pans.left.len() == pans.right.len();
        let is_open = made < self.game.limit && self.game.answer(made).is_none();
        let [weigh, hint, clear, undo, again] = button_row(
            ui,
            [
                Button::new("Weigh").primary().enabled(can_weigh),
                Button::new("Hint").enabled(is_open),
                Button::new("Clear").enabled(pans != Weighing::default()),
                Button::new("Undo").enabled(made > 0),
                Button::new("New game"),
            ],
        );
        self.balance(
            ui,
            labels,
            Some(&pans).filter(|&pans| *pans != Weighing::default()),
        );
        if can_weigh && (weigh || keys::pressed(ui, Key::Enter)) {
            let outcome = if self.opponent == Opponent::Hidden {
                self.game.hidden_outcome(&pans)
            } else {
                self.game.worst_outcome(made, &pans)
            };
            self.record(pans, outcome);
        } else if let Some(weighing) = (hint || is_open && keys::pressed(ui, Key::H))
            .then(|| self.game.hint(made))
            .flatten()
        {
            self.table.set(&weighing);
        } else if clear {
            self.table.clear();
        }
        self.playback.undo_and_redo(ui, undo);
        again
    }

    fn guide(&mut self, ui: &mut Ui, labels: &Labels) -> bool {
        let made = self.made();
        let next = self.game.hint(made);
        let possible = next.as_ref().map_or([false; 3], |weighing| {
            self.game.possible_outcomes(made, weighing)
        });
        let outcomes = [
            (Outcome::LeftHeavier, "Left sinks"),
            (Outcome::Balanced, "Balanced"),
            (Outcome::LeftLighter, "Right sinks"),
        ];
        let [left, level, right] = outcomes.map(|(outcome, label)| {
            Button::new(label)
                .primary()
                .enabled(possible[outcome as usize])
        });
        let [left, level, right, undo, again] = button_row(
            ui,
            [
                left,
                level,
                right,
                Button::new("Undo").enabled(made > 0),
                Button::new("Start again"),
            ],
        );
        self.balance(ui, labels, next.as_ref());
        if let Some((weighing, entered)) =
            next.zip([left, level, right].iter().position(|&clicked| clicked))
        {
            self.record(weighing, outcomes[entered].0);
        }
        self.playback.undo_and_redo(ui, undo);
        again
    }

    /// Shows the `next` weighing on the balance, or else the latest one made.
    fn balance(&mut self, ui: &mut Ui, labels: &Labels, next: Option<&Weighing>) {
        let (made, is_real) = (self.made(), self.opponent == Opponent::RealBalance);
        let (known, turns, empty) = (
            self.game.known(made),
            &self.game.turns[..made],
            Weighing::default(),
        );
        let (number, weighing, outcome) = match (next, turns.last()) {
            (None, Some(turn)) => (made, &turn.weighing, Some(turn.outcome)),
            _ => (made + 1, next.unwrap_or(&empty), None),
        };
        if is_real {
            self.table.set(weighing);
        }
        let view = View {
            number,
            weighing,
            outcome,
            movable: !is_real && made < self.game.limit,
            turns,
        };
        let suspicion = &|ball| known.suspicion(ball);
        self.table.show(
            ui,
            &view,
            BallStyle {
                labels,
                suspicion,
                picked: None,
                palette: palette(ui),
            },
        );
    }
}
