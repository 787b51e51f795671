//! An oddball plan on paper: the scales and their truth table.

use itertools::Itertools;

use super::{Laid, PAPER, Sheets, WIDTH, blank_line, framed};
use crate::document::OddballDocument;
use crate::oddball::{Labels, Plan, PlayedPlan, Suspicion, Weighing};
use crate::scene::scales::{BallStyle, Scales};
use crate::scene::tree::WeighingTree;
use crate::scene::truth_row::{ROW_HEIGHT, TruthRows};
use crate::scene::vec2;
use crate::words::counted;

const LEGEND: &str = "< means that the left pan is lighter, = that the pans balance, and > that the left pan is heavier.";

pub fn lay_out(document: &OddballDocument, sheets: &mut Sheets) -> Laid {
    let task = format!(
        "{} and a balance",
        counted(document.question.problem.balls(), "ball")
    );
    sheets.title(&document.summary(), &task, &document.rules())?;
    let Some(played) = document.played() else {
        return sheets.no_plan();
    };
    if !sheets.blank {
        document
            .slips()
            .try_for_each(|(_, slip)| sheets.paragraph(&slip))?;
    }
    match played.plan() {
        Plan::Fixed(weighings) => {
            for (index, weighing) in weighings.iter().enumerate() {
                scales(sheets, index, weighing, played, &document.labels)?;
            }
            truth_table(sheets, played, &document.labels)
        }
        Plan::Adaptive(_) => {
            sheets.paragraph(LEGEND)?;
            let lost_after = document.lost_after();
            super::tree::lay_out(
                &WeighingTree {
                    played,
                    labels: &document.labels,
                    lost_after,
                    most_ranges: usize::MAX,
                },
                sheets,
            )
        }
    }
}

fn scales(
    sheets: &mut Sheets,
    index: usize,
    weighing: &Weighing,
    played: &PlayedPlan,
    labels: &Labels,
) -> Laid {
    let suspicion = |ball| {
        if ball < played.problem().balls() {
            Suspicion::Unknown
        } else {
            Suspicion::Good
        }
    };
    let scales = Scales {
        title: format!("Weighing {}", index + 1),
        status: (String::new(), PAPER.ink),
        footnote: String::new(),
        weighing,
        aside: None,
        tilt: 0.0,
        style: BallStyle {
            labels,
            suspicion: &suspicion,
            picked: None,
            palette: PAPER,
        },
    };
    sheets.add(framed(scales.draw(WIDTH).0))?;
    if scales.is_abridged(WIDTH) {
        sheets.paragraph(&format!(
            "Left: {}",
            labels.ranges(&weighing.left).join(", ")
        ))?;
        sheets.paragraph(&format!(
            "Right: {}",
            labels.ranges(&weighing.right).join(", ")
        ))?;
        sheets.gap(12.0);
    }
    Ok(())
}

fn truth_table(sheets: &mut Sheets, played: &PlayedPlan, labels: &Labels) -> Laid {
    let (table, blank) = (played.table(), sheets.blank);
    sheets.heading("Truth table", 6.0 * ROW_HEIGHT)?;
    sheets.paragraph(LEGEND)?;
    let width = [3.0, 2.0]
        .map(|columns| WIDTH / columns)
        .into_iter()
        .find(|width| 22.0 * table.depth() as f32 + 134.0 <= *width);
    let size = vec2(width.unwrap_or(WIDTH), ROW_HEIGHT);
    let rows = TruthRows {
        table,
        labels,
        width: size.x - 8.0,
        palette: PAPER,
    };
    sheets.columns(table.row_count(), size, &rows.header(), |index| {
        if !blank {
            return rows.draw(
                table.row(index),
                index.is_multiple_of(2).then_some(PAPER.ground),
            );
        }
        let mut row = rows.outcomes(table.row(index), PAPER.ink);
        blank_line(
            &mut row,
            vec2(rows.answer_left(), ROW_HEIGHT / 2.0),
            rows.width - rows.answer_left(),
        );
        row
    })
}
