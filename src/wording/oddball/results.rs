//! What follows from a list of results, in words.

use super::omissions;
use crate::oddball::{Dash, Deduction, Outlook};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, listed_in_part};

/// The cases that are left are named until their names hold this many balls.
const MOST_BALLS_NAMED: usize = 24;

pub fn summary(deduction: &Deduction) -> Summary {
    let reason = reason_with_caveats(deduction);
    let count = deduction.cases.len();
    match deduction.outlook {
        Outlook::Settled(answer) if deduction.is_outdated => {
            Summary::new(deduction.labels.in_words(answer), reason)
        }
        Outlook::Settled(answer) => {
            Summary::new(deduction.labels.in_words(answer), reason).badge(Tone::Good, "certain")
        }
        Outlook::Contradicted { .. } => Summary::new("These results contradict each other", reason)
            .badge(Tone::Bad, "impossible"),
        Outlook::Open { .. } | Outlook::Stuck => Summary::new(
            format!(
                "{} {} left",
                counted(count, "possibility"),
                agree(count, "is", "are")
            ),
            reason,
        ),
    }
}

/// The reason, and whatever the reading of the text had to assume.
pub fn reason_with_caveats(deduction: &Deduction) -> String {
    let mut sentences = vec![reason(deduction)];
    sentences.extend(omissions::sentences(
        &deduction.text,
        &deduction.leave_out,
        &deduction.titles,
    ));
    if deduction.assumes_count {
        let balls = counted(deduction.problem.balls(), "ball");
        sentences.push(format!(
            "This assumes that there are only the {balls} that the results name."
        ));
        if matches!(deduction.outlook, Outlook::Contradicted { .. }) {
            sentences.push(
                "A ball that was never weighed may explain it, so give the number of balls."
                    .to_owned(),
            );
        }
    }
    if deduction.speaks_of_right_pan {
        sentences.push("\"Up\" and \"down\" were read as speaking of the right pan.".to_owned());
    }
    if deduction.is_outdated {
        sentences.push(
            "These are the results as they were saved. Their text would now be read differently, \
             so check it again."
                .to_owned(),
        );
    }
    sentences.join(" ")
}

fn reason(deduction: &Deduction) -> String {
    let count = deduction.cases.len();
    let most_named = MOST_BALLS_NAMED / deduction.problem.odd_balls() as usize;
    let named = deduction.cases.iter().take(most_named);
    let names = named.map(|&case| deduction.labels.short(case)).collect();
    let names = listed_in_part(names, count, "and");
    match &deduction.outlook {
        Outlook::Settled(_) => {
            let lie = deduction
                .lying_line()
                .map(|line| format!(", and line {line} was the lie"))
                .unwrap_or_default();
            format!(
                "No other answer fits the {}{lie}.",
                counted(deduction.observations.len(), "weighing")
            )
        }
        Outlook::Open { needed, next } => {
            let next = deduction.labels.weighing(next, Dash::Ascii);
            let advice = match needed.fewest() {
                Some(_) => format!("One of the best to make next is {next}."),
                None => format!("A good one to make next is {next}."),
            };
            format!(
                "They are {names}, where + means heavy and - means light. It takes {} more. \
                 {advice}",
                needed.phrase()
            )
        }
        Outlook::Stuck => format!("They are {names}, and no weighing can tell them apart."),
        Outlook::Contradicted { line } => {
            format!("No possibility fits line {line} together with the lines before it.")
        }
    }
}
