//! A fixed plan as a table, with a column for each ball and a row for each weighing.

use itertools::Itertools;

use super::line::Line;
use super::name::Name;
use crate::oddball::balance::Place;

/// With fewer cells, a row could be a weighing of the balls L and R.
const FEWEST_COLUMNS: usize = 3;

fn cells(line: &Line) -> Vec<&str> {
    let after_label = line.whole.rsplit(':').next().unwrap_or_default();
    after_label
        .split(|c: char| c.is_whitespace() || "|,;[]".contains(c))
        .filter(|cell| !cell.is_empty())
        .collect()
}

fn place(cell: &str) -> Option<Place> {
    match cell {
        "L" | "l" | "1" | "+1" => Some(Place::Left),
        "R" | "r" | "-1" => Some(Place::Right),
        "-" | "0" | "." | "_" => Some(Place::Aside),
        _ => None,
    }
}

/// The places with which `line` ends, if it is a row of such a table.
fn row(line: &Line) -> Option<Vec<Place>> {
    /// A label with no colon, such as `Round 2`.
    const MOST_CELLS_BEFORE: usize = 2;

    let cells = cells(line);
    let is_lettered = cells.iter().any(|cell| cell.eq_ignore_ascii_case("R"));
    let fits = |cell: &&&str| place(cell).is_some() && !(is_lettered && cell.contains('1'));
    let count = cells.iter().rev().take_while(fits).count();
    let places: Vec<Place> = cells[cells.len() - count..]
        .iter()
        .filter_map(|cell| place(cell))
        .collect();

    let has_both_pans = places.contains(&Place::Left) && places.contains(&Place::Right);
    (has_both_pans && count >= FEWEST_COLUMNS && cells.len() - count <= MOST_CELLS_BEFORE)
        .then_some(places)
}

/// Rewrites the rows of a table as plain weighings, and takes off its header. Returns the names of
/// all its columns, or none if there is no table.
pub fn rewrite(lines: &mut Vec<Line>) -> Vec<Name> {
    let Some(first) = lines.iter().position(|line| row(line).is_some()) else {
        return Vec::new();
    };
    let rows: Vec<Vec<Place>> = lines[first..].iter().map_while(row).collect();
    // The first row's number can pass for a cell, which makes that row one longer.
    let widths = rows.iter().map(Vec::len);
    let width = if rows.len() > 1 && rows[1..].iter().all(|row| row.len() + 1 == rows[0].len()) {
        rows[1].len()
    } else {
        widths.max().unwrap_or(0)
    };

    let header = first.checked_sub(1).and_then(|index| {
        let cells = cells(&lines[index]);
        let labels = cells.get(cells.len().checked_sub(width)?..)?;
        labels
            .iter()
            .map(|label| Name::of(label))
            .collect::<Option<Vec<Name>>>()
    });
    let has_header = header.is_some();
    let names = header.unwrap_or_else(|| (1..).map(Name::Number).take(width).collect());

    for (line, places) in lines[first..].iter_mut().zip(&rows) {
        // A short row is left as it is, to be refused with its line.
        let Some(extra) = places.len().checked_sub(width) else {
            continue;
        };
        let pan = |wanted| {
            let on_it = names
                .iter()
                .zip(&places[extra..])
                .filter(|&(_, &place)| place == wanted);
            on_it
                .map(|(name, _)| name.label(super::name::Spare(None)))
                .join(", ")
        };
        line.text = format!("{} | {}", pan(Place::Left), pan(Place::Right));
    }
    if has_header {
        lines.remove(first - 1);
    }
    names
}
