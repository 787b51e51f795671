//! A tab that is made of modes. It lays out the window for the mode in view.

mod challenge;
mod classroom;
mod screen;

use std::collections::HashSet;
use std::path::Path;

pub use classroom::ClassGame;

use challenge::Standing;
use classroom::Classroom;
use egui::Ui;
use itertools::Itertools;
use screen::Screen;

use super::course::{CourseList, Request, TabMode, Teaching, Ticks};
use super::files::Files;
use super::frame::{self, Folding};
use super::keys;
use super::mode::{Context, Role, Shared};
use super::refusal::NothingToWrite;
use super::settings::Settings;
use super::tab::{Services, Tab};
use crate::course::Rung;
use crate::document::Document;
use crate::export::Picture;

/// Where the settings keep the id of the mode in view.
pub const MODE_KEY: &str = "mode";

/// Makes a game for a lesson. It takes only its looks from the tab's state.
type NewClassGame<S> = Box<dyn Fn(&S) -> ClassGame<S>>;

pub struct ModalTab<S: Shared> {
    shared: S,
    modes: Vec<TabMode<S>>,
    /// The index of the mode in view.
    current: usize,
    folding: Folding,
    rungs: Vec<&'static Rung>,
    ticks: Ticks,
    standing: Standing,
    /// The challenge that was last posed, and the modes that have yet to take it up.
    posed: Option<(usize, HashSet<usize>)>,
    /// The lessons, while they have the full screen.
    classroom: Option<Classroom<S>>,
    class_game: NewClassGame<S>,
}

impl<S: Shared> ModalTab<S> {
    /// Detours must come last in `modes`. Starts in the mode that `settings` name, or else in the first.
    pub fn new(
        shared: S,
        modes: Vec<TabMode<S>>,
        class_game: impl Fn(&S) -> ClassGame<S> + 'static,
        settings: &Settings,
    ) -> Self {
        let mut tab = Self {
            rungs: shared.rungs(),
            ticks: Ticks::new(settings),
            standing: Standing::default(),
            posed: None,
            classroom: None,
            class_game: Box::new(class_game),
            shared,
            modes,
            current: 0,
            folding: Folding::default(),
        };
        if let Some(id) = settings.get::<String>(MODE_KEY) {
            tab.go_to(&id);
        }
        tab
    }

    fn go_to(&mut self, id: &str) {
        if let Some(index) = self.modes.iter().position(|mode| mode.names().id == id) {
            self.current = index;
        }
    }

    fn follow_switch(&mut self, chosen: usize) {
        self.modes[self.current].leave(&mut self.shared);
        self.modes[chosen].enter(&mut self.shared);
        self.current = chosen;
        self.take_up_posed_challenge();
    }

    /// A challenge may be clicked in one mode and played in another, which must start on it too.
    fn take_up_posed_challenge(&mut self) {
        if let Some((challenge, waiting)) = &mut self.posed
            && waiting.remove(&self.current)
            && self.shared.challenge() == Some(*challenge)
        {
            self.modes[self.current].take_up_challenge(&mut self.shared);
        }
    }

    /// Leaves a mode that would give a challenge's answer away, or has nothing to do with it.
    fn go_to_the_game(&mut self) {
        let game = self.modes.iter().position(|mode| mode.names().is_the_game);
        let in_view = &mut self.modes[self.current];
        if let Some(game) = game.filter(|_| in_view.names().role != Role::Practice) {
            in_view.leave(&mut self.shared);
            self.current = game;
        }
    }

    fn pose(&mut self, challenge: usize, files: &mut Files) {
        self.go_to_the_game();
        if let Some(way_back) = self.shared.way_back_from_posing() {
            files.notice.tell(way_back);
        }
        self.shared.pose_challenge(challenge);
        self.modes[self.current].take_up_challenge(&mut self.shared);
        let others = (0..self.modes.len()).filter(|&mode| mode != self.current);
        self.posed = Some((challenge, others.collect()));
        self.standing = Standing::default();
    }

    fn obey(&mut self, ui: &Ui, request: Request, services: &mut Services) {
        let files = &mut services.files;
        match request {
            Request::Pose(challenge) => self.pose(challenge, files),
            Request::Teach => {
                let in_view = self.modes[self.current].challenge(&self.shared);
                let first = in_view.or(self.shared.challenge()).unwrap_or(0);
                let teaching = Teaching::starting_at(first, self.shared.lessons());
                self.classroom = Some(Classroom::new(teaching));
                files.notice.dismiss();
                services.presentation.start(ui);
            }
            Request::Print => {
                let in_view = self
                    .shared
                    .printable()
                    .filter(|_| self.shared.challenge().is_none());
                if let Some(syllabus) = self.shared.syllabus() {
                    files.ask_to_print_course(syllabus, in_view);
                }
            }
        }
    }

