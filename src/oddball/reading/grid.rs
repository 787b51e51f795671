//! A fixed plan as a grid, with a column for each ball and a row for each weighing.
//!
//! ```text
//! grid   = [ header ] row { row }
//! header = { "ball" | "weighing" } ball { ball }
//! row    = [ label | number ] cell { cell }
//! cell   = "L" | "R" | "-" | "0" | "."    or else    "1" | "+1" | "-1" | "0"
//! ```
//!
//! Bars, commas and brackets may stand between the cells.

use std::ops::Range;

use itertools::Itertools;

use super::balls::BallList;
use super::cursor::Cursor;
use super::dialect::Dialect;
use super::error::Cause;
use super::label::label;
use super::layout::Line;
use super::lexer::{Kind, Token};
use super::name::Name;
use super::pans::{Pans, Split};
use super::vocabulary::Meaning;
use crate::oddball::rules::balance::Place;

/// With fewer cells, a row could be a weighing of the balls L and R.
const FEWEST_COLUMNS: usize = 3;

pub struct Grid {
    /// The indices of its lines, the header's too.
    pub lines: Range<usize>,
    /// The ball of each column.
    pub names: Vec<Name>,
    rows: Vec<Row>,
}

impl Grid {
    /// The weighing of its line with this `index`. `None` for the header.
    pub fn weighing_at(&self, index: usize, dialect: Dialect) -> Option<Result<Pans, Cause>> {
        let cells = &self.rows[(index + self.rows.len()).checked_sub(self.lines.end)?].cells;
        if cells.len() != self.names.len() || cells.contains(&None) {
            return Some(Err(Cause::RowWidth));
        }
        let pan = |place| {
            let columns = cells.iter().positions(|&cell| cell == Some(place));
            BallList::of_names(columns.map(|column| self.names[column]))
        };
        let pans = Pans::new(pan(Place::Left), pan(Place::Right), Split::Columns);
        Some(pans.check(dialect).map(|()| pans))
    }
}

struct Row {
    /// A number in the first cell, which may be the row's own.
    first_number: Option<u32>,
    /// Only the first cell may be `None`, for something that is no place.
    cells: Vec<Option<Place>>,
}

/// The first grid among the `lines`.
pub fn find(lines: &[Line]) -> Option<Grid> {
    let first = lines.iter().position(|line| row(line).is_some())?;
    let mut rows: Vec<Row> = lines[first..].iter().map_while(row).collect();
    let is_numbered = rows.len() > 1
        && (1..)
            .zip(&rows)
            .all(|(number, row)| row.first_number == Some(number));
    if is_numbered {
        for row in &mut rows {
            row.cells.remove(0);
        }
    }

    let width = rows[0].cells.len();
    let header = first
        .checked_sub(1)
        .and_then(|index| header(&lines[index], width));
    // An empty cell leaves no trace, so without a header it would shift the later balls unnoticed.
    let marks_aside = |row: &Row| row.cells.contains(&Some(Place::Aside));
    (header.is_some() || rows.iter().any(marks_aside)).then(|| Grid {
        lines: first - usize::from(header.is_some())..first + rows.len(),
        names: header.unwrap_or_else(|| (1..).map(Name::Number).take(width).collect()),
        rows,
    })
}

fn is_between_cells(token: &Token) -> bool {
    token.is(Kind::Open) || token.is(Kind::Close) || token.is_among("| , ; :")
}

fn names_a_row(word: &Token) -> bool {
    word.is(Meaning::Round) || word.is(Meaning::Weigh) || word.spells("w")
}

fn row(line: &Line) -> Option<Row> {
    let is_lettered = line.whole.iter().any(|token| token.spells("r"));
    let mut cursor = Cursor(line.whole);
    cursor.skip(is_between_cells);
    cursor.attempt(|cursor| {
        // A label needs no colon here, since the cells show where it ends.
        label(cursor).or_else(|| {
            cursor.take_if(names_a_row)?;
            cursor.expect(Kind::Number)?.number()
        })
    });

    let first_number = cursor.peek().and_then(Token::number);
    let mut cells = Vec::new();
    loop {
        cursor.skip(is_between_cells);
        if cursor.is_at_end() {
            break;
        }
        let place = cursor.attempt(|cursor| cell(cursor, is_lettered));
        if place.is_none() {
            cursor.take_if(|token| token.is(Kind::Number) && cells.is_empty())?;
            cursor.take_if(|dot| dot.is('.') && dot.is_attached());
        }
        cells.push(place);
    }

    let has = |place| cells.contains(&Some(place));
    let is_row = has(Place::Left) && has(Place::Right) && cells.len() >= FEWEST_COLUMNS;
    is_row.then_some(Row {
        first_number,
        cells,
    })
}

fn cell(cursor: &mut Cursor, is_lettered: bool) -> Option<Place> {
    let token = cursor.take_if(|_| true)?;
    let place = match token.kind {
        _ if token.spells("0") => Place::Aside,
        Kind::Mark('-' | '.' | '_') if is_lettered => Place::Aside,
        _ if is_lettered && token.spells("l") => Place::Left,
        _ if is_lettered && token.spells("r") => Place::Right,
        _ if is_lettered => return None,
        Kind::Mark(sign @ ('+' | '-')) => {
            cursor.take_if(|one| one.spells("1") && one.is_attached())?;
            if sign == '+' {
                Place::Left
            } else {
                Place::Right
            }
        }
        _ => token.spells("1").then_some(Place::Left)?,
    };
    let is_whole = !cursor.is_attached() || cursor.peek().is_some_and(is_between_cells);
    is_whole.then_some(place)
}

/// The balls with which `line` ends, if there are just so many.
fn header(line: &Line, width: usize) -> Option<Vec<Name>> {
    let cells = line.whole.iter().filter(|token| !is_between_cells(token));
    let name_of = |token: &Token| Name::of(&String::from_iter(token.chars()));
    let names: Vec<Name> = cells
        .skip_while(|word| word.is(Meaning::Ball) || word.is('#') || names_a_row(word))
        .map(name_of)
        .collect::<Option<_>>()?;

    let are_alike = names.iter().map(std::mem::discriminant).all_equal();
    let are_different = names.iter().map(|name| name.folded()).all_unique();
    (names.len() == width && are_alike && are_different).then_some(names)
}
