//! A start, a list of moves and a cursor. The animation follows the cursor and never moves it.

use egui::Ui;
use egui::emath::easing::sin_in_out;

use crate::chain::geometry::Motion;
use crate::chain::{MAX_MOVES, Marbles, Move, MoveGroup, Position};
use crate::gui::frame::BarPlace;
use crate::gui::history::History;
use crate::gui::playback::{Playback, speed};
use crate::gui::theme::palette;
use crate::scene::chain::Model;

const SECONDS_A_MOVE: f64 = 0.45;
/// A demonstration is slower than a step, and then rests for this share of its time.
const DEMONSTRATION_SECONDS_A_MOVE: f64 = 0.9;
const DEMONSTRATION_REST: f64 = 0.5;
/// With more moves than this to catch up, the picture jumps.
const LONGEST_CHASE: f64 = 9.0;
/// After a longer frame than this, the picture doesn't make up for the lost time.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

#[derive(Debug, Clone)]
pub struct Timeline {
    /// The position after each number of moves.
    pub positions: History<Position>,
    moves: Vec<Move>,
    groups: Vec<MoveGroup>,
    /// How many moves the picture has made. The fraction is a move under way.
    drawn: f64,
    demonstration: Option<Demonstration>,
}

/// A step that is being shown, after which the picture returns to the cursor.
#[derive(Debug, Clone, Copy)]
struct Demonstration {
    step: MoveGroup,
    /// Where the cursor was. The demonstration ends if it moves.
    made: usize,
    /// How much of the step's time has passed. Beyond 1, the picture rests on its result.
    elapsed: f64,
}

/// The puzzle as it looks on one frame.
pub struct Still<'a> {
    pub model: Model<'a>,
    /// The step that is under way, or else the next. `None` while the picture runs through several.
    pub step: Option<MoveGroup>,
    /// The number of moves after which the marbles were in the slots that the model has them in.
    pub made: usize,
}

impl Timeline {
    /// Its playback bar goes by steps, while Undo takes back one move.
    pub fn new(start: Position, moves: Vec<Move>) -> Self {
        let later = start.positions_along(&moves).into_iter().skip(1);
        let mut positions = History::through(start, later);
        let groups = MoveGroup::all_in(&moves);
        positions.cursor =
            Playback::halting_at(groups.iter().map(|group| group.end() as u64).collect());
        Self {
            positions,
            groups,
            moves,
            drawn: 0.0,
            demonstration: None,
        }
    }

    pub fn start(&self) -> Position {
        self.positions.states()[0]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that lead to the position in view.
    pub fn moves_made(&self) -> &[Move] {
        &self.moves[..self.made()]
    }

    pub fn groups(&self) -> &[MoveGroup] {
        &self.groups
    }

    /// How many moves have been made.
    pub fn made(&self) -> usize {
        self.positions.index()
    }

    pub fn position(&self) -> Position {
        *self.positions.current()
    }

    /// How many moves it takes to reach `position`, if the timeline ever does.
    pub fn moves_to(&self, position: Position) -> Option<usize> {
        self.positions
            .states()
            .iter()
            .position(|&own| own == position)
    }

    /// Moves the cursor, and lets the picture follow.
    pub fn go_to(&mut self, made: usize) {
        self.positions.cursor.go_to(made as u64);
    }

    /// Moves the cursor and the picture together.
    pub fn jump_to(&mut self, made: usize) {
        self.go_to(made);
        self.drawn = self.made() as f64;
    }

    /// A timeline of the moves made so far and then `more`. Past `MAX_MOVES`, the oldest are
    /// dropped.
    pub fn continued(&self, more: &[Move]) -> Self {
        let made = self.made();
        let forgotten = (made + more.len()).saturating_sub(MAX_MOVES).min(made);
        let start = self.positions.states()[forgotten];
        let moves = [&self.moves[forgotten..made], more].concat();

        let mut next = Self::new(start, moves);
        next.positions.cursor.go_to_end();
        next.drawn = (self.drawn.min(made as f64) - forgotten as f64).max(0.0);
        next
    }

    /// Shows the playback bar. Its `sentence` is given the next moves from the cursor.
    pub fn show_bar(
        &mut self,
        place: BarPlace,
        sentence: impl FnOnce(Option<MoveGroup>) -> String,
    ) {
        self.positions.cursor.show(place, |made| {
            sentence(rest_of_group(&self.groups, made as usize))
        });
    }

    /// Shows `step` being made, without making it.
    pub fn demonstrate(&mut self, step: MoveGroup) {
        self.drawn = self.made() as f64;
        self.demonstration = Some(Demonstration {
            step,
            made: self.made(),
            elapsed: 0.0,
        });
    }

    /// Lets the picture move on toward the cursor. The time that takes grows with the square root of
    /// the distance, and the picture slows down as it arrives.
    pub fn animate(&mut self, ui: &Ui) {
        let frame_seconds = ui.input(|input| input.stable_dt).min(LONGEST_FRAME_SECONDS);
        let seconds = f64::from(frame_seconds) * speed(ui);
        let made = self.made();

        if let Some(shown) = &mut self.demonstration {
            shown.elapsed +=
                seconds / DEMONSTRATION_SECONDS_A_MOVE / (shown.step.count as f64).sqrt();
            ui.ctx().request_repaint();
        }
        self.demonstration
            .take_if(|shown| shown.made != made || shown.elapsed > 1.0 + DEMONSTRATION_REST);

        let gap = made as f64 - self.drawn;
        let root_of_gap = gap.abs().sqrt() - seconds / SECONDS_A_MOVE;
        if root_of_gap <= 0.0 || gap.abs() > LONGEST_CHASE {
            self.drawn = made as f64;
        } else {
            self.drawn = made as f64 - root_of_gap.powi(2).copysign(gap);
            ui.ctx().request_repaint();
        }
    }

    pub fn still<'a>(&self, ui: &Ui, marbles: &'a Marbles) -> Still<'a> {
        let moving = |from: usize, step: MoveGroup, done: f32| {
            let mut model = Model::of(self.positions.states()[from], marbles, palette(ui));
            model.pose.motion = Some(Motion {
                step: step.step,
                done,
            });
            model
        };

        if let Some(Demonstration {
            step,
            made,
            elapsed,
        }) = self.demonstration
        {
            let done = sin_in_out(elapsed.min(1.0) as f32) * step.count as f32;
            return Still {
                model: moving(made, step, done),
                step: Some(step),
                made,
            };
        }

        let made = self.made();
        match self
            .groups
            .get(next_group_index(&self.groups, self.drawn as usize))
        {
            Some(&step) if self.drawn != made as f64 => Still {
                model: moving(step.first, step, (self.drawn - step.first as f64) as f32),
                step: (step.first..=step.end()).contains(&made).then_some(step),
                made: step.first,
            },
            _ => Still {
                model: Model::of(self.position(), marbles, palette(ui)),
                step: rest_of_group(&self.groups, made),
                made,
            },
        }
    }
}

/// What is left, after `made` moves, of the group that the next move is in.
fn rest_of_group(groups: &[MoveGroup], made: usize) -> Option<MoveGroup> {
    let group = groups.get(next_group_index(groups, made))?;
    Some(MoveGroup {
        step: group.step,
        count: group.end() - made,
        first: made,
    })
}

/// The index of the group that the move after `made` others is in. At the end, it is past the last.
pub fn next_group_index(groups: &[MoveGroup], made: usize) -> usize {
    groups.partition_point(|group| group.end() <= made)
}
