//! Moving the puzzle by dragging. It follows the pointer, and snaps into place when let go.

use egui::{Pos2, Response, Ui};

use crate::chain::geometry::Motion;
use crate::chain::{Move, Ring, SLOTS, Shape};
use crate::gui::paint::to_scene;
use crate::scene::chain::{Board, Grip};

/// How fast a part that was let go snaps into place.
const SNAP_MOVES_A_SECOND: f32 = 4.0;

#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    /// How far the puzzle is from its true position. It may be negative.
    offset: Option<Motion>,
}

struct Held {
    grip: Grip,
    pointer: Pos2,
}

impl Hand {
    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// The motion to draw on this frame.
    pub fn motion(&mut self, ui: &Ui) -> Option<Motion> {
        if self.held.is_none()
            && let Some(offset) = &mut self.offset
        {
            let stride = SNAP_MOVES_A_SECOND * ui.input(|input| input.stable_dt);
            offset.done -= offset.done.clamp(-stride, stride);
            self.offset.take_if(|offset| offset.done == 0.0);
            ui.ctx().request_repaint();
        }
        self.offset
    }

    /// Follows the pointer, and returns the moves that were made when it lets go. The puzzle can be
    /// taken hold of only while it has a `resting_shape`.
    pub fn follow(
        &mut self,
        ui: &Ui,
        response: &Response,
        board: &Board,
        resting_shape: Option<Shape>,
    ) -> Option<Vec<Move>> {
        if response.drag_started()
            && let Some(shape) = resting_shape
            && let Some(pointer) = ui.input(|input| input.pointer.press_origin())
            && let Some(grip) = board.grip_at(to_scene(pointer - response.rect.min))
        {
            self.held = Some(Held { grip, pointer });
            self.offset = Some(Motion {
                step: forward_move(grip, shape),
                done: 0.0,
            });
        }

        let held = self.held.as_mut()?;
        let offset = self.offset.as_mut()?;
        ui.ctx().request_repaint();
        if let Some(pointer) = response.interact_pointer_pos() {
            let travel = board.travel(held.grip, to_scene(pointer - held.pointer));
            offset.done = (offset.done + travel).clamp(-(SLOTS as f32), SLOTS as f32);
            held.pointer = pointer;
        }
        if response.dragged() {
            return None;
        }

        self.held = None;
        let whole = offset.done.round();
        offset.done -= whole;
        let step = if whole < 0.0 {
            offset.step.inverse()
        } else {
            offset.step
        };
        (whole != 0.0).then(|| vec![step; whole.abs() as usize])
    }
}

/// The move that [`Board::travel`] counts as positive.
fn forward_move(grip: Grip, shape: Shape) -> Move {
    match grip {
        Grip::RightHalf { .. } => Move::TwistToward,
        Grip::Marble { slot, .. } => match shape.ring_of(slot) {
            Ring::Flat => Move::FrontRight,
            Ring::Upright => Move::TopRight,
        },
    }
}
