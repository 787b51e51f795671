//! The sentence for each step of a case that is played on the scales.

use crate::gui::playback::Beat;
use crate::oddball::{Labels, Outcomes, TruthTable};
use crate::words::counted;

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
    } else if left.len() <= MOST_CASES_NAMED {
        format!("The {fell}, which leaves {}.", named())
    } else {
        let cases = counted(left.len(), "possibility");
        format!("The {fell}, which leaves {cases}.")
    }
}

/// The same for a class, which is not told the case, and is asked before it is shown anything.
pub fn on_slide(
    table: &TruthTable,
    labels: &Labels,
    row: Outcomes,
    step: usize,
    beat: Beat,
) -> String {
    match (beat, row.first(step).last()) {
        (Beat::Asking, None) => {
            "What could the answer be? How many possibilities is that?".to_owned()
        }
        (Beat::Asking, Some(latest)) => {
            format!("The {}. What could the answer be now?", latest.phrase())
        }
        (Beat::Showing, None) => format!("{} What would you weigh first?", before_weighing(table)),
        (Beat::Showing, Some(_)) if step < row.len() => {
            format!(
                "{} What would you weigh next?",
                sentence(table, labels, row, step)
            )
        }
        (Beat::Showing, Some(_)) => sentence(table, labels, row, step),
        (Beat::Preparing, _) => {
            "The pans are loaded. What can happen? Choose an outcome, or just go on.".to_owned()
        }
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

fn before_weighing(table: &TruthTable) -> String {
    format!(
        "Before the first weighing, there are {}.",
        counted(table.cases().len(), "possibility")
    )
}
