//! The closed forms against the plain recurrence, and against playing drop by drop.

use itertools::iproduct;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::verify::{verify_building, verify_plan};
use super::*;

const CHOICES: [PlanChoice; 2] = [PlanChoice::Textbook, PlanChoice::BestAverage];

fn answer(question: Question, choice: PlanChoice) -> Answer {
    match solve(question, choice).unwrap() {
        Verdict::Solved(answer) => answer,
        Verdict::Impossible(reason) => panic!("{reason}"),
    }
}

fn fewest_drops(eggs: u64, floors: u64) -> Answer {
    answer(Question::Drops { eggs, floors }, PlanChoice::Textbook)
}

#[test]
fn cells_and_first_floors_agree_with_the_plain_recurrence() {
    let corner = Cell {
        eggs: 9,
        floors: 300,
    };
    let plain = Table::by_recurrence(corner);
    assert_eq!(Table::up_to(corner), plain);

    for (eggs, floors) in iproduct!(2..=corner.eggs, 1..=corner.floors) {
        let cell = Cell { eggs, floors };
        assert_eq!(cell.drops(), Some(plain.drops(cell)));

        let is_best = |&floor: &u64| {
            let if_breaks = plain.drops(cell.if_breaks(floor));
            let if_survives = plain.drops(cell.if_survives(floor));
            if_breaks.max(if_survives) < plain.drops(cell)
        };
        let best = (1..=floors).filter(is_best);
        assert!(best.eq(cell.best_first_floors().unwrap()), "{cell:?}");
    }
}

#[test]
fn the_best_average_plan_reaches_the_least_total_of_any_plan() {
    const IMPOSSIBLE: u128 = 1 << 60;
    // The least total of drops over all cases, by eggs and then by floors.
    let mut least = vec![[0; 101]; 6];
    least[0][1..].fill(IMPOSSIBLE);

    for (eggs, floors) in iproduct!(1..=5, 1..=100) {
        let cases = floors as u128 + 1;
        let later = |first: usize| least[eggs - 1][first - 1] + least[eggs][floors - first];
        least[eggs][floors] = cases + (1..=floors).map(later).min().unwrap();

        let question = Question::Drops {
            eggs: eggs as u64,
            floors: floors as u64,
        };
        let found = answer(question, PlanChoice::BestAverage);
        assert_eq!(
            found.best_average(),
            Average::new(least[eggs][floors], cases)
        );
        assert_eq!(found.played_average, Some(found.best_average()));
    }
}

#[test]
fn the_textbook_plan_is_the_familiar_one() {
    let found = fewest_drops(2, 100);
    let trace = found.strategy.trace(BreaksAt::Never);
    let floors: Vec<u64> = trace.drops().map(|drop| drop.floor).collect();
    assert_eq!(floors, [14, 27, 39, 50, 60, 69, 77, 84, 90, 95, 99, 100]);
    assert_eq!(found.played_average.unwrap().to_string(), "1047/101");
    assert_eq!(found.best_average().decimal(), "10.35");
}

#[test]
fn traces_equal_playing_drop_by_drop() {
    for (choice, eggs, floors) in iproduct!(CHOICES, 1..=7, 0..=70) {
        let strategy = Strategy::new(Cell { eggs, floors }, choice).unwrap();
        for safe in 0..=floors {
            let truth = BreaksAt::above(safe, floors);
            let trace = strategy.trace(truth);
            let mut now = strategy.start();
            while let Some(floor) = strategy.next_floor(now) {
                let drop = truth.drop_from(floor);
                assert_eq!(trace.situation(now.dropped), now);
                assert_eq!(trace.nth_drop(now.dropped), Some(drop));
                now = now.after(drop);
            }
            assert_eq!(now.safe, safe);
            assert_eq!(now.dropped, trace.drop_count());
        }
    }
}

#[test]
fn the_extremes_are_exact() {
    let one_egg = fewest_drops(1, u64::MAX);
    assert_eq!(one_egg.drops(), u64::MAX);
    assert_eq!(
        one_egg.strategy.trace(BreaksAt::Never).drop_count(),
        u64::MAX
    );
    assert_eq!(fewest_drops(4, 786_599).drops(), 67);

    let most_floors = |eggs, drops| answer(Question::Floors { eggs, drops }, PlanChoice::Textbook);
    assert!(!most_floors(64, 64).floors_capped());
    assert!(most_floors(u64::MAX, u64::MAX).floors_capped());
}

#[test]
fn enough_drops_take_few_eggs_and_too_few_are_impossible() {
    let fewest_eggs = |floors, drops| Question::Eggs { floors, drops };
    assert_eq!(answer(fewest_eggs(100, 9), PlanChoice::Textbook).eggs(), 3);

    for question in [fewest_eggs(100, 6), Question::Drops { eggs: 0, floors: 1 }] {
        let verdict = solve(question, PlanChoice::Textbook).unwrap();
        assert!(matches!(verdict, Verdict::Impossible(_)));
    }
}

#[test]
fn the_verifier_rejects_a_wrong_count_and_a_wrong_plan() {
    let strategy = fewest_drops(2, 100).strategy;
    for drops in [13, 15] {
        assert!(verify_plan(strategy.building, drops, |now| strategy.next_floor(now)).is_err());
    }
    let floor_by_floor = |now: Situation| Some(now.safe + 1);
    assert!(verify_plan(strategy.building, 14, floor_by_floor).is_err());
}

#[test]
fn the_verifier_takes_only_the_most_floors_and_the_fewest_eggs() {
    let accepts = |question, eggs, floors| verify_building(question, Cell { eggs, floors }).is_ok();

    let most_floors = Question::Floors { eggs: 2, drops: 14 };
    for floors in 104..=106 {
        assert_eq!(accepts(most_floors, 2, floors), floors == 105);
    }
    let fewest_eggs = Question::Eggs {
        floors: 100,
        drops: 14,
    };
    for eggs in 1..=3 {
        assert_eq!(accepts(fewest_eggs, eggs, 100), eggs == 2);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn any_case_of_any_building_is_found_in_time(
        eggs in 1..70u64,
        bits in any::<u64>(),
        shift in 0..64u32,
        pick in any::<u64>(),
    ) {
        let floors = (bits >> shift).max(1);
        let safe = pick % floors;
        for choice in CHOICES {
            let strategy = Strategy::new(Cell { eggs, floors }, choice).unwrap();
            let trace = strategy.trace(BreaksAt::Floor(safe + 1));
            prop_assert!(trace.drop_count() <= strategy.drops);
            prop_assert_eq!(trace.situation(trace.drop_count()).safe, safe);

            let index = pick % trace.drop_count();
            let drop = trace.nth_drop(index).unwrap();
            prop_assert_eq!(trace.situation(index).after(drop), trace.situation(index + 1));
        }
    }
}
