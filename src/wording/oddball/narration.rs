//! The sentence for each step of a case that is played on the scales.

use itertools::Itertools;

use crate::oddball::{Ball, Dash, Labels, Outcomes, TruthTable, Weighing};
use crate::words::{agree, counted};

/// More cases than this are counted and not named.
const MOST_CASES_NAMED: usize = 4;

/// What is known after the first `step` outcomes of `row`.
pub fn sentence(table: &TruthTable, labels: &Labels, row: Outcomes, step: usize) -> String {
    let so_far = row.first(step);
    let Some(latest) = so_far.last() else {
        return opening(table, labels, row);
    };
    let is_found_out = table.shows_a_lie(so_far) && !table.shows_a_lie(so_far.without_last());
    let fell = if is_found_out {
        format!("{}, so the balance has lied", latest.phrase())
    } else {
        latest.phrase().to_owned()
    };
    let left = table.left_after(so_far);
    let named = || labels.cases(&left, "and", MOST_CASES_NAMED);

    if let Some(conclusion) = table.conclusion(so_far) {
        let lie = table
            .lie_found(so_far)
            .map(|lie| format!(", and weighing {} lied", lie + 1));
        format!(
            "The {fell}. So {}{}.",
            labels.phrase(conclusion),
            lie.unwrap_or_default()
        )
    } else if left.is_empty() {
        format!("The {fell}. No possibility gives these outcomes.")
    } else if so_far == row {
        format!(
            "The {fell}, and the plan ends without telling {} apart.",
            named()
        )
    } else if table.may_have_a_lie() && left.len() == table.left_after(so_far.without_last()).len()
    {
        format!("The {fell}. That may be the lie, so it rules nothing out yet.")
    } else if left.len() <= MOST_CASES_NAMED {
        format!("The {fell}, which leaves {}.", named())
    } else {
        let cases = counted(left.len(), "possibility");
        format!("The {fell}, which leaves {cases}.")
    }
}

fn opening(table: &TruthTable, labels: &Labels, row: Outcomes) -> String {
    match table.conclusion(row) {
        Some(conclusion) if row.is_empty() => {
            format!(
                "{}, so there is nothing to weigh.",
                labels.in_words(conclusion)
            )
        }
        Some(conclusion) => {
            let lie = table
                .lie_found(row)
                .map(|lie| format!(", and that weighing {} lies", lie + 1));
            format!(
                "Suppose that {}{}. Press play to see how the plan finds that out.",
                labels.phrase(conclusion),
                lie.unwrap_or_default()
            )
        }
        None => before_weighing(table),
    }
}

pub fn before_weighing(table: &TruthTable) -> String {
    format!(
        "Before the first weighing, there are {}.",
        counted(table.cases().len(), "possibility")
    )
}

/// `Put balls 1–4 on the left pan, and balls 5–8 on the right.`
pub fn how_to_load(weighing: &Weighing, labels: &Labels) -> String {
    let pan = |balls: &[Ball]| {
        let names = labels.ranges(balls, Dash::Typeset).join(", ");
        format!("{} {names}", agree(balls.len(), "ball", "balls"))
    };
    format!(
        "Put {} on the left pan, and {} on the right.",
        pan(&weighing.left),
        pan(&weighing.right)
    )
}
