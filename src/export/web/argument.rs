//! An argument as frames, one for each of its steps.

use super::{Drawing, Frame, Index, Link, Walk};
use crate::export::picture::PALETTE;
use crate::scene::{Canvas, Shape, Vec2, vec2};
use crate::why::{Argument, Step};

/// The figures need this width, so a phone shows them a little smaller than the other pictures.
const ROOM: Vec2 = vec2(480.0, 440.0);

fn id(number: usize) -> String {
    format!("why-{number}")
}

pub fn walk(argument: Argument) -> Walk {
    let count = argument.steps.len();
    let index = Index {
        title: "The argument",
        note: "Choose a step to go there.",
        links: (1..)
            .zip(&argument.steps)
            .map(|(number, step)| Link::new(format!("{number}. {}", step.title), id(number)))
            .collect(),
    };

    let frame = |(number, step): (usize, Step)| {
        let scene = step.figure.draw(&Canvas::new(ROOM, PALETTE)).scene;
        let words = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text),
            _ => None,
        });
        Frame {
            id: id(number),
            heading: step.heading,
            caption: vec![step.sentence, step.caption],
            picture: Drawing::new(itertools::join(words, ", "), move || scene.clone()),
            links: Vec::from_iter((number < count).then(|| Link::new("Next", id(number + 1)))),
            back: Some(id(number - 1)),
        }
    };
    Walk {
        invitation: "See why",
        frames: (1..).zip(argument.steps).map(frame).collect(),
        index,
    }
}
