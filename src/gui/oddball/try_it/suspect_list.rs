//! The list that shows what is known of each ball, and in which the user picks the odd ball.

use egui::Ui;

use crate::gui::oddball::aids::Aids;
use crate::gui::theme::palette;
use crate::gui::widgets::{Button, ListRow, LongList, Rows, button_row, wide_button};
use crate::oddball::{Ball, Conclusion, Game, Goal, Labels, Problem};
use crate::scene::oddball::BallStyle;
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Picture, Vec2, vec2};

const ROW_HEIGHT: f32 = 32.0;
const BALL_RADIUS: f32 = 13.0;
const BALL_CENTRE: Vec2 = vec2(20.0, ROW_HEIGHT / 2.0);
const TEXT_START: Vec2 = vec2(44.0, ROW_HEIGHT / 2.0);

#[derive(Default)]
pub struct SuspectList {
    /// The ball selected in the list, which the answer buttons offer as the odd ball.
    suspect: Option<Ball>,
    list: LongList,
}

impl SuspectList {
    /// Shows a button for each answer that the user can give. Returns the answer that was clicked.
    pub fn guess(&self, ui: &mut Ui, problem: &Problem, labels: &Labels) -> Option<Conclusion> {
        let mut given = None;
        let answers = self.answers(problem);
        if answers.is_empty() {
            // A placeholder, so that the list below doesn't move when the answer buttons appear.
            wide_button(ui, Button::new("Name the odd ball").enabled_if(false));
        } else {
            given = answer_buttons(ui, &answers, labels);
        }
        if problem.variant().maybe_none {
            given = given.or(answer_buttons(ui, &[Conclusion::AllGood], labels));
        }
        given
    }

    /// The answers about the suspect that the puzzle allows at its start.
    fn answers(&self, problem: &Problem) -> Vec<Conclusion> {
        let Some(ball) = self.suspect else {
            return Vec::new();
        };
        match problem.variant().goal {
            Goal::Find => vec![Conclusion::single(ball, None)],
            Goal::Name => {
                let directions = problem.suspicion(ball).directions().iter();
                directions
                    .map(|&direction| Conclusion::single(ball, Some(direction)))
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
            if aids.shows_deductions {
                game.suspicion(ball).phrase()
            } else {
                "name this one"
            }
        };
        let name = |index| {
            let ball = index as Ball;
            format!("Ball {}: {}", labels.ball(ball), phrase(ball))
        };
        let draw = |row: ListRow| {
            let ball = row.index as Ball;
            let mut picture = Picture::new(row.size);
            style.draw(&mut picture, ball, BALL_CENTRE, BALL_RADIUS);
            let font = Font::regular(text_size::BODY, palette.ink);
            picture
                .scene
                .text(TEXT_START, Align::Left, font, phrase(ball));
            picture.scene
        };
        let rows = Rows {
            count: game.problem().balls().into(),
            height: ROW_HEIGHT,
            current: self.suspect.map(u64::from),
            name: &name,
            draw: &draw,
        };
        if let Some(index) = self.list.show(ui, &rows) {
            self.suspect = Some(index as Ball);
        }
    }
}

fn answer_buttons(ui: &mut Ui, answers: &[Conclusion], labels: &Labels) -> Option<Conclusion> {
    let words: Vec<String> = answers
        .iter()
        .map(|&answer| labels.in_words(answer))
        .collect();
    let buttons = words.iter().map(|words| Button::new(words));
    button_row(ui, answers.iter().copied().zip(buttons))
}
