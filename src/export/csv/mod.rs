//! A document as one table for a spreadsheet. It is written a row at a time, since a whole table
//! can run to hundreds of megabytes.
//!
//! Outcomes are written as words, and ball labels follow the word "Ball", so that a spreadsheet
//! can't mistake either for a formula, a date or a number.

mod chain;
mod eggdrop;
mod oddball;

use std::io::{self, Write};

use super::error::ExportError;
use crate::document::{Content, Document};
use crate::oddball::Labels;

/// Without this, Excel misreads anything beyond ASCII.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MOST_FLOORS: u64 = 100_000;

type Row = Vec<String>;
type Table<'a> = csv::Writer<&'a mut dyn Write>;

/// Refuses a document whose table would be past the limit.
pub fn check_size(document: &Document) -> Result<(), ExportError> {
    if let Content::Eggdrop(eggs) = &document.content
        && eggs
            .answer()
            .is_some_and(|answer| answer.floors() > MOST_FLOORS)
    {
        return Err(ExportError::TooManyFloors { most: MOST_FLOORS });
    }
    Ok(())
}

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    match &document.content {
        Content::Oddball(oddball) => match oddball.played() {
            // Only a user's labels can bring other characters into a plan's table.
            Some(played) => write_table(out, are_ascii(&oddball.labels), |table| {
                oddball::write(played, &oddball.labels, table)
            }),
            None => write_rows(out, &rows_without_a_plan(document)),
        },
        Content::Eggdrop(eggs) => match eggs.answer() {
            Some(answer) => write_table(out, true, |table| {
                eggdrop::write(&answer.strategy, eggs.own.as_ref(), table)
            }),
            None => write_rows(out, &rows_without_a_plan(document)),
        },
        Content::Chain(chain) => write_rows(out, &chain::rows(chain)),
        Content::OwnWork(work) => write_rows(out, &work.log().table()),
    }
}

fn are_ascii(labels: &Labels) -> bool {
    match labels {
        Labels::From(_) => true,
        Labels::Own(labels) => labels.iter().all(|label| label.is_ascii()),
    }
}

fn write_table(
    out: &mut dyn Write,
    is_ascii: bool,
    fill: impl FnOnce(&mut Table) -> csv::Result<()>,
) -> io::Result<()> {
    if !is_ascii {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    let mut table = Table::from_writer(out);
    fill(&mut table)?;
    table.flush()
}

/// For a table that is always small.
fn write_rows(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let is_ascii = rows.iter().flatten().all(|cell| cell.is_ascii());
    write_table(out, is_ascii, |table| {
        rows.iter().try_for_each(|row| table.write_record(row))
    })
}

fn rows_without_a_plan(document: &Document) -> Vec<Row> {
    let summary = document.summary();
    vec![
        row(["Result", "Reason"]),
        vec![summary.headline.clone(), summary.whole_reason()],
    ]
}

fn row<const N: usize>(cells: [&str; N]) -> Row {
    cells.map(str::to_owned).into()
}
