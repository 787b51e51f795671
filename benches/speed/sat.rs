//! varisat on both encodings. Each time includes encoding, decoding and verifying.

use std::time::Duration;

use oddments::control::Control;
use oddments::oddball::sat::{Encoding, Instance, Strategy, solve};

use crate::measure::{longest, median_time, timed};

const COMPACT_LIMIT: Duration = Duration::from_secs(60);
const PAIRS_LIMIT: Duration = Duration::from_secs(120);
const RUNS: usize = 11;

/// The time to a verdict, or `None` if there is none within `limit`.
fn time_to_settle(instance: &Instance, limit: Duration) -> Option<Duration> {
    let control = Control::unlimited().within(limit);
    let (answer, time) = timed(|| solve(instance, &control).unwrap());
    (!answer.is_undecided()).then_some(time)
}

fn compact_time(balls: u64, weighings: u64) -> Option<Duration> {
    let instance = Instance::new(balls, weighings, Encoding::Compact, []).unwrap();
    time_to_settle(&instance, COMPACT_LIMIT)
}

/// `None` if any of them has no verdict.
fn slowest_compact(ball_counts: impl Iterator<Item = u64>, weighings: u64) -> Option<Duration> {
    let times: Option<Vec<Duration>> = ball_counts
        .map(|balls| compact_time(balls, weighings))
        .collect();
    Some(longest(&times?))
}

pub fn run() {
    let benchmarks = Instance::benchmarks(Encoding::Compact);
    let times = benchmarks
        .iter()
        .map(|instance| time_to_settle(instance, COMPACT_LIMIT));
    let total: Option<Duration> = times.sum();
    println!("  the 40 benchmarks, compact: {total:.2?} in all");

    let in_five = slowest_compact(1..=121, 5);
    println!("  1 to 121 balls in 5: the slowest {in_five:.2?}");
    let in_six = slowest_compact((20..=360).step_by(20), 6);
    println!("  20, 40, … 360 balls in 6: the slowest {in_six:.2?}");
    let at_the_limit = [363, 364].map(|balls| compact_time(balls, 6));
    println!("  363 and 364 balls in 6: {at_the_limit:.2?}");
    compare_encodings();
}

fn compare_encodings() {
    let encoded = |encoding| Instance::new(22, 4, encoding, [Strategy::TruthTableForced]).unwrap();
    let compact = encoded(Encoding::Compact);
    let pairs = encoded(Encoding::Pairs);

    let fast = median_time(RUNS, || time_to_settle(&compact, COMPACT_LIMIT));
    let slow = time_to_settle(&pairs, PAIRS_LIMIT);
    let ratio = slow.unwrap_or(PAIRS_LIMIT).div_duration_f64(fast);
    println!(
        "  {}: compact {fast:.2?}, pairs {slow:.1?} (limit {PAIRS_LIMIT:?}): \
         at least {ratio:.0} times",
        pairs.file_stem()
    );
}
