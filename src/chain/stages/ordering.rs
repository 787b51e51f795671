//! The stages that put one ring in order. Each part is found by trying every way to make one flip,
//! then two, and so on, with a slide before each.

use itertools::Itertools;

use super::{FLIP, Purpose, RING_SIZE, Route, Stage, followed, marbles_of, slide};
use crate::chain::{Colour, Half, MARBLES_PER_COLOUR, Move, Ring, Shape};

type Marbles = [Colour; RING_SIZE];

pub fn order(route: &mut Route, ring: Ring) {
    let stage = match ring {
        Ring::Flat => Stage::FlatRing,
        Ring::Upright => Stage::UprightRing,
    };
    while !stage.is_done(route.end()) {
        let marbles = marbles_of(route.end(), ring);
        let aim = Aim::next_for(&marbles, route, ring);
        let moves = aim.reached_from(marbles, ring, route);

        let end = marbles_of(route.end().after(&moves), ring);
        let purpose = match aim.colour {
            None => Purpose::EvenUp,
            Some(colour) if aim.closes => Purpose::Close(colour),
            Some(colour) => Purpose::Grow {
                colour,
                length: longest_run(&end, colour).len(),
            },
        };
        let marked = aim.colour.map_or(Vec::new(), |colour| {
            let first_slot = Shape::Asymmetric.slots(ring).start;
            let run = longest_run(&end, colour)
                .into_iter()
                .map(|place| first_slot + place)
                .collect_vec();
            let undoing = moves.iter().rev().map(|step| step.inverse()).collect_vec();
            followed(&run, Shape::Asymmetric, &undoing)
        });
        route.add(stage, purpose, moves, marked);
    }
}

/// What one part is to achieve.
struct Aim {
    /// The colours that are in one run, and must be so again.
    whole: Vec<Colour>,
    /// The colour whose longest run must reach `length`. `None` if all are whole.
    colour: Option<Colour>,
    length: usize,
    /// Whether that completes the ring.
    closes: bool,
    /// Whether the flat ring is in order after an even number of further flips, and after an odd
    /// number. That counts only if the part completes the ring.
    may_end_after: [bool; 2],
}

impl Aim {
    fn next_for(marbles: &Marbles, route: &Route, ring: Ring) -> Self {
        let length_of = |&colour: &Colour| longest_run(marbles, colour).len();
        let colours = marbles.iter().copied().unique();
        let (whole, broken): (Vec<Colour>, Vec<Colour>) =
            colours.partition(|colour| length_of(colour) == MARBLES_PER_COLOUR);
        let colour = broken.iter().copied().max_by_key(length_of);
        let closes = broken.len() <= 1;

        let ends = [route.end(), route.end().after(&FLIP)];
        Self {
            whole,
            colour,
            length: match colour {
                Some(colour) if !closes => length_of(&colour) + 1,
                _ => MARBLES_PER_COLOUR,
            },
            closes,
            may_end_after: ends.map(|end| ring == Ring::Flat || Stage::FlatRing.is_done(end)),
        }
    }

    fn is_met(&self, marbles: &Marbles, flips: usize) -> bool {
        let reaches = |colour, length| run_length(marbles, colour) >= length;
        (!self.closes || self.may_end_after[flips % 2])
            && self
                .colour
                .is_none_or(|colour| reaches(colour, self.length))
            && self
                .whole
                .iter()
                .all(|&colour| reaches(colour, MARBLES_PER_COLOUR))
    }

    /// The moves with the fewest flips that meet the aim, and of those the fewest steps and moves.
    fn reached_from(&self, marbles: Marbles, ring: Ring, route: &Route) -> Vec<Move> {
        let flipped = Shape::Asymmetric.arc(ring, Half::Right).len();
        let follows_a_flip = route
            .parts
            .last()
            .is_some_and(|part| part.stage >= Stage::FlatRing);
        let cost = |slides: &Vec<usize>| {
            let places: usize = slides
                .iter()
                .map(|&places| places.min(RING_SIZE - places))
                .sum();
            (slides[0] != 0, places)
        };
        let best_with = |flips| {
            let mut found = Vec::new();
            self.search(marbles, flipped, flips, &mut Vec::new(), &mut found);
            // With no slide first, this part would start by undoing the flip that ended the last.
            found.retain(|slides| slides[0] != 0 || !follows_a_flip);
            found.into_iter().min_by_key(cost)
        };
        let slides = (1..)
            .find_map(best_with)
            .expect("slides and flips can put a ring in any order");

        let mut moves = Vec::new();
        for places in slides {
            moves.extend(slide(ring, places));
            moves.extend(FLIP);
        }
        moves
    }

    /// Adds to `found` each way to go on from `slides` that meets the aim with `flips` in all.
    fn search(
        &self,
        marbles: Marbles,
        flipped: usize,
        flips: usize,
        slides: &mut Vec<usize>,
        found: &mut Vec<Vec<usize>>,
    ) {
        if slides.len() == flips {
            if self.is_met(&marbles, flips) {
                found.push(slides.clone());
            }
            return;
        }
        // A second flip with no slide would only undo the first.
        for places in usize::from(!slides.is_empty())..RING_SIZE {
            let mut next = marbles;
            next.rotate_right(places);
            next[..flipped].reverse();
            slides.push(places);
            self.search(next, flipped, flips, slides, found);
            slides.pop();
        }
    }
}

/// The places of the run of `colour` that starts at `first`.
fn run_from(marbles: &Marbles, colour: Colour, first: usize) -> impl Iterator<Item = usize> {
    let places = (first..first + MARBLES_PER_COLOUR).map(|place| place % RING_SIZE);
    places.take_while(move |&place| marbles[place] == colour)
}

fn run_length(marbles: &Marbles, colour: Colour) -> usize {
    (0..RING_SIZE)
        .map(|first| run_from(marbles, colour, first).count())
        .fold(0, usize::max)
}

fn longest_run(marbles: &Marbles, colour: Colour) -> Vec<usize> {
    let runs = (0..RING_SIZE).map(|first| run_from(marbles, colour, first).collect_vec());
    runs.max_by_key(Vec::len).unwrap_or_default()
}
