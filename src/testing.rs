//! What the unit tests of several modules share.

use std::path::Path;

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

/// The folder of documents in format 1, one of each kind. They must never be changed.
pub fn fixture_folder() -> &'static Path {
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1").as_ref()
}

pub fn fixture(name: &str) -> Document {
    let path = fixture_folder().join(name).with_extension("json");
    Document::from_json(&std::fs::read_to_string(path).unwrap()).unwrap()
}
