//! A chain solution on paper: a picture for each step.

use super::{Laid, PAPER, Sheets, WIDTH, blank_line, framed};
use crate::chain::{MoveGroup, Position};
use crate::document::ChainDocument;
use crate::scene::chain::{Camera, Model};
use crate::scene::{Align, Font, Scene, Vec2, vec2};

const RULES: &str = "Link the rings with each colour in one run of five. Hold the left half still, with its long arc flat.";
const STEP: Vec2 = vec2(WIDTH / 3.0 - 6.0, 166.0);

pub fn lay_out(document: &ChainDocument, sheets: &mut Sheets) -> Laid {
    sheets.title(&document.summary(), "The Chain Puzzle", RULES)?;
    let (mut position, moves) = (
        document.start,
        document
            .solution()
            .map_or(&[][..], |solution| solution.moves()),
    );
    let start = Model::of(position, &document.marbles, PAPER);
    sheets.paragraph(&format!("The start, {position}:"))?;
    sheets.add(start.strip(WIDTH).0)?;
    sheets.gap(8.0);
    if moves.is_empty() {
        return sheets.add(start.draw(vec2(WIDTH, 400.0), Camera::default()).0);
    }
    if sheets.blank {
        sheets.paragraph("On each line, write the move that leads to the next picture.")?;
        sheets.gap(8.0);
    }
    let steps: Vec<_> = (1..)
        .zip(MoveGroup::all_in(moves).into_iter().map(Some).chain([None]))
        .collect();
    for steps in steps.chunks(3) {
        let mut row = Scene::new(vec2(WIDTH, STEP.y + 8.0));
        for (column, &(number, group)) in steps.iter().enumerate() {
            let picture = step(document, position, number, group, sheets.blank);
            row.place(framed(picture), vec2(column as f32 * (STEP.x + 9.0), 0.0));
            position = position.after(group.map_or(&[], |group| &moves[group.first..group.end()]));
        }
        sheets.add(row)?;
    }
    Ok(())
}

/// A worksheet leaves out the move, which is to be worked out from the next picture.
fn step(
    document: &ChainDocument,
    position: Position,
    number: u32,
    group: Option<MoveGroup>,
    blank: bool,
) -> Scene {
    let model = Model {
        next: group.filter(|_| !blank),
        ..Model::of(position, &document.marbles, PAPER)
    };
    let (mut scene, font) = (Scene::new(STEP), Font::bold(12.0, PAPER.ink));
    scene.place(
        model
            .draw(
                STEP - vec2(0.0, 26.0),
                Camera {
                    zoom: 1.08,
                    ..Camera::default()
                },
            )
            .0,
        // Perspective makes the right end, which is nearer, reach further.
        vec2(-5.0, 24.0),
    );
    let caption = match group {
        None => "Solved".to_owned(),
        Some(_) if blank => {
            blank_line(&mut scene, vec2(34.0, 16.0), STEP.x - 46.0);
            format!("{number}.")
        }
        Some(group) => {
            scene.text(
                vec2(STEP.x - 10.0, 16.0),
                Align::Right,
                Font::medium(12.0, PAPER.muted),
                group.to_string(),
            );
            format!("{number}. {}", group.in_words())
        }
    };
    scene.text(
        vec2(10.0, 16.0),
        Align::Left,
        font.shrunk_to(&caption, STEP.x - 50.0),
        caption,
    );
    scene
}
