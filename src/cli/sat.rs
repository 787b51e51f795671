//! The SAT options of `oddball`, and `benchmarks FOLDER`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::output::{note, print, with_progress};
use super::{CommandResult, parse_seconds};
use crate::control::Control;
use crate::disk::{FileError, read_text};
use crate::export::{solve_into_proof, write_formula};
use crate::oddball::sat::{
    self, CERTIFICATE_LIMIT_MB, Encoding, Instance, SatAnswer, Strategy, Syntax, Tactic,
};

#[derive(Default, PartialEq, clap::Args)]
#[command(
    next_help_heading = "SAT (any of these selects the SAT route, which needs W and the classic puzzle)"
)]
pub struct Options {
    /// Solve with the built-in solver
    #[arg(long)]
    sat: bool,
    /// Narrow the search; may be repeated
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true)]
    strategy: Vec<Strategy>,
    /// [default: pairs with --cnf, --smt2 or --cert, else compact]
    #[arg(long, value_enum)]
    encoding: Option<Encoding>,
    /// Write the formula as DIMACS CNF
    #[arg(long, value_name = "FILE")]
    cnf: Option<PathBuf>,
    /// Write the formula as SMT-LIB 2
    #[arg(long, value_name = "FILE")]
    smt2: Option<PathBuf>,
    /// The tactic named in the SMT-LIB file
    #[arg(long, value_enum)]
    tactic: Option<Tactic>,
    /// Only write the formula
    #[arg(long, conflicts_with_all = ["proof", "check_proof"])]
    skip_solver: bool,
    /// Read another solver's output instead of solving
    #[arg(long, visible_alias = "certificate", value_name = "FILE", conflicts_with_all = ["proof", "check_proof"])]
    cert: Option<PathBuf>,
    /// If the CNF is UNSAT, write its DRAT proof
    #[arg(
        long,
        value_name = "FILE",
        requires = "cnf",
        conflicts_with = "check_proof"
    )]
    proof: Option<PathBuf>,
    /// If the formula is UNSAT, have varisat's checker confirm it
    #[arg(long)]
    check_proof: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
}

impl Options {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.cnf, &self.smt2, &self.cert, &self.proof]
            .into_iter()
            .flatten()
    }

    pub fn answer(&self, balls: u64, weighings: u32) -> Result<SatAnswer, Box<dyn Error>> {
        let usual = if self.files().next().is_some() {
            Encoding::Pairs
        } else {
            Encoding::Compact
        };
        let instance = Instance::new(
            balls,
            weighings.into(),
            self.encoding.unwrap_or(usual),
            self.strategy.clone(),
        )?;
        let arguments = std::env::args_os()
            .skip(1)
            .map(|word| word.display().to_string())
            .join(" ");
        for (path, syntax) in [
            (&self.cnf, Syntax::Dimacs),
            (&self.smt2, Syntax::SmtLib(self.tactic.unwrap_or_default())),
        ] {
            if let Some(path) = path {
                write_formula(
                    &instance,
                    syntax,
                    &format!("oddments-cli {arguments}"),
                    path,
                    &Control::unlimited(),
                )?;
            }
        }
        if let Some(path) = &self.cert {
            let answer = sat::read_certificate(&instance, &read_text(path, CERTIFICATE_LIMIT_MB)?);
            return Ok(answer.map_err(|cause| format!("Can't use {}. {cause}", path.display()))?);
        }
        if self.skip_solver {
            return Ok(SatAnswer::not_run(&instance));
        }
        if self.tactic.is_some() {
            note("The built-in solver has no tactics: --tactic only goes into the SMT-LIB file.");
        }
        self.solve(&instance)
    }

    fn solve(&self, instance: &Instance) -> Result<SatAnswer, Box<dyn Error>> {
        let (control, began) = (
            Control::unlimited().within(self.time.unwrap_or(Duration::MAX)),
            Instant::now(),
        );
        let answer = with_progress(
            || format!("Solving: {} s", began.elapsed().as_secs()),
            || match &self.proof {
                Some(path) => solve_into_proof(instance, path, &control),
                None if self.check_proof => Ok(sat::solve_and_check(instance, &control)?),
                None => Ok(sat::solve(instance, &control)?),
            },
        )?;
        note(format!(
            "The solver took {:.2} s.",
            began.elapsed().as_secs_f64()
        ));
        if self.proof.is_some() && !answer.is_unsat {
            note("No proof was written, since the formula was not refuted.");
        }
        Ok(answer)
    }
}

pub fn write_benchmarks(folder: &Path) -> CommandResult {
    std::fs::create_dir_all(folder).map_err(FileError::writing(folder))?;
    for instance in Instance::benchmarks(Encoding::Pairs) {
        let name = instance.file_stem() + ".cnf";
        let command = format!("{} --cnf {name} --skip-solver", instance.command());
        write_formula(
            &instance,
            Syntax::Dimacs,
            &command,
            &folder.join(&name),
            &Control::unlimited(),
        )?;
        print(&format!("{name}\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}
