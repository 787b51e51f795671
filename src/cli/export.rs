//! `export DOCUMENT FILE`

use std::path::PathBuf;
use std::process::ExitCode;

use super::Fallible;
use super::output::write_file;
use super::pages::PageArguments;
use super::paths::refuse_clashes;
use super::values::export_path;
use crate::disk::read_text;
use crate::document::{DOCUMENT_LIMIT_MB, Document};
use crate::export::Format;

#[derive(clap::Args)]
pub struct Arguments {
    /// A document saved by the app, or by --json or --output
    document: PathBuf,
    #[arg(help = format!("The {} file to write", Format::all_extensions()))]
    #[arg(id = "output", value_name = "FILE", value_parser = export_path())]
    file: PathBuf,
    #[command(flatten)]
    pages: PageArguments,
}

pub fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    // Written as JSON, a document is the same document again.
    if Format::of(&arguments.file)? != Format::Json {
        refuse_clashes(Some(&arguments.document), &[&arguments.file])?;
    }

    let text = read_text(&arguments.document, DOCUMENT_LIMIT_MB)?;
    let document = Document::from_json(&text)
        .map_err(|cause| format!("Can't open {}. {cause}", arguments.document.display()))?;

    write_file(&document, &arguments.file, &arguments.pages)?;
    Ok(ExitCode::SUCCESS)
}
