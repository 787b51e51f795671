//! A start, a list of moves and a cursor. The picture chases the cursor and never changes it.

use egui::Ui;

use crate::chain::geometry::Motion;
use crate::chain::{MAX_MOVES, Marbles, Move, MoveGroup, Position};
use crate::gui::playback::Playback;
use crate::gui::theme::palette;
use crate::scene::chain::Model;
use crate::words::counted;

const SECONDS_A_MOVE: f64 = 0.3;
/// Farther than this from the cursor, the picture jumps.
const LONGEST_CHASE: f64 = 9.0;

#[derive(Debug, Clone)]
pub struct Timeline {
    /// The position after each number of moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    pub groups: Vec<MoveGroup>,
    pub playback: Playback,
    /// How many moves the picture has made.
    drawn: f64,
}

impl Timeline {
    /// A list in which next and back take one move.
    pub fn single(start: Position, moves: Vec<Move>) -> Self {
        let later = moves.iter().scan(start, |now, &step| {
            *now = now.after(&[step]);
            Some(*now)
        });
        let (positions, playback) = (
            std::iter::once(start).chain(later).collect(),
            Playback::over(moves.len() as u64),
        );
        Self {
            positions,
            groups: MoveGroup::all_in(&moves),
            moves,
            playback,
            drawn: 0.0,
        }
    }

    /// A list in which next and back take a group of equal moves.
    pub fn grouped(start: Position, moves: Vec<Move>) -> Self {
        let single = Self::single(start, moves);
        Self {
            playback: Playback::halting_at(
                single
                    .groups
                    .iter()
                    .map(|group| group.end() as u64)
                    .collect(),
            ),
            ..single
        }
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn made(&self) -> usize {
        self.playback.step() as usize
    }

    pub fn position(&self) -> Position {
        self.positions[self.made()]
    }

    /// The moves after which the list is at `position`, if it ever is.
    pub fn moves_to(&self, position: Position) -> Option<usize> {
        self.positions.iter().position(|&own| own == position)
    }

    /// Moves the cursor and the picture together.
    pub fn jump_to(&mut self, made: u64) {
        self.playback.go_to(made);
        self.drawn = self.made() as f64;
    }

    /// The moves made so far and then `more`. The oldest give way at the limit.
    pub fn continued(&self, more: &[Move]) -> Self {
        let forgotten = (self.made() + more.len())
            .saturating_sub(MAX_MOVES)
            .min(self.made());
        let mut next = Self::single(
            self.positions[forgotten],
            [&self.moves[forgotten..self.made()], more].concat(),
        );
        next.playback.go_to(u64::MAX);
        next.drawn = (self.drawn.min(self.made() as f64) - forgotten as f64).max(0.0);
        next
    }

    /// What is left of the group that the cursor is in, after `made` moves.
    fn group_after(groups: &[MoveGroup], made: usize) -> Option<MoveGroup> {
        let group = groups.get(groups.partition_point(|group| group.end() <= made))?;
        Some(MoveGroup {
            count: group.end() - made,
            first: made,
            ..*group
        })
    }

    pub fn playback_bar(&mut self, ui: &mut Ui, hint: Option<(Move, usize)>, may_change: bool) {
        let (groups, positions) = (&self.groups, &self.positions);
        self.playback
            .show(ui, |made| match Self::group_after(groups, made as usize) {
                _ if let Some((step, left)) = hint => format!(
                    "Hint: {}. It starts a solution of {}.",
                    MoveGroup::single(step).in_words().to_lowercase(),
                    counted(left as u64, "move")
                ),
                _ if may_change => {
                    "Still searching, so the moves may change. To begin now, press Stop.".to_owned()
                }
                Some(next) => {
                    format!(
                        "Next: {}. Press → when you have done it.",
                        next.in_words().to_lowercase()
                    )
                }
                None if positions[made as usize].is_solved() => {
                    "Solved: each colour is in one run.".to_owned()
                }
                None => "Slide with A, D, Q and E, and twist with W and S.".to_owned(),
            });
    }

    /// The model as it looks on this frame.
    pub fn model<'a>(&mut self, ui: &Ui, marbles: &'a Marbles, letters: bool) -> Model<'a> {
        let behind = self.made() as f64 - self.drawn;
        let stride = f64::from(ui.input(|input| input.stable_dt).min(0.1)) * Playback::speed(ui)
            / SECONDS_A_MOVE
            * behind.abs().max(1.0);
        if behind.abs() <= stride || behind.abs() > LONGEST_CHASE {
            self.drawn = self.made() as f64;
        } else {
            self.drawn += stride.copysign(behind);
            ui.ctx().request_repaint();
        }
        let (index, part) = (self.drawn as usize, self.drawn.fract() as f32);
        let motion = self
            .moves
            .get(index)
            .filter(|_| part > 0.0)
            .map(|&step| Motion {
                step,
                done: egui::emath::easing::sin_in_out(part),
            });
        let next = if self.drawn == self.made() as f64 {
            Self::group_after(&self.groups, index)
        } else {
            None
        };
        Model {
            motion,
            next,
            letters,
            ..Model::of(self.positions[index], marbles, palette(ui))
        }
    }
}
