//! The verdict on a user's plan, in words.

use super::omissions;
use crate::oddball::{Claim, Needed, Outcomes, PlanKind, Review, fewest_weighings};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, grouped, listed_in_part};

pub const UNFINISHED: &str = "Your plan is unfinished";

/// A line at which a user's plan goes wrong.
pub struct Slip {
    /// The outcomes that lead to it.
    pub after: Outcomes,
    pub sentence: String,
}

pub fn summary(review: &Review) -> Summary {
    let (comparison, spoiler) = against_the_best(review);
    verdict(review, how_it_was_read(review, comparison)).with_spoiler(spoiler)
}

fn verdict(review: &Review, reason: String) -> Summary {
    let table = review.played.table();
    let cases = counted(table.cases().len(), "possibility");
    let unsettled = table.unsettled_cases();
    let share = format!("{} of {cases}", grouped(unsettled));

    if review.is_unfinished() {
        return Summary::new(UNFINISHED, reason)
            .badge(Tone::Neutral, format!("{share} are still open"));
    }
    if unsettled > 0 {
        return Summary::new("Your plan doesn't always find the answer", reason)
            .badge(Tone::Bad, format!("it fails for {share}"));
    }
    if !review.wrong_answer_lines.is_empty() {
        let count = counted(review.wrong_answer_lines.len(), "wrong answer");
        return Summary::new("Your weighings work, but not all your answers", reason)
            .badge(Tone::Bad, count);
    }
    if let Some(limit) = review.submission.at_most
        && review.played.weighings() > limit
    {
        let headline = format!("Your plan takes more than {}", counted(limit, "weighing"));
        return Summary::new(headline, reason).badge(Tone::Bad, "too long");
    }
    let headline = if review.is_outdated {
        "The plan that was saved works"
    } else if review.submission.source.is_some() {
        "The weighings that you placed are enough"
    } else if review.unchecked_lines.is_empty() {
        "Your plan works"
    } else {
        "Your weighings work, but some answers were not checked"
    };
    Summary::new(headline, reason).all_played(&review.played)
}

fn how_it_was_read(review: &Review, comparison: &str) -> String {
    let played = &review.played;
    let caveat = match review.submission.source {
        Some(_) if !review.is_valid() => "Check that the puzzle is set as in the text. ",
        Some(_) => "The text's own answers were not checked, so compare them with the plan's. ",
        None => "",
    };
    let weighings = match played.weighings() {
        // A single weighing is a plan of either kind.
        1 => "1 weighing".to_owned(),
        count => format!(
            "{} chosen {}",
            counted(count, "weighing"),
            played.kind().phrase()
        ),
    };
    let mut reading = format!(
        "{caveat}It is a plan for {}, with {weighings}.{comparison}",
        played.problem().subject(),
    );

    let submission = &review.submission;
    for sentence in omissions::sentences(&submission.text, &submission.leave_out, &review.titles) {
        reading += &format!(" {sentence}");
    }
    if let Some(lines) = lines_in_words(&review.unchecked_lines) {
        reading += &format!(" The answer key was not checked in {lines}.");
    }
    if review.is_outdated {
        reading += " This is the plan as it was saved. Its text would now be read differently, so \
                    check that again.";
    }
    reading
}

/// `lines 1, 4 and 9`.
fn lines_in_words(lines: &[usize]) -> Option<String> {
    const MOST_NAMED: usize = 5;
    let numbers = lines.iter().take(MOST_NAMED).map(usize::to_string);
    (!lines.is_empty()).then(|| {
        format!(
            "{} {}",
            agree(lines.len(), "line", "lines"),
            listed_in_part(numbers.collect(), lines.len(), "and")
        )
    })
}

/// Whether a better plan exists, to follow the sentence that gives the plan's length. The best
/// figure comes apart from that, since it would spoil the puzzle.
fn against_the_best(review: &Review) -> (&'static str, Option<String>) {
    let played = &review.played;
    let fewest = match review.needed {
        Needed::Exactly(fewest) => fewest,
        Needed::Between { .. } => {
            return (
                "",
                Some(format!("The best plan takes {}.", review.needed.phrase())),
            );
        }
        Needed::Never => return (" No plan can solve this puzzle.", None),
    };

    let works = played.table().settles_every_case();
    if works && played.weighings() == fewest {
        return (" No plan takes fewer.", None);
    }

    let is_of_this_kind = if played.problem().is_harder() {
        played.kind() == PlanKind::Adaptive
    } else {
        fewest_weighings(played.problem(), played.kind()) == Some(fewest)
    };
    let how = if is_of_this_kind {
        ""
    } else {
        ", chosen as you go"
    };
    let spoiler = format!("The best plan takes {}{how}.", counted(fewest, "weighing"));
    if review.is_unfinished() {
        return ("", Some(spoiler));
    }
    (" A better plan exists.", Some(spoiler))
}

/// The plan's slips: first the point at which it could no longer win, then each wrong answer.
pub fn slips(review: &Review) -> impl Iterator<Item = Slip> {
    let wrong_answers = review.wrong_answers.iter().map(|wrong| {
        let line = wrong.stated.line;
        let possible = review.labels.phrase(wrong.counterexample);
        let sentence = match wrong.stated.claim {
            Claim::Answer(answer) => {
                let answer = review.labels.phrase(answer);
                format!("Line {line} says that {answer}, but those are the outcomes if {possible}.")
            }
            Claim::Suspects(_) => {
                format!("Line {line} leaves something out. It may be that {possible}.")
            }
            Claim::Good(_) => {
                format!("Line {line} calls a ball good, but it may be that {possible}.")
            }
            Claim::Impossible => {
                format!("Line {line} calls an outcome impossible, but it happens if {possible}.")
            }
        };
        Slip {
            after: wrong.stated.after,
            sentence,
        }
    });
    point_of_no_return(review).into_iter().chain(wrong_answers)
}

fn point_of_no_return(review: &Review) -> Option<Slip> {
    let lost = review.lost?;
    let made = lost.after.len();
    let cases = counted(
        review.played.table().left_after(lost.after).len(),
        "possibility",
    );
    let outlook = match lost.within as usize - made {
        0 => "and no weighings".to_owned(),
        left => format!("which {} can't tell apart", counted(left, "more weighing")),
    };
    // The lines of a plan that was placed by clicking are not those of the user's text.
    let line = match review.submission.source {
        Some(_) => String::new(),
        None => format!(" (line {})", lost.line),
    };
    let sentence = format!(
        "Weighing {made}{line} goes wrong for a plan of {}. If the {}, that leaves {cases}, \
         {outlook}.",
        counted(lost.within, "weighing"),
        lost.after.last()?.phrase(),
    );
    Some(Slip {
        after: lost.after,
        sentence,
    })
}
