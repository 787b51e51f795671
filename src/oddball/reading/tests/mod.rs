//! What the reader makes of texts of every kind.

mod corpus;
mod finding;
mod refusals;
mod results;
mod styles;
mod titles;

use itertools::Itertools;

use crate::control::Control;
use crate::oddball::tests::variant_of;
use crate::oddball::{Odd, Outcomes, ReadError, Review, Submission, Variant};

/// A text for the classic puzzle, with the balls that it names.
fn classic(text: &str) -> Submission {
    Submission {
        text: text.to_owned(),
        ..Submission::default()
    }
}

/// A text for so many `balls`, of which one is heavy.
fn one_heavy(balls: u64, text: &str) -> Submission {
    Submission {
        balls: Some(balls),
        variant: variant_of(Odd::Heavy),
        ..classic(text)
    }
}

fn review(submission: Submission) -> Result<Review, ReadError> {
    Review::of(submission, &Control::unlimited())
}

/// The weighings of a plan in capitals. Those of a tree each follow their outcomes.
fn weighings_of(review: &Review) -> String {
    let table = review.played.table();
    let is_adaptive = review.played.kind() == crate::oddball::PlanKind::Adaptive;
    let branches = table.rows().flat_map(Outcomes::path).sorted().dedup();
    let written = branches.filter_map(|outcomes| {
        let weighing = review.played.weighing_after(outcomes)?.clone().sorted();
        let pans = review.labels.pans_around("|", &weighing);
        let place = if is_adaptive {
            outcomes.to_string().replace(' ', "")
        } else {
            String::new()
        };
        Some((
            outcomes.len(),
            format!("{place} {pans}").trim().to_uppercase(),
        ))
    });
    written.unique().map(|(_, text)| text).join(", ")
}
