//! `course oddball|eggdrop --output FILE`

use std::path::PathBuf;
use std::process::ExitCode;

use itertools::Itertools;

use super::Fallible;
use super::output::write_pages;
use super::pages::Look;
use super::values::export_path;
use crate::export::{Edition, Format, Handout, PaperCourse, Syllabus};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle whose course to print
    #[arg(value_enum, ignore_case = true)]
    puzzle: PaperCourse,
    #[arg(help = format!("The {} file to write", Format::extensions_of_pages()))]
    #[arg(long, value_name = "FILE", value_parser = export_path())]
    output: PathBuf,
    /// The challenges to print, such as 1,2,6 [default: for oddball 1 to 7, for eggdrop all]
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', value_parser = number)]
    only: Vec<usize>,
    /// Leave out the key
    #[arg(long)]
    worksheet: bool,
    #[command(flatten)]
    look: Look,
}

fn number(text: &str) -> Result<usize, &'static str> {
    let complaint = "give the challenges' numbers with commas between them, such as 1,2,6";
    text.trim().parse().map_err(|_| complaint)
}

pub fn run(arguments: &Arguments) -> Fallible<ExitCode> {
    let mut syllabus = Syllabus::usual(arguments.puzzle);
    let numbers = 1..=syllabus.is_chosen.len();
    if let Some(stray) = arguments
        .only
        .iter()
        .find(|number| !numbers.contains(number))
    {
        let rungs = arguments.puzzle.rungs();
        let mut names = numbers
            .zip(rungs)
            .map(|(number, rung)| format!("{number:>4}  {}", rung.name));
        return Err(format!(
            "There is no challenge {stray}. The course has these:\n{}",
            names.join("\n")
        )
        .into());
    }
    if !arguments.only.is_empty() {
        syllabus.is_chosen = numbers
            .map(|number| arguments.only.contains(&number))
            .collect();
    }

    let edition = Edition::of_choices(arguments.worksheet, !arguments.worksheet);
    let options = arguments.look.options(edition);
    let handout = Handout::of_course(&syllabus, options)?;
    write_pages(handout, &arguments.output, options.paper)
}
