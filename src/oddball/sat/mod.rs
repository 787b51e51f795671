//! The classic puzzle as a SAT problem: for the built-in solver, or for any other by way of files.

mod answer;
mod certificate;
mod clauses;
mod compact;
mod formula;
mod instance;
mod model;
mod pairs;
mod solver;

pub use answer::{Claim, SatAnswer, SatError, Source};
pub use certificate::{CERTIFICATE_LIMIT_MB, read_certificate};
pub use clauses::Size;
pub use formula::{Syntax, Tactic};
pub use instance::{Encoding, Instance, Strategy};
pub use solver::{solve, solve_and_check, solve_with_proof};

#[cfg(test)]
mod tests;
