//! The list that shows what is known of each ball, and in which the user picks the odd ball.

use egui::Ui;

use crate::gui::oddball::aids::Aids;
use crate::gui::theme::palette;
use crate::gui::widgets::{Button, ListRow, LongList, Rows, button_row, wide_button};
use crate::oddball::{Ball, Conclusion, Game, Goal, Labels, Problem};
use crate::scene::oddball::BallStyle;
use crate::scene::steps::{corner, text_size};
use crate::scene::{Align, Area, Font, Picture, Vec2, vec2};
use crate::wording::oddball::game::how_to_name;

const ROW_HEIGHT: f32 = 32.0;
const BALL_RADIUS: f32 = 13.0;
const BALL_CENTRE: Vec2 = vec2(20.0, ROW_HEIGHT / 2.0);
const TEXT_START: Vec2 = vec2(44.0, ROW_HEIGHT / 2.0);

#[derive(Default)]
pub struct SuspectList {
    /// The balls that were last clicked in the list, which the answer buttons offer as the odd ones.
    chosen: Vec<Ball>,
    list: LongList,
}

impl SuspectList {
    /// Shows a button for each answer that the user can give. Returns the answer that was clicked.
    pub fn guess(&self, ui: &mut Ui, problem: &Problem, labels: &Labels) -> Option<Conclusion> {
        let mut given = None;
        let answers = self.answers(problem);
        if answers.is_empty() {
            // A placeholder, so that the list below doesn't move when the answer buttons appear.
            let task = how_to_name(problem);
            wide_button(ui, Button::new(task).enabled_if(false));
        } else {
            given = answer_buttons(ui, &answers, labels);
        }
        if problem.variant().maybe_none {
            given = given.or(answer_buttons(ui, &[Conclusion::AllGood], labels));
        }
        given
    }

    /// The answers about the chosen balls that the puzzle allows at its start.
    fn answers(&self, problem: &Problem) -> Vec<Conclusion> {
        let Some(balls) = problem.as_odd_balls(&self.chosen) else {
            return Vec::new();
        };
        match problem.variant().goal {
            Goal::Find => vec![Conclusion::Odd(balls, None)],
            Goal::Name => {
                let directions = problem.suspicion(self.chosen[0]).directions().iter();
                directions
                    .map(|&direction| Conclusion::Odd(balls, Some(direction)))
                    .collect()
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Game, labels: &Labels, aids: Aids) {
        let palette = palette(ui);
        let style = BallStyle {
            labels,
            suspicion: &|ball| aids.suspicion(game, ball),
            picked: None,
            palette,
        };
        let phrase = |ball| {
            let suspicion = game.suspicion(ball);
            if !aids.shows_deductions {
                "name this one".to_owned()
            } else if game.is_suspect_only_by_a_lie(ball) {
                format!("{}, if the balance lied", suspicion.phrase())
            } else {
                suspicion.phrase().to_owned()
            }
        };
        let name = |index| {
            let ball = index as Ball;
            format!("Ball {}: {}", labels.ball(ball), phrase(ball))
        };
        let draw = |row: ListRow| {
            let ball = row.index as Ball;
            let mut picture = Picture::new(row.size);
            if self.chosen.contains(&ball) {
                picture.scene.fill(
                    Area::at_origin(row.size),
                    corner::ROW,
                    palette.soft(palette.accent),
                );
            }
            style.draw(&mut picture, ball, BALL_CENTRE, BALL_RADIUS);
            let font = Font::regular(text_size::BODY, palette.ink);
            picture.scene.fitted_text(
                TEXT_START,
                Align::Left,
                font,
                &phrase(ball),
                row.size.x - TEXT_START.x,
            );
            picture.scene
        };
        let rows = Rows {
            count: game.problem().balls().into(),
            height: ROW_HEIGHT,
            current: self.chosen.last().map(|&ball| ball.into()),
            name: &name,
            draw: &draw,
        };
        if let Some(index) = self.list.show(ui, &rows) {
            self.chosen.retain(|&ball| ball != index as Ball);
            self.chosen.push(index as Ball);
            if self.chosen.len() > game.problem().odd_balls() as usize {
                self.chosen.remove(0);
            }
        }
    }
}

fn answer_buttons(ui: &mut Ui, answers: &[Conclusion], labels: &Labels) -> Option<Conclusion> {
    let in_words = |&answer: &Conclusion| {
        let has_little_room = answers.len() > 1 && answer.odd_balls().len() > 1;
        if has_little_room {
            labels.signed(answer)
        } else {
            labels.in_words(answer)
        }
    };
    let words: Vec<String> = answers.iter().map(in_words).collect();
    let buttons = words.iter().map(|words| Button::new(words));
    button_row(ui, answers.iter().copied().zip(buttons))
}
