//! The sentence for each step of a case played on the scales.

use crate::oddball::{Labels, Outcomes, TruthTable};
use crate::words::{agree, counted};

pub fn sentence(table: &TruthTable, labels: &Labels, row: Outcomes, step: usize) -> String {
    let so_far = row.first(step);
    let left = table.left_after(so_far);
    let Some(outcome) = so_far.iter().last() else {
        return match table.answer(row) {
            Some(answer) if row.is_empty() => {
                format!("{}: there is nothing to weigh.", labels.in_words(answer))
            }
            Some(answer) => format!(
                "Suppose that {}. Step through to see it found.",
                lower_first(&labels.in_words(answer))
            ),
            None => {
                format!(
                    "Before weighing, {} are possible.",
                    counted(left.len() as u64, "case")
                )
            }
        };
    };
    let fell = format!("The {}", outcome.in_words().to_lowercase());
    match table.answer(so_far) {
        Some(answer) => format!("{fell}: {}.", lower_first(&labels.in_words(answer))),
        None if left.is_empty() => format!("{fell}: no case gives these outcomes."),
        None if so_far == row => format!(
            "{fell}, and the plan ends without telling {} apart.",
            labels.cases(left, "and", 4)
        ),
        None if left.len() <= 4 => format!("{fell}: {} are left.", labels.cases(left, "and", 4)),
        None => format!(
            "{fell}: {} {} left.",
            counted(left.len() as u64, "case"),
            agree(left.len() as u64, "is", "are")
        ),
    }
}

/// For a sentence of ours that starts with an ASCII letter.
pub fn lower_first(sentence: &str) -> String {
    sentence[..1].to_lowercase() + &sentence[1..]
}