    fn tick_any_win(&mut self) {
        let mode = &self.modes[self.current];
        let won = self.standing.won(mode, &self.shared);
        let is_busy = mode.is_busy(&self.shared);
        self.ticks.watch(
            self.current,
            won.map(|challenge| self.rungs[challenge]),
            is_busy,
        );
    }
}

impl<S: Shared> Tab for ModalTab<S> {
    fn poll(&mut self, ui: &Ui, files: &mut Files) {
        self.shared.poll(ui, files);
        for mode in &mut self.modes {
            mode.poll(ui, files);
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        self.shared.be_seen();
        self.classroom.take_if(|_| !services.presentation.is_on());
        if let Some(classroom) = &mut self.classroom {
            let new_game = || (self.class_game)(&self.shared);
            return classroom.show(ui, services, (&self.rungs, &mut self.ticks), new_game);
        }

        let listed = || {
            self.modes
                .iter()
                .filter(|mode| mode.names().detour_from.is_none())
        };
        let names: Vec<&str> = listed().map(|mode| mode.names().label).collect();
        let in_view = self.modes[self.current].names();
        let marked_id = in_view.detour_from.unwrap_or(in_view.id);
        let marked = listed()
            .position(|mode| mode.names().id == marked_id)
            .unwrap_or(0);
        let mut switch = frame::ModeSwitch {
            names: &names,
            chosen: marked,
        };
        let mode = &mut self.modes[self.current];
        let challenge = mode.challenge(&self.shared);
        // A riddle stays answered when the user chooses an opponent who gives no tick.
        self.standing.follow(challenge.or(self.shared.challenge()));
        let course = CourseList {
            rungs: &self.rungs,
            ticks: &mut self.ticks,
            in_view: challenge,
            can_be_printed: self.shared.syllabus().is_some(),
            is_being_taught: false,
            request: None,
        };
        let mut screen = Screen {
            mode,
            standing: &mut self.standing,
            context: Context::new(
                &mut self.shared,
                &mut services.files,
                &mut services.random,
                course,
            ),
        };

        if services.presentation.is_on() {
            screen.present(ui, &mut self.folding, &mut services.presentation);
        } else {
            let mode_steps = keys::mode_steps(ui);
            screen.fill_frame(ui, &mut self.folding, &mut switch);
            switch.step(mode_steps);
        }
        let (next_mode, request) = (screen.context.next_mode, screen.context.course.request);

        self.tick_any_win();
        let shown = self.current;
        if switch.chosen != marked {
            // A failure belongs to the mode in which it came up.
            if services.files.notice.is_failure() {
                services.files.notice.dismiss();
            }
            self.follow_switch(switch.chosen);
        } else if let Some(request) = request {
            self.obey(ui, request, services);
        } else if let Some(id) = next_mode {
            self.go_to(id);
            self.take_up_posed_challenge();
        }
        if self.current != shown || request.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn document(&self) -> Result<Document, NothingToWrite> {
        self.modes[self.current].document(&self.shared)
    }

    fn pictures(&self) -> Vec<Picture> {
        let mode = &self.modes[self.current];
        match self.standing.riddle(mode, &self.shared) {
            Some(_) => Vec::new(),
            None => mode.pictures(&self.shared),
        }
    }

    fn open(&mut self, document: &Document) -> bool {
        // The mode in which the document was saved is asked first.
        let modes = self
            .modes
            .iter_mut()
            .enumerate()
            .sorted_by_key(|(_, mode)| !document.view.is_in_mode(mode.names().id));
        for (index, mode) in modes {
            if mode.open(document, &mut self.shared) {
                self.current = index;
                self.posed = None;
                return true;
            }
        }
        false
    }

    fn read_file(&mut self, path: &Path) -> bool {
        self.modes[self.current].read_file(path)
    }

    fn is_busy(&self) -> bool {
        match &self.classroom {
            Some(classroom) => classroom.is_busy(),
            None => self.modes[self.current].is_busy(&self.shared),
        }
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.set(MODE_KEY, self.modes[self.current].names().id);
        self.shared.save(&mut settings);
        self.ticks.save(&mut settings);
        for mode in &self.modes {
            mode.save(&mut settings, &self.shared);
        }
        settings
    }
}
