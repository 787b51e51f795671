//! Solvers for three classic puzzles, each of which verifies its answer before returning it.
//!
//! - [`oddball`]: find the odd ball with a balance.
//! - [`eggdrop`]: find the floor that breaks an egg.
//! - [`chain`]: solve the Chain Puzzle.
//! - [`document`]: a question and its answer, as the JSON file that the app saves.
//! - [`control`]: stop a search, limit its time and watch its progress.
//!
//! Whatever these pages don't show serves the app, the CLI and the benchmarks, and may change.

pub mod chain;
pub mod control;
pub mod document;
pub mod eggdrop;
pub mod oddball;

#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod export;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod words;

mod disk;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
