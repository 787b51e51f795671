//! What the Chain tab holds: the puzzle in view, those before and after it, and the search.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Saved;
use super::puzzle::Puzzle;
use super::timeline::Timeline;
use crate::chain::solver::{self, Method, TableCache, TableError};
use crate::chain::{MAX_MOVES, Marbles, Move, Position, Progress, Solution};
use crate::document::{ChainDocument, ChainResult, Document};
use crate::gui::jobs::Job;

const MOST_REMEMBERED: usize = 50;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Solution,
    #[default]
    FreePlay,
}

pub struct State {
    pub mode: Mode,
    now: Puzzle,
    /// Positions that were replaced, so that a stray click on Scramble loses nothing.
    earlier: Vec<Puzzle>,
    later: Vec<Puzzle>,
    pub search: Job<(Option<Solution>, Option<TableError>), Progress>,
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
        let (start, moves, made) = saved
            .play
            .clone()
            .filter(|play| play.1.len() <= MAX_MOVES)?;
        let mut state = Self::at(start.parse().ok()?);
        state.now.play = Timeline::single(state.position(), moves);
        state.now.play.jump_to(made);
        if let Some((json, step)) = &saved.solution
            && let Ok(Document::Chain(document)) = Document::from_json(json)
        {
            state
                .now
                .set_result(document.start, document.result.clone());
            state.now.solution.jump_to(*step);
            state.now.marbles = saved.document_marbles.clone();
            state.now.shorter =
                saved
                    .shorter
                    .clone()
                    .zip(document.solution())
                    .and_then(|(moves, longer)| {
                        Solution::replayed(document.start, moves, longer.lower_bound()).ok()
                    });
            state.mode = saved.mode;
        }
        Some(state)
    }

    pub fn saved(&self, rest: Saved) -> Saved {
        let Puzzle { play, solution, .. } = &self.now;
        let json = Document::Chain(self.solution_document(&Marbles::default()).into()).to_json();
        let play = Some((
            play.start().to_string(),
            play.moves().to_vec(),
            play.playback.step(),
        ));
        Saved {
            play,
            solution: Some((json, solution.playback.step())),
            shorter: self.shorter().map(|shorter| shorter.moves().to_vec()),
            document_marbles: self.now.marbles.clone(),
            mode: self.mode,
            ..rest
        }
    }

    fn solution_document(&self, marbles: &Marbles) -> ChainDocument {
        ChainDocument {
            start: self.now.solution.start(),
            result: self.now.result.clone(),
            marbles: marbles.clone(),
        }
    }

    /// The colours to show, given the user's `own`.
    pub fn marbles<'a>(&'a self, own: &'a Marbles) -> &'a Marbles {
        self.now.marbles.as_ref().unwrap_or(own)
    }

    pub fn document(&self, own: &Marbles) -> ChainDocument {
        let marbles = self.marbles(own);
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
        if self.mode == Mode::Solution {
            &self.now.solution
        } else {
            &self.now.play
        }
    }

    pub fn shown_mut(&mut self) -> &mut Timeline {
        if self.mode == Mode::Solution {
            &mut self.now.solution
        } else {
            &mut self.now.play
        }
    }

    /// The position in view.
    pub fn position(&self) -> Position {
        self.shown().position()
    }

    fn place(&self) -> (Mode, usize) {
        (self.mode, self.shown().made())
    }

    /// Lets Undo bring back the puzzle as it is now.
    fn remember(&mut self) {
        if self.earlier.len() == MOST_REMEMBERED {
            self.earlier.remove(0);
        }
        self.earlier.push(Puzzle {
            left_at: self.place(),
            ..self.now.clone()
        });
        self.later.clear();
    }

    pub fn set_position(&mut self, position: Position) {
        self.remember();
        self.swap_in(Puzzle::at(position));
    }

    pub fn open(&mut self, document: &ChainDocument, own: &Marbles) {
        self.set_position(document.start);
        self.now.marbles = Some(document.marbles.clone())
            .filter(|marbles| marbles != own && *marbles != Marbles::default());
        self.now.set_result(document.start, document.result.clone());
        self.mode = if document.solution().is_some() {
            Mode::Solution
        } else {
            Mode::FreePlay
        };
    }

    /// Free play goes on from wherever the user is, even half way through a solution.
    pub fn make(&mut self, moves: &[Move]) {
        let from = if self.position() == self.now.play.position() {
            &self.now.play
        } else {
            self.shown()
        };
        (self.now.play, self.mode) = (from.continued(moves), Mode::FreePlay);
        self.later.clear();
    }

    /// Switches to `mode` with the puzzle as it stands. Fails if no solution leads through here.
    pub fn switch_to(&mut self, mode: Mode) -> bool {
        let (position, has_route) = (
            self.position(),
            self.solution().is_some() || self.search.is_running(),
        );
        match (
            mode,
            self.now.solution.moves_to(position).filter(|_| has_route),
        ) {
            (Mode::Solution, None) => return false,
            (Mode::Solution, Some(made)) => self.now.solution.jump_to(made as u64),
            (Mode::FreePlay, _) if position != self.now.play.position() => self.make(&[]),
            (Mode::FreePlay, _) => {}
        }
        self.mode = mode;
        true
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
        let is_due = self.place() == self.now.left_at || self.shown().playback.is_at_end();
        if let Some(later) = self.later.pop_if(|_| is_due) {
            let replaced = self.swap_in(later);
            self.earlier.push(replaced);
        } else {
            let step = self.shown().playback.step() + 1;
            self.shown_mut().playback.go_to(step);
        }
    }

    fn swap_in(&mut self, puzzle: Puzzle) -> Puzzle {
        self.now.left_at = self.place();
        (self.mode, self.search) = (puzzle.left_at.0, Job::default());
        std::mem::replace(&mut self.now, puzzle)
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.now.result.solution()
    }

    /// The length of the best solution, unless it has been proven shortest in this run.
    pub fn unproven_length(&self) -> Option<usize> {
        let length = self.now.best()?.moves().len();
        (self.mode == Mode::Solution && self.now.proven_bound() < length).then_some(length)
    }

    pub fn solve(&mut self, method: Method, time: Duration) {
        let start = if self.mode == Mode::Solution {
            self.now.solution.start()
        } else {
            self.position()
        };
        // The baseline is there to be seen, and would never beat a solution in hand.
        if start != self.now.solution.start() || method == Method::Groups {
            if self.solution().is_some() {
                self.remember();
            }
            self.now.set_result(start, ChainResult::Unsolved);
        }
        self.mode = Mode::Solution;
        self.search = Job::start(move |control| (method.solve(start, &control.within(time)), None));
    }

    pub fn prove(&mut self, cache: TableCache) {
        let start = self.now.solution.start();
        let known = self
            .now
            .best()
            .and_then(|best| best.with_bound(self.now.proven_bound()));
        self.search =
            Job::start(move |control| solver::prove(start, known.as_ref(), &cache, control));
    }

    pub fn shorter(&self) -> Option<&Solution> {
        self.now.shorter.as_ref()
    }

    pub fn use_shorter(&mut self) {
        self.now.use_shorter();
    }

    /// Whether a shorter solution would replace the moves in view, rather than be offered.
    pub fn moves_may_change(&self) -> bool {
        self.mode == Mode::Solution && self.search.is_running() && self.now.solution.made() == 0
    }

    /// Takes in what the search has found so far. Returns any trouble with the big table.
    pub fn follow_search(&mut self, ctx: &egui::Context) -> Option<TableError> {
        let so_far = self.search.progress().and_then(|progress| progress.best);
        let (finished, trouble) = self.search.finished(ctx).unzip();
        match (finished.clone().unwrap_or(so_far), finished) {
            (Some(found), _) => self.now.take_in(found),
            (None, Some(_)) if self.solution().is_none() => self.now.result = ChainResult::Unknown,
            (None, _) => {}
        }
        trouble.flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::parse_moves;

    #[test]
    fn a_new_find_neither_derails_the_user_nor_loses_a_bound() {
        let start: Position = "SQccVVHHOOjSAALj".parse().unwrap();
        let found =
            |moves, bound| Solution::replayed(start, parse_moves(moves).unwrap(), bound).unwrap();
        let mut state = State::at(start);
        state.mode = Mode::Solution;
        state.now.take_in(found("F U3' T' F2", 4));
        state.now.take_in(found("F U3' T' F3", 2));
        assert_eq!(state.solution(), Some(&found("F U3' T' F2", 4)));
        state.shown_mut().jump_to(1);
        state.now.take_in(found("F U3' T'", 5));
        assert_eq!(
            (state.solution(), state.shown().made()),
            (Some(&found("F U3' T' F2", 5)), 1)
        );
        let mut reopened = State::restored(&state.saved(Saved::default())).unwrap();
        reopened.use_shorter();
        assert_eq!(
            reopened.now.result,
            ChainResult::Recorded(found("F U3' T'", 5))
        );
        state.use_shorter();
        assert_eq!(state.now.result, ChainResult::Solved(found("F U3' T'", 5)));
    }

    #[test]
    fn undo_brings_back_a_solution_that_solve_replaced() {
        let start: Position = "SQccVVHHOOjSAALj".parse().unwrap();
        let proven = Solution::replayed(start, parse_moves("F U3' T'").unwrap(), 5).unwrap();
        let mut state = State::at(start);
        state.now.take_in(proven.clone());
        state.solve(Method::Groups, Duration::ZERO);
        state.undo();
        assert_eq!(state.solution(), Some(&proven));
        // With a step of the solution left to redo, that comes before the replaced puzzle.
        state.mode = Mode::Solution;
        state.redo();
        assert_eq!((state.solution(), state.shown().made()), (Some(&proven), 1));
    }
}
