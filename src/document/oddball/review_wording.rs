//! The verdict on a user's plan, in words.

use crate::document::{Summary, Tone};
use crate::oddball::{Outcomes, PlanKind, Review, limits};
use crate::words::{counted, grouped};

/// A line at which a user's plan goes wrong.
pub struct Slip {
    /// The outcomes that lead to it.
    pub after: Outcomes,
    pub sentence: String,
}

pub fn summary(review: &Review) -> Summary {
    let table = review.played.table();
    let cases = table.cases().len();
    let unsettled = table.unsettled_cases();
    let reason = how_it_was_read(review);

    if unsettled > 0 {
        let share = format!(
            "{} of {} unsettled",
            grouped(unsettled),
            counted(cases, "case")
        );
        return Summary::new("Your plan doesn't settle every case", reason).badge(Tone::Bad, share);
    }
    if !review.wrong_answers.is_empty() {
        let count = counted(review.wrong_answers.len(), "wrong answer");
        return Summary::new("Your weighings work, but not all your answers", reason)
            .badge(Tone::Bad, count);
    }
    if let Some(limit) = review.submission.at_most
        && review.played.weighings() > limit
    {
        let headline = format!("Your plan takes more than {}", counted(limit, "weighing"));
        return Summary::new(headline, reason).badge(Tone::Bad, "too long");
    }
    Summary::new("Your plan works", reason).all_checked(cases)
}

fn how_it_was_read(review: &Review) -> String {
    let played = &review.played;
    let kind = match played.kind() {
        PlanKind::Fixed => "a fixed",
        PlanKind::Adaptive => "an adaptive",
    };
    let mut reading = format!(
        "Read as {kind} plan for {}, in {}{}.",
        counted(played.problem().balls(), "ball"),
        counted(played.weighings(), "weighing"),
        against_the_best(review)
    );
    if let Some(title) = &review.title {
        reading += &format!(" \"{title}\" was taken as its title.");
    }
    reading
}

/// Compares the plan with the fewest weighings possible, as the end of a sentence that has just
/// given the plan's length.
fn against_the_best(review: &Review) -> String {
    let played = &review.played;
    let Some(fewest) = review.fewest else {
        return "; no plan can solve this puzzle".to_owned();
    };
    if played.weighings() == fewest && played.table().unsettled_cases() == 0 {
        ", the fewest possible".to_owned()
    } else if limits::fewest_weighings(played.problem(), played.kind()) == Some(fewest) {
        format!("; the fewest possible is {fewest}")
    } else {
        format!("; only an adaptive plan can do with {fewest}")
    }
}

/// The plan's slips: first the point at which it could no longer win, then each wrong answer.
pub fn slips(review: &Review) -> impl Iterator<Item = Slip> {
    let wrong_answers = review.wrong_answers.iter().map(|stated| {
        let cases = review.played.table().left_after(stated.after);
        let truth = review.labels.cases(cases, "or", 2);
        let answer = review.labels.short(stated.conclusion);
        let line = stated.line;
        Slip {
            after: stated.after,
            sentence: format!("Line {line} answers {answer}, but its outcomes mean {truth}."),
        }
    });
    point_of_no_return(review).into_iter().chain(wrong_answers)
}

fn point_of_no_return(review: &Review) -> Option<Slip> {
    let lost = review.lost?;
    let made = lost.after.len();
    let cases = counted(review.played.table().left_after(lost.after).len(), "case");
    let outlook = match lost.within as usize - made {
        0 => "and no weighings".to_owned(),
        left => format!("that {} can't settle", counted(left, "more weighing")),
    };
    let sentence = format!(
        "After weighing {made} (line {}) it can no longer win in {}: {} leaves {cases} {outlook}.",
        lost.line, lost.within, lost.after,
    );
    Some(Slip {
        after: lost.after,
        sentence,
    })
}
