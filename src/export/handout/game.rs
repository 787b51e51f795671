//! A game on paper: how it stands, and what was done.

use super::sheets::{Fitted, GAP, PAPER, Sheets, WIDTH};
use crate::chain::Position;
use crate::chain::geometry::Pose;
use crate::document::GameDocument;
use crate::scene::chain::{Camera, Model};
use crate::scene::{Vec2, vec2};

const MODEL_SIZE: Vec2 = vec2(WIDTH, 320.0);

pub fn lay_out(game: &GameDocument, sheets: &mut Sheets) -> Fitted {
    let summary = game.summary();
    sheets.title(&summary, &summary.headline, "")?;

    if let Some(model) = model_of(game) {
        sheets.add(model.solid(MODEL_SIZE, Camera::default()).scene)?;
        sheets.add(model.strip(WIDTH).scene)?;
        sheets.gap(GAP);
    }
    for line in game.log().lines() {
        sheets.paragraph(&line)?;
    }
    Ok(())
}

fn model_of(game: &GameDocument) -> Option<Model<'_>> {
    let solved = |marbles| Model::of(Position::solved(), marbles, PAPER);
    match game {
        GameDocument::Oddball(_) | GameDocument::Eggdrop(_) | GameDocument::TypedPlan(_) => None,
        GameDocument::Chain(game) => Some(Model::of(game.end(), &game.marbles, PAPER)),
        GameDocument::Entry(entry) => Some(Model {
            pose: Pose::at_rest(entry.shape),
            slots: entry.slots,
            ..solved(&entry.marbles)
        }),
    }
}
