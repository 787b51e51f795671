//! The search for the harder variants, with the verifying of its plan.

use std::time::Duration;

use itertools::iproduct;
use oddments::control::Control;
use oddments::oddball::harder::{Report, Twists, solve};
use oddments::oddball::{Odd, Problem, Variant};

use crate::measure::{peak_megabytes, timed};

const MOST_BALLS: u64 = 120;

fn search(balls: u64, odd: Odd, twists: Twists) -> Report {
    let problem = Problem::new(
        balls,
        Variant {
            odd,
            ..Variant::default()
        },
    )
    .unwrap();
    solve(problem, twists, None, &Control::unlimited()).unwrap()
}

pub fn run() {
    let two = Twists::default().with_two_odd(true);
    let rows = [
        ("two odd", two),
        ("one lie", Twists::default().with_lie(true)),
        ("two odd and a lie", two.with_lie(true)),
    ];
    for ((name, twists), odd) in iproduct!(rows, [Odd::Heavy, Odd::Either]) {
        println!("  {name}, {odd:?}: {}", every_size(odd, twists));
    }

    for balls in [115, 198, 344, 595, 1031] {
        let (report, time) = timed(|| search(balls, Odd::Heavy, two));
        let weighings = report.weighings().unwrap();
        drop(report);
        let memory = peak_megabytes(|| search(balls, Odd::Heavy, two));
        println!("  two heavy of {balls} in {weighings}: {time:.2?}, {memory} MB");
    }
}

/// The most balls for each number of weighings, and the time of the slowest size.
fn every_size(odd: Odd, twists: Twists) -> String {
    let mut most_balls = std::collections::BTreeMap::new();
    let mut slowest = Duration::ZERO;
    let mut unproven = 0;
    for balls in 3..=MOST_BALLS {
        let (report, time) = timed(|| search(balls, odd, twists));
        slowest = slowest.max(time);
        unproven += u32::from(report.weighings() != report.lower_bound());
        most_balls.extend(report.weighings().map(|weighings| (weighings, balls)));
    }
    format!("most balls by weighings {most_balls:?}, {unproven} unproven, slowest {slowest:.2?}")
}
