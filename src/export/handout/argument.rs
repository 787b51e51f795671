//! An argument on paper: told step by step, set as exercises, or answered in their key.

use super::sheets::{ASIDE, Fitted, GAP, PAPER, Sheets, WIDTH, framed};
use crate::scene::{Canvas, Scene, Vec2, vec2};
use crate::why::{Argument, Step};

const PADDING: f32 = 10.0;
/// The most that a figure may take, so that two steps often share a page.
const ROOM: Vec2 = vec2(WIDTH - 2.0 * PADDING, 430.0);
/// The height of the words between a heading and its figure, at most.
const WORDS: f32 = 76.0;

fn picture_of(step: &Step) -> Scene {
    let figure = step.figure.draw(&Canvas::new(ROOM, PAPER)).scene;
    let mut padded = Scene::new(figure.size + 2.0 * PADDING);
    padded.place(figure, Vec2::splat(PADDING));
    framed(padded)
}

pub fn tell(argument: &Argument, sheets: &mut Sheets) -> Fitted {
    for (number, step) in (1..).zip(&argument.steps) {
        let picture = picture_of(step);
        sheets.heading(
            &format!("{number}. {}", step.heading),
            picture.size.y + WORDS,
        )?;
        sheets.paragraph(&step.sentence)?;
        sheets.write(&step.caption, ASIDE)?;
        sheets.gap(GAP);
        sheets.add(picture)?;
    }
    Ok(())
}

/// On a worksheet, sets the exercises with room to answer them. In a key, answers them.
pub fn exercises(argument: &Argument, sheets: &mut Sheets) -> Fitted {
    for step in &argument.steps {
        if sheets.is_worksheet() {
            ask(step, sheets)?;
        } else {
            answer(step, sheets)?;
        }
    }
    Ok(())
}

fn ask(step: &Step, sheets: &mut Sheets) -> Fitted {
    let Some(exercise) = &step.exercise else {
        return Ok(());
    };
    let form = step
        .figure
        .draw_blank(&Canvas::new(ROOM.with_x(WIDTH), PAPER));
    let lines = if form.is_some() { 1 } else { 2 };
    let form = form.unwrap_or_default();

    sheets.task(
        &exercise.question,
        form.size.y + Sheets::height_of_lines(lines),
    )?;
    sheets.add(form)?;
    sheets.writing_lines(lines)
}

/// A step with no exercise is still shown, since later answers rest on it.
fn answer(step: &Step, sheets: &mut Sheets) -> Fitted {
    let picture = picture_of(step);
    match &step.exercise {
        Some(exercise) => {
            sheets.task(&exercise.question, picture.size.y + WORDS)?;
            sheets.paragraph(&exercise.answer)?;
        }
        None => {
            sheets.heading(&step.title, picture.size.y + WORDS)?;
            sheets.paragraph(&step.sentence)?;
        }
    }
    sheets.write(&format!("{}. {}", step.heading, step.caption), ASIDE)?;
    sheets.gap(GAP);
    sheets.add(picture)
}
