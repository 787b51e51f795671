//! Try it: the user weighs, against a hidden ball or an adversary, or follows along on a real balance.

use egui::{Key, Ui};
use serde::{Deserialize, Serialize};

use super::narration::lower_first;
use super::table_top::{TableTop, View};
use crate::document::{Summary, Tone};
use crate::gui::paint::paint;
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::gui::widgets::{self, Button, LongList, button_row, row_outline};
use crate::gui::{frame, keys};
use crate::oddball::{Answer, Ball, Direction, Game, Goal, Labels, Outcome, Question, Weighing};
use crate::scene::scales::BallStyle;
use crate::scene::{Align, Font, Scene, vec2};
use crate::words::{counted, grouped};

/// More balls than this can't be handled one by one.
const MOST_BALLS: u32 = 1100;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    #[default]
    Hidden,
    Adversary,
    RealBalance,
}

pub struct TryIt {
    pub opponent: Opponent,
    posed: Option<(Question, Labels)>,
    round: Option<Round>,
}

impl TryIt {
    pub fn new(opponent: Opponent) -> Self {
        Self { opponent, posed: None, round: None }
    }

    pub fn pose(&mut self, question: Question, labels: Labels) {
        self.round = self
            .round
            .take()
            .filter(|_| self.posed.as_ref().is_some_and(|posed| posed.0 == question));
        self.posed = Some((question, labels));
    }

    pub fn choose_opponent(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Play against");
        let choices = [
            (Opponent::Hidden, "Chance"),
            (Opponent::Adversary, "Adversary"),
            (Opponent::RealBalance, "Real balance"),
        ];
        if widgets::segmented(ui, &mut self.opponent, &choices) {
            self.round = None;
        }
        widgets::note(
            ui,
            match self.opponent {
                Opponent::Hidden => "The odd ball is hidden at random.",
                Opponent::Adversary => "Each outcome is the worst that is still possible.",
                Opponent::RealBalance => {
                    "Weigh real balls as shown, and enter how the balance falls."
                }
            },
        );
    }

    pub fn show(&mut self, ui: &mut Ui, modes: impl FnOnce(&mut Ui)) {
        let Some((question, labels)) =
            self.posed.as_ref().filter(|(question, _)| question.problem.balls() <= MOST_BALLS)
        else {
            let limit = format!("Try it takes up to {} balls.", grouped(MOST_BALLS));
            return frame::without_picture(
                ui,
                &Summary::new("Too many balls to handle", ""),
                modes,
                &limit,
            );
        };
        let round = self.round.get_or_insert_with(|| Round::new(question, self.opponent));
        if round.show(ui, labels, modes) {
            self.round = None;
        }
    }
}

struct Round {
    game: Game,
    opponent: Opponent,
    playback: Playback,
    table: TableTop,
    /// The ball about to be named, and the answer given with the number of turns before it.
    suspect: Option<Ball>,
    guess: Option<(Answer, usize)>,
    list: LongList,
}

