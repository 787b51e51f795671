//! Where answers, notes and progress go.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;

use super::pages::PageArguments;
use super::values::export_path;
use super::{Fallible, NO_ANSWER};
use crate::control::Control;
use crate::document::{Document, Status};
use crate::export::{self, ExportError, Format, Handout, Paper, SideEffect};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
    #[arg(help = format!("Also write it to a {} file", Format::all_extensions()))]
    #[arg(long, value_name = "FILE", value_parser = export_path())]
    output: Option<PathBuf>,
    #[command(flatten)]
    pages: PageArguments,
}

/// Where the answer is printed.
#[derive(Clone, Copy)]
pub enum Channel {
    Output,
    /// Standard error, for when standard output carries a formula or a proof.
    Error,
}

impl Output {
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    pub fn wants_json(&self) -> bool {
        self.json
    }

    /// Prints and writes `document` as asked, and returns the exit status for it.
    pub fn deliver(&self, document: &Document) -> Fallible<ExitCode> {
        self.deliver_on(Channel::Output, document)
    }

    /// The same, printed on `channel`.
    pub fn deliver_on(&self, channel: Channel, document: &Document) -> Fallible<ExitCode> {
        let text = if self.json {
            document.to_json()
        } else {
            export::brief_text(document)
        };
        // Printing comes first, so that a long search is not lost to a file that can't be written.
        match channel {
            Channel::Output => print(&text)?,
            Channel::Error => note(text.trim_end()),
        }
        drop(text);
        self.write(document)
    }

    /// Like [`Self::deliver`], with another `text` than the usual.
    pub fn deliver_as(&self, document: &Document, text: &str) -> Fallible<ExitCode> {
        if self.json {
            return self.deliver(document);
        }
        print(text)?;
        self.write(document)
    }

    fn write(&self, document: &Document) -> Fallible<ExitCode> {
        if let Some(path) = self.file() {
            write_file(document, path, &self.pages)?;
        }
        Ok(match document.status() {
            Status::Unknown | Status::Wrong => ExitCode::from(NO_ANSWER),
            _ => ExitCode::SUCCESS,
        })
    }
}

pub fn write_file(
    document: &Document,
    path: &Path,
    pages: &PageArguments,
) -> Result<(), ExportError> {
    commit(
        pages
            .order_for(document)?
            .prepare(path, &Control::unlimited())?,
    )
}

pub fn write_pages(handout: Handout, path: &Path, paper: Paper) -> Fallible<ExitCode> {
    let pending = export::prepare_pages(handout, path, paper, &Control::unlimited())?;
    commit(pending)?;
    Ok(ExitCode::SUCCESS)
}

/// Puts the files in their places, and says what that did to any others.
fn commit(pending: export::Pending) -> Result<(), ExportError> {
    let side_effects = pending.side_effects.clone();
    let caveat = pending.caveat;
    let files = pending.commit()?;

    caveat.into_iter().for_each(note);
    for effect in side_effects {
        let name = effect.path().display();
        note(match &effect {
            SideEffect::Replace(_) => format!("Replaced {name}, a page of the earlier hand-out."),
            SideEffect::Remove(_) => format!("Removed {name}, a page of the earlier hand-out."),
        });
    }
    if let [_, .., last] = &files[..] {
        note(format!(
            "Wrote {} pages, the last as {}.",
            files.len(),
            last.display()
        ));
    }
    Ok(())
}

pub fn print(text: &str) -> Fallible<()> {
    forgiving_a_closed_pipe(io::stdout().write_all(text.as_bytes()))
        .map_err(|error| format!("Can't write the answer: {error}.").into())
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn forgiving_a_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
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
