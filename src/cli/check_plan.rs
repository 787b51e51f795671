//! `check-plan FILE` and `deduce FILE`, which read what a user wrote.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use itertools::Itertools;

use super::Fallible;
use super::output::{Output, print};
use super::paths::{DASH, refuse_clashes};
use super::variant::VariantOptions;
use crate::control::Control;
use crate::disk::{FileError, read_text, text_from};
use crate::document::{Document, OddballDocument, OwnWork};
use crate::oddball::{self, Deduction, Listed, PLAN_LIMIT_MB, ReadError, Submission};
use crate::words::{agree, parse_count};

/// Advice takes several more readings of the text, for which a longer one would wait too long.
const MOST_BYTES_ADVISED: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The most weighings allowed
    #[arg(long, value_name = "W")]
    weighings: Option<u32>,

    /// Only list the weighings that are found in the text, however freely it is written
    #[arg(long, conflicts_with = "output")]
    list: bool,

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

    /// Read the text without these lines, such as 1,4
    #[arg(long, value_name = "LINES", value_delimiter = ',')]
    leave_out: Vec<usize>,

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
    if arguments.list {
        return list(&submission, arguments.written.output.wants_json());
    }
    let review = OddballDocument::review(submission.clone())
        .map_err(|refusal| with_advice(&refusal, &submission))?;
    arguments.written.output.deliver(&Document::of(review))
}

/// The message of a `refusal`, and what the user can do instead.
fn with_advice(refusal: &ReadError, submission: &Submission) -> String {
    if !refusal.is_about_the_text() || submission.text.len() > MOST_BYTES_ADVISED {
        return refusal.to_string();
    }
    if let Some(message) = pointing_to_leave_out(refusal, submission, oddball::read_plan) {
        return message;
    }
    let advice = if oddball::problem_of_results(submission).is_some() {
        "These are weighings with their results. To see which ball is odd, use deduce."
    } else {
        "To see the weighings that the text holds, add --list. Check mine, in the app, lets you \
         say where each of them belongs."
    };
    format!("{refusal}\n{advice}")
}

/// The message of a `refusal`, if `read` would take the text without some of its lines.
fn pointing_to_leave_out<T>(
    refusal: &ReadError,
    submission: &Submission,
    read: fn(&Submission) -> Result<T, ReadError>,
) -> Option<String> {
    if submission.text.len() > MOST_BYTES_ADVISED {
        return None;
    }
    let lines = oddball::without_strays(submission, read)?.leave_out;
    let those = agree(lines.len(), "that line", "those lines");
    let lines = lines.iter().join(",");
    Some(format!(
        "{refusal}\nFor a verdict that takes no account of {those}, use --leave-out {lines}."
    ))
}

fn list(submission: &Submission, wants_json: bool) -> Fallible<ExitCode> {
    let found = oddball::weighings_in(submission);
    let in_words = |Listed { line, left, right }: &Listed| {
        format!("Line {line}: {} v {}\n", left.join(" "), right.join(" "))
    };
    let text = if wants_json {
        format!("{}\n", serde_json::json!({ "found": found }))
    } else if found.is_empty() {
        "No weighing was found.\n".to_owned()
    } else {
        found.iter().map(in_words).collect()
    };
    print(&text)?;
    Ok(ExitCode::SUCCESS)
}

pub fn deduce(written: &Written) -> Fallible<ExitCode> {
    let submission = written.submission()?;
    let deduction = Deduction::of(&submission, &Control::unlimited()).map_err(|refusal| {
        pointing_to_leave_out(&refusal, &submission, oddball::read_results)
            .unwrap_or_else(|| refusal.to_string())
    })?;
    written
        .output
        .deliver(&Document::of(OwnWork::Results(deduction)))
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
            leave_out: self.leave_out.iter().copied().collect(),
            balls: self.balls,
            spare: self.spare.clone(),
            variant: self.variant.without_spare(),
            twists: self.variant.twists(),
            ..Submission::default()
        })
    }
}
