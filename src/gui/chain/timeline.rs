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

const SECONDS_A_MOVE: f64 = 0.3;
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
}

impl Timeline {
    /// A timeline in which next and back take one move.
    pub fn move_by_move(start: Position, moves: Vec<Move>) -> Self {
        let mut position = start;
        let later = moves.iter().map(|&step| {
            position = position.after_move(step);
            position
        });
        Self {
            positions: History::through(start, later),
            groups: MoveGroup::all_in(&moves),
            moves,
            drawn: 0.0,
        }
    }

    /// A timeline in which next and back take a group of equal moves.
    pub fn group_by_group(start: Position, moves: Vec<Move>) -> Self {
        let mut timeline = Self::move_by_move(start, moves);
        let ends = timeline.groups.iter().map(|group| group.end() as u64);
        timeline.positions.cursor = Playback::halting_at(ends.collect());
        timeline
    }

    pub fn start(&self) -> Position {
        self.positions.states()[0]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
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

        let mut next = Self::move_by_move(start, moves);
        next.positions.cursor.go_to_end();
        next.drawn = (self.drawn.min(made as f64) - forgotten as f64).max(0.0);
        next
    }

    /// Shows the playback bar. Its `sentence` is given the position and the next moves from it.
    pub fn show_bar(
        &mut self,
        place: BarPlace,
        sentence: impl FnOnce(Position, Option<MoveGroup>) -> String,
    ) {
        self.positions.show_bar(place, |positions, made| {
            sentence(positions[made], rest_of_group(&self.groups, made))
        });
    }

    /// Lets the picture move on toward the cursor. The farther behind it is, the faster it goes.
    pub fn animate(&mut self, ui: &Ui) {
        let target = self.made() as f64;
        let distance = (target - self.drawn).abs();
        let seconds = ui.input(|input| input.stable_dt).min(LONGEST_FRAME_SECONDS);
        let stride = f64::from(seconds) * speed(ui) / SECONDS_A_MOVE * distance.max(1.0);
        if distance <= stride || distance > LONGEST_CHASE {
            self.drawn = target;
        } else {
            self.drawn += stride.copysign(target - self.drawn);
            ui.ctx().request_repaint();
        }
    }

    /// The puzzle as it looks on this frame. It shows the next moves only while it is at rest.
    pub fn model<'a>(&self, ui: &Ui, marbles: &'a Marbles) -> Model<'a> {
        let whole_moves = self.drawn as usize;
        let mut model = Model::of(self.positions.states()[whole_moves], marbles, palette(ui));
        let fraction = self.drawn.fract() as f32;
        if fraction > 0.0 {
            let step = self.moves[whole_moves];
            model.pose.motion = Some(Motion {
                step,
                done: sin_in_out(fraction),
            });
        } else if whole_moves == self.made() {
            model.next = rest_of_group(&self.groups, whole_moves);
        }
        model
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
