//! Reads another solver's output: the competition format, MiniSat's result file, or an SMT-LIB model.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::answer::{Claim, Evidence, Origin, SatAnswer, SatError};
use super::instance::Instance;
use super::model::Model;
use crate::oddball::Playthrough;
use crate::words::{grouped, lines_of, shortened};

/// The largest certificate file, in megabytes. It is several times the size of the largest
/// formula's model.
pub const CERTIFICATE_LIMIT_MB: u64 = 64;

/// The most characters that a refusal quotes.
const MOST_QUOTED: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum CertificateError {
    #[error("It is not a SAT solver's output: it has no verdict, no model and no comments.")]
    NotOutput,
    #[error("It is a formula. Give it to a solver, and bring back what the solver prints.")]
    Formula,
    #[error("Line {line}: \"{word}\" is not a literal.")]
    NotALiteral { line: usize, word: String },
    #[error("It says both SAT and UNSAT.")]
    Contradiction,
    #[error(
        "It says SAT, but lists no model. Have the solver print its model, as `z3 -model` does, \
         or write a result file."
    )]
    NoModel,
    #[error(
        "It is a model of another program's SMT-LIB formula, such as the `oddball` tool's, whose \
         variables have other names. Solve the formula that Oddments exports, or that tool's CNF."
    )]
    OtherNames,
    #[error("It is for {} in the {} encoding.", .0.size_in_words(), .0.encoding())]
    OtherInstance(Instance),
    #[error(
        "It gives values to only the first {} of the {} variables that spell out a plan. \
         It is cut off, or for a smaller formula.",
        grouped(*assigned),
        grouped(*needed)
    )]
    CutOff { assigned: u32, needed: u32 },
    #[error("Its model is not a right plan. It is damaged, or for another formula.")]
    WrongPlan,
    #[error(transparent)]
    Sat(#[from] SatError),
}

/// What `text` establishes about `instance`.
pub fn read_certificate(instance: &Instance, text: &str) -> Result<SatAnswer, CertificateError> {
    let output = Output::read(text)?;
    let origin = Origin::Certificate;
    let claim = match (output.says_sat, output.says_unsat) {
        (true, true) => return Err(CertificateError::Contradiction),
        (true, false) => Claim::Plan(plan_in(&output.model, instance)?.into(), origin),
        (false, true) => Claim::unsat(Evidence::Word(origin)),
        (false, false) if output.is_from_a_solver => Claim::Interrupted(origin),
        (false, false) => return Err(CertificateError::NotOutput),
    };
    Ok(SatAnswer::new(instance, claim)?)
}

/// The plan for `instance`, or the most helpful reason why `model` has none.
fn plan_in(model: &Model, instance: &Instance) -> Result<Playthrough, CertificateError> {
    let assigned = model.assigned();
    if assigned == 0 {
        return Err(CertificateError::NoModel);
    }
    let plan_for = |instance: &Instance| {
        if assigned < instance.named_variables() {
            return None;
        }
        instance.plan_in(model)
    };

    if let Some(played) = plan_for(instance) {
        return Ok(played);
    }
    // The start of any model may spell out a small plan by chance, so the whole must fit.
    let fits = |other: &Instance| plan_for(other).is_some() && other.is_solved_by(model);
    if let Some(other) = Instance::every_plausible_size().find(fits) {
        return Err(CertificateError::OtherInstance(other));
    }
    let needed = instance.named_variables();
    if assigned < needed {
        return Err(CertificateError::CutOff { assigned, needed });
    }
    Err(CertificateError::WrongPlan)
}

/// What was seen in a file, up to the end of its first model.
#[derive(Default)]
struct Output {
    model: Model,
    says_sat: bool,
    says_unsat: bool,
    /// Whether the file has a comment or says that there is no verdict, as the output of a killed
    /// run does.
    is_from_a_solver: bool,
}

/// The most words in a line that gives a verdict, as in `s SATISFIABLE`.
const LONGEST_VERDICT: usize = 2;

impl Output {
    /// A model can be one line of many megabytes, so no line is ever copied.
    fn read(text: &str) -> Result<Self, CertificateError> {
        let mut output = Self::default();
        for (number, line) in (1..).zip(lines_of(text)) {
            let words = line.split_whitespace();
            let upper_case = |word| shortened(word, MOST_QUOTED).to_ascii_uppercase();
            // One word more shows whether the line goes on after a verdict.
            let opening: Vec<String> = words
                .clone()
                .take(LONGEST_VERDICT + 1)
                .map(upper_case)
                .collect();
            let opening: Vec<&str> = opening.iter().map(String::as_str).collect();

            let words_before_literals = match opening[..] {
                ["P", "CNF", ..] | ["(SET-LOGIC", ..] => return Err(CertificateError::Formula),
                ["(DEFINE-FUN", ..] => {
                    output.says_sat = true;
                    output.model = smt_lib_model(text);
                    if output.model.assigned() == 0 {
                        return Err(CertificateError::OtherNames);
                    }
                    break;
                }
                ["V", ..] => 1,
                // MiniSat lists bare literals.
                [first, ..] if output.says_sat && first.parse::<i64>().is_ok() => 0,
                _ => {
                    output.note_remark(&opening);
                    continue;
                }
            };
            output.says_sat = true;
            if output
                .add_literals(words.skip(words_before_literals), number)?
                .is_break()
            {
                break;
            }
        }
        Ok(output)
    }

    /// Solvers mix banners and statistics into their output, so lines of no known kind are skipped.
    fn note_remark(&mut self, words: &[&str]) {
        match words.strip_prefix(&["S"]).unwrap_or(words) {
            ["SAT" | "SATISFIABLE"] => self.says_sat = true,
            ["UNSAT" | "UNSATISFIABLE"] => self.says_unsat = true,
            ["UNKNOWN" | "INDET" | "INDETERMINATE" | "TIMEOUT"] | ["C", ..] => {
                self.is_from_a_solver = true
            }
            _ => {}
        }
    }

    /// Adds `words` to the model. Returns `Break` where the first model ends: at its closing 0, at
    /// a repeated variable (which starts the next model), or where the file is cut off after a
    /// sign.
    fn add_literals<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        line: usize,
    ) -> Result<ControlFlow<()>, CertificateError> {
        for word in words {
            let is_cut_off_after_a_sign = word == "-";
            if is_cut_off_after_a_sign {
                return Ok(ControlFlow::Break(()));
            }
            let Ok(literal) = word.parse() else {
                let word = shortened(word, MOST_QUOTED);
                return Err(CertificateError::NotALiteral { line, word });
            };
            if literal == 0 || self.model.has_variable_of(literal) {
                return Ok(ControlFlow::Break(()));
            }
            self.model.assign(literal);
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// Reads definitions such as `(define-fun x7 () Bool true)`, however they are broken into lines.
fn smt_lib_model(text: &str) -> Model {
    let words = text
        .split(|character: char| character.is_whitespace() || "()".contains(character))
        .filter(|word| !word.is_empty());

    let mut model = Model::default();
    for (keyword, name, _sort, value) in words.tuple_windows() {
        if keyword.eq_ignore_ascii_case("define-fun")
            && let Some(Ok(variable)) = name.strip_prefix(['x', 'X']).map(str::parse::<u32>)
        {
            let sign = if value.eq_ignore_ascii_case("true") {
                1
            } else {
                -1
            };
            model.assign(sign * i64::from(variable));
        }
    }
    // A solver may leave out the variables whose values don't matter.
    model.fill_gaps();
    model
}
