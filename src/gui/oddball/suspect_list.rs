//! What is known of each ball in a game, as the list in which the user names the odd one.

use egui::Ui;

use crate::gui::paint::paint;
use crate::gui::theme::palette;
use crate::gui::widgets::{self, Button, LongList, button_row, row_outline};
use crate::oddball::{Answer, Ball, Direction, Game, Goal, Labels};
use crate::scene::scales::BallStyle;
use crate::scene::{Align, Font, Scene, vec2};

#[derive(Default)]
pub struct SuspectList {
    /// The ball about to be named.
    suspect: Option<Ball>,
    list: LongList,
}

impl SuspectList {
    /// The buttons that name the suspect. Returns the answer that was given.
    pub fn guess(&self, ui: &mut Ui, game: &Game, labels: &Labels) -> Option<Answer> {
        let (variant, start) = (game.problem.variant(), game.known(0));
        let guesses: Vec<Answer> = match self.suspect {
            Some(ball) if variant.goal == Goal::Find => vec![Answer::Odd(ball, None)],
            Some(ball) => Direction::BOTH
                .into_iter()
                .filter(|&way| start.suspicion(ball).allows(way))
                .map(|way| Answer::Odd(ball, Some(way)))
                .collect(),
            None => Vec::new(),
        };
        let guess = guess_row(ui, &guesses, labels);
        let all_good = variant
            .maybe_none
            .then(|| guess_row(ui, &[Answer::AllGood], labels));
        guess.or(all_good.flatten())
    }

    /// Lists the balls as they stand after `made` weighings.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, made: usize, labels: &Labels) {
        let palette = palette(ui);
        let (known, suspect) = (game.known(made), self.suspect.map(u64::from));
        let style = BallStyle {
            labels,
            suspicion: &|ball| known.suspicion(ball),
            picked: None,
            palette,
        };
        let name = |ball| {
            format!(
                "Ball {}: {}",
                labels.ball(ball as Ball),
                known.suspicion(ball as Ball).in_words()
            )
        };
        let clicked = self.list.show(
            ui,
            (game.problem.balls().into(), 32.0),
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
            let clicked = Button::new(&labels.in_words(guess))
                .width(width)
                .clicked(ui);
            chosen.or(clicked.then_some(guess))
        })
    })
}
