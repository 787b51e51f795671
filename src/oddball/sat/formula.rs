//! An instance as a formula: its clauses, its text, and the plan in a model of it.

use std::io::{self, Write};

use itertools::Itertools;

use super::clauses::{Clauses, Size};
use super::instance::{Encoding, Instance};
use super::model::Model;
use super::{compact, pairs};
use crate::oddball::{Plan, PlayedPlan, verify};
use crate::words::{grouped, listed};

/// How Z3 is told to solve an SMT-LIB file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Tactic {
    #[default]
    Z3Default,
    Qffd,
    Qflia,
}

impl std::fmt::Display for Tactic {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(["z3-default", "qffd", "qflia"][*self as usize])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Dimacs,
    SmtLib(Tactic),
}

impl Instance {
    /// Hands each clause to `sink`, as DIMACS literals.
    pub(super) fn encode(&self, sink: &mut dyn FnMut(&[i32])) -> Size {
        let mut clauses = Clauses::new(self.named_variables(), sink);
        match self.encoding() {
            Encoding::Compact => compact::encode(self, &mut clauses),
            Encoding::Pairs => pairs::encode(self, &mut clauses),
        }
        clauses.size
    }

    pub fn size(&self) -> Size {
        self.encode(&mut |_| ())
    }

    /// The variables that spell out a plan. The others are auxiliary.
    pub(super) fn named_variables(&self) -> u32 {
        match self.encoding() {
            Encoding::Compact => compact::named_variables(self),
            Encoding::Pairs => pairs::named_variables(self),
        }
    }

    /// The plan in `model`, if there is one and it is right in every case.
    pub(super) fn plan_in(&self, model: &Model) -> Option<PlayedPlan> {
        let weighings = match self.encoding() {
            Encoding::Compact => compact::decode(self, model),
            Encoding::Pairs => pairs::decode(self, model),
        };
        verify(&self.question(), Plan::Fixed(weighings?)).ok()
    }

    /// The encoding, the strategies and the `size`, as a sentence.
    pub fn describe(&self, size: Size) -> String {
        let names = self
            .strategies
            .iter()
            .map(ToString::to_string)
            .collect_vec();
        let strategies = if names.is_empty() {
            "no strategies".to_owned()
        } else {
            listed(&names, "and")
        };
        format!(
            "The {} encoding with {strategies}: {} variables and {} clauses.",
            self.encoding(),
            grouped(size.variables),
            grouped(size.clauses)
        )
    }

    /// Streams the formula. Its first line is `command`, which people's scripts read.
    pub fn write_formula(
        &self,
        syntax: Syntax,
        command: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let size = self.size();
        let header: [&str; 5] = [
            &command.replace(char::is_control, " "),
            "The clauses are those of Oddments, not of Andrew Mihal's oddball tool.",
            &format!(
                "Satisfiable if a fixed plan solves the classic puzzle of {}.",
                self.size_in_words()
            ),
            &self.describe(size),
            if self.encoding() == Encoding::Compact {
                compact::VARIABLES
            } else {
                pairs::VARIABLES
            },
        ];
        let comment = if syntax == Syntax::Dimacs { 'c' } else { ';' };
        header
            .iter()
            .try_for_each(|line| writeln!(out, "{comment} {line}"))?;
        match syntax {
            Syntax::Dimacs => {
                writeln!(out, "p cnf {} {}", size.variables, size.clauses)?;
                self.try_each_clause(|clause| {
                    writeln!(out, "{}", clause.iter().chain(&[0]).format(" "))
                })
            }
            Syntax::SmtLib(tactic) => {
                writeln!(out, "(set-logic QF_UF)")?;
                (1..=size.variables)
                    .try_for_each(|variable| writeln!(out, "(declare-fun x{variable} () Bool)"))?;
                self.try_each_clause(|clause| write_assertion(clause, out))?;
                writeln!(
                    out,
                    "{}",
                    [
                        "(check-sat)",
                        "(check-sat-using qffd)",
                        "(check-sat-using qflia)"
                    ][tactic as usize]
                )
            }
        }
    }

    /// Gives `take` the clauses, up to its first error.
    pub(super) fn try_each_clause<E>(
        &self,
        mut take: impl FnMut(&[i32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        self.encode(&mut |clause| {
            if result.is_ok() {
                result = take(clause);
            }
        });
        result
    }
}

fn write_assertion(clause: &[i32], out: &mut dyn Write) -> io::Result<()> {
    let terms = clause.iter().format_with(" ", |&literal, write| {
        if literal > 0 {
            write(&format_args!("x{literal}"))
        } else {
            write(&format_args!("(not x{})", -literal))
        }
    });
    match clause.len() {
        0 => writeln!(out, "(assert false)"),
        1 => writeln!(out, "(assert {terms})"),
        _ => writeln!(out, "(assert (or {terms}))"),
    }
}
