//! A chain solution on paper: a picture for each step.

use itertools::Itertools;

use super::chain_method;
use super::sheets::{Fitted, GAP, PAPER, Sheets, WIDTH, blank_line, framed};
use crate::chain::{MoveGroup, Position};
use crate::document::ChainDocument;
use crate::scene::chain::{Board, Camera, Guide, Model};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Scene, Vec2, vec2};
use crate::wording::chain::method::stage_title;
use crate::wording::chain::solution::{HOW_TO_HOLD, POSED};

const HOW_TO_READ: &str = "Slide each ringed marble to the tip of its arrow. \
    The two maps beside each picture show the flat ring from above, and the upright ring from the front.";

/// The size of the only picture when there are no moves to show.
const LONE_PICTURE: Vec2 = vec2(WIDTH, 540.0);

const COLUMNS: usize = 2;
const COLUMN_GAP: f32 = 9.0;
/// The size of one step's picture, with its caption.
const STEP: Vec2 = vec2((WIDTH + COLUMN_GAP) / COLUMNS as f32 - COLUMN_GAP, 166.0);
/// Where a step's caption starts.
const CAPTION: Vec2 = vec2(10.0, 16.0);
/// Where the line under it starts.
const LANDMARK: Vec2 = vec2(10.0, 30.0);
const CAPTION_FONT: Font = Font::bold(text_size::SMALL, PAPER.ink);
const BOARD_OFFSET: Vec2 = vec2(4.0, 34.0);
const BOARD_SIZE: Vec2 = vec2(STEP.x - 6.0, STEP.y - 38.0);

pub fn lay_out(document: &ChainDocument, sheets: &mut Sheets) -> Fitted {
    let model_of = |position: Position| Model::of(position, &document.marbles, PAPER);
    let mut position = document.start;

    let rules = format!("{POSED} {HOW_TO_HOLD}");
    sheets.title(&document.summary(), "The Chain Puzzle", &rules)?;
    sheets.code_line("The puzzle's code is", &position.to_string())?;
    let groups = document.steps();
    if groups.is_empty() {
        return sheets.add_figure(
            Board::for_paper(&model_of(position), LONE_PICTURE),
            "The puzzle",
        );
    }
    if let Some(route) = document.route() {
        return chain_method::lay_out_route(&route, &document.marbles, sheets);
    }
    sheets.paragraph(if sheets.is_worksheet() {
        "On each line, write the step that leads to the next picture."
    } else {
        HOW_TO_READ
    })?;
    sheets.gap(GAP);

    let mut row = Vec::new();
    for (number, group) in (1..).zip(groups) {
        if let Some(stage) = document.stage_starting_after(group.first) {
            if !row.is_empty() {
                side_by_side(std::mem::take(&mut row), sheets)?;
            }
            sheets.heading(stage_title(stage), STEP.y + GAP)?;
        }
        let model = model_of(position);
        row.push(if sheets.is_worksheet() {
            blank_step(&model, number)
        } else {
            worded_step(model, number, group)
        });
        position = position.after(&group.moves());
        if row.len() == COLUMNS {
            side_by_side(std::mem::take(&mut row), sheets)?;
        }
    }

    let mut last = picture_of(&model_of(position));
    last.text(CAPTION, Align::Left, CAPTION_FONT, "Solved");
    row.push(Step {
        scene: last,
        description: "The puzzle is solved.".to_owned(),
    });
    side_by_side(row, sheets)
}

/// One picture, and what is said in its place.
struct Step {
    scene: Scene,
    description: String,
}

fn picture_of(model: &Model) -> Scene {
    let mut scene = Scene::new(STEP);
    scene.place(Board::for_paper(model, BOARD_SIZE), BOARD_OFFSET);
    scene
}

fn worded_step(mut model: Model, number: u32, group: MoveGroup) -> Step {
    const ROOM_FOR_WORDS: f32 = STEP.x - 44.0;

    let guide = Guide::new(group, model.pose.shape, Camera::GRIP);
    model.guide = Some(guide);
    let mut scene = picture_of(&model);

    let notation_font = Font::medium(text_size::SMALL, PAPER.muted);
    scene.text(
        CAPTION.with_x(STEP.x - CAPTION.x),
        Align::Right,
        notation_font,
        group.to_string(),
    );
    let caption = format!("{number}. {}", guide.instruction());
    scene.fitted_text(CAPTION, Align::Left, CAPTION_FONT, &caption, ROOM_FOR_WORDS);
    if let Some(landmark) = guide.landmark() {
        let words = format!("The ringed marble ends {landmark}.");
        scene.text(
            LANDMARK,
            Align::Left,
            Font::regular(text_size::CAPTION, PAPER.muted),
            words,
        );
    }
    Step {
        scene,
        description: format!("{caption}."),
    }
}

/// A worksheet's step. The move is left blank, to be worked out from the next picture.
fn blank_step(model: &Model, number: u32) -> Step {
    const LINE_START: f32 = 34.0;
    const LINE_END: f32 = STEP.x - 12.0;

    let mut scene = picture_of(model);
    blank_line(
        &mut scene,
        CAPTION.with_x(LINE_START),
        LINE_END - LINE_START,
    );
    scene.text(CAPTION, Align::Left, CAPTION_FONT, format!("{number}."));
    Step {
        scene,
        description: format!("The puzzle before step {number}."),
    }
}

fn side_by_side(steps: Vec<Step>, sheets: &mut Sheets) -> Fitted {
    let description = steps.iter().map(|step| &step.description).join(" ");
    let mut row = Scene::new(vec2(WIDTH, STEP.y + GAP));
    for (column, step) in steps.into_iter().enumerate() {
        row.place(
            framed(step.scene),
            vec2(column as f32 * (STEP.x + COLUMN_GAP), 0.0),
        );
    }
    sheets.add_figure(row, &description)
}
