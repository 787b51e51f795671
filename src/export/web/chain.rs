//! A chain solution as frames, one for each step and one for the solved puzzle.

use std::sync::Arc;

use super::{Drawing, Frame, Link, Opening, WIDTH, Walk};
use crate::chain::{MoveGroup, Position};
use crate::document::ChainDocument;
use crate::export::error::ExportError;
use crate::export::picture::PALETTE;
use crate::export::picture::chain::model_before;
use crate::scene::chain::{Board, Camera, Guide, Marks, Model};
use crate::scene::{Vec2, vec2};
use crate::wording::chain::method;
use crate::wording::chain::solution::{HOW_TO_HOLD, POSED};

/// The method for people takes fewer than this from any position.
const MOST_STEPS: usize = 250;
const SIZE: Vec2 = vec2(WIDTH, 270.0);

pub fn opening(document: &Arc<ChainDocument>) -> Opening {
    Opening {
        posed: format!(
            "{POSED} {HOW_TO_HOLD} This position's code is {}.",
            document.start
        ),
        summary: document.summary(),
        picture: board(document, document.start, None, Marks::default()),
    }
}

fn id(number: usize) -> String {
    format!("step-{number}")
}

pub fn walk(document: &Arc<ChainDocument>) -> Result<Option<Walk>, ExportError> {
    let steps = document.steps();
    if steps.is_empty() {
        return Ok(None);
    }
    if steps.len() > MOST_STEPS {
        return Err(ExportError::TooManySteps {
            steps: steps.len(),
            most: MOST_STEPS,
        });
    }

    let route = document.route();
    let mut frames = Vec::new();
    let mut links = Vec::new();
    let mut position = document.start;
    for (number, &step) in (1..).zip(&steps) {
        // In the method for people, each step is part of a trick.
        let trick = route.as_ref().and_then(|route| route.part_at(step.first));
        let marks = trick
            .map(|(part, made)| Marks::of(part, made))
            .unwrap_or_default();
        let purpose =
            trick.map(|(part, _)| format!("{}.", method::part_title(part, &document.marbles)));
        let mut model = Model::of(position, &document.marbles, PALETTE);
        model.mark(&marks);
        let guide = Guide::new(step, position.shape(), Camera::GRIP).about_marks_of(&model);
        let advice = guide.advice(&model);

        links.push(Link::new(
            format!("{number}. {} ({step})", step.in_words()),
            id(number),
        ));
        frames.push(Frame {
            id: id(number),
            heading: format!("Step {number} of {}: {}", steps.len(), guide.instruction()),
            caption: std::iter::once(advice).chain(purpose).collect(),
            picture: Some(board(document, position, Some(step), marks)),
            key: trick.and_then(|(part, _)| method::key_to_marks(part.stage())),
            links: vec![Link::new("Next", id(number + 1))],
            back: Some(id(number - 1)),
            ..Frame::default()
        });
        position = position.after(&step.moves());
    }
    frames.push(Frame {
        id: id(steps.len() + 1),
        heading: "The puzzle is solved".to_owned(),
        caption: vec!["The rings are linked, and each colour lies in one run.".to_owned()],
        picture: Some(board(document, position, None, Marks::default())),
        back: Some(id(steps.len())),
        ..Frame::default()
    });

    Ok(Some(Walk {
        invitations: vec![Link::new("Start solving", id(1))],
        frames,
        list: Frame::list_of_steps("steps", links),
    }))
}

fn board(
    document: &Arc<ChainDocument>,
    position: Position,
    next: Option<MoveGroup>,
    marks: Marks,
) -> Drawing {
    let document = Arc::clone(document);
    let description = Model::of(position, &document.marbles, PALETTE).in_words();
    Drawing::new(description, move || {
        let mut model = model_before(next, position, &document.marbles, PALETTE);
        model.mark(&marks);
        model.guide = model.guide.map(|guide| guide.about_marks_of(&model));
        Board::for_paper(&model, SIZE)
    })
}
