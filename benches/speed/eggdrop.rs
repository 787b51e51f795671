//! The closed forms against the recurrence as it is written.

use std::hint::black_box;
use std::time::Duration;

use oddments::eggdrop::{Cell, PlanChoice, Question, Table, solve};

use crate::measure::{longest, median_time};

const RUNS: usize = 101;
const RUNS_OF_RECURRENCE: usize = 3;

fn time_to_answer(eggs: u64, floors: u64) -> Duration {
    let question = Question::Drops { eggs, floors };
    median_time(RUNS, || solve(black_box(question), PlanChoice::Textbook))
}

pub fn run() {
    let corner = Cell {
        eggs: 10,
        floors: 10_000,
    };
    let fast = median_time(RUNS, || Table::up_to(black_box(corner)));
    let plain = median_time(RUNS_OF_RECURRENCE, || {
        Table::by_recurrence(black_box(corner))
    });
    let ratio = plain.div_duration_f64(fast);
    println!(
        "  10 eggs by 10,000 floors: {fast:.1?}, \
         by the plain recurrence {plain:.1?} ({ratio:.0} times)"
    );

    let mut times = Vec::new();
    for eggs in 1..=65 {
        for floors in [1_000_000, 1_000_000_000_000, u64::MAX] {
            times.push(time_to_answer(eggs, floors));
        }
    }
    let slowest = longest(&times);
    println!(
        "  one answer for 1 to 65 eggs and 10^6 to 2^64 - 1 floors: the slowest {slowest:.1?}"
    );
    println!(
        "  with every case played: 2 eggs and 100 floors {:.1?}, 20,000 floors {:.1?}",
        time_to_answer(2, 100),
        time_to_answer(2, 20_000)
    );
}
