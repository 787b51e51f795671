//! The figures of `docs/performance.md`. `cargo bench` runs every group, and `cargo bench -- sat`
//! only those that it names.

mod chain;
mod eggdrop;
#[cfg(feature = "gui")]
mod frames;
mod oddball;
mod sat;

use std::hint::black_box;
use std::time::{Duration, Instant};

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let groups: &[(&str, fn())] = &[
        ("oddball", oddball::run),
        ("sat", sat::run),
        ("eggdrop", eggdrop::run),
        ("chain", chain::quick),
        ("proofs", chain::proofs),
        #[cfg(feature = "gui")]
        ("frames", frames::run),
    ];
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in groups
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n{name}");
        run();
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (black_box(work()), began.elapsed())
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    times[times.len() / 2]
}

fn median_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    median((0..runs).map(|_| timed(&mut work).1))
}

/// The most megabytes that the heap held during `work`.
fn peak_megabytes(work: impl FnOnce()) -> usize {
    HEAP.reset_peak_usage();
    work();
    HEAP.peak_usage().div_ceil(1_000_000)
}
