//! Splits the tokens into lines, and takes off the margin that only shows how deep each line lies.
//!
//! ```text
//! line   = { quote mark | bullet | line of a tree } [ "#" … ] [ case | item ] content
//! case   = "Case 2.1" | "2.1"
//! item   = "2." | "2)" | "(2)" | "b)" | "ii."
//! ```

use super::condition::condition;
use super::cursor::Cursor;
use super::dialect::Dialect;
use super::label::{self, CaseNumber};
use super::lexer::{Gap, Kind, Token};
use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::Outcome;

const BULLETS: &str = "-*+•◦▪‣·";
const TREE_LINES: &str = "│├└─┃┣┗━┬╰";
/// The spaces after a bullet often vary and mean nothing, so each counts as this wide.
const BULLET_WIDTH: u32 = 2;
const QUOTE_MARK: Kind = Kind::Sign(Outcome::LeftHeavier);

/// How deep a line lies. Only the order matters, and the earlier fields outweigh the later.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth {
    /// The level of the Markdown heading that the line is or stands under.
    heading: usize,
    is_under_heading: bool,
    /// The number of parts in the case number that the line has or stands under.
    case_parts: usize,
    pub indent: u32,
    is_under_case: bool,
}

#[derive(Debug, Clone)]
pub struct Line<'t> {
    /// Lines count from 1, as in an editor.
    pub number: usize,
    pub depth: Depth,
    pub case: Option<CaseNumber>,
    pub is_heading: bool,
    /// All its tokens, the margin's too.
    pub whole: &'t [Token<'t>],
    /// The tokens after the margin.
    pub tokens: &'t [Token<'t>],
}

impl<'t> Line<'t> {
    pub fn cursor(&self) -> Cursor<'t> {
        Cursor(self.tokens)
    }
}

