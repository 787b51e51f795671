//! The lessons while they are given. Their games are played apart from the tab's own state, so
//! that a class can't disturb the teacher's puzzle, games or ticks.

use egui::Ui;

use crate::course::Rung;
use crate::gui::course::{CourseList, TabMode, Teaching, Ticks};
use crate::gui::frame::{self, BarPlace};
use crate::gui::mode::{Context, Shared};
use crate::gui::paint::paint_figure;
use crate::gui::presentation::zoom_of_figures;
use crate::gui::tab::Services;
use crate::gui::theme::palette;
use crate::lessons::Exhibit;

/// A game and a state of its own.
pub struct ClassGame<S> {
    pub state: S,
    pub mode: TabMode<S>,
}

pub struct Classroom<S> {
    teaching: Teaching,
    /// It stays as the class left it, until the lesson of another challenge needs its own.
    game: Option<ClassGame<S>>,
}

impl<S: Shared> Classroom<S> {
    pub fn new(teaching: Teaching) -> Self {
        Self {
            teaching,
            game: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        let is_busy = |game: &ClassGame<S>| game.mode.is_busy(&game.state);
        self.game.as_ref().is_some_and(is_busy)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        (rungs, ticks): (&[&'static Rung], &mut Ticks),
        new_game: impl FnOnce() -> ClassGame<S>,
    ) {
        if let Some(game) = &mut self.game {
            game.state.poll(ui, &mut services.files);
        }
        self.teaching.show_surround(ui, &mut services.presentation);

        let slide = self.teaching.slide();
        let challenge = match &slide.exhibit {
            Exhibit::Game(challenge) => *challenge,
            Exhibit::Figure(figure) => {
                return frame::slide(ui, palette(ui).card, |ui| {
                    paint_figure(ui, &**figure, zoom_of_figures(ui), &slide.title);
                });
            }
        };

        self.game
            .take_if(|game| game.state.challenge() != Some(challenge));
        let game = self.game.get_or_insert_with(|| {
            let mut game = new_game();
            game.state.pose_challenge(challenge);
            game.mode.take_up_challenge(&mut game.state);
            game
        });
        let course = CourseList {
            rungs,
            ticks,
            in_view: Some(challenge),
            can_be_printed: false,
            is_being_taught: true,
            request: None,
        };
        let mut context = Context::new(
            &mut game.state,
            &mut services.files,
            &mut services.random,
            course,
        );
        game.mode.update(ui, &mut context);
        game.mode.playback(BarPlace(ui), &mut context);
        frame::slide(ui, palette(ui).ground, |ui| {
            game.mode.picture(ui, &mut context)
        });

        // All that a game can ask of the course here is to start its challenge again.
        if context.course.request.is_some() {
            self.game = None;
        }
    }
}
