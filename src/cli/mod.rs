//! The command line: one file a subcommand.

mod chain;
mod check_plan;
mod eggdrop;
mod export;
mod oddball;
mod output;
mod sat;

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;

/// An error here is bad input or a file error, and its text is the whole message.
type CommandResult = Result<ExitCode, Box<dyn Error>>;

/// Solves the oddball, egg-drop and Chain puzzles.
///
/// Exit status: 0 done, 1 a checked plan is wrong or a search gave up, 2 bad input or a file error.
#[derive(Parser)]
#[command(name = "oddments-cli", version)]
enum Command {
    /// Find the odd ball with a balance
    Oddball(Box<oddball::Arguments>),
    /// Write the 40 benchmark formulas of the `oddball` tool as CNF
    Benchmarks {
        /// Where the files go; it is made if it is missing
        folder: std::path::PathBuf,
    },
    /// Check a weighing plan of your own
    CheckPlan(check_plan::Arguments),
    /// Give two of eggs, floors and drops, and get the third
    Eggdrop(eggdrop::Arguments),
    /// Solve, move or scramble the Chain Puzzle
    #[command(subcommand)]
    Chain(chain::Command),
    /// Verify a saved document and write it in another format
    Export(export::Arguments),
}

pub fn run() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Oddball(arguments) => oddball::run(&arguments),
        Command::Benchmarks { folder } => sat::write_benchmarks(&folder),
        Command::CheckPlan(arguments) => check_plan::run(arguments),
        Command::Eggdrop(arguments) => eggdrop::run(&arguments),
        Command::Chain(command) => chain::run(command),
        Command::Export(arguments) => export::run(&arguments),
    };
    outcome.unwrap_or_else(|error| {
        output::note(format!("error: {error}"));
        ExitCode::from(2)
    })
}

/// Reads one of `names`, as JSON spells it. Deriving `ValueEnum` would put clap in the library's public API.
fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: &'static [&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("Give a number of seconds, such as 2 or 0.5.")
}