impl Round {
    fn new(question: &Question, opponent: Opponent) -> Self {
        let game = Game::new(question, &mut rand::rng());
        let table = TableTop::new(game.problem.available());
        Self {
            game,
            opponent,
            playback: Playback::default(),
            table,
            suspect: None,
            guess: None,
            list: LongList::default(),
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
    fn show(&mut self, ui: &mut Ui, labels: &Labels, modes: impl FnOnce(&mut Ui)) -> bool {
        let hint = if self.opponent == Opponent::RealBalance {
            "From the outcomes so far"
        } else {
            "Click a ball here to name it"
        };
        frame::detail(ui, "What is known", hint, |ui| self.knowledge(ui, labels));
        let (game, is_real) = (&self.game, self.opponent == Opponent::RealBalance);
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
        frame::centre(ui, &self.summary(labels), |ui| {
            modes(ui);
            again = if is_real { self.guide(ui, labels) } else { self.play(ui, labels) };
        });
        again
    }

    fn summary(&mut self, labels: &Labels) -> Summary {
        let (made, limit) = (self.made(), self.game.limit);
        let guess = self.guess.filter(|&(_, when)| when == made).map(|(guess, _)| guess);
        let given =
            if self.opponent == Opponent::RealBalance { self.game.answer(made) } else { guess };
        let (cases, used) =
            (self.game.known(made).state().cases(), counted(made as u64, "weighing"));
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
            None if self.game.answer(made).is_some() => {
                Summary::new("You can name it now", "Click the odd ball in the list on the right.")
            }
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
        let (known, last) =
            (self.game.known(made), made.checked_sub(1).map(|last| &self.game.turns[last]));
        let view = match last.filter(|_| pans == Weighing::default()) {
            Some(turn) => View {
                number: made,
                weighing: &turn.weighing,
                outcome: Some(turn.outcome),
                movable: made < self.game.limit,
                turns: &self.game.turns[..made],
            },
            None => View {
                number: made + 1,
                weighing: &pans,
                outcome: None,
                movable: made < self.game.limit,
                turns: &self.game.turns[..made],
            },
        };
        self.table.show(
            ui,
            &view,
            BallStyle {
                labels,
                suspicion: &|ball| known.suspicion(ball),
                picked: None,
                palette: palette(ui),
            },
        );
        if can_weigh && (weigh || keys::pressed(ui, Key::Enter)) {
            let outcome = if self.opponent == Opponent::Hidden {
                self.game.hidden_outcome(&pans)
            } else {
                self.game.worst_outcome(made, &pans)
            };
            self.record(pans, outcome);
        } else if let Some(weighing) =
            (hint || is_open && keys::pressed(ui, Key::H)).then(|| self.game.hint(made)).flatten()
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
        let possible = next
            .as_ref()
            .map_or([false; 3], |weighing| self.game.possible_outcomes(made, weighing));
        let outcomes = [
            (Outcome::LeftHeavier, "Left sinks"),
            (Outcome::Balanced, "Balanced"),
            (Outcome::LeftLighter, "Right sinks"),
        ];
        let [left, level, right] = outcomes.map(|(outcome, label)| {
            Button::new(label).primary().enabled(possible[outcome as usize])
        });
        let [left, level, right, undo, again] = button_row(
            ui,
            [left, level, right, Button::new("Undo").enabled(made > 0), Button::new("Start again")],
        );
        let (known, empty) = (self.game.known(made), Weighing::default());
        let view = match (&next, made.checked_sub(1).map(|last| &self.game.turns[last])) {
            (None, Some(turn)) => View {
                number: made,
                weighing: &turn.weighing,
                outcome: Some(turn.outcome),
                movable: false,
                turns: &self.game.turns[..made],
            },
            _ => View {
                number: made + 1,
                weighing: next.as_ref().unwrap_or(&empty),
                outcome: None,
                movable: false,
                turns: &self.game.turns[..made],
            },
        };
        self.table.set(view.weighing);
        self.table.show(
            ui,
            &view,
            BallStyle {
                labels,
                suspicion: &|ball| known.suspicion(ball),
                picked: None,
                palette: palette(ui),
            },
        );
        if let Some((weighing, entered)) =
            next.zip([left, level, right].iter().position(|&clicked| clicked))
        {
            self.record(weighing, outcomes[entered].0);
        }
        self.playback.undo_and_redo(ui, undo);
        again
    }

    fn knowledge(&mut self, ui: &mut Ui, labels: &Labels) {
        let (made, variant, palette) = (self.made(), self.game.problem.variant(), palette(ui));
        let start = self.game.known(0);
        let guesses: Vec<Answer> = match self.suspect {
            Some(ball) if variant.goal == Goal::Find => vec![Answer::Odd(ball, None)],
            Some(ball) => Direction::BOTH
                .into_iter()
                .filter(|&way| start.suspicion(ball).allows(way))
                .map(|way| Answer::Odd(ball, Some(way)))
                .collect(),
            None => Vec::new(),
        };
        if self.opponent != Opponent::RealBalance {
            let mut guess = guess_row(ui, &guesses, labels);
            if variant.maybe_none {
                guess = guess.or(guess_row(ui, &[Answer::AllGood], labels));
            }
            self.guess = guess.map(|guess| (guess, made)).or(self.guess);
        }
        let (known, suspect) = (self.game.known(made), self.suspect.map(u64::from));
        let style =
            BallStyle { labels, suspicion: &|ball| known.suspicion(ball), picked: None, palette };
        let name = |ball| {
            format!(
                "Ball {}: {}",
                labels.ball(ball as Ball),
                known.suspicion(ball as Ball).in_words()
            )
        };
        let clicked = self.list.show(
            ui,
            (self.game.problem.balls().into(), 32.0),
            suspect,
            name,
            |ui, ball, row| {
                let mut scene = Scene::default();
                style.draw(&mut scene, ball as Ball, vec2(20.0, 16.0), 13.0);
                scene.text(
                    vec2(44.0, 16.0),
                    Align::Left,
                    Font::regular(13.0, palette.ink),
                    known.suspicion(ball as Ball).in_words(),
                );
                paint(ui.painter(), row.rect.min, &scene);
                row_outline(ui, row, Some(ball) == suspect);
            },
        );
        self.suspect = clicked.map(|ball| ball as Ball).or(self.suspect);
    }
}

/// A button for each of `guesses`. The row keeps its place while empty, so that the list under it stays put.
fn guess_row(ui: &mut Ui, guesses: &[Answer], labels: &Labels) -> Option<Answer> {
    if guesses.is_empty() {
        button_row(ui, [Button::new("Name the odd ball").enabled(false)]);
        return None;
    }
    let width = (ui.available_width() + 8.0) / guesses.len() as f32 - 8.0;
    widgets::row(ui, |ui| {
        guesses.iter().fold(None, |chosen, &guess| {
            let clicked = Button::new(&labels.in_words(guess)).width(width).clicked(ui);
            chosen.or(clicked.then_some(guess))
        })
    })
}
