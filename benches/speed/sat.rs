//! varisat on both encodings. Each time includes encoding, decoding and verifying.

use std::time::Duration;

use oddments::control::Control;
use oddments::oddball::sat::{Encoding, Instance, Strategy, solve};

use crate::{median_time, timed};

/// The time to a verdict, or `None` if there is none within `seconds`.
fn settle(instance: &Instance, seconds: u64) -> Option<Duration> {
    let (answer, time) = timed(|| {
        solve(
            instance,
            &Control::unlimited().within(Duration::from_secs(seconds)),
        )
        .unwrap()
    });
    (!answer.is_undecided()).then_some(time)
}

pub fn run() {
    let total: Option<Duration> = Instance::benchmarks(Encoding::Compact)
        .map(|instance| settle(&instance, 60))
        .sum();
    println!("  the 40 benchmarks, compact: {total:.2?} in all");
    let compact = |balls, weighings| {
        settle(
            &Instance::new(balls, weighings, Encoding::Compact, []).unwrap(),
            60,
        )
    };
    let slowest = |times: Option<Vec<Duration>>| times.and_then(|times| times.into_iter().max());
    println!(
        "  1 to 121 balls in 5: the slowest {:.2?}",
        slowest((1..=121).map(|balls| compact(balls, 5)).collect())
    );
    println!(
        "  20, 40, … 360 balls in 6: the slowest {:.2?}",
        slowest((1..=18).map(|score| compact(20 * score, 6)).collect())
    );
    println!(
        "  363 and 364 balls in 6: {:.2?}",
        [363, 364].map(|balls| compact(balls, 6))
    );

    let [compact, pairs] = Encoding::BOTH
        .map(|encoding| Instance::new(22, 4, encoding, [Strategy::TruthTableForced]).unwrap());
    let (fast, slow) = (
        median_time(11, || settle(&compact, 60)),
        settle(&pairs, 120),
    );
    let ratio = slow
        .unwrap_or(Duration::from_secs(120))
        .div_duration_f64(fast);
    println!(
        "  {}: compact {fast:.2?}, pairs {slow:.1?} (limit 120 s): at least {ratio:.0} times",
        pairs.file_stem()
    );
}
