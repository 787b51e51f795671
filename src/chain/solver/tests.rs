//! The searches against plain breadth-first search, and the bounds against their definitions.

use std::collections::hash_map::Entry;
use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rustc_hash::FxHashMap;

use super::masks::{Mask, SYMMETRIES, masks_of, reflected};
use super::one_colour::{ONE_COLOUR, Placing, Spot};
use super::*;
use crate::chain::{COLOURS, Move, Shape};

/// A position up to the names of its colours.
#[derive(PartialEq, Eq, Hash)]
struct Pattern {
    shape: Shape,
    sorted_masks: [Mask; COLOURS],
}

impl Pattern {
    fn of(position: Position) -> Self {
        let mut sorted_masks = masks_of(position);
        sorted_masks.sort_unstable();
        Self {
            shape: position.shape(),
            sorted_masks,
        }
    }
}

/// The distance of every pattern within `depth` moves of one in `level`.
fn distances_within(depth: usize, mut level: Vec<Position>) -> FxHashMap<Pattern, usize> {
    let mut distances = FxHashMap::default();
    for distance in 0..=depth {
        let mut next_level = Vec::new();
        for position in level {
            if let Entry::Vacant(unseen) = distances.entry(Pattern::of(position)) {
                unseen.insert(distance);
                next_level.extend(Move::ALL.map(|step| position.after_move(step)));
            }
        }
        level = next_level;
    }
    distances
}

/// The true distance of a position within 13 moves of solved, by meeting in the middle.
pub(super) fn breadth_first_distance(position: Position) -> Option<usize> {
    static NEAR_SOLVED: LazyLock<FxHashMap<Pattern, usize>> = LazyLock::new(|| {
        let solved = iproduct!(0..5, 0..5).map(|(front, top)| {
            Position::solved()
                .after(&vec![Move::FrontLeft; front])
                .after(&vec![Move::TopLeft; top])
        });
        distances_within(7, solved.collect())
    });

    distances_within(6, vec![position])
        .iter()
        .filter_map(|(middle, there)| Some(there + NEAR_SOLVED.get(middle)?))
        .min()
}

#[test]
fn a_beam_solves_random_positions() {
    let control = Control::unlimited();
    for seed in 0..5 {
        let bounds = Bounds::new(Position::random(seed), &control);
        beam::search(&bounds, 2000, &control);
        let solution = bounds.best().unwrap();
        assert!(solution.moves().len() <= 38);
        assert!(!solution.is_shortest());
    }
}

#[test]
fn the_groups_search_solves_and_proves_nothing_of_its_own() {
    let start = Position::scrambled(2, 30);
    let control = Control::<Progress>::unlimited();
    let has_found_one = || {
        control
            .progress()
            .is_some_and(|progress| progress.best.is_some())
    };

    let solution = std::thread::scope(|scope| {
        let search = scope.spawn(|| Method::Groups.solve(start, &control));
        while !search.is_finished() && !has_found_one() {
            std::thread::yield_now();
        }
        control.stop();
        search.join().unwrap().unwrap()
    });

    assert!(solution.moves().len() <= 100);
    assert!(matches!(
        control.progress().unwrap().stage,
        Stage::Groups(6..=30)
    ));
    assert_eq!(solution.lower_bound(), Bounds::new(start, &control).lower());
}

#[test]
fn a_stopped_search_claims_nothing() {
    let control = Control::unlimited();
    control.stop();
    assert_eq!(solve(Position::random(1), &control), None);
    assert!(solve(Position::solved(), &control).unwrap().is_shortest());
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn proven_lengths_equal_breadth_first_search(seed in any::<u64>(), moves in 0..=13u32) {
        let position = Position::scrambled(seed, moves);
        let control = Control::unlimited();
        // With no beam before it, the proof has to find the solution by itself.
        let proof_alone = Bounds::new(position, &control);
        proof::close(&proof_alone, &near::NearProver, &control);

        for solution in [proof_alone.best().unwrap(), solve(position, &control).unwrap()] {
            prop_assert!(solution.is_shortest());
            prop_assert_eq!(Some(solution.moves().len()), breadth_first_distance(position));
        }
    }

    #[test]
    fn one_colour_distances_are_consistent(seed in any::<u64>()) {
        let position = Position::random(seed);
        let distances = |position| ONE_COLOUR.spots(position).map(Spot::distance);
        for (colour, here) in distances(position).into_iter().enumerate() {
            let around = Move::ALL.map(|step| distances(position.after_move(step))[colour]);
            prop_assert!(around.iter().all(|next| next.abs_diff(here) <= 1));
            prop_assert!(here == 0 || around.contains(&(here - 1)));
        }
    }

    #[test]
    fn symmetric_placings_are_of_one_class(seed in any::<u64>()) {
        let position = Position::random(seed);
        let shape = position.shape();
        for mask in masks_of(position) {
            let images = (0..SYMMETRIES).map(|symmetry| reflected(mask, shape, symmetry));
            let mut classes = images.map(|mask| ONE_COLOUR.frame(Placing { shape, mask }).class());
            prop_assert!(classes.all_equal());
        }
    }
}
