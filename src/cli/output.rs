//! Where answers, notes and progress go.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;

use super::values::export_path;
use super::{Fallible, NO_ANSWER};
use crate::control::Control;
use crate::document::{Document, Status};
use crate::export::{self, Answers, ExportError};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
    /// Also write it to a .json, .txt, .csv, .svg or .png file
    #[arg(long, value_name = "FILE", value_parser = export_path())]
    output: Option<PathBuf>,
    /// Leave the answers blank in the SVG or PNG
    #[arg(long, requires = "output")]
    worksheet: bool,
}

impl Output {
    pub fn file(&self) -> Option<&PathBuf> {
        self.output.as_ref()
    }

    /// Prints and writes `document` as asked, and returns the exit status for it.
    pub fn deliver(&self, document: &Document) -> Fallible<ExitCode> {
        self.deliver_as(document, || export::brief_text(document))
    }

    /// The same, with another `text` than the usual.
    pub fn deliver_as(
        &self,
        document: &Document,
        text: impl FnOnce() -> String,
    ) -> Fallible<ExitCode> {
        // Printing comes first, so that a long search is not lost to a file that can't be written.
        if self.json {
            print(&document.to_json())?
        } else {
            print(&text())?
        }

        if let Some(path) = self.file() {
            let answers = if self.worksheet {
                Answers::Blank
            } else {
                Answers::Shown
            };
            write_file(document, path, answers)?;
        }
        Ok(match document.status() {
            Status::Unknown | Status::Wrong => ExitCode::from(NO_ANSWER),
            _ => ExitCode::SUCCESS,
        })
    }
}

pub fn write_file(document: &Document, path: &Path, answers: Answers) -> Result<(), ExportError> {
    let files = export::write(document, path, answers, &Control::unlimited())?;
    if let [_, .., last] = &files[..] {
        note(format!(
            "Wrote {} pages, the last as {}.",
            files.len(),
            last.display()
        ));
    }
    Ok(())
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> Fallible<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(format!("Can't write the answer: {error}.").into()),
    }
}

/// Writes a line to standard error, if anybody is there.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Runs `work`, and meanwhile shows `describe` if standard error is a terminal.
pub fn with_progress<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    // Nothing is sent. Dropping the sender is what wakes and ends the spinner, even in a panic.
    let (sender, receiver) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner();
            while receiver.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(describe());
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _held_while_working = sender;
        work()
    })
}
