//! A user's own work on paper: how it stands, and what was done.

use super::printed::Printed;
use super::sheets::{Fitted, GAP, PAPER, Sheets, WIDTH};
use crate::chain::geometry::Pose;
use crate::document::{ChainDocument, OwnWork};
use crate::scene::chain::{Board, Model};
use crate::scene::{Vec2, vec2};

/// A longer solve of the chain is listed, since its pictures would take too many pages.
const MOST_STEPS_DRAWN: usize = 100;
const MODEL_SIZE: Vec2 = vec2(WIDTH, 320.0);

pub fn lay_out(work: &OwnWork, sheets: &mut Sheets) -> Fitted {
    let is_short = |own: &ChainDocument| own.steps().len() <= MOST_STEPS_DRAWN;
    if let Some(own) = work.as_chain_solution().filter(is_short) {
        return super::chain::lay_out(&own, sheets);
    }

    let summary = work.summary();
    sheets.title(
        &summary,
        &summary.headline,
        &work.posed().unwrap_or_default(),
    )?;

    if let Some(model) = model_of(work) {
        sheets.add(Printed::picture(
            Board::for_paper(&model, MODEL_SIZE),
            model.in_words(),
        ))?;
        sheets.gap(GAP);
    }
    if let OwnWork::TypedPlan(plan) = work {
        return plan
            .lines()
            .try_for_each(|line| sheets.write_as_typed(line));
    }
    for line in work.log().lines() {
        sheets.paragraph(&line)?;
    }
    Ok(())
}

fn model_of(work: &OwnWork) -> Option<Model<'_>> {
    match work {
        OwnWork::OddballGame(_)
        | OwnWork::EggGame(_)
        | OwnWork::TypedPlan(_)
        | OwnWork::Results(_) => None,
        OwnWork::ChainGame(game) => Some(Model::of(game.end(), &game.marbles, PAPER)),
        OwnWork::ChainEntry(entry) => Some(Model::of_slots(
            Pose::at_rest(entry.shape),
            entry.slots,
            &entry.marbles,
            PAPER,
        )),
    }
}
