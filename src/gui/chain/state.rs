//! What the Chain modes share: the puzzle, how it is solved, and how it looks.

use std::time::Duration;

use egui::Ui;
use rand::rngs::StdRng;

use super::appearance::Appearance;
use super::attempts::Attempts;
use super::big_table::BigTable;
use super::board_view::{BoardView, Play};
use super::coach::Coach;
use super::hint::Hints;
use super::puzzle::{Puzzle, Track};
use super::saved;
use super::scramble::Scramble;
use super::session::Session;
use crate::chain::slip::{Inquiry, Suspect};
use crate::chain::solver::Method;
use crate::chain::{Fewest, MAX_MOVES, Marbles, Move, MoveGroup, Position, Solution};
use crate::course::chain::{CHALLENGES, starting_at};
use crate::export::Picture;
use crate::gui::environment::Environment;
use crate::gui::files::Files;
use crate::gui::frame;
use crate::gui::game::Banner;
use crate::gui::history::History;
use crate::gui::mode::Shared;
use crate::gui::settings::Settings;
use crate::scene::chain::Marks;

const MARBLES_KEY: &str = "marbles";
const SCRAMBLE_KEY: &str = "scramble";
const GOAL_KEY: &str = "fewest";
const METHOD_KEY: &str = "method";
const SECONDS_KEY: &str = "search_seconds";

const RECOVERY_SEARCH: Duration = Duration::from_secs(1);

/// The scramble that a new user sees.
pub fn example() -> Position {
    const SEED: u64 = 11;
    const MOVES: u32 = 24;

    Position::scrambled(SEED, MOVES)
}

pub struct State {
    pub session: Session,
    pub hints: Hints,
    /// It gives the hints in a challenge, which follow the method and not the solver.
    pub coach: Coach,
    pub goal: Fewest,
    pub method: Method,
    pub search_seconds: u64,
    pub table: BigTable,
    /// The user's own colours.
    pub marbles: Marbles,
    pub appearance: Appearance,
    pub board: BoardView,
    pub scramble: Scramble,
    pub attempts: Attempts,
    /// The questions that Mine looks different is to ask when it is next shown.
    pub inquiry_to_make: Option<Inquiry>,
    /// A position that the editor is to start from when it is next shown.
    pub position_to_edit: Option<Position>,
    /// Whether the puzzle is the example and the tab has yet to be shown. Until then, the example
    /// is neither solved nor saved.
    is_unseen_example: bool,
}

impl State {
    pub fn new(settings: &Settings, environment: &Environment) -> Self {
        let restored = saved::restore_all(settings);
        let first = || History::new(Puzzle::at(example()));
        Self {
            is_unseen_example: restored.is_none(),
            session: Session::new(restored.unwrap_or_else(first), environment.runner),
            hints: Hints::new(environment.runner),
            coach: Coach::default(),
            goal: settings.get(GOAL_KEY).unwrap_or(Fewest::Steps),
            method: settings.get_or_default(METHOD_KEY),
            search_seconds: settings.get(SECONDS_KEY).unwrap_or(1),
            table: BigTable::new(environment.table_cache.clone()),
            marbles: settings.get_or_default(MARBLES_KEY),
            appearance: Appearance::new(settings),
            board: BoardView::default(),
            scramble: settings.get_or_default(SCRAMBLE_KEY),
            attempts: Attempts::new(settings, environment.runner),
            inquiry_to_make: None,
            position_to_edit: None,
        }
    }

    /// The position in view.
    pub fn position(&self) -> Position {
        self.session.puzzle().position()
    }

    pub fn set_position(&mut self, position: Position) {
        self.session.replace(Puzzle::at(position));
    }

    pub fn scramble_puzzle(&mut self, random: &mut StdRng) {
        let drawn = self.scramble.draw(random);
        self.set_position(drawn.position);
        self.attempts.begin(drawn);
    }

    pub fn solve(&mut self) {
        self.session.solve(
            self.method,
            self.goal,
            Duration::from_secs(self.search_seconds),
        );
    }

    /// Goes on from where the real puzzle turned out to be. Putting the slip right is one solution,
    /// and a fresh search replaces it if it finds a shorter.
    pub fn recover(&mut self, suspect: &Suspect) {
        if suspect.slip.is_none() {
            return;
        }
        let followed = self.session.puzzle();
        let mut puzzle = Puzzle::at(suspect.position);
        puzzle.track = Track::Solution;
        puzzle.marbles = followed.marbles.clone();

        let goal = followed.best().map_or(self.goal, Solution::goal);
        let moves = suspect.putting_it_right(followed.solution.moves());
        if moves.len() <= MAX_MOVES
            && let Ok(put_right) = Solution::replayed(suspect.position, moves, goal, 0)
        {
            puzzle.take_in(&put_right);
        }
        self.session.replace(puzzle);
        self.session.solve(Method::Beam, goal, RECOVERY_SEARCH);
    }

