//! The big table against plain breadth-first search. Tests that need all of it are ignored by
//! default: `cargo test --release --lib -- --ignored` runs them.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rustc_hash::FxHashSet;

use super::far::FarProver;
use super::masks::{masks_of, moved};
use super::pair_table::{PairTable, UNREACHED, code_of, distance_after, solved_pairs};
use super::tests::breadth_first_distance;
use super::*;
use crate::chain::{Move, Shape};

static WHOLE: LazyLock<PairTable> = LazyLock::new(|| built_up_to(u8::MAX));

fn built_up_to(deepest: u8) -> PairTable {
    let mut table = PairTable::empty().unwrap();
    let build = pair_build::fill(&mut table, deepest, |_| ControlFlow::Continue(()));
    assert!(build.is_continue());
    table
}

fn bound_of(position: Position) -> usize {
    FarProver::new(&WHOLE, position).lower_bound()
}

fn proven_length(start: Position) -> usize {
    let control = Control::unlimited();
    let bounds = Bounds::new(start, Fewest::Moves, &control);
    proof::close(&bounds, &FarProver::new(&WHOLE, start), &control);

    let solution = bounds.best().unwrap();
    assert!(solution.is_shortest());
    solution.moves().len()
}

#[test]
fn the_first_levels_equal_breadth_first_search() {
    const DEEPEST: u8 = 5;
    assert_eq!(one_colour::ONE_COLOUR.classes.len(), pair_index::ROWS);
    // Each of the 30 runs goes with any of 15 on the other ring, or 2 on its own.
    assert_eq!(solved_pairs().len(), 30 * (15 + 2));

    let table = built_up_to(DEEPEST);
    let mut seen = FxHashSet::default();
    let mut level: Vec<_> = solved_pairs()
        .into_iter()
        .map(|pair| (Shape::Asymmetric, pair))
        .collect();
    for distance in 0..=DEEPEST + 1 {
        level.retain(|&placing| seen.insert(placing));
        let mut next_level = Vec::new();
        for (shape, pair) in level {
            if distance <= DEEPEST {
                assert_eq!(table.distance(shape, pair), distance);
            } else {
                assert_eq!(table.code(shape, pair), UNREACHED);
            }
            next_level.extend(Move::ALL.map(|step| (shape.after(step), moved(pair, shape, step))));
        }
        level = next_level;
    }
}

#[test]
fn a_code_and_the_distance_before_give_the_distance() {
    for before in 1..30 {
        for after in before - 1..=before + 1 {
            assert_eq!(distance_after(before, code_of(after)), after);
        }
    }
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

#[test]
#[ignore = "builds the big table"]
fn a_whole_proof_rebuilds_a_damaged_table_and_the_next_one_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    let cache = TableCache {
        folder: folder.path().to_owned(),
    };
    std::fs::write(cache.path(), "rubbish").unwrap();
    let proof_of = |code: &str| prove(code.parse().unwrap(), None, &cache, &Control::unlimited());

    let first = proof_of("SNTBhjATNaFicMPb");
    assert!(matches!(first.trouble, Some(TableError::Rebuilt)));
    assert_eq!(inspect_table(&cache).unwrap(), Loaded::Sound);

    let second = proof_of("AWdFPcTfARAbNJOf");
    assert!(second.trouble.is_none());

    for (result, length) in [(first, 28), (second, 30)] {
        let solution = result.best.unwrap();
        assert_eq!(solution.moves().len(), length);
        assert!(solution.is_shortest());
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    #[ignore = "builds the big table"]
    fn the_bound_is_consistent_and_ignores_which_colour_is_first(seed in any::<u64>()) {
        let position = Position::random(seed);
        for step in Move::ALL {
            prop_assert!(bound_of(position.after_move(step)).abs_diff(bound_of(position)) <= 1);
        }

        let [first, second, ..] = masks_of(position);
        let distance = |pair| WHOLE.distance(position.shape(), pair);
        prop_assert_eq!(distance([first, second]), distance([second, first]));
    }

    #[test]
    #[ignore = "builds the big table"]
    fn the_bound_is_admissible_and_proofs_equal_breadth_first_search(
        seed in any::<u64>(),
        moves in 0..=13u32,
    ) {
        let position = Position::scrambled(seed, moves);
        let distance = breadth_first_distance(position).unwrap();
        prop_assert!(bound_of(position) <= distance);
        prop_assert_eq!(proven_length(position), distance);
    }
}
