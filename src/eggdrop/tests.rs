//! The closed forms against the plain recurrence, and against playing drop by drop.

use itertools::iproduct;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::*;

const CHOICES: [PlanChoice; 2] = [PlanChoice::Textbook, PlanChoice::BestAverage];

fn answer(question: Question, choice: PlanChoice) -> Answer {
    match solve(question, choice).unwrap() {
        Verdict::Solved(answer) => answer,
        Verdict::Impossible(reason) => panic!("{reason}"),
    }
}

#[test]
fn cells_and_first_floors_agree_with_the_plain_recurrence() {
    let plain = plain_table(9, 300);
    assert_eq!(full_table(9, 300), plain);
    let value = |cell: Cell| plain[cell.eggs as usize - 1][cell.floors as usize];
    for (eggs, floors) in iproduct!(2..=9, 1..=300) {
        let cell = Cell { eggs, floors };
        assert_eq!(cell.drops(), Some(value(cell)));
        let is_best =
            |&x: &u64| value(cell.if_breaks(x)).max(value(cell.if_survives(x))) < value(cell);
        assert!(
            (1..=floors)
                .filter(is_best)
                .eq(cell.best_first_floors().unwrap()),
            "{cell:?}"
        );
    }
}

#[test]
fn the_best_average_plan_reaches_the_least_total_of_any_plan() {
    let mut least = vec![[0u128; 101]; 6];
    least[0][1..].fill(1 << 60);
    for (eggs, k) in iproduct!(1..=5, 1..=100) {
        let totals = (1..=k).map(|x| least[eggs - 1][x - 1] + least[eggs][k - x]);
        least[eggs][k] = k as u128 + 1 + totals.min().unwrap();
        let found = answer(
            Question::Drops {
                eggs: eggs as u64,
                floors: k as u64,
            },
            PlanChoice::BestAverage,
        );
        assert_eq!(
            found.best_average(),
            Average::new(least[eggs][k], k as u128 + 1)
        );
        assert_eq!(found.played, Some(found.best_average()));
    }
}

#[test]
fn the_textbook_plan_is_the_familiar_one() {
    let found = answer(
        Question::Drops {
            eggs: 2,
            floors: 100,
        },
        PlanChoice::Textbook,
    );
    let floors: Vec<u64> = found
        .strategy
        .trace(BreaksAt::Never)
        .drops()
        .map(|drop| drop.floor)
        .collect();
    assert_eq!(floors, [14, 27, 39, 50, 60, 69, 77, 84, 90, 95, 99, 100]);
    assert_eq!(found.played.unwrap().to_string(), "1047/101");
    assert_eq!(found.best_average().decimal(), "10.35");
}

#[test]
fn traces_equal_playing_drop_by_drop() {
    for (choice, eggs, floors) in iproduct!(CHOICES, 1..=7, 0..=70) {
        let strategy = Strategy::new(Cell { eggs, floors }, choice).unwrap();
        for safe in 0..=floors {
            let trace = strategy.trace(BreaksAt::above(safe, floors));
            let mut now = strategy.start();
            while let Some(floor) = strategy.next_floor(now) {
                let drop = EggDrop {
                    floor,
                    broke: floor > safe,
                };
                assert_eq!(
                    (trace.situation(now.dropped), trace.nth_drop(now.dropped)),
                    (now, Some(drop))
                );
                now = now.after(drop);
            }
            assert_eq!((now.safe, now.dropped), (safe, trace.drop_count()));
        }
    }
}

#[test]
fn the_extremes_are_exact() {
    let solved = |question| answer(question, PlanChoice::Textbook);
    let one_egg = solved(Question::Drops {
        eggs: 1,
        floors: u64::MAX,
    });
    assert_eq!(one_egg.drops(), u64::MAX);
    assert_eq!(
        one_egg.strategy.trace(BreaksAt::Never).drop_count(),
        u64::MAX
    );
    assert_eq!(
        solved(Question::Drops {
            eggs: 4,
            floors: 786_599
        })
        .drops(),
        67
    );
    assert!(
        !solved(Question::Floors {
            eggs: 64,
            drops: 64
        })
        .floors_capped()
    );
    assert!(
        solved(Question::Floors {
            eggs: u64::MAX,
            drops: u64::MAX
        })
        .floors_capped()
    );
    assert_eq!(
        solved(Question::Eggs {
            floors: 100,
            drops: 9
        })
        .eggs(),
        3
    );
    for question in [
        Question::Eggs {
            floors: 100,
            drops: 6,
        },
        Question::Drops { eggs: 0, floors: 1 },
    ] {
        assert!(matches!(
            solve(question, PlanChoice::Textbook),
            Ok(Verdict::Impossible(_))
        ));
    }
}

#[test]
fn the_verifier_rejects_a_wrong_count_and_a_wrong_plan() {
    let strategy = Strategy::new(
        Cell {
            eggs: 2,
            floors: 100,
        },
        PlanChoice::Textbook,
    )
    .unwrap();
    for drops in [13, 15] {
        assert!(verify::verify(strategy.building, drops, |now| strategy.next_floor(now)).is_err());
    }
    assert!(verify::verify(strategy.building, 14, |now| Some(now.safe + 1)).is_err());
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_case_of_any_building_is_found_in_time(eggs in 1..70u64, bits in any::<u64>(), shift in 0..64u32, pick in any::<u64>()) {
        let floors = (bits >> shift).max(1);
        for choice in CHOICES {
            let strategy = Strategy::new(Cell { eggs, floors }, choice).unwrap();
            let trace = strategy.trace(BreaksAt::Floor(pick % floors + 1));
            prop_assert!(trace.drop_count() <= strategy.drops);
            prop_assert_eq!(trace.situation(trace.drop_count()).safe, pick % floors);
            let index = pick % trace.drop_count();
            prop_assert_eq!(trace.situation(index).after(trace.nth_drop(index).unwrap()), trace.situation(index + 1));
        }
    }
}

#[test]
fn the_verifier_takes_only_the_most_floors_and_the_fewest_eggs() {
    let accepts =
        |question, eggs, floors| verify::verify_building(question, Cell { eggs, floors }).is_ok();
    let floors =
        [104, 105, 106].map(|floors| accepts(Question::Floors { eggs: 2, drops: 14 }, 2, floors));
    let eggs = [1, 2, 3].map(|eggs| {
        accepts(
            Question::Eggs {
                floors: 100,
                drops: 14,
            },
            eggs,
            100,
        )
    });
    assert_eq!([floors, eggs], [[false, true, false]; 2]);
}
