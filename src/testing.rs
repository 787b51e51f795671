//! What the unit tests of several modules share.

use proptest::test_runner::{Config, RngSeed};

use crate::document::Document;

/// A configuration with a fixed seed, so that a property test draws the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A folder for each format, with a document of each kind. They must never be changed.
pub const FIXTURE_FOLDERS: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-2"),
];

pub fn fixture(name: &str) -> Document {
    let text_in = |folder: &&str| std::fs::read_to_string(format!("{folder}/{name}.json")).ok();
    Document::from_json(&FIXTURE_FOLDERS.iter().find_map(text_in).unwrap()).unwrap()
}
