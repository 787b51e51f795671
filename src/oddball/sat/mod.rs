//! The classic puzzle as a SAT problem: for the built-in solver, or for any other by way of files.
//!
//! A fixed plan is a truth table in which each ball has a row. The table is its own mirror image,
//! so a formula covers only its *top rows*, those above the middle. There are two encodings of it:
//! `compact`, which is fast, and `pairs`, which is hard on purpose. A solver's model is decoded
//! and then verified like any other plan, so only UNSAT answers rely on the encoding being right.

mod answer;
mod certificate;
mod clauses;
mod compact;
mod formula;
mod instance;
mod model;
mod pairs;
mod running_sum;
mod solver;
mod strategy;
mod syntax;

pub use answer::{Claim, Evidence, Meaning, Origin, Refutation, SatAnswer, SatError, Standing};
pub use certificate::{CERTIFICATE_LIMIT_MB, CertificateError, read_certificate};
pub use clauses::Size;
pub use instance::{Encoding, Instance, SizeError};
pub use solver::{solve, solve_and_check, solve_with_proof};
pub use strategy::Strategy;
pub use syntax::{Syntax, Tactic};

#[cfg(test)]
mod tests;
