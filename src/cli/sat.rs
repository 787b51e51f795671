//! The SAT options of `oddball`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Fallible;
use super::output::{note, with_progress};
use super::values::parse_seconds;
use crate::control::Control;
use crate::disk::read_text;
use crate::export::{ExportError, solve_into_proof, write_formula};
use crate::oddball::sat::{
    self, CERTIFICATE_LIMIT_MB, Encoding, Instance, SatAnswer, Strategy, Syntax, Tactic,
};

const HEADING: &str =
    "SAT (any of these selects the SAT route, which needs W and the classic puzzle)";

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct SatOptions {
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
    #[arg(
        long,
        visible_alias = "certificate",
        value_name = "FILE",
        conflicts_with_all = ["proof", "check_proof"]
    )]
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

impl SatOptions {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.cnf, &self.smt2, &self.cert, &self.proof]
            .into_iter()
            .flatten()
    }

    /// Writes the formula where that is asked for, and then gets a verdict on it as asked.
    pub fn answer(&self, balls: u64, weighings: u32) -> Fallible<SatAnswer> {
        let instance = Instance::new(
            balls,
            weighings.into(),
            self.encoding(),
            self.strategy.clone(),
        )?;
        self.write_formulas(&instance)?;

        if let Some(path) = &self.cert {
            let text = read_text(path, CERTIFICATE_LIMIT_MB)?;
            return sat::read_certificate(&instance, &text)
                .map_err(|cause| format!("Can't use {}. {cause}", path.display()).into());
        }
        if self.skip_solver {
            return Ok(SatAnswer::not_run(&instance));
        }
        Ok(self.solve(&instance)?)
    }

    /// Files are shared with the `oddball` tool and its users, so they default to its encoding.
    fn encoding(&self) -> Encoding {
        match self.encoding {
            Some(chosen) => chosen,
            None if self.files().next().is_some() => Encoding::Pairs,
            None => Encoding::Compact,
        }
    }

    fn write_formulas(&self, instance: &Instance) -> Result<(), ExportError> {
        let mut arguments = std::env::args_os()
            .skip(1)
            .map(|word| word.display().to_string());
        let command = format!("oddments-cli {}", arguments.join(" "));
        let control = Control::unlimited();

        if let Some(path) = &self.cnf {
            write_formula(instance, Syntax::Dimacs, &command, path, &control)?;
        }
        if let Some(path) = &self.smt2 {
            let syntax = Syntax::SmtLib(self.tactic.unwrap_or_default());
            write_formula(instance, syntax, &command, path, &control)?;
        }
        Ok(())
    }

    fn solve(&self, instance: &Instance) -> Result<SatAnswer, ExportError> {
        if self.tactic.is_some() {
            note("The built-in solver has no tactics: --tactic only goes into the SMT-LIB file.");
        }

        let control = Control::unlimited().within(self.time.unwrap_or(Duration::MAX));
        let began = Instant::now();
        let describe = || format!("Solving: {} s", began.elapsed().as_secs());
        let answer = with_progress(describe, || match &self.proof {
            Some(path) => solve_into_proof(instance, path, &control),
            None if self.check_proof => Ok(sat::solve_and_check(instance, &control)?),
            None => Ok(sat::solve(instance, &control)?),
        })?;

        note(format!(
            "The solver took {:.2} s.",
            began.elapsed().as_secs_f64()
        ));
        if self.proof.is_some() && !answer.claims_unsat() {
            note("No proof was written, since the formula was not refuted.");
        }
        Ok(answer)
    }
}
