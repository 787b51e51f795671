//! `benchmarks FOLDER`

use std::path::Path;
use std::process::ExitCode;

use super::Fallible;
use super::output::print;
use crate::control::Control;
use crate::disk::FileError;
use crate::export::prepare_formula;
use crate::oddball::sat::{Encoding, Instance, Syntax};

pub fn run(folder: &Path) -> Fallible<ExitCode> {
    std::fs::create_dir_all(folder).map_err(FileError::writing(folder))?;
    for instance in Instance::benchmarks(Encoding::Pairs) {
        let name = format!("{}.cnf", instance.file_stem());
        let command = format!("{} --cnf {name} --skip-solver", instance.command());
        let path = folder.join(&name);
        prepare_formula(
            &instance,
            Syntax::Dimacs,
            &command,
            &path,
            &Control::unlimited(),
        )?
        .commit()?;
        print(&format!("{name}\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}
