//! The SAT options of `oddball`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::Fallible;
use super::output::{forgiving_a_closed_pipe, note, with_progress};
use super::paths::stream_at;
use super::values::parse_seconds;
use crate::control::Control;
use crate::disk::{FileError, read_text};
use crate::export::{ExportError, prepare_formula, solve_into_proof};
use crate::oddball::sat::{
    self, CERTIFICATE_LIMIT_MB, Encoding, Instance, SatAnswer, Strategy, Syntax, Tactic,
};

const HEADING: &str =
    "SAT (any of these selects the SAT solver, which needs W and the classic puzzle)";

#[derive(Default, PartialEq, clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct SatOptions {
    /// Solve with the built-in solver
    #[arg(long)]
    sat: bool,
    /// Narrow the search; may be repeated
    #[arg(
        long,
        alias = "st",
        value_name = "NAME",
        value_enum,
        ignore_case = true
    )]
    strategy: Vec<Strategy>,
    /// [default: pairs with --cnf, --smt2 or --cert, else compact]
    #[arg(long, value_enum)]
    encoding: Option<Encoding>,
    /// Write the formula as DIMACS CNF; - is standard output
    #[arg(long, value_name = "FILE")]
    cnf: Option<PathBuf>,
    /// Write the formula as SMT-LIB 2
    #[arg(long, value_name = "FILE")]
    smt2: Option<PathBuf>,
    /// The tactic named in the SMT-LIB file
    #[arg(long, alias = "t", value_enum)]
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
    /// Give up after this long. With a harder variant it limits that search, and selects no SAT
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
}

impl SatOptions {
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    pub fn is_time_alone(&self) -> bool {
        *self
            == Self {
                time: self.time,
                ..Self::default()
            }
    }

    pub fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::MAX)
    }

    pub fn certificate(&self) -> Option<&Path> {
        self.cert.as_deref()
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.cnf, &self.smt2, &self.proof]
            .into_iter()
            .filter_map(Option::as_deref)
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
            None if self.cert.is_some() || self.outputs().next().is_some() => Encoding::Pairs,
            None => Encoding::Compact,
        }
    }

    fn write_formulas(&self, instance: &Instance) -> Result<(), ExportError> {
        if let Some(path) = &self.cnf {
            write_formula(instance, Syntax::Dimacs, path)?;
        }
        if let Some(path) = &self.smt2 {
            write_formula(
                instance,
                Syntax::SmtLib(self.tactic.unwrap_or_default()),
                path,
            )?;
        }
        Ok(())
    }

    fn solve(&self, instance: &Instance) -> Result<SatAnswer, ExportError> {
        if self.tactic.is_some() {
            note("The built-in solver has no tactics: --tactic only goes into the SMT-LIB file.");
        }

        let control = Control::unlimited().within(self.time());
        let began = Instant::now();
        let describe = || format!("Solving: {} s", began.elapsed().as_secs());
        let answer = with_progress(describe, || match &self.proof {
            Some(path) => solve_and_write_proof(instance, path, &control),
            None if self.check_proof => Ok(sat::solve_and_check(instance, &control)?),
            None => Ok(sat::solve(instance, &control)?),
        })?;

        note(format!(
            "The solver took {:.2} s.",
            began.elapsed().as_secs_f64()
        ));
        if self.proof.is_some() && !answer.claims_unsat() {
            note("There is no proof, since the formula was not refuted.");
        }
        Ok(answer)
    }
}

fn write_formula(instance: &Instance, syntax: Syntax, path: &Path) -> Result<(), ExportError> {
    let mut arguments = std::env::args_os()
        .skip(1)
        .map(|word| word.display().to_string());
    let command = format!("oddments-cli {}", arguments.join(" "));

    let Some(stream) = stream_at(path)? else {
        prepare_formula(instance, syntax, &command, path, &Control::unlimited())?.commit()?;
        return Ok(());
    };
    let mut out = BufWriter::new(stream);
    let written = instance
        .write_formula(syntax, &command, &mut out)
        .and_then(|()| out.flush());
    Ok(forgiving_a_closed_pipe(written).map_err(FileError::writing(path))?)
}

fn solve_and_write_proof(
    instance: &Instance,
    path: &Path,
    control: &Control,
) -> Result<SatAnswer, ExportError> {
    if let Some(mut stream) = stream_at(path)? {
        return Ok(sat::solve_with_proof(instance, &mut stream, control)?);
    }
    let (answer, proof) = solve_into_proof(instance, path, control)?;
    proof.commit()?;
    Ok(answer)
}
