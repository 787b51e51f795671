//! Measuring time and memory.

use std::hint::black_box;
use std::time::{Duration, Instant};

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// What `work` gives, and how long it takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let result = black_box(work());
    (result, began.elapsed())
}

pub fn time_of<T>(work: impl FnOnce() -> T) -> Duration {
    let (_, time) = timed(work);
    time
}

pub fn median(times: &[Duration]) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() / 2]
}

pub fn longest(times: &[Duration]) -> Duration {
    times.iter().copied().max().unwrap_or_default()
}

pub fn median_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let times: Vec<Duration> = (0..runs).map(|_| time_of(&mut work)).collect();
    median(&times)
}

/// The most megabytes that the heap holds during `work`.
pub fn peak_megabytes<T>(work: impl FnOnce() -> T) -> usize {
    HEAP.reset_peak_usage();
    black_box(work());
    HEAP.peak_usage().div_ceil(1_000_000)
}