/// The tokens of each line that has any.
pub fn rows<'t>(tokens: &'t [Token<'t>]) -> impl Iterator<Item = &'t [Token<'t>]> {
    tokens.chunk_by(|_, next| next.gap != Gap::NewLine)
}

/// The lines that say something.
pub fn lines<'t>(tokens: &'t [Token<'t>]) -> Vec<Line<'t>> {
    let mut rows: Vec<&[Token]> = rows(tokens).collect();
    // A mail program puts a quote mark before every line.
    if rows.iter().all(|row| row[0].is(QUOTE_MARK)) {
        rows = rows.into_iter().map(|row| &row[1..]).collect();
    }
    rows.retain(|row| !is_rule(row));

    let mut margins = Margins {
        has_quote_marks: rows.iter().any(|row| is_quoted_condition(row)),
        has_dotted_numbers: rows.iter().any(|row| has_dotted_number(row)),
        heading: 0,
        case: None,
    };
    let lines = rows.into_iter().map(|row| margins.take_off(row));
    lines
        .filter(|line| !line.tokens.is_empty() || line.case.is_some())
        .collect()
}

/// What the margins of a whole text have in common, and the sections that are open.
struct Margins {
    has_quote_marks: bool,
    has_dotted_numbers: bool,
    heading: usize,
    /// The depth of the line with the last case number.
    case: Option<Depth>,
}

impl Margins {
    fn take_off<'t>(&mut self, row: &'t [Token<'t>]) -> Line<'t> {
        let mut cursor = Cursor(row);
        let mut indent = indent(&mut cursor, self.has_quote_marks);
        let hashes = cursor.attempt(heading_marks);
        if let Some(level) = hashes {
            self.heading = level;
            self.case = None;
        }

        let case = label::case(&mut cursor).or_else(|| {
            cursor.attempt(|cursor| dotted_number(cursor).filter(|_| self.has_dotted_numbers))
        });
        if case.is_none() && cursor.attempt(item_number).is_some() {
            indent += BULLET_WIDTH;
        }
        self.case.take_if(|case| indent < case.indent);

        let mut depth = Depth {
            heading: self.heading,
            is_under_heading: hashes.is_none(),
            case_parts: self.case.map_or(0, |case| case.case_parts),
            indent,
            is_under_case: self.case.is_some(),
        };
        if let Some(parts) = &case {
            depth.case_parts = parts.len();
            depth.is_under_case = false;
            self.case = Some(depth);
        }
        Line {
            number: row[0].line as usize,
            depth,
            case,
            is_heading: hashes.is_some(),
            whole: row,
            tokens: cursor.0,
        }
    }
}

/// Passes the quote marks, bullets and lines of a tree, and gives the column that they lead to.
fn indent(cursor: &mut Cursor, has_quote_marks: bool) -> u32 {
    let is_drawing = |token: &Token| matches!(token.kind, Kind::Mark('|' | '`' | '+' | '\\'));
    cursor.attempt(|cursor| {
        cursor.skip(is_drawing);
        let is_branch = matches!(cursor.0, [first, second, ..] if first.is('-') && second.is('-'));
        is_branch.then_some(())
    });

    let mut after_bullet = None;
    while let Some(token) = cursor.peek() {
        if cursor.take_mark(BULLETS) {
            after_bullet = Some(token.column + BULLET_WIDTH);
        } else if cursor.take_mark(TREE_LINES) || (has_quote_marks && cursor.take(QUOTE_MARK)) {
            after_bullet = None;
        } else {
            return after_bullet.unwrap_or(token.column);
        }
    }
    0
}

/// Passes the `#` signs of a heading and counts them. One that touches a number is part of that.
fn heading_marks(cursor: &mut Cursor) -> Option<usize> {
    let start = *cursor;
    cursor.skip(|token| token.is('#'));
    let count = start.up_to(*cursor).len();
    let is_number_sign = cursor.is_attached() && cursor.is_at(Kind::Number);
    (count > 0 && !is_number_sign).then_some(count)
}

/// Reads `2.` or `2.1`, with space after it.
fn dotted_number(cursor: &mut Cursor) -> Option<CaseNumber> {
    cursor.peek().filter(|token| token.is(Kind::Number))?;
    let parts = label::case_parts(cursor)?;
    let has_mark = cursor.take_mark(".:") || cursor.take(Kind::Close);
    ((has_mark || parts.len() > 1) && !cursor.is_attached()).then_some(parts)
}

fn has_dotted_number(row: &[Token]) -> bool {
    let mut cursor = Cursor(row);
    indent(&mut cursor, false);
    dotted_number(&mut cursor).is_some_and(|parts| parts.len() > 1)
        && condition(&mut cursor, Dialect::plain()).is_some()
}

/// Passes the number or letter of an item in a list.
fn item_number(cursor: &mut Cursor) -> Option<()> {
    let is_roman = |token: &Token| token.chars().all(|letter| "ivx".contains(letter));
    let is_bracketed = cursor.take(Kind::Open);
    cursor.take_if(|token| token.is(Kind::Number) || token.is_letter() || is_roman(token))?;
    let mark = cursor.take_if(|mark| mark.is_attached() && (mark.text == ")" || mark.is('.')))?;

    let next = cursor.peek()?;
    let is_item = if is_bracketed {
        // In `(1) (7)` and `(1) v (7)`, the number is a ball.
        !next.is(Kind::Open) && super::pans::separator(&mut cursor.clone()).is_none()
    } else {
        !mark.is('.') || !next.is_attached()
    };
    is_item.then_some(())
}

/// Whether `row` has quote marks before a condition in words. Anywhere else, a leading `>` is an
/// outcome.
fn is_quoted_condition(row: &[Token]) -> bool {
    let mut cursor = Cursor(row);
    if !cursor.is_at(QUOTE_MARK) {
        return false;
    }
    indent(&mut cursor, true);
    if cursor.is_at(Meaning::If) {
        return true;
    }
    let is_in_words = cursor.peek().is_some_and(|token| token.meaning().is_some());
    is_in_words && condition(&mut cursor, Dialect::plain()).is_some_and(|said| !said.names_balls())
}

/// Whether `row` is only a drawn line, such as `-----`, `=====` or `|---|---|`.
fn is_rule(row: &[Token]) -> bool {
    let is_drawn = |token: &Token| match token.kind {
        Kind::Mark(mark) => mark.is_ascii_punctuation() || TREE_LINES.contains(mark),
        _ => false,
    };
    let is_underline = row.len() > 1
        && row
            .iter()
            .all(|token| token.is(Kind::Sign(Outcome::Balanced)))
        && row[1..].iter().all(Token::is_attached);
    is_underline || row.iter().all(is_drawn)
}
