//! A chain solution, with a row for each step.

use super::{Row, row};
use crate::document::ChainDocument;

pub fn rows(document: &ChainDocument) -> Vec<Row> {
    let mut position = document.start;
    let mut rows = vec![
        row(["Moves made", "Move", "In words", "Position"]),
        row(["0", "", "Start", &position.to_string()]),
    ];
    for group in document.steps() {
        position = position.after(&group.moves());
        rows.push(vec![
            group.end().to_string(),
            group.to_string(),
            group.in_words(),
            position.to_string(),
        ]);
    }
    rows
}
