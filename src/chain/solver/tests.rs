//! The searches against plain breadth-first search, and the bounds against their definitions.

use std::sync::LazyLock;

use itertools::Itertools;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rustc_hash::FxHashMap;

use super::masks::{SYMMETRIES, masks_of, reflected};
use super::one_colour::ONE_COLOUR;
use super::*;
use crate::chain::{Move, Shape};

/// A position up to the names of its colours.
type Key = (Shape, [u32; 6]);

fn key(position: Position) -> Key {
    let mut masks = masks_of(position);
    masks.sort_unstable();
    (position.shape(), masks)
}

fn within(depth: usize, mut level: Vec<Position>) -> FxHashMap<Key, usize> {
    let mut distances = FxHashMap::default();
    for distance in 0..=depth {
        level.retain(|&position| {
            !distances.contains_key(&key(position))
                && distances.insert(key(position), distance).is_none()
        });
        level = level
            .iter()
            .flat_map(|position| Move::ALL.map(|step| position.after(&[step])))
            .collect();
    }
    distances
}

/// The true distance of a position within 13 moves of solved, by meeting in the middle.
pub(super) fn breadth_first_distance(position: Position) -> Option<usize> {
    static NEAR_SOLVED: LazyLock<FxHashMap<Key, usize>> = LazyLock::new(|| {
        let slid = |(front, top)| {
            Position::solved()
                .after(&vec![Move::FrontLeft; front])
                .after(&vec![Move::TopLeft; top])
        };
        within(7, (0..5).cartesian_product(0..5).map(slid).collect())
    });
    within(6, vec![position])
        .iter()
        .filter_map(|(key, out)| Some(out + NEAR_SOLVED.get(key)?))
        .min()
}

#[test]
fn a_beam_solves_random_positions() {
    let control = Control::unlimited();
    for seed in 0..5 {
        let bounds = Bounds::new(Position::scrambled(seed, None), &control);
        beam::search(&bounds, 2000, &control);
        let solution = bounds.best().unwrap();
        assert!(solution.moves().len() <= 38 && !solution.is_shortest());
    }
}

#[test]
fn the_groups_search_solves_and_proves_nothing_of_its_own() {
    let (start, control) = (
        Position::scrambled(2, Some(30)),
        Control::<Progress>::unlimited(),
    );
    let solution = std::thread::scope(|scope| {
        let search = scope.spawn(|| Method::Groups.solve(start, &control));
        while !search.is_finished()
            && control
                .progress()
                .and_then(|progress| progress.best)
                .is_none()
        {
            std::thread::yield_now();
        }
        control.stop();
        search.join().unwrap().unwrap()
    });
    assert!(
        solution.moves().len() <= 100
            && matches!(control.progress().unwrap().stage, Stage::Groups(6..=30))
    );
    assert_eq!(solution.lower_bound(), Bounds::new(start, &control).lower());
}

#[test]
fn a_stopped_search_claims_nothing() {
    let control = Control::unlimited();
    control.stop();
    assert_eq!(solve(Position::scrambled(1, None), &control), None);
    assert!(solve(Position::solved(), &control).unwrap().is_shortest());
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn proven_lengths_equal_breadth_first_search(seed in any::<u64>(), moves in 0..=13u32) {
        let (position, control) = (Position::scrambled(seed, Some(moves)), Control::unlimited());
        // With no beam before it, the proof has to find the solution by itself.
        let alone = Bounds::new(position, &control);
        proof::close(&alone, &near::NearProver, &control, |_| ());
        for solution in [alone.best().unwrap(), solve(position, &control).unwrap()] {
            prop_assert!(solution.is_shortest());
            prop_assert_eq!(Some(solution.moves().len()), breadth_first_distance(position));
        }
    }

    #[test]
    fn one_colour_distances_are_consistent_and_symmetric(seed in any::<u64>()) {
        let position = Position::scrambled(seed, None);
        let distances = |position| ONE_COLOUR.spots(position).map(|spot| spot.distance());
        for (colour, here) in distances(position).into_iter().enumerate() {
            let around = Move::ALL.map(|step| distances(position.after(&[step]))[colour]);
            prop_assert!(around.iter().all(|next| next.abs_diff(here) <= 1));
            prop_assert!(here == 0 || around.contains(&(here - 1)));
            let class = |symmetry| ONE_COLOUR.frame(position.shape(), reflected(masks_of(position)[colour], position.shape(), symmetry)).class();
            prop_assert!((0..SYMMETRIES).map(class).all_equal());
        }
    }
}
