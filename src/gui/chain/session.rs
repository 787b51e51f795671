//! The puzzle in view, those before and after it, and the search for its solution.

use std::time::Duration;

use super::puzzle::{Puzzle, Track};
use crate::chain::solver::{self, Method, SearchResult, TableCache};
use crate::chain::{Fewest, Move, Progress};
use crate::document::ChainResult;
use crate::gui::history::History;
use crate::gui::jobs::{Job, Runner};

const MOST_PUZZLES_UNDONE: usize = 50;

pub struct Session {
    /// Puzzles that were replaced are kept, so that a stray click on Scramble loses nothing.
    puzzles: History<Puzzle>,
    pub search: Job<SearchResult, Progress>,
    runner: Runner,
    /// How often one puzzle has given way to another.
    changes_of_puzzle: u64,
}

impl Session {
    pub fn new(puzzles: History<Puzzle>, runner: Runner) -> Self {
        Self {
            puzzles: puzzles.limited_to(MOST_PUZZLES_UNDONE),
            search: Job::default(),
            runner,
            changes_of_puzzle: 0,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.puzzles.current()
    }

    pub fn puzzle_mut(&mut self) -> &mut Puzzle {
        self.puzzles.current_mut()
    }

    pub fn puzzles(&self) -> &History<Puzzle> {
        &self.puzzles
    }

    pub fn changes_of_puzzle(&self) -> u64 {
        self.changes_of_puzzle
    }

    /// Puts `puzzle` in view. Undo brings back the previous puzzle.
    pub fn replace(&mut self, puzzle: Puzzle) {
        self.leave_puzzle();
        self.puzzles.push(puzzle);
    }

    /// Cancels the search, and records the user's place for `redo`.
    fn leave_puzzle(&mut self) {
        self.changes_of_puzzle += 1;
        self.search = Job::default();
        let puzzle = self.puzzle_mut();
        puzzle.left_at = puzzle.place();
    }

    pub fn make(&mut self, moves: &[Move]) {
        let puzzle = self.puzzle();
        let has_own_moves = puzzle.is_by_hand && !puzzle.play.moves().is_empty();
        if has_own_moves && puzzle.position() != puzzle.play.position() {
            let mut after = puzzle.clone();
            after.make(moves);
            // Leaving a solution replaces the user's own moves, so Undo must bring them back.
            if after.track == Track::FreePlay {
                return self.replace(after);
            }
        }
        self.puzzle_mut().make(moves);
        self.puzzles.forget_undone();
    }

    /// Goes to free play at the position in view.
    pub fn play_freely(&mut self) {
        let puzzle = self.puzzle_mut();
        if puzzle.position() == puzzle.play.position() {
            puzzle.track = Track::FreePlay;
        } else {
            self.make(&[]);
        }
    }

    /// Switches to the solution track, at the position in view. Returns false if there is neither a
    /// solution nor a search, or if the track doesn't pass through that position.
    pub fn join_solution(&mut self) -> bool {
        let is_searching = self.search.is_running();
        let puzzle = self.puzzle_mut();
        if puzzle.result.solution().is_none() && !is_searching {
            return false;
        }
        let Some(made) = puzzle.solution.moves_to(puzzle.position()) else {
            return false;
        };
        puzzle.solution.jump_to(made);
        puzzle.track = Track::Solution;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.puzzle().shown().positions.can_undo() || self.puzzles.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.puzzle().shown().positions.can_redo() || self.puzzles.can_redo()
    }

    /// Takes back a move. With none left, it goes back to the puzzle before.
    pub fn undo(&mut self) {
        let positions = &mut self.puzzle_mut().shown_mut().positions;
        if positions.can_undo() {
            positions.undo();
        } else if self.puzzles.can_undo() {
            self.leave_puzzle();
            self.puzzles.undo();
        }
    }

    /// Redoes a move. If there is a next puzzle, it goes on to that instead once the user is back
    /// where they left this puzzle, or has no move to redo.
    pub fn redo(&mut self) {
        let puzzle = self.puzzle();
        let is_caught_up = puzzle.place() == puzzle.left_at || !puzzle.shown().positions.can_redo();
        if is_caught_up && self.puzzles.can_redo() {
            self.leave_puzzle();
            self.puzzles.redo();
        } else {
            self.puzzle_mut().shown_mut().positions.redo();
        }
    }

    /// Starts to search: from the solution's start if that is in view, or else from the position.
    pub fn solve(&mut self, method: Method, goal: Fewest, time: Duration) {
        let goal = method.goal_given(goal);
        let puzzle = self.puzzle();
        let start = match puzzle.track {
            Track::Solution => puzzle.solution.start(),
            Track::FreePlay => puzzle.position(),
        };
        // Groups is offered as a demonstration. It would never beat a known solution, so its result
        // would not be shown unless the known one is cleared.
        let has_other_goal = puzzle.best().is_some_and(|best| best.goal() != goal);
        let starts_afresh =
            start != puzzle.solution.start() || has_other_goal || method == Method::Groups;
        if starts_afresh {
            if puzzle.result.solution().is_some() {
                // A copy, so that Undo brings back the solution.
                self.replace(puzzle.clone());
            }
            self.puzzle_mut().set_result(start, ChainResult::Unsolved);
        }
        self.puzzle_mut().track = Track::Solution;
        self.search = self.runner.start(move |control| {
            let found = method.solve_surely(goal, start, time, control);
            Ok(SearchResult::untroubled(found))
        });
    }

    /// Starts to rule out every solution with fewer moves.
    pub fn prove(&mut self, cache: TableCache) {
        let puzzle = self.puzzle();
        let start = puzzle.solution.start();
        // The proof starts only from a bound proven in this run, never from a file's.
        let known = puzzle
            .best()
            .and_then(|best| best.with_bound(puzzle.result.proven_bound()));
        self.search = self
            .runner
            .start(move |control| Ok(solver::prove(start, known.as_ref(), &cache, control)));
    }

    /// Whether a shorter solution would replace the moves in view, rather than be offered.
    pub fn moves_may_change(&self) -> bool {
        let puzzle = self.puzzle();
        self.search.is_running() && puzzle.track == Track::Solution && puzzle.solution.made() == 0
    }

    /// Takes in what the search has found so far. Returns any trouble that it had.
    pub fn follow_search(&mut self, ctx: &egui::Context) -> Option<String> {
        let Some(outcome) = self.search.finished(ctx) else {
            let best_so_far = self.search.progress()?.best?;
            self.puzzle_mut().take_in(&best_so_far);
            return None;
        };
        let SearchResult { best, trouble } = match outcome {
            Ok(result) => result,
            Err(cause) => return Some(cause.to_string()),
        };

        let puzzle = self.puzzle_mut();
        match best {
            Some(found) => puzzle.take_in(&found),
            None if puzzle.result.solution().is_none() => puzzle.result = ChainResult::Unknown,
            None => {}
        }
        trouble.map(|trouble| trouble.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Position, Solution, parse_moves};

    #[test]
    fn undo_brings_back_a_solution_that_solve_replaced() {
        let start: Position = "SQccVVHHOOjSAALj".parse().unwrap();
        let proven =
            Solution::replayed(start, parse_moves("F U3' T'").unwrap(), Fewest::Moves, 5).unwrap();
        let mut session = Session::new(History::new(Puzzle::at(start)), Runner::Repeatable);
        session.puzzle_mut().take_in(&proven);

        session.solve(Method::Groups, Fewest::Moves, Duration::ZERO);
        session.undo();
        assert_eq!(session.puzzle().result.solution(), Some(&proven));

        // A move of the solution is redone before the puzzle that replaced it.
        session.puzzle_mut().track = Track::Solution;
        session.redo();
        assert_eq!(session.puzzle().result.solution(), Some(&proven));
        assert_eq!(session.puzzle().solution.made(), 1);
    }

    #[test]
    fn undo_brings_back_own_moves_after_a_solution_was_left() {
        let start: Position = "SQccVVHHOOjSAALj".parse().unwrap();
        let moves = |text| parse_moves(text).unwrap();
        let solution = Solution::replayed(start, moves("F U3' T'"), Fewest::Moves, 5).unwrap();
        let mut session = Session::new(History::new(Puzzle::at(start)), Runner::Repeatable);
        session.make(&moves("T U"));
        session.puzzle_mut().take_in(&solution);
        session.puzzle_mut().track = Track::Solution;

        session.make(&moves("U"));
        session.undo();
        session.undo();
        assert_eq!(session.puzzle().play.moves(), moves("T U"));
    }

    #[test]
    fn a_search_whose_time_runs_out_goes_on_to_its_first_solution() {
        let puzzle = Puzzle::at(Position::scrambled(1, 24));
        let mut session = Session::new(History::new(puzzle), Runner::Threads);
        session.solve(Method::Beam, Fewest::Moves, Duration::ZERO);

        let ctx = egui::Context::default();
        while session.search.is_running() {
            session.follow_search(&ctx);
            std::thread::yield_now();
        }
        assert!(session.puzzle().result.solution().is_some());
    }
}
