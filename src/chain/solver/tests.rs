//! The searches against plain breadth-first search, and the bounds against their definitions.

use std::collections::hash_map::Entry;
use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rustc_hash::FxHashMap;

use super::masks::{Mask, SYMMETRIES, masks_of, reflected};
use super::one_colour::{ONE_COLOUR, Placing, Spot};
use super::*;
use crate::chain::{COLOURS, Move, Shape, parse_moves};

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

/// The positions that are one move, or one step, from `position`.
fn neighbours(position: Position, unit: Fewest) -> Vec<Position> {
    // Seventeen places take the longest ring to every stop.
    let longest_run = match unit {
        Fewest::Moves => 1,
        Fewest::Steps => 17,
    };
    let run_of = |step: Move| {
        std::iter::successors(Some(position), move |at| Some(at.after_move(step)))
            .skip(1)
            .take(longest_run)
    };
    Move::ALL.into_iter().flat_map(run_of).collect()
}

/// The distance of every pattern within `depth` of one in `level`.
fn distances_within(
    depth: usize,
    unit: Fewest,
    mut level: Vec<Position>,
) -> FxHashMap<Pattern, usize> {
    let mut distances = FxHashMap::default();
    for distance in 0..=depth {
        let mut next_level = Vec::new();
        for position in level {
            if let Entry::Vacant(unseen) = distances.entry(Pattern::of(position)) {
                unseen.insert(distance);
                if distance < depth {
                    next_level.extend(neighbours(position, unit));
                }
            }
        }
        level = next_level;
    }
    distances
}

fn solved_positions() -> Vec<Position> {
    let solved = iproduct!(0..5, 0..5).map(|(front, top)| {
        Position::solved()
            .after(&vec![Move::FrontLeft; front])
            .after(&vec![Move::TopLeft; top])
    });
    solved.collect()
}

/// The shortest way through a pattern that is in both tables.
fn meeting_distance(
    from_start: &FxHashMap<Pattern, usize>,
    from_solved: &FxHashMap<Pattern, usize>,
) -> Option<usize> {
    let through = |(middle, there)| Some(there + from_solved.get(middle)?);
    from_start.iter().filter_map(through).min()
}

/// The true distance of a position within 13 moves of solved.
pub(super) fn breadth_first_distance(position: Position) -> Option<usize> {
    static NEAR_SOLVED: LazyLock<FxHashMap<Pattern, usize>> =
        LazyLock::new(|| distances_within(7, Fewest::Moves, solved_positions()));

    meeting_distance(
        &distances_within(6, Fewest::Moves, vec![position]),
        &NEAR_SOLVED,
    )
}

/// The true distance of a position within 7 steps of solved.
fn breadth_first_steps(position: Position) -> Option<usize> {
    static NEAR_SOLVED: LazyLock<FxHashMap<Pattern, usize>> =
        LazyLock::new(|| distances_within(4, Fewest::Steps, solved_positions()));

    meeting_distance(
        &distances_within(3, Fewest::Steps, vec![position]),
        &NEAR_SOLVED,
    )
}

#[test]
fn a_beam_solves_random_positions_in_few_steps_and_short_slides() {
    const POSITIONS: usize = 10;

    let control = Control::unlimited();
    let solve = |seed| {
        let bounds = Bounds::new(Position::random(seed as u64), Fewest::Steps, &control);
        beam::search(&*STEP_TABLE, &bounds, 8000, &control);
        bounds.best().unwrap()
    };
    let solutions: Vec<Solution> = (0..POSITIONS).map(solve).collect();

    let steps: usize = solutions.iter().map(Solution::steps).sum();
    let moves: usize = solutions.iter().map(|found| found.moves().len()).sum();
    assert!(steps <= 21 * POSITIONS, "{steps}");
    assert!(moves <= 48 * POSITIONS, "{moves}");
}

#[test]
fn a_tie_goes_to_the_solution_that_is_shorter_in_the_other_unit() {
    let moves = |text| parse_moves(text).unwrap();
    let control = Control::unlimited();
    let best_of = |goal, start: Position, offers: [&'static str; 2]| {
        let bounds = Bounds::new(start, goal, &control);
        for offer in offers {
            bounds.offer(&moves(offer));
        }
        bounds.best().unwrap().moves().to_vec()
    };

    // The slides at the end keep the puzzle solved, and only lengthen the solution.
    let start = Position::solved().after(&moves("T"));
    for (goal, worse, better) in [
        (Fewest::Steps, "T' F4", "T' F"),
        (Fewest::Moves, "T' F U", "T' F2"),
    ] {
        assert_eq!(best_of(goal, start, [worse, better]), moves(better));
        assert_eq!(best_of(goal, start, [better, worse]), moves(better));
    }
}

#[test]
fn a_beam_solves_random_positions() {
    let control = Control::unlimited();
    for seed in 0..5 {
        let bounds = Bounds::new(Position::random(seed), Fewest::Moves, &control);
        beam::search(&*ONE_COLOUR, &bounds, 2000, &control);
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
        let search = scope.spawn(|| Method::Groups.solve(Fewest::Moves, start, &control));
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
    assert_eq!(
        solution.lower_bound(),
        Bounds::new(start, Fewest::Moves, &control).lower()
    );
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
        let proof_alone = Bounds::new(position, Fewest::Moves, &control);
        proof::close(&proof_alone, &*ONE_COLOUR, &control);

        for solution in [proof_alone.best().unwrap(), solve(position, &control).unwrap()] {
            prop_assert!(solution.is_shortest());
            prop_assert_eq!(Some(solution.moves().len()), breadth_first_distance(position));
        }
    }

    #[test]
    fn proven_steps_equal_breadth_first_search(steps in vec((0..6usize, 1..9usize), 0..=7)) {
        let runs = steps.into_iter().flat_map(|(step, count)| vec![Move::ALL[step]; count]);
        let position = Position::solved().after(&runs.collect::<Vec<_>>());
        let control = Control::unlimited();
        let proof_alone = Bounds::new(position, Fewest::Steps, &control);
        proof::close(&proof_alone, &*STEP_TABLE, &control);
        let with_beams = solve_for(Fewest::Steps, position, &control);

        for solution in [proof_alone.best().unwrap(), with_beams.unwrap()] {
            prop_assert_eq!(solution.steps_lower_bound(), solution.steps());
            prop_assert_eq!(Some(solution.steps()), breadth_first_steps(position));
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

#[test]
fn a_search_whose_time_is_up_still_gives_a_solution() {
    let near: Position = "SHOOPVVccHGAAdjj".parse().unwrap();
    for (method, goal, start) in [
        (Method::Beam, Fewest::Steps, near),
        (Method::Beam, Fewest::Steps, Position::random(1)),
        (Method::Beam, Fewest::Moves, Position::random(2)),
        (Method::Groups, Fewest::Moves, near),
    ] {
        let control = Control::unlimited();
        let found = method.solve_surely(goal, start, Duration::ZERO, &control);
        assert!(start.after(found.unwrap().moves()).is_solved());

        control.stop();
        assert!(
            method
                .solve_surely(goal, start, Duration::ZERO, &control)
                .is_none()
        );
    }
}
