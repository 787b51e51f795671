//! The few words in the picture of the table.

use super::TableTop;
use crate::oddball::{Outcome, Problem};
use crate::scene::oddball::{Balance, Table};
use crate::scene::steps::text_size;
use crate::scene::{Align, Area, Font, Palette, Scene, Vec2};
use crate::wording::oddball::key_to_balls;
use crate::words::counted;

/// What the balls' colours and signs mean.
pub fn write_key(scene: &mut Scene, table: &Table, table_top: &TableTop, palette: &Palette) {
    let TableTop { game, aids, .. } = table_top;
    let has_news = aids.shows_deductions && !game.turns().is_empty();
    let Some(at) = table.place_of_key().filter(|_| has_news) else {
        return;
    };
    let key = key_to_balls(game.problem());
    scene.text(
        at,
        Align::Centre,
        Font::regular(text_size::SMALL, palette.muted),
        key,
    );
}

/// Writes in `room` how the `balance` has fallen, or else what is on its pans.
pub fn write_state(
    scene: &mut Scene,
    room: Area,
    balance: &Balance,
    pivot: Vec2,
    problem: &Problem,
    outcome: Option<Outcome>,
) {
    let palette = balance.style.palette;
    if let Some(outcome) = outcome {
        let font = Font::bold(text_size::HEADING, palette.ink);
        return scene.text(room.centre(), Align::Centre, font, outcome.in_words());
    }

    let capacity = problem.pan_capacity() as usize;
    let y = (pivot.y - balance.height_above_pivot() - text_size::BODY).max(room.centre().y);
    for (side, (pan, balls)) in ["Left", "Right"].into_iter().zip(balance.loads(pivot)) {
        let (words, colour) = if problem.twists().pan_limit().is_some() && balls.len() > capacity {
            (format!("A pan holds only {capacity}"), palette.heavy)
        } else {
            (
                format!("{side} pan: {}", counted(balls.len(), "ball")),
                palette.muted,
            )
        };
        let font = Font::regular(text_size::BODY, colour);
        scene.text(pan.with_y(y), Align::Centre, font, words);
    }
}
