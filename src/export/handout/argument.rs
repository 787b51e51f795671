//! An argument on paper, told step by step.

use super::printed::Printed;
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
        sheets.add(Printed::picture(picture, step.description()))?;
    }
    Ok(())
}
