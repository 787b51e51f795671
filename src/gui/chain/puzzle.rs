//! One position that was set, with the user's moves from it and the best solutions known.

use serde::{Deserialize, Serialize};

use super::timeline::Timeline;
use crate::chain::stages::StageEnd;
use crate::chain::{Fewest, Marbles, Move, Position, Solution};
use crate::document::{ChainDocument, ChainGame, ChainResult, Content, Document, OwnWork, View};
use crate::wording::Summary;

/// Which of a puzzle's two lists of moves is in view.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Track {
    Solution,
    #[default]
    FreePlay,
}

impl Track {
    /// The id of the mode that shows this track.
    pub fn mode_id(self) -> &'static str {
        match self {
            Self::Solution => "Solution",
            Self::FreePlay => "FreePlay",
        }
    }
}

/// Where in a puzzle the user is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Place {
    track: Track,
    moves_made: usize,
}

#[derive(Clone)]
pub struct Puzzle {
    pub track: Track,
    /// The user's own moves, in free play.
    pub play: Timeline,
    /// Whether the user made all of those moves, and took none over from a solution.
    pub is_by_hand: bool,
    pub result: ChainResult,
    /// The moves of `result`, or just its start while it has none.
    pub solution: Timeline,
    /// Where the stages of `result` end, if it came from a document that has them.
    pub stages: Vec<StageEnd>,
    /// A solution that turned up while the user was following `result`.
    pub shorter: Option<Solution>,
    /// The colours of the document that the puzzle came from, if they are not the user's.
    pub marbles: Option<Marbles>,
    /// Where the user was when this puzzle was last replaced by another.
    pub left_at: Place,
}

impl Puzzle {
    pub fn at(position: Position) -> Self {
        let no_moves = Timeline::new(position, Vec::new());
        Self {
            track: Track::FreePlay,
            play: no_moves.clone(),
            is_by_hand: true,
            result: ChainResult::Unsolved,
            solution: no_moves,
            stages: Vec::new(),
            shorter: None,
            marbles: None,
            left_at: Place::default(),
        }
    }

    /// The timeline of the track in view.
    pub fn shown(&self) -> &Timeline {
        match self.track {
            Track::Solution => &self.solution,
            Track::FreePlay => &self.play,
        }
    }

    pub fn shown_mut(&mut self) -> &mut Timeline {
        match self.track {
            Track::Solution => &mut self.solution,
            Track::FreePlay => &mut self.play,
        }
    }

    /// The position in view.
    pub fn position(&self) -> Position {
        self.shown().position()
    }

    pub fn is_solved_by_hand(&self) -> bool {
        self.track == Track::FreePlay && self.is_by_hand && self.position().is_solved()
    }

    pub fn place(&self) -> Place {
        Place {
            track: self.track,
            moves_made: self.shown().made(),
        }
    }

    /// Makes `moves` from the position in view. Moves that follow the solution in view advance it, and
    /// any others go on in free play.
    pub fn make(&mut self, moves: &[Move]) {
        let made = self.solution.made() + moves.len();
        let follows_solution = !moves.is_empty()
            && self.solution.positions.states().get(made) == Some(&self.position().after(moves));
        if self.track == Track::Solution && follows_solution {
            return self.solution.go_to(made);
        }

        let goes_on_playing = self.position() == self.play.position();
        let so_far = if goes_on_playing {
            &self.play
        } else {
            &self.solution
        };
        self.is_by_hand = so_far.made() == 0 || (goes_on_playing && self.is_by_hand);
        self.play = so_far.continued(moves);
        self.track = Track::FreePlay;
    }

    /// A document with the solution's start and result, and the colours of `marbles`.
    pub fn solution_document(&self, marbles: Marbles) -> ChainDocument {
        ChainDocument {
            stages: self.stages.clone(),
            ..ChainDocument::new(self.solution.start(), self.result.clone(), marbles)
        }
    }

    /// The solution or, in free play, the position in view.
    pub fn summary(&self) -> Summary {
        let document = match self.track {
            Track::Solution => self.solution_document(Marbles::default()),
            Track::FreePlay => self.position_document(Marbles::default()),
        };
        document.summary()
    }

