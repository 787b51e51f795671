//! The closed forms against the recurrence as it is written.

use std::hint::black_box;

use oddments::eggdrop::{PlanChoice, Question, full_table, plain_table, solve};

use crate::median_time;

pub fn run() {
    let [fast, plain] = [(full_table as fn(_, _) -> _, 101), (plain_table, 3)]
        .map(|(fill, runs)| median_time(runs, || fill(black_box(10), black_box(10_000))));
    println!(
        "  10 eggs by 10,000 floors: {fast:.1?}, by the plain recurrence {plain:.1?} ({:.0} times)",
        plain.div_duration_f64(fast)
    );
    let answer = |eggs, floors| {
        median_time(101, || {
            solve(
                black_box(Question::Drops { eggs, floors }),
                PlanChoice::Textbook,
            )
        })
    };
    let slowest = itertools::iproduct!(1..=65, [1_000_000, 1_000_000_000_000, u64::MAX])
        .map(|(eggs, floors)| answer(eggs, floors))
        .max();
    println!(
        "  one answer for 1 to 65 eggs and 10^6 to 2^64 - 1 floors: the slowest {:.1?}",
        slowest.unwrap()
    );
    println!(
        "  with every case played: 2 eggs and 100 floors {:.1?}, 20,000 floors {:.1?}",
        answer(2, 100),
        answer(2, 20_000)
    );
}
