//! The Chain Puzzle as a picture.

use super::{PALETTE, Picture, WIDTH, step_of, turns_in_view};
use crate::chain::geometry::Pose;
use crate::chain::{Marbles, MoveGroup, Position};
use crate::document::{ChainDocument, ChainEntry, ChainGame, View};
use crate::scene::chain::{Board, Camera, Guide, Model, Snapshot};
use crate::scene::{Palette, Vec2, vec2};
use crate::wording::chain::solution::TITLE;

const SIZE: Vec2 = vec2(WIDTH, 480.0);

/// The puzzle at `position`, with the marks that point out its `next` step.
pub fn model_before<'a>(
    next: Option<MoveGroup>,
    position: Position,
    marbles: &'a Marbles,
    palette: &'a Palette,
) -> Model<'a> {
    Model {
        guide: next.map(|step| Guide::new(step, position.shape(), Camera::GRIP)),
        ..Model::of(position, marbles, palette)
    }
}

impl Picture {
    /// A magnified puzzle would run off the picture, so the `camera` gives only the side.
    pub fn of_chain(snapshot: Snapshot, camera: Camera) -> Self {
        let camera = Camera {
            zoom: camera.zoom.min(1.0),
            ..camera
        };
        let model = snapshot.model(PALETTE);
        let key = model.guide.map(|guide| format!("{}.", guide.instruction()));
        let picture = Self::new("puzzle", TITLE, move |palette| {
            let mut board = Board::new(&snapshot.model(palette), SIZE, camera, 0.0);
            board.solid.append(board.maps.scene);
            board.solid
        });
        picture.with_key(key.unwrap_or_default())
    }
}

fn from_the_grip(model: &Model) -> Picture {
    Picture::of_chain(Snapshot::of(model), Camera::GRIP)
}

pub(super) fn of_solution(answer: &ChainDocument, view: &View) -> Picture {
    let moves = answer.result.moves();
    let made = step_of(view).min(moves.len());
    let next = answer.steps().into_iter().find(|step| step.first == made);
    from_the_grip(&model_before(
        next,
        answer.start.after(&moves[..made]),
        &answer.marbles,
        PALETTE,
    ))
}

pub(super) fn of_game(game: &ChainGame, view: &View) -> Picture {
    let made = turns_in_view(view, game.moves.len());
    from_the_grip(&Model::of(
        game.start.after(&game.moves[..made]),
        &game.marbles,
        PALETTE,
    ))
}

pub(super) fn of_entry(entry: &ChainEntry) -> Picture {
    from_the_grip(&Model::of_slots(
        Pose::at_rest(entry.shape),
        entry.slots,
        &entry.marbles,
        PALETTE,
    ))
}
