//! A formula as the text that other solvers read.

use std::fmt;
use std::io::{self, Write};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::clauses::Size;
use super::instance::Instance;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Dimacs,
    SmtLib(Tactic),
}

impl Syntax {
    /// The extension of its files, which is also the name of the option that writes them.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Dimacs => "cnf",
            Self::SmtLib(_) => "smt2",
        }
    }

    fn comment_mark(self) -> char {
        match self {
            Self::Dimacs => 'c',
            Self::SmtLib(_) => ';',
        }
    }
}

/// How Z3 is told to solve an SMT-LIB file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Tactic {
    #[default]
    Z3Default,
    Qffd,
    Qflia,
}

impl fmt::Display for Tactic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Z3Default => "z3-default",
            Self::Qffd => "qffd",
            Self::Qflia => "qflia",
        })
    }
}

impl Instance {
    /// Streams the formula. Its first line is a comment holding `command`, which users' scripts
    /// read.
    pub fn write_formula(
        &self,
        syntax: Syntax,
        command: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let size = self.size();
        let puzzle = self.size_in_words();
        let header: [&str; 5] = [
            // A line break in a file's name would end the comment.
            &command.replace(char::is_control, " "),
            "The clauses are those of Oddments, not of Andrew Mihal's oddball tool.",
            &format!("Satisfiable if a fixed plan solves the classic puzzle of {puzzle}."),
            &self.describe(size),
            self.key_to_variables(),
        ];
        for line in header {
            writeln!(out, "{} {line}", syntax.comment_mark())?;
        }

        match syntax {
            Syntax::Dimacs => self.write_dimacs(size, out),
            Syntax::SmtLib(tactic) => self.write_smt_lib(size, tactic, out),
        }
    }

    fn write_dimacs(&self, size: Size, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "p cnf {} {}", size.variables, size.clauses)?;
        self.try_each_clause(|clause| writeln!(out, "{}", clause.iter().chain(&[0]).format(" ")))
    }

    fn write_smt_lib(&self, size: Size, tactic: Tactic, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "(set-logic QF_UF)")?;
        for variable in 1..=size.variables {
            writeln!(out, "(declare-fun x{variable} () Bool)")?;
        }
        self.try_each_clause(|clause| write_assertion(clause, out))?;
        match tactic {
            Tactic::Z3Default => writeln!(out, "(check-sat)"),
            named => writeln!(out, "(check-sat-using {named})"),
        }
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
