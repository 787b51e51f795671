//! What the Chain tab holds: the user's own moves, a solution, and the search for one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Saved;
use super::timeline::Timeline;
use crate::chain::{self, MAX_MOVES, Marbles, Move, Position, Progress, Solution};
use crate::document::{ChainDocument, ChainResult, Document};
use crate::gui::jobs::Job;

const QUICK_SOLVE: Duration = Duration::from_secs(1);
const MOST_REMEMBERED: usize = 50;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Solution,
    #[default]
    FreePlay,
}

/// Everything that belongs to one position that was set.
#[derive(Clone)]
struct Puzzle {
    play: Timeline,
    result: ChainResult,
    /// The moves of `result`, or just its start while it has none.
    solution: Timeline,
}

impl Puzzle {
    fn at(position: Position) -> Self {
        let empty = Timeline::single(position, Vec::new());
        Self { play: empty.clone(), result: ChainResult::Unsolved, solution: empty }
    }
}

pub struct State {
    pub mode: Mode,
    now: Puzzle,
    /// Positions that were replaced, so that a stray click on Scramble loses nothing.
    earlier: Vec<Puzzle>,
    later: Vec<Puzzle>,
    pub search: Job<Option<Solution>, Progress>,
}

impl State {
    pub fn at(position: Position) -> Self {
        Self {
            mode: Mode::FreePlay,
            now: Puzzle::at(position),
            earlier: Vec::new(),
            later: Vec::new(),
            search: Job::default(),
        }
    }

    pub fn restored(saved: &Saved) -> Option<Self> {
        let (start, moves, made) = saved.play.clone().filter(|play| play.1.len() <= MAX_MOVES)?;
        let mut state = Self::at(start.parse().ok()?);
        state.now.play = Timeline::single(state.position(), moves);
        state.now.play.jump_to(made);
        if let Some((json, step)) = &saved.solution
            && let Ok(Document::Chain(document)) = Document::from_json(json)
        {
            state.set_result(document.start, document.result.clone());
            state.now.solution.jump_to(*step);
            state.mode = saved.mode;
        }
        Some(state)
    }

    pub fn saved(&self, rest: Saved) -> Saved {
        let Puzzle { play, solution, .. } = &self.now;
        let json = Document::Chain(self.solution_document(&Marbles::default()).into()).to_json();
        let play = Some((play.start().to_string(), play.moves().to_vec(), play.playback.step()));
        Saved { play, solution: Some((json, solution.playback.step())), mode: self.mode, ..rest }
    }

    fn solution_document(&self, marbles: &Marbles) -> ChainDocument {
        ChainDocument {
            start: self.now.solution.start(),
            result: self.now.result.clone(),
            marbles: marbles.clone(),
        }
    }

    pub fn document(&self, marbles: &Marbles) -> ChainDocument {
        match self.mode {
            Mode::FreePlay if self.position() != self.now.solution.start() => ChainDocument {
                start: self.position(),
                result: ChainResult::Unsolved,
                marbles: marbles.clone(),
            },
            _ => self.solution_document(marbles),
        }
    }

    pub fn shown(&self) -> &Timeline {
        if self.mode == Mode::Solution { &self.now.solution } else { &self.now.play }
    }

    pub fn shown_mut(&mut self) -> &mut Timeline {
        if self.mode == Mode::Solution { &mut self.now.solution } else { &mut self.now.play }
    }

    /// The position in view.
    pub fn position(&self) -> Position {
        self.shown().position()
    }

    pub fn set_position(&mut self, position: Position) {
        if self.earlier.len() == MOST_REMEMBERED {
            self.earlier.remove(0);
        }
        self.earlier.push(std::mem::replace(&mut self.now, Puzzle::at(position)));
        (self.mode, self.later, self.search) = (Mode::FreePlay, Vec::new(), Job::default());
    }

    pub fn open(&mut self, document: &ChainDocument) {
        self.set_position(document.start);
        self.set_result(document.start, document.result.clone());
        self.mode = if document.solution().is_some() { Mode::Solution } else { Mode::FreePlay };
    }

    /// Free play goes on from wherever the user is, even half way through a solution.
    pub fn make(&mut self, moves: &[Move]) {
        let from =
            if self.position() == self.now.play.position() { &self.now.play } else { self.shown() };
        (self.now.play, self.mode) = (from.continued(moves), Mode::FreePlay);
        self.later.clear();
    }

    pub fn can_undo(&self) -> bool {
        self.shown().made() > 0 || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.shown().playback.is_at_end() || !self.later.is_empty()
    }

    /// Takes back a move, or with none left the setting of the position.
    pub fn undo(&mut self) {
        if let Some(step) = self.shown().playback.step().checked_sub(1) {
            self.shown_mut().playback.go_to(step);
        } else if let Some(earlier) = self.earlier.pop() {
            let replaced = self.swap_in(earlier);
            self.later.push(replaced);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.later.pop_if(|_| self.now.play.playback.is_at_end()) {
            let replaced = self.swap_in(later);
            self.earlier.push(replaced);
        } else {
            let step = self.shown().playback.step() + 1;
            self.shown_mut().playback.go_to(step);
        }
    }

    fn swap_in(&mut self, puzzle: Puzzle) -> Puzzle {
        (self.mode, self.search) = (Mode::FreePlay, Job::default());
        std::mem::replace(&mut self.now, puzzle)
    }

    pub fn switch_to(&mut self, mode: Mode) {
        if mode == Mode::Solution && self.now.solution.moves().is_empty() {
            self.solve();
        }
        self.mode = mode;
    }

    pub fn solve(&mut self) {
        let start =
            if self.mode == Mode::Solution { self.now.solution.start() } else { self.position() };
        if start != self.now.solution.start() {
            self.set_result(start, ChainResult::Unsolved);
        }
        self.mode = Mode::Solution;
        self.search = Job::start(move |control| chain::solve(start, &control.within(QUICK_SOLVE)));
    }

    fn set_result(&mut self, start: Position, result: ChainResult) {
        self.now.result = result;
        let document = ChainDocument { start, ..self.solution_document(&Marbles::default()) };
        let moves = document.solution().map_or(&[][..], Solution::moves);
        if (start, moves) != (self.now.solution.start(), self.now.solution.moves()) {
            self.now.solution = Timeline::grouped(start, moves.to_vec());
        }
    }

    pub fn follow_search(&mut self, ctx: &egui::Context) {
        let so_far = self.search.progress().and_then(|progress| progress.best);
        if let Some(found) = self.search.finished(ctx).unwrap_or(so_far) {
            self.set_result(found.start(), ChainResult::Solved(found));
        }
    }
}
