//! `export DOCUMENT.json FILE`

use std::path::PathBuf;
use std::process::ExitCode;

use super::CommandResult;
use super::output::{export_path, write_file};
use crate::disk::read_text;
use crate::document::{DOCUMENT_LIMIT_MB, Document};

#[derive(clap::Args)]
pub struct Arguments {
    /// A document saved by the app, or by --json or --output
    document: PathBuf,
    /// The .json, .txt, .csv, .svg or .png file to write
    #[arg(value_parser = export_path())]
    file: PathBuf,
    /// Leave the answers blank in the SVG or PNG
    #[arg(long)]
    worksheet: bool,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let document = Document::from_json(&read_text(&arguments.document, DOCUMENT_LIMIT_MB)?);
    let document = document
        .map_err(|cause| format!("Can't open {}. {cause}", arguments.document.display()))?;
    write_file(&document, &arguments.file, arguments.worksheet)?;
    Ok(ExitCode::SUCCESS)
}
