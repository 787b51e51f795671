//! Where answers, notes and progress go.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::ProgressBar;

use super::CommandResult;
use crate::control::Control;
use crate::document::{Document, Status};
use crate::export::{self, Answers, ExportError, Format};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print the answer as one JSON object
    #[arg(long)]
    json: bool,
    /// Also write it to a .json, .txt, .csv, .svg or .png file
    #[arg(long, value_name = "FILE", value_parser = export_path())]
    pub output: Option<PathBuf>,
    /// Leave the answers blank in the SVG or PNG
    #[arg(long, requires = "output")]
    worksheet: bool,
}

/// Refuses an unknown extension before any work is done.
pub fn export_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| Format::of(&path).map(|_| path))
}

impl Output {
    pub fn deliver(&self, document: &Document) -> CommandResult {
        self.deliver_as(document, || export::brief_text(document))
    }

    /// Prints first, so that a long search is not lost to a file that can't be written.
    pub fn deliver_as(&self, document: &Document, text: impl FnOnce() -> String) -> CommandResult {
        print(&if self.json {
            document.to_json()
        } else {
            text()
        })?;
        if let Some(path) = &self.output {
            write_file(document, path, self.worksheet)?;
        }
        Ok(ExitCode::from(u8::from(matches!(
            document.status(),
            Status::Unknown | Status::Wrong
        ))))
    }
}

pub fn write_file(document: &Document, path: &Path, worksheet: bool) -> Result<(), ExportError> {
    let answers = if worksheet {
        Answers::Blank
    } else {
        Answers::Shown
    };
    if let pages @ [_, .., last] =
        &export::write(document, path, answers, &Control::unlimited())?[..]
    {
        note(format!(
            "Wrote {} pages, the last as {}.",
            pages.len(),
            last.display()
        ));
    }
    Ok(())
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> CommandResult {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("Can't write the answer: {error}.").into())
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Writes a line to standard error, if anybody is there.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Runs `work`, and meanwhile shows `describe` if standard error is a terminal.
pub fn with_progress<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    let (running, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner();
            while ended.recv_timeout(Duration::from_millis(150)) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(describe());
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _running = running;
        work()
    })
}
