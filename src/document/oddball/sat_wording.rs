//! A SAT verdict in words.

use crate::document::{Summary, Tone};
use crate::oddball::Verdict;
use crate::oddball::sat::{SatAnswer, Source};

pub fn summary(answer: &SatAnswer) -> Summary {
    let (size, formula) = (
        answer.instance.size_in_words(),
        answer.instance.describe(answer.size),
    );
    let (headline, reason) = match &answer.verdict {
        Verdict::Solved(played) => {
            let by = if answer.source == Source::Certificate {
                "Read from a certificate"
            } else {
                "Found by the SAT solver"
            };
            return Summary::new(format!("A plan for {size}"), format!("{by}. {formula}"))
                .all_checked(played.table().cases().len() as u64);
        }
        Verdict::Impossible(reason) => (format!("No plan exists for {size}"), reason),
        Verdict::UnsatWithStrategies(reason) => {
            (format!("{size}: UNSAT with these strategies"), reason)
        }
        Verdict::Unknown(reason) if answer.source == Source::None => {
            (format!("A formula for {size}"), reason)
        }
        Verdict::Unknown(reason) => (format!("No verdict on {size}"), reason),
    };
    let speaker = if answer.is_recorded && answer.is_unsat {
        "The file says: "
    } else {
        ""
    };
    let summary = Summary::new(headline, format!("{speaker}{reason} {formula}"));
    match answer.source {
        _ if !answer.is_unsat => summary,
        _ if answer.is_recorded => summary.badge(Tone::Neutral, "Recorded in the file"),
        Source::CheckedProof => summary.badge(Tone::Good, "Proof checked"),
        _ => summary.badge(Tone::Neutral, "The solver's word"),
    }
}
