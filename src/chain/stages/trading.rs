//! The stage that brings three colours to each ring.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::{Purpose, RING_SIZE, Route, Stage, TRADE, followed, marbles_of, slide};
use crate::chain::{COLOURS, Colour, Position, Ring, Shape};

/// The slot of `ring` whose marble a trade takes across.
pub fn trading_place(ring: Ring) -> usize {
    let shape = Shape::Asymmetric;
    let crosses = |&slot: &usize| shape.ring_of(followed(&[slot], shape, &TRADE)[0]) != ring;
    shape
        .slots(ring)
        .find(crosses)
        .expect("a trade takes one marble from each ring")
}

/// The three colours that the flat ring has most of. The rings must be linked.
pub fn colours_to_keep(position: Position) -> Vec<Colour> {
    let flat = marbles_of(position, Ring::Flat);
    let count = |colour: &Colour| Reverse(flat.iter().filter(|&marble| marble == colour).count());
    Colour::ALL
        .into_iter()
        .sorted_by_key(count)
        .take(COLOURS / 2)
        .collect()
}

pub fn sort_colours(route: &mut Route) {
    let kept = colours_to_keep(route.end());
    loop {
        let marbles = route.end().marbles();
        let strangers = |ring: Ring| {
            let is_stranger = |&slot: &usize| kept.contains(&marbles[slot]) != (ring == Ring::Flat);
            let to_its_place = move |slot| {
                (
                    slot,
                    slide(ring, (trading_place(ring) + RING_SIZE - slot) % RING_SIZE),
                )
            };
            Shape::Asymmetric
                .slots(ring)
                .filter(is_stranger)
                .map(to_its_place)
                .collect_vec()
        };
        let pairs = iproduct!(strangers(Ring::Flat), strangers(Ring::Upright));
        let nearest = pairs.min_by_key(|((_, flat), (_, upright))| flat.len() + upright.len());
        let Some(((leaving, flat_slide), (arriving, upright_slide))) = nearest else {
            return;
        };

        let purpose = Purpose::Trade {
            leaving: marbles[leaving],
            arriving: marbles[arriving],
        };
        let moves = [&flat_slide[..], &upright_slide, &TRADE].concat();
        route.add(Stage::Trades, purpose, moves, vec![leaving, arriving]);
    }
}
