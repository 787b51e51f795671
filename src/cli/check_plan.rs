//! `check-plan FILE` and `deduce FILE`, which read what a user wrote.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::Fallible;
use super::output::Output;
use super::paths::{DASH, refuse_clashes};
use super::variant::VariantOptions;
use crate::disk::{FileError, read_text, text_from};
use crate::document::{Document, GameDocument, OddballDocument};
use crate::oddball::{Deduction, Effort, PLAN_LIMIT_MB, Submission};
use crate::words::parse_count;

#[derive(clap::Args)]
pub struct Arguments {
    /// The most weighings allowed
    #[arg(long, value_name = "W")]
    weighings: Option<u32>,

    #[command(flatten)]
    written: Written,
}

#[derive(clap::Args)]
pub struct Written {
    /// A text with one weighing a line; - is standard input
    file: PathBuf,

    /// The number of balls, if some are never weighed
    #[arg(long, value_name = "N", value_parser = parse_count)]
    balls: Option<u64>,

    /// The label of a ball that is known to be good
    #[arg(long, value_name = "LABEL")]
    spare: Option<String>,

    #[command(flatten)]
    variant: VariantOptions,

    #[command(flatten)]
    output: Output,
}

pub fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    let submission = Submission {
        at_most: arguments.weighings,
        ..arguments.written.submission()?
    };
    arguments
        .written
        .output
        .deliver(&Document::of(OddballDocument::review(submission)?))
}

pub fn deduce(written: &Written) -> Fallible<ExitCode> {
    let deduction = Deduction::of(&written.submission()?, Effort::Patient)?;
    written
        .output
        .deliver(&Document::of(GameDocument::Results(deduction)))
}

impl Written {
    fn submission(&self) -> Fallible<Submission> {
        let is_piped = self.file == Path::new(DASH);
        let source = if is_piped {
            Path::new("/dev/stdin")
        } else {
            &self.file
        };
        refuse_clashes(Some(source), self.output.file().as_slice())?;

        let text = if is_piped {
            text_from(std::io::stdin(), PLAN_LIMIT_MB)
                .map_err(FileError::reading(Path::new("standard input")))?
        } else {
            read_text(&self.file, PLAN_LIMIT_MB)?
        };
        Ok(Submission {
            text,
            balls: self.balls,
            spare: self.spare.clone(),
            variant: self.variant.without_spare(),
            twists: self.variant.twists(),
            ..Submission::default()
        })
    }
}
