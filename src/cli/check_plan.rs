//! `check-plan FILE`

use std::path::{Path, PathBuf};

use super::CommandResult;
use super::oddball::Wording;
use super::output::Output;
use crate::disk::{FileError, read_text, text_from};
use crate::document::{Document, OddballDocument};
use crate::oddball::{PLAN_LIMIT_MB, Submission};
use crate::words::parse_count;

#[derive(clap::Args)]
pub struct Arguments {
    /// A plan with one weighing a line, such as "1 2 v 3 4"; - is standard input
    file: PathBuf,
    /// The number of balls, if some are never weighed
    #[arg(long, value_name = "N", value_parser = parse_count)]
    balls: Option<u64>,
    /// The most weighings allowed
    #[arg(long, value_name = "W")]
    weighings: Option<u32>,
    /// The label of a ball that is known to be good
    #[arg(long, value_name = "LABEL")]
    spare: Option<String>,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: Arguments) -> CommandResult {
    let text = if arguments.file == Path::new("-") {
        text_from(std::io::stdin(), PLAN_LIMIT_MB)
            .map_err(FileError::reading(Path::new("standard input")))?
    } else {
        read_text(&arguments.file, PLAN_LIMIT_MB)?
    };
    let variant = arguments.wording.variant(arguments.spare.is_some());
    let submission = Submission {
        text,
        balls: arguments.balls,
        at_most: arguments.weighings,
        spare: arguments.spare,
        variant,
    };
    arguments.output.deliver(&Document::Oddball(
        OddballDocument::review(submission)?.into(),
    ))
}
