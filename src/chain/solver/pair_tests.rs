//! The big table against plain breadth-first search. Tests that need all of it are ignored by
//! default: `cargo test --release --lib -- --ignored` runs them.

use std::sync::LazyLock;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rustc_hash::FxHashSet;

use super::far::FarProver;
use super::masks::{masks_of, moved};
use super::pair_table::{PairTable, code_of, distance_after, solved_pairs};
use super::tests::breadth_first_distance;
use super::*;
use crate::chain::{Move, Shape};

fn built(deepest: u8) -> PairTable {
    let mut table = PairTable::empty().unwrap();
    assert!(pair_build::fill(&mut table, deepest, |_| true));
    table
}

static WHOLE: LazyLock<PairTable> = LazyLock::new(|| built(u8::MAX));

#[test]
fn the_first_levels_equal_breadth_first_search() {
    const DEEPEST: u8 = 5;
    assert_eq!(one_colour::ONE_COLOUR.classes.len(), pair_index::ROWS);
    let (table, mut seen) = (built(DEEPEST), FxHashSet::default());
    let mut level: Vec<_> = solved_pairs()
        .map(|pair| (Shape::Asymmetric, pair))
        .collect();
    assert_eq!(level.len(), 30 * (15 + 2));
    for distance in 0..=DEEPEST + 1 {
        level.retain(|&placing| seen.insert(placing));
        for &(shape, pair) in &level {
            match distance {
                0..=DEEPEST => assert_eq!(table.distance(shape, pair), distance),
                _ => assert_eq!(table.code(shape, pair), 0),
            }
        }
        level = level
            .iter()
            .flat_map(|&(shape, pair)| {
                Move::ALL.map(|step| (shape.after(step), moved(pair, shape, step)))
            })
            .collect();
    }
}

#[test]
fn a_code_and_the_distance_before_give_the_distance() {
    for (before, change) in itertools::iproduct!(1..30u8, [-1, 0, 1]) {
        let after = before.strict_add_signed(change);
        assert_eq!(distance_after(before, code_of(after)), after);
    }
}

fn proven_length(start: Position) -> usize {
    let control = Control::unlimited();
    let bounds = Bounds::new(start, &control);
    proof::close(&bounds, &FarProver::new(&WHOLE, start), &control, |_| ());
    bounds
        .best()
        .filter(Solution::is_shortest)
        .unwrap()
        .moves()
        .len()
}

#[test]
#[ignore = "builds the big table"]
fn far_positions_have_their_known_lengths() {
    for (code, length) in [
        ("AGRLAZOKXOVcjBVE", 25),
        ("SNTBhjATNaFicMPb", 28),
        ("AWdFPcTfARAbNJOf", 30),
    ] {
        assert_eq!(proven_length(code.parse().unwrap()), length);
    }
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    #[ignore = "builds the big table"]
    fn the_bound_is_consistent_and_ignores_which_colour_is_first(seed in any::<u64>()) {
        let (position, bound) = (Position::scrambled(seed, None), |position| FarProver::new(&WHOLE, position).lower_bound());
        prop_assert!(Move::ALL.iter().all(|&step| bound(position.after(&[step])).abs_diff(bound(position)) <= 1));
        let [first, second, ..] = masks_of(position);
        prop_assert_eq!(WHOLE.distance(position.shape(), [first, second]), WHOLE.distance(position.shape(), [second, first]));
    }

    #[test]
    #[ignore = "builds the big table"]
    fn the_bound_is_admissible_and_proofs_equal_breadth_first_search(seed in any::<u64>(), moves in 0..=13u32) {
        let position = Position::scrambled(seed, Some(moves));
        let distance = breadth_first_distance(position).unwrap();
        prop_assert!(FarProver::new(&WHOLE, position).lower_bound() <= distance);
        prop_assert_eq!(proven_length(position), distance);
    }
}