    pub fn ask_for_hint(&mut self) {
        self.attempts.note_help();
        // Free play takes over from wherever the user is.
        if self.session.puzzle().track == Track::Solution {
            self.session.make(&[]);
        }
        let puzzle = self.session.puzzle();
        let play = &puzzle.play;
        match starting_at(play.start()) {
            Some(_) if play.position().is_solved() => {}
            Some(index) => self
                .coach
                .ask(play, || CHALLENGES[index].route_after(play.moves_made())),
            None => self
                .hints
                .ask(self.goal, puzzle.position(), puzzle.result.solution()),
        }
    }

    /// Fills the middle with the puzzle, to be moved by hand. In free play, only a `hinted` step is
    /// pointed out. The marbles of the `marks` show only once the picture has caught up. Returns
    /// whether the link of the `banner` was clicked.
    pub fn show_playable(
        &mut self,
        ui: &mut Ui,
        hinted: Option<MoveGroup>,
        marks: &Marks,
        banner: Option<Banner>,
    ) -> bool {
        self.session.puzzle_mut().shown_mut().animate(ui);
        let marbles = self.shown_marbles();
        let puzzle = self.session.puzzle();
        let still = puzzle.shown().still(ui, &marbles);
        let is_at_rest = still.model.pose.motion.is_none();
        let next = match puzzle.track {
            Track::Solution => still.step,
            Track::FreePlay => hinted.filter(|&step| is_at_rest || still.step == Some(step)),
        };

        let mut model = self.appearance.applied_to(still.model);
        model.places = marks.places;
        if still.made == puzzle.shown().made() {
            model.mark(marks);
        }
        match frame::filling_card(ui, |ui| self.board.show_to_play(ui, model, next, banner)) {
            Some(Play::FollowedTheBanner) => return true,
            Some(Play::Dragged(moves)) => self.make_seen(&moves),
            Some(Play::AskedToSeeTheStep) => {
                if let Some(step) = next.filter(|_| is_at_rest) {
                    self.session.puzzle_mut().shown_mut().demonstrate(step);
                }
            }
            None => {}
        }
        false
    }

    /// Makes `moves` that were typed or pasted, and may be anyone's solution.
    pub fn make_listed(&mut self, moves: &[Move]) {
        self.attempts.note_help();
        self.session.make(moves);
    }

    /// Shows how the solver solves the scramble that the user has solved. Undo brings theirs back.
    pub fn open_solvers_solution(&mut self) {
        if let Some(solution) = self.attempts.solvers_solution(self.session.puzzle()) {
            let mut puzzle = Puzzle::at(solution.start());
            puzzle.take_in(solution);
            puzzle.track = Track::Solution;
            self.session.replace(puzzle);
        }
    }

    /// Makes `moves` that the user has dragged, and so needs no animation of.
    pub fn make_seen(&mut self, moves: &[Move]) {
        self.session.make(moves);
        let timeline = self.session.puzzle_mut().shown_mut();
        timeline.jump_to(timeline.made());
    }

    /// The colours of the puzzle in view.
    pub fn shown_marbles(&self) -> Marbles {
        let from_document = self.session.puzzle().marbles.as_ref();
        from_document.unwrap_or(&self.marbles).clone()
    }

    pub fn open(&mut self, mut puzzle: Puzzle) {
        // The file may hold a solution of the scramble that is being timed.
        self.attempts.note_help();
        // Colours that the user has chosen are never replaced.
        if self.marbles.are_usual() {
            self.marbles = puzzle.marbles.take().unwrap_or_default();
        }
        puzzle.marbles.take_if(|marbles| *marbles == self.marbles);
        self.session.replace(puzzle);
        self.is_unseen_example = false;
    }

    pub fn is_busy(&self) -> bool {
        self.session.search.is_running()
            || self.hints.is_searching()
            || self.attempts.is_searching()
    }
}

impl Shared for State {
    fn common_picture(&self) -> Option<Picture> {
        self.board.picture()
    }

    fn be_seen(&mut self) {
        if std::mem::take(&mut self.is_unseen_example) {
            self.solve();
        }
    }

    fn poll(&mut self, ui: &Ui, files: &mut Files) {
        if let Some(trouble) = self.session.follow_search(ui.ctx()) {
            files.notice.warn(trouble);
        }
        self.hints
            .update(self.position(), ui.ctx(), &mut files.notice);
        self.attempts
            .follow(self.session.puzzle(), ui.ctx(), &mut files.notice);
        self.table.keep_track(ui, self.session.search.is_running());
    }

    fn save(&self, settings: &mut Settings) {
        settings.set(MARBLES_KEY, &self.marbles);
        settings.set(SCRAMBLE_KEY, self.scramble);
        self.attempts.save(settings);
        self.appearance.save(settings);
        settings.set(GOAL_KEY, self.goal);
        settings.set(METHOD_KEY, self.method);
        settings.set(SECONDS_KEY, self.search_seconds);
        if !self.is_unseen_example {
            saved::save_all(self.session.puzzles(), settings);
        }
    }
}
