//! The command line: one file a subcommand.
//!
//! The doc comments on the arguments are the text of `--help`.

mod benchmarks;
mod chain;
mod check_plan;
mod course;
mod eggdrop;
mod export;
mod oddball;
mod output;
mod pages;
mod paths;
mod sat;
mod values;
mod variant;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// A checked plan is wrong, or a search gave up.
const NO_ANSWER: u8 = 1;
/// Bad input, or a file error.
const FAILURE: u8 = 2;

/// The text of an error is the whole message.
type Fallible<T> = Result<T, Box<dyn Error>>;

/// Solves the oddball, egg-drop and Chain puzzles.
///
/// Exit status: 0 done, 1 a checked plan is wrong or a search gave up, 2 bad input or a file error.
#[derive(Parser)]
#[command(name = "oddments-cli", version)]
pub(crate) enum Command {
    /// Find the odd ball with a balance
    Oddball(Box<oddball::Arguments>),
    /// Write the 40 benchmark formulas of the `oddball` tool as CNF
    Benchmarks {
        /// Where the files go; it is made if it is missing
        folder: PathBuf,
    },
    /// Check a weighing plan of your own
    CheckPlan(check_plan::Arguments),
    /// Say which ball is odd, given weighings with their results, such as "1 2 < 3 4"
    Deduce(check_plan::Written),
    /// Give two of eggs, floors and drops, and get the third
    Eggdrop(eggdrop::Arguments),
    /// Solve, move or scramble the Chain Puzzle
    #[command(subcommand)]
    Chain(chain::Command),
    /// Print a course for a class: the pupils' pages, and then the key
    Course(course::Arguments),
    /// Verify a saved document and write it in another format
    Export(export::Arguments),
}

pub fn run() -> ExitCode {
    crate::disk::discard_drafts_when_interrupted();
    let outcome = match Command::parse() {
        Command::Oddball(arguments) => oddball::run(&arguments),
        Command::Benchmarks { folder } => benchmarks::run(&folder),
        Command::CheckPlan(arguments) => check_plan::run(&arguments),
        Command::Deduce(written) => check_plan::deduce(&written),
        Command::Eggdrop(arguments) => eggdrop::run(&arguments),
        Command::Chain(command) => chain::run(&command),
        Command::Course(arguments) => course::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
    };
    outcome.unwrap_or_else(|error| {
        output::note(format!("error: {error}"));
        ExitCode::from(FAILURE)
    })
}
