//! A game on paper: how it stands, and what was done.

use super::sheets::{Fitted, GAP, PAPER, Sheets, WIDTH};
use crate::chain::geometry::Pose;
use crate::document::GameDocument;
use crate::scene::chain::{Board, Model};
use crate::scene::{Vec2, vec2};

const MODEL_SIZE: Vec2 = vec2(WIDTH, 320.0);

pub fn lay_out(game: &GameDocument, sheets: &mut Sheets) -> Fitted {
    let summary = game.summary();
    sheets.title(&summary, &summary.headline, "")?;

    if let Some(model) = model_of(game) {
        sheets.add(Board::for_paper(&model, MODEL_SIZE))?;
        sheets.gap(GAP);
    }
    for line in game.log().lines() {
        sheets.paragraph(&line)?;
    }
    Ok(())
}

fn model_of(game: &GameDocument) -> Option<Model<'_>> {
    match game {
        GameDocument::Oddball(_)
        | GameDocument::Eggdrop(_)
        | GameDocument::TypedPlan(_)
        | GameDocument::Results(_) => None,
        GameDocument::Chain(game) => Some(Model::of(game.end(), &game.marbles, PAPER)),
        GameDocument::Entry(entry) => Some(Model::of_slots(
            Pose::at_rest(entry.shape),
            entry.slots,
            &entry.marbles,
            PAPER,
        )),
    }
}
