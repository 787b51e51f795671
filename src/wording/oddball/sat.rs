//! A SAT verdict in words.

use super::answer::why_impossible;
use crate::oddball::sat::{
    Claim, Evidence, Instance, Meaning, Origin, Refutation, SatAnswer, Standing,
};
use crate::wording::{Summary, Tone};

pub fn summary(answer: &SatAnswer) -> Summary {
    let size = answer.instance.size_in_words();
    let with_formula = |headline: String, account: &str| {
        let formula = answer.instance.describe(answer.size);
        Summary::new(headline, format!("{account} {formula}"))
    };
    let account = account(answer);

    match answer.claim() {
        Claim::NotRun => with_formula(format!("A formula for {size}"), &account),
        Claim::Interrupted(_) => with_formula(format!("No answer was found for {size}"), &account),
        Claim::Plan(played, _) => {
            let cases = played.table().cases().len();
            with_formula(format!("A plan for {size}"), &account).all_checked(cases)
        }
        Claim::Unsat(Refutation { evidence, standing }) => {
            let headline = match Meaning::of_refuting(&answer.instance) {
                Meaning::OnlyWithStrategies => format!("No plan for {size} obeys these strategies"),
                Meaning::Impossible(_) => format!("No plan exists for {size}"),
                Meaning::Contradicted => format!("No answer was found for {size}"),
            };
            match (standing, evidence) {
                (Standing::Recorded, _) => {
                    with_formula(headline, &format!("The file says: {account}"))
                        .badge(Tone::Neutral, "recorded in the file")
                }
                (Standing::Witnessed, Evidence::CheckedProof) => {
                    with_formula(headline, &account).badge(Tone::Good, "proof checked")
                }
                (Standing::Witnessed, Evidence::Word(_)) => with_formula(headline, &account)
                    .badge(Tone::Neutral, "the solver's claim, not checked"),
            }
        }
    }
}

/// What happened, in sentences.
pub fn account(answer: &SatAnswer) -> String {
    let sentence = match answer.claim() {
        Claim::NotRun => "The solver has not been run yet.",
        Claim::Interrupted(Origin::Solver) => {
            "The search was stopped, or ran out of time, before its verdict."
        }
        Claim::Interrupted(Origin::Certificate) => {
            "The certificate is of a run that was interrupted before its verdict."
        }
        Claim::Plan(_, Origin::Solver) => "The SAT solver found this plan.",
        Claim::Plan(_, Origin::Certificate) => {
            "This plan was read from another solver's certificate."
        }
        Claim::Unsat(refutation) => return account_of_unsat(&answer.instance, refutation.evidence),
    };
    sentence.to_owned()
}

fn account_of_unsat(instance: &Instance, evidence: Evidence) -> String {
    let said = match evidence {
        Evidence::Word(Origin::Certificate) => "The certificate claims UNSAT",
        Evidence::Word(Origin::Solver) | Evidence::CheckedProof => {
            "The solver found that the formula can't be satisfied (UNSAT)"
        }
    };
    match Meaning::of_refuting(instance) {
        Meaning::OnlyWithStrategies => format!(
            "{said}. Strategies can rule out every plan of a solvable puzzle, so try fewer."
        ),
        Meaning::Impossible(facts) => format!("{said}. {}", why_impossible(&facts)),
        Meaning::Contradicted => format!(
            "{said}, but a plan exists, so that must be of another formula, \
             such as one with strategies."
        ),
    }
}
