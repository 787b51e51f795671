//! An argument as frames, one for each of its steps.

use super::{Drawing, Frame, Link, WIDTH, Walk};
use crate::export::picture::PALETTE;
use crate::scene::{Canvas, Figure, Scene, vec2};
use crate::why::{Argument, Step};

const HEIGHT: f32 = 280.0;
/// The widths to try for a figure that isn't legible in that of a phone.
const WIDER: [f32; 2] = [560.0, 900.0];
/// A reader would rather have labels this small than scroll sideways.
const SMALLEST_TYPE: f32 = 10.0;

fn id(number: usize) -> String {
    format!("why-{number}")
}

pub fn walk(argument: Argument) -> Walk {
    let count = argument.steps.len();
    let rows = (1..)
        .zip(&argument.steps)
        .map(|(number, step)| Link::new(format!("{number}. {}", step.title), id(number)));
    let list = Frame::list_of_steps("argument", rows.collect());

    let frame = |(number, step): (usize, Step)| {
        let scene = legible(&*step.figure);
        let mut caption = vec![step.caption.clone(), step.sentence.clone()];
        if scene.size.x > WIDTH {
            caption.insert(
                0,
                "On a small screen, the picture scrolls sideways.".to_owned(),
            );
        }
        Frame {
            id: id(number),
            picture: Some(Drawing::new(step.description(), move || scene.clone())),
            heading: step.heading,
            caption,
            links: Vec::from_iter((number < count).then(|| Link::new("Next", id(number + 1)))),
            back: Some(id(number - 1)),
            ..Frame::default()
        }
    };
    Walk {
        invitations: vec![Link::new("See why", id(1))],
        frames: (1..).zip(argument.steps).map(frame).collect(),
        list,
    }
}

/// `figure` in the least width at which all its labels can be read, or else in that of a phone.
fn legible(figure: &dyn Figure) -> Scene {
    let in_width = |width| {
        figure
            .draw(&Canvas::new(vec2(width, HEIGHT), PALETTE))
            .scene
    };
    let is_legible = |scene: &Scene| scene.texts().all(|(_, font)| font.size >= SMALLEST_TYPE);

    let narrow = in_width(WIDTH);
    if is_legible(&narrow) {
        return narrow;
    }
    WIDER
        .into_iter()
        .map(in_width)
        .find(is_legible)
        .unwrap_or(narrow)
}
