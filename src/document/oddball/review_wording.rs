//! The verdict on a user's plan, in words.

use crate::document::{Summary, Tone};
use crate::oddball::{Outcomes, Plan, Review, limits};
use crate::words::{counted, grouped};

pub fn summary(review: &Review) -> Summary {
    let (table, used) = (review.played.table(), review.played.weighings());
    let (cases, unsettled) = (
        table.cases().len() as u64,
        table
            .confused()
            .map(|group| group.len() as u64)
            .sum::<u64>(),
    );
    let kind = if matches!(review.played.plan(), Plan::Fixed(_)) {
        "a fixed"
    } else {
        "an adaptive"
    };
    let title = review
        .title
        .as_ref()
        .map(|title| format!(" \"{title}\" was taken as its title."))
        .unwrap_or_default();
    let fewest_of_its_kind =
        limits::fewest_weighings(review.played.problem(), review.played.plan().kind());
    let against_best = match review.fewest {
        Some(fewest) if fewest == used && unsettled == 0 => ", the fewest possible".to_owned(),
        Some(fewest) if fewest_of_its_kind != Some(fewest) => {
            format!("; only an adaptive plan can do with {fewest}")
        }
        Some(fewest) => format!("; the fewest possible is {fewest}"),
        None => "; no plan can solve this puzzle".to_owned(),
    };
    let reason = format!(
        "Read as {kind} plan for {}, in {}{against_best}.{title}",
        counted(review.played.problem().balls(), "ball"),
        counted(used, "weighing")
    );
    match review.submission.at_most {
        _ if review.is_valid() => Summary::new("Your plan works", reason).all_checked(cases),
        _ if unsettled == 0 && !review.wrong_answers.is_empty() => {
            Summary::new("Your weighings work, but not all your answers", reason).badge(
                Tone::Bad,
                counted(review.wrong_answers.len() as u64, "wrong answer"),
            )
        }
        Some(limit) if unsettled == 0 => Summary::new(
            format!("Your plan takes more than {}", counted(limit, "weighing")),
            reason,
        )
        .badge(Tone::Bad, "Too long"),
        _ => Summary::new("Your plan doesn't settle every case", reason).badge(
            Tone::Bad,
            format!(
                "{} of {} unsettled",
                grouped(unsettled),
                counted(cases, "case")
            ),
        ),
    }
}

/// Where the plan could no longer win, and then its wrong answers, each with the outcomes that lead to it.
pub fn slips(review: &Review) -> impl Iterator<Item = (Outcomes, String)> {
    let wrong_answers = review.wrong_answers.iter().map(|stated| {
        let truth = review
            .labels
            .cases(review.played.table().left_after(stated.after), "or", 2);
        let answer = review.labels.short(stated.answer);
        (
            stated.after,
            format!(
                "Line {} answers {answer}, but its outcomes mean {truth}.",
                stated.line
            ),
        )
    });
    review
        .lost
        .map(|lost| lost.after)
        .zip(lost_in_words(review))
        .into_iter()
        .chain(wrong_answers)
}

fn lost_in_words(review: &Review) -> Option<String> {
    let lost = review.lost?;
    let cases = review.played.table().left_after(lost.after).len() as u64;
    let outlook = match u64::from(lost.within) - lost.after.len() as u64 {
        0 => "and no weighings".to_owned(),
        left => format!("that {} can't settle", counted(left, "more weighing")),
    };
    Some(format!(
        "After weighing {} (line {}) it can no longer win in {}: {} leaves {} {outlook}.",
        lost.after.len(),
        lost.line,
        lost.within,
        lost.after,
        counted(cases, "case"),
    ))
}
