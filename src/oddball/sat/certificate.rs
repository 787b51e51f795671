//! Reads another solver's output: the competition format, or MiniSat's result file.

use itertools::iproduct;

use super::answer::{Claim, SatAnswer, SatError, Source};
use super::instance::{Encoding, Instance, MOST_WEIGHINGS};
use super::model::Model;
use crate::words::{grouped, shortened, with_line_feeds};

/// Several times the model of the largest formula, in megabytes.
pub const CERTIFICATE_LIMIT_MB: u64 = 64;

#[derive(Debug, thiserror::Error)]
pub enum CertificateError {
    #[error("It is not a SAT solver's output: it has no verdict, no model and no comments.")]
    NotOne,
    #[error("It is a formula. Give it to a solver, and bring back what the solver prints.")]
    Formula,
    #[error("Line {0}: \"{1}\" is not a literal.")]
    Literal(usize, String),
    #[error("It says both SAT and UNSAT.")]
    Contradiction,
    #[error(
        "It says SAT, but lists no model. Have the solver print its model, or write a result file."
    )]
    NoModel,
    #[error("It is for {} in the {} encoding.", .0.size_in_words(), .0.encoding())]
    Other(Instance),
    #[error("It gives values to only the first {} of the {} variables that spell out a plan. It is cut off, or for a smaller formula.", grouped(*.0), grouped(*.1))]
    Short(u32, u32),
    #[error("Its model is not a right plan. It is damaged, or for another formula.")]
    Wrong,
    #[error(transparent)]
    Plan(#[from] SatError),
}

/// What `text` establishes about `instance`.
pub fn read_certificate(instance: &Instance, text: &str) -> Result<SatAnswer, CertificateError> {
    let claim = match parse(text)? {
        Said::Unsat => Claim::Unsat,
        Said::Nothing => Claim::Nothing,
        Said::Model(model) => {
            let assigned = model.assigned();
            let plan_for = |instance: &Instance| {
                (instance.named_variables() <= assigned)
                    .then(|| instance.plan_in(&model))
                    .flatten()
            };
            let diagnosis = || match every_size().find(|other| plan_for(other).is_some()) {
                Some(other) => CertificateError::Other(other),
                None if assigned < instance.named_variables() => {
                    CertificateError::Short(assigned, instance.named_variables())
                }
                None => CertificateError::Wrong,
            };
            Claim::Plan(Box::new(plan_for(instance).ok_or_else(diagnosis)?))
        }
    };
    Ok(SatAnswer::new(instance, claim, Source::Certificate)?)
}

fn every_size() -> impl Iterator<Item = Instance> {
    iproduct!(Encoding::BOTH, 1..=MOST_WEIGHINGS).flat_map(|(encoding, weighings)| {
        (1..=3u64.pow(weighings) / 2)
            .flat_map(move |balls| Instance::new(balls, weighings.into(), encoding, []))
    })
}

enum Said {
    Model(Model),
    Unsat,
    Nothing,
}

/// Solvers mix banners and statistics into their output, so lines of no known kind are skipped.
fn parse(text: &str) -> Result<Said, CertificateError> {
    let (mut model, mut is_output, mut is_sat, mut is_unsat) =
        (Model::default(), false, false, false);
    'lines: for (number, line) in (1..).zip(with_line_feeds(text).split('\n')) {
        let line = line.trim_start_matches('\u{feff}').to_ascii_uppercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let literals = match words[..] {
            ["P", "CNF", ..] | ["(SET-LOGIC", ..] => return Err(CertificateError::Formula),
            ["V", ..] => &words[1..],
            [first, ..] if is_sat && first.parse::<i64>().is_ok() => &words[..],
            _ => {
                match words.strip_prefix(&["S"]).unwrap_or(&words) {
                    ["SAT" | "SATISFIABLE"] => is_sat = true,
                    ["UNSAT" | "UNSATISFIABLE"] => is_unsat = true,
                    ["UNKNOWN" | "INDET" | "INDETERMINATE"] | ["C", ..] => is_output = true,
                    _ => {}
                }
                continue;
            }
        };
        is_sat = true;
        for word in literals {
            match word.parse() {
                // The first model ends at its closing 0, or where the next one starts.
                Ok(0) => break 'lines,
                Ok(literal) if !model.assign(literal) => break 'lines,
                Ok(_) => {}
                // A file may be cut off just after a sign.
                Err(_) if *word == "-" => break 'lines,
                Err(_) => return Err(CertificateError::Literal(number, shortened(word, 20))),
            }
        }
    }
    match (is_sat, is_unsat) {
        (true, true) => Err(CertificateError::Contradiction),
        (true, false) if model.assigned() == 0 => Err(CertificateError::NoModel),
        (true, false) => Ok(Said::Model(model)),
        (false, true) => Ok(Said::Unsat),
        (false, false) if is_output => Ok(Said::Nothing),
        (false, false) => Err(CertificateError::NotOne),
    }
}