    fn position_document(&self, marbles: Marbles) -> ChainDocument {
        ChainDocument::new(self.position(), ChainResult::Unsolved, marbles)
    }

    /// The track in view, at its step.
    pub fn document(&self, marbles: Marbles) -> Document {
        let moves = self.shown().moves();
        let document = match self.track {
            Track::Solution => Document::of(self.solution_document(marbles)),
            Track::FreePlay if moves.is_empty() => Document::of(self.position_document(marbles)),
            Track::FreePlay => Document::of(OwnWork::ChainGame(ChainGame {
                start: self.play.start(),
                moves: moves.to_vec(),
                marbles,
            })),
        };
        document.seen_at(View::at_step(self.shown().made() as u64))
    }

    /// The puzzle that `document` holds, in the document's colours. `None` if it holds none.
    pub fn of(document: &Document) -> Option<Self> {
        let step = document.view.step.map(|step| step as usize);
        if let Some(OwnWork::ChainGame(game)) = document.as_own_work() {
            let mut puzzle = Self::at(game.start);
            puzzle.play = Timeline::new(game.start, game.moves.clone());
            puzzle.play.jump_to(step.unwrap_or(game.moves.len()));
            puzzle.marbles = game.marbles.if_unusual();
            return Some(puzzle);
        }

        let Content::Chain(answer) = &document.content else {
            return None;
        };
        let mut puzzle = Self::at(answer.start);
        puzzle.set_result(answer.start, answer.result.clone());
        puzzle.stages = answer.stages.clone();
        if answer.solution().is_some() {
            puzzle.track = Track::Solution;
            puzzle.solution.jump_to(step.unwrap_or(0));
        }
        puzzle.marbles = answer.marbles.if_unusual();
        Some(puzzle)
    }

    pub fn best(&self) -> Option<&Solution> {
        self.shorter.as_ref().or(self.result.solution())
    }

    /// The number of moves in the best solution, if the solution track is in view, the search was
    /// for the fewest moves, and that number has yet to be proven.
    pub fn unproven_length(&self) -> Option<usize> {
        let length = self
            .best()
            .filter(|best| best.goal() == Fewest::Moves)?
            .length();
        let is_unproven = self.result.proven_bound() < length;
        (self.track == Track::Solution && is_unproven).then_some(length)
    }

    /// Sets the result. The user keeps their place in the solution if its start and moves are
    /// unchanged.
    pub fn set_result(&mut self, start: Position, result: ChainResult) {
        if start != self.solution.start() || result.moves() != self.solution.moves() {
            self.solution = Timeline::new(start, result.moves().to_vec());
            self.stages.clear();
            self.shorter = None;
        }
        self.result = result;
    }

    /// Switches to the shorter solution that is on offer, if there is one.
    pub fn use_shorter(&mut self) {
        let Some(shorter) = self.shorter.take() else {
            return;
        };
        let start = shorter.start();
        let result = match self.result {
            // If the old bound came from a file, the shorter solution's bound did too.
            ChainResult::Recorded(_) => ChainResult::Recorded(shorter),
            _ => ChainResult::Solved(shorter),
        };
        self.set_result(start, result);
    }

    /// Merges in a solution that a search has found, keeping the shorter moves and the higher
    /// bound. If the user has begun to follow other moves, the new ones are only offered, in
    /// `shorter`. It must have the same goal as the solution that is known.
    pub fn take_in(&mut self, found: &Solution) {
        let bound = found.bound().max(self.result.proven_bound());
        let shortest = match self.best() {
            Some(known) if known.rank() <= found.rank() => known,
            _ => found,
        };
        let Some(best) = shortest.with_bound(bound) else {
            return;
        };

        if let Some(shown) = self.result.solution() {
            let has_same_moves = shown.moves() == best.moves();
            let is_being_followed = self.solution.made() > 0;
            if is_being_followed && !has_same_moves {
                self.result = shown
                    .with_bound(bound)
                    .map_or(ChainResult::Unsolved, ChainResult::Solved);
                self.shorter = Some(best);
                return;
            }
            // A file's higher bound stays on show, as the file's word, until a proof reaches it.
            if has_same_moves && shown.bound() > bound {
                return;
            }
        }
        self.set_result(best.start(), ChainResult::Solved(best));
    }
}
