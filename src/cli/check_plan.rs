//! `check-plan FILE`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::Fallible;
use super::output::Output;
use super::paths::{DASH, refuse_clashes};
use super::variant::VariantOptions;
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
    variant: VariantOptions,
    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    let source = if arguments.file == Path::new(DASH) {
        Path::new("/dev/stdin")
    } else {
        &arguments.file
    };
    refuse_clashes(Some(source), arguments.output.file().as_slice())?;

    let review = OddballDocument::review(Submission {
        text: read_plan(&arguments.file)?,
        balls: arguments.balls,
        at_most: arguments.weighings,
        spare: arguments.spare.clone(),
        variant: arguments.variant.without_spare(),
    })?;
    arguments.output.deliver(&Document::of(review))
}

fn read_plan(file: &Path) -> Result<String, FileError> {
    if file == Path::new(DASH) {
        let name = Path::new("standard input");
        text_from(std::io::stdin(), PLAN_LIMIT_MB).map_err(FileError::reading(name))
    } else {
        read_text(file, PLAN_LIMIT_MB)
    }
}
