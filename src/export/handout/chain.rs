//! A chain solution on paper: a picture for each step.

use super::chain_method;
use super::printed::Printed;
use super::sheets::{Fitted, GAP, PAPER, Sheets, WIDTH, blank_line, framed};
use crate::chain::{MoveGroup, Position};
use crate::document::ChainDocument;
use crate::scene::chain::{Board, Camera, Guide, Model};
use crate::scene::steps::text_size;
use crate::scene::{Align, Font, Scene, Vec2, vec2};
use crate::wording::chain::method::stage_title;
use crate::wording::chain::solution::{HOW_TO_HOLD, POSED, TITLE};

const HOW_TO_READ: &str = "Slide each ringed marble to the tip of its arrow. \
    The maps show the flat ring from above, and the upright ring from the front.";
const TASK: &str = "On each line, write the step that leads to the next picture.";

/// The size of the only picture when there are no moves to show.
const LONE_PICTURE: Vec2 = vec2(WIDTH, 540.0);

const COLUMNS: usize = 2;
const BETWEEN: f32 = 5.0;
/// The size of one step's picture, with its caption. Two pages hold 22 of them.
const STEP: Vec2 = vec2((WIDTH + BETWEEN) / COLUMNS as f32 - BETWEEN, 138.0);
/// Where a step's caption starts.
const CAPTION: Vec2 = vec2(8.0, 13.0);
/// Where the line under it starts.
const LANDMARK: Vec2 = vec2(8.0, 26.0);
const CAPTION_FONT: Font = Font::bold(text_size::SMALL, PAPER.ink);
const BOARD_OFFSET: Vec2 = vec2(2.0, 22.0);
const BOARD_SIZE: Vec2 = vec2(STEP.x - 4.0, STEP.y - 24.0);

pub fn lay_out(document: &ChainDocument, sheets: &mut Sheets) -> Fitted {
    let model_of = |position: Position| Model::of(position, &document.marbles, PAPER);
    let mut position = document.start;

    sheets.title(&document.summary(), TITLE, POSED)?;
    sheets.code_line("The puzzle's code is", &position.to_string())?;
    let groups = document.steps();
    if groups.is_empty() {
        return sheets.add(Printed::picture(
            Board::for_paper(&model_of(position), LONE_PICTURE),
            model_of(position).in_words(),
        ));
    }
    if let Some(route) = document.route() {
        return chain_method::lay_out_route(&route, &document.marbles, sheets);
    }
    let how = if sheets.is_worksheet() {
        TASK
    } else {
        HOW_TO_READ
    };
    sheets.paragraph(&format!("{HOW_TO_HOLD} {how}"))?;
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

    // An answer's last picture shows nothing new, so it isn't worth a page of its own.
    if row.is_empty() && sheets.room_left() < STEP.y && !sheets.is_worksheet() {
        return Ok(());
    }
    let mut last = picture_of(&model_of(position));
    last.text(CAPTION, Align::Left, CAPTION_FONT, "Solved");
    row.push(Printed::picture(last, model_of(position).in_words()));
    side_by_side(row, sheets)
}

fn picture_of(model: &Model) -> Scene {
    let mut scene = Scene::new(STEP);
    scene.place(Board::for_paper(model, BOARD_SIZE), BOARD_OFFSET);
    Scene {
        size: STEP,
        ..framed(scene)
    }
}

fn worded_step(mut model: Model, number: u32, group: MoveGroup) -> Printed {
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
    let mut description = format!("{caption}.");
    if let Some(landmark) = guide.landmark() {
        // The maps start just under the caption, so this line must stop short of them.
        const ROOM: f32 = 0.66 * STEP.x;

        let font = Font::regular(text_size::CAPTION, PAPER.muted);
        scene.fitted_text(
            LANDMARK,
            Align::Left,
            font,
            &format!("Stop {landmark}."),
            ROOM,
        );
        description += &format!(" The ringed marble ends {landmark}.");
    }
    Printed::picture(scene, description)
}

/// A worksheet's step. The move is left blank, to be worked out from the next picture.
fn blank_step(model: &Model, number: u32) -> Printed {
    const LINE_START: f32 = 34.0;
    const LINE_END: f32 = STEP.x - 12.0;

    let mut scene = picture_of(model);
    blank_line(
        &mut scene,
        CAPTION.with_x(LINE_START),
        LINE_END - LINE_START,
    );
    scene.text(CAPTION, Align::Left, CAPTION_FONT, format!("{number}."));
    Printed::picture(scene, format!("Before step {number}. {}", model.in_words()))
}

fn side_by_side(steps: Vec<Printed>, sheets: &mut Sheets) -> Fitted {
    let mut row = Printed::default();
    for (column, step) in steps.into_iter().enumerate() {
        row.place(step, vec2(column as f32 * (STEP.x + BETWEEN), 0.0));
    }
    sheets.add(row)?;
    sheets.gap(BETWEEN);
    Ok(())
}
