//! Readers for the values that several commands take.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;

use crate::export::Format;

/// Reads one of `names` as JSON spells it. Deriving `ValueEnum` would put clap in the library's
/// public API.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}

#[derive(Debug, thiserror::Error)]
#[error("Give a number of seconds, such as 2 or 0.5.")]
pub struct NotSeconds;

pub fn parse_seconds(text: &str) -> Result<Duration, NotSeconds> {
    let seconds = text.parse().map_err(|_| NotSeconds)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| NotSeconds)
}

/// Refuses an unknown extension before any work is done.
pub fn export_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| Format::of(&path).map(|_| path))
}
