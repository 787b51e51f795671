//! An oddball plan on paper: the scales and their truth table, or the tree.

use itertools::Itertools;

use super::printed::Printed;
use super::sheets::{Fitted, GAP, LARGE_GAP, PAPER, PROSE, Sheets, WIDTH, blank_line, framed};
use super::{argument, tree};
use crate::document::OddballDocument;
use crate::oddball::{Dash, Labels, Outcomes, Playthrough, Procedure, Suspicion, Weighing};
use crate::scene::oddball::{BallStyle, ROW_HEIGHT, Scales, TruthRows, WeighingTree};
use crate::scene::{Scene, vec2};
use crate::why::Argument;
use crate::wording::oddball::OUTCOME_SIGNS;
use crate::wording::oddball::narration::how_to_load;
use crate::words::counted;

const MOST_TABLE_COLUMNS: f32 = 3.0;
const ROWS_KEPT_WITH_HEADING: f32 = 6.0;
const MOST_ROWS_KEPT_ON_ONE_PAGE: f32 = 30.0;

/// A searched tree with more endings may not fit the pages that a hand-out can have.
const MOST_ENDINGS_PRINTED: u64 = 400;

pub fn lay_out(document: &OddballDocument, sheets: &mut Sheets) -> Fitted {
    sheets.title(
        &document.summary(),
        &document.task_title(),
        &document.posed(),
    )?;
    match document.played() {
        Some(played) if is_too_large_to_print(document, played) => {
            outline(document, played, sheets)
        }
        Some(played) => plan(document, played, sheets),
        None => tell_why(document, sheets),
    }
}

fn tell_why(document: &OddballDocument, sheets: &mut Sheets) -> Fitted {
    Argument::of_oddball(document).map_or(Ok(()), |argument| argument::tell(&argument, sheets))
}

/// On a worksheet, the answers are left blank.
pub fn plan(document: &OddballDocument, played: &Playthrough, sheets: &mut Sheets) -> Fitted {
    if !sheets.is_worksheet() {
        for slip in document.slips() {
            sheets.paragraph(&slip.sentence)?;
        }
    }

    let labels = &document.labels;
    match played.procedure() {
        Procedure::Fixed(weighings) => {
            for (made, weighing) in weighings.iter().enumerate() {
                scales(made, weighing, played, labels, sheets)?;
            }
            truth_table(played, labels, sheets)
        }
        Procedure::Adaptive(_) => {
            sheets.paragraph(OUTCOME_SIGNS)?;
            let whole = WeighingTree {
                played,
                labels,
                lost_after: document.lost_after(),
                most_ranges: usize::MAX,
            };
            tree::lay_out(&whole, sheets)
        }
    }
}

fn scales(
    made: usize,
    weighing: &Weighing,
    played: &Playthrough,
    labels: &Labels,
    sheets: &mut Sheets,
) -> Fitted {
    let spare = played.problem().spare();
    let suspicion = |ball| {
        if Some(ball) == spare {
            Suspicion::Good
        } else {
            Suspicion::Unknown
        }
    };
    let style = BallStyle::new(labels, &suspicion, PAPER);
    let scales = Scales::new(weighing, None, WIDTH, style).after(made);
    let description = format!("{}. {}", scales.title, how_to_load(weighing, labels));
    sheets.add(Printed::picture(framed(scales.draw().scene), description))?;

    if scales.is_abridged() {
        for (pan, balls) in [("Left", &weighing.left), ("Right", &weighing.right)] {
            let list = labels.ranges(balls, Dash::Typeset).join(", ");
            sheets.paragraph(&format!("{pan}: {list}"))?;
        }
        sheets.gap(LARGE_GAP);
    }
    Ok(())
}

fn truth_table(played: &Playthrough, labels: &Labels, sheets: &mut Sheets) -> Fitted {
    let table = played.table();
    let columns = (WIDTH / (TruthRows::comfortable_width(table) + GAP))
        .floor()
        .clamp(1.0, MOST_TABLE_COLUMNS);
    let rows_with_header = (table.row_count() as f32 / columns).ceil() + 1.0;
    let kept_together = if rows_with_header <= MOST_ROWS_KEPT_ON_ONE_PAGE {
        rows_with_header
    } else {
        ROWS_KEPT_WITH_HEADING
    };
    let signs = sheets.height_of(OUTCOME_SIGNS, PROSE);
    sheets.heading("Truth table", signs + kept_together * ROW_HEIGHT)?;
    sheets.paragraph(OUTCOME_SIGNS)?;

    let cell_size = vec2(WIDTH / columns, ROW_HEIGHT);
    let rows = TruthRows {
        table,
        labels,
        width: cell_size.x - GAP,
        palette: PAPER,
    };

    let is_worksheet = sheets.is_worksheet();
    sheets.long_table(
        table.row_count(),
        cell_size,
        &rows.header(),
        &rows.column_starts(),
        |index| {
            if is_worksheet {
                blank_row(&rows, table.shown_row(index))
            } else {
                let stripe = index.is_multiple_of(2).then_some(PAPER.ground);
                rows.draw(table.shown_row(index), stripe)
            }
        },
    )
}

fn blank_row(rows: &TruthRows, outcomes: Outcomes) -> Scene {
    let mut row = rows.outcomes(outcomes, PAPER.ink);
    let start = rows.answer_start();
    blank_line(&mut row, start, rows.width - start.x);
    row
}

/// A harder variant's tree is large even for few balls, so its hand-out is cut down and not refused.
fn is_too_large_to_print(document: &OddballDocument, played: &Playthrough) -> bool {
    document.is_built()
        && played.problem().is_harder()
        && played.table().row_count() > MOST_ENDINGS_PRINTED
}

/// The first weighing and the argument, in place of the tree.
fn outline(document: &OddballDocument, played: &Playthrough, sheets: &mut Sheets) -> Fitted {
    let endings = counted(played.table().row_count(), "ending");
    sheets.paragraph(&format!(
        "The whole plan has {endings}, which is too many to print."
    ))?;
    sheets.gap(GAP);
    if let Some(first) = played.weighing_after(Outcomes::NONE) {
        scales(0, first, played, &document.labels, sheets)?;
    }
    tell_why(document, sheets)
}
