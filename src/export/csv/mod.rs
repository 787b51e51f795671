//! A document as one table for a spreadsheet.
//!
//! Outcomes are written as words, and ball labels follow the word "Ball", so that a spreadsheet
//! can't mistake either for a formula, a date or a number.

mod chain;
mod eggdrop;
mod oddball;

use super::error::ExportError;
use crate::document::Document;

/// Without this, Excel misreads anything beyond ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";

type Row = Vec<String>;

pub fn to_csv(document: &Document) -> Result<Vec<u8>, ExportError> {
    let rows = match document {
        Document::Oddball(oddball) => match oddball.played() {
            Some(played) => oddball::rows(played, &oddball.labels),
            None => rows_without_a_plan(document),
        },
        Document::Eggdrop(eggs) => match eggs.answer() {
            Some(answer) => eggdrop::rows(&answer.strategy, eggs.own.as_ref())?,
            None => rows_without_a_plan(document),
        },
        Document::Chain(chain) => chain::rows(chain),
    };

    let mut bytes = Vec::new();
    if !rows.iter().flatten().all(|cell| cell.is_ascii()) {
        bytes.extend(BYTE_ORDER_MARK.bytes());
    }
    let mut writer = csv::Writer::from_writer(bytes);
    for row in rows {
        writer.write_record(row).map_err(ExportError::encoding)?;
    }
    writer.into_inner().map_err(ExportError::encoding)
}

fn rows_without_a_plan(document: &Document) -> Vec<Row> {
    let summary = document.summary();
    vec![
        row(["Result", "Reason"]),
        vec![summary.headline, summary.reason],
    ]
}

fn row<const N: usize>(cells: [&str; N]) -> Row {
    cells.map(str::to_owned).into()
}
