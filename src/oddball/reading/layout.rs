//! Splits the tokens into lines, and takes off the margin that only shows how deep each line lies.
//!
//! ```text
//! line   = { quote mark | bullet | line of a tree } [ "#" … ] [ case | item ] content
//! case   = "Case 2.1" | "2.1"
//! item   = "2." | "2)" | "(2)" | "b)" | "ii." | "2:"
//! ```

use super::condition::condition;
use super::cursor::Cursor;
use super::dialect::Dialect;
use super::label::{self, CaseNumber};
use super::lexer::{Gap, Kind, Token};
use super::pans::separator;
use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::Outcome;

const BULLETS: &str = "-*+•◦▪‣·";
const TREE_LINES: &str = "│├└─┃┣┗━┬╰";
/// A row of these is a rule. Other marks may open a comment, or ask a question.
const RULE_MARKS: &str = "-_*+|:,;.#~`";
/// The spaces after a bullet often vary and mean nothing, so each counts as this wide.
const BULLET_WIDTH: u32 = 2;
const QUOTE_MARK: Kind = Kind::Sign(Outcome::LeftHeavier);

/// How deep a line lies. Only the order matters, and the earlier fields outweigh the later.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth {
    /// The level of the Markdown heading that the line is or stands under.
    heading: usize,
    pub is_under_heading: bool,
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
    /// Its number in a list.
    pub item: Option<u32>,
    /// Lines have the same number here if no blank line or rule stands between them.
    pub paragraph: u32,
    /// How many `#` signs it starts with. They may make it a heading, or a comment.
    pub hashes: usize,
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

    let mut margins = Margins {
        has_quote_marks: rows.iter().any(|row| is_quoted_condition(row)),
        has_dotted_numbers: rows.iter().any(|row| has_dotted_number(row)),
        heading: 0,
        case: None,
        rules: 0,
    };
    let lines = rows.into_iter().filter_map(|row| margins.take_off(row));
    lines.collect()
}

/// The tokens of the `lines` without their margins, as one run.
pub fn running_text<'t>(lines: &[Line<'t>]) -> Vec<Token<'t>> {
    let mut tokens = Vec::new();
    for (first, rest) in lines.iter().filter_map(|line| line.tokens.split_first()) {
        let gap = Gap::NewLine;
        tokens.push(Token { gap, ..*first });
        tokens.extend(rest);
    }
    tokens
}

/// What the margins of a whole text have in common, and the sections that are open.
struct Margins {
    has_quote_marks: bool,
    has_dotted_numbers: bool,
    heading: usize,
    /// The depth of the line with the last case number.
    case: Option<Depth>,
    /// How many rules have been drawn so far.
    rules: u32,
}

impl Margins {
    /// `None` if the `row` says nothing.
    fn take_off<'t>(&mut self, row: &'t [Token<'t>]) -> Option<Line<'t>> {
        if is_rule(row) {
            self.rules += 1;
            return None;
        }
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
        let mut item = None;
        if case.is_none() {
            item = cursor
                .attempt(item_number)
                .or_else(|| cursor.attempt(row_number));
        }
        if item.is_some() {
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
        (!cursor.is_at_end() || case.is_some()).then_some(Line {
            number: row[0].line as usize,
            depth,
            case,
            item,
            paragraph: row[0].paragraph + self.rules,
            hashes: hashes.unwrap_or(0),
            whole: row,
            tokens: cursor.0,
        })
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
        if !cursor.is_at_signed_ball() && cursor.take_mark(BULLETS) {
            after_bullet = Some(token.column + BULLET_WIDTH);
        } else if cursor.take_mark(TREE_LINES) || (has_quote_marks && cursor.take(QUOTE_MARK)) {
            after_bullet = None;
        } else {
            return after_bullet.unwrap_or(token.column);
        }
    }
    0
}

/// Passes the `#` signs of a heading or a comment, and counts them.
fn heading_marks(cursor: &mut Cursor) -> Option<usize> {
    let start = *cursor;
    cursor.skip(|token| token.is('#'));
    let count = start.up_to(*cursor).len();

    // The sign of "#1: …" is part of a label, and that of "#1 v #2" is part of a ball.
    let is_number_sign = cursor.is_attached()
        && cursor.is_at(Kind::Number)
        && (label::label(&mut start.clone()).is_some() || cursor.0.iter().any(|it| it.is('#')));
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
        && condition(&mut cursor, Dialect::default()).is_some()
}

/// Reads the number or letter of an item in a list, and gives its place there.
fn item_number(cursor: &mut Cursor) -> Option<u32> {
    const ROMAN: [&str; 6] = ["i", "ii", "iii", "iv", "v", "vi"];

    let is_bracketed = cursor.take(Kind::Open);
    let name = cursor.take_if(|_| true)?;
    let roman = (1..).zip(ROMAN).find(|(_, numeral)| name.spells(numeral));
    let place = match roman {
        Some((place, _)) => place,
        None if name.is_letter() => name.chars().next()?.to_digit(36)? - 9,
        None => name.number()?,
    };
    let mark = cursor.take_if(|mark| mark.is_attached() && (mark.text == ")" || mark.is('.')))?;

    let next = cursor.peek()?;
    let is_item = if is_bracketed {
        // In `(1) (7)` and `(1) v (7)`, the number is a ball.
        !next.is(Kind::Open) && separator(&mut cursor.clone()).is_none()
    } else {
        !mark.is('.') || !next.is_attached()
    };
    is_item.then_some(place)
}

/// Reads the 2 of `2: 1 2 v 3 4`, `2 | 1 v 3` or `2 (1 2) (3 4)`. It can't be a ball, since
/// something else splits the pans.
fn row_number(cursor: &mut Cursor) -> Option<u32> {
    cursor.take('|');
    let number = cursor.expect(Kind::Number)?.number()?;
    let mut rest = cursor.0.iter().skip(1);
    let is_row = if cursor.is_attached() && cursor.take(':') {
        !cursor.is_attached() && rest.any(|token| !token.is(Kind::Number) && !token.is(','))
    } else if cursor.take('|') {
        rest.any(|token| token.is(Meaning::Versus) || token.spells("v"))
    } else {
        cursor.is_at(Kind::Open) && rest.any(|token| token.is(Kind::Open))
    };
    is_row.then_some(number)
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
    is_in_words
        && condition(&mut cursor, Dialect::default()).is_some_and(|said| !said.names_balls())
}

/// Whether `row` is only a drawn line, such as `-----`, `=====` or `|---|---|`.
fn is_rule(row: &[Token]) -> bool {
    let is_drawn = |token: &Token| match token.kind {
        Kind::Mark(mark) => RULE_MARKS.contains(mark) || TREE_LINES.contains(mark),
        _ => false,
    };
    let is_underline = row.len() > 1
        && row
            .iter()
            .all(|token| token.is(Kind::Sign(Outcome::Balanced)))
        && row[1..].iter().all(Token::is_attached);
    is_underline || row.iter().all(is_drawn)
}
