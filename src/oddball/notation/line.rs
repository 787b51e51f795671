//! Splits a plan's text into lines, taking off the title and labels and replacing typographic
//! characters with plain ones.

use super::error::ReadError;
use super::label::without_label;
use super::name::Spare;
use super::pans;
use super::title::{RawLine, starts_with_title};
use crate::oddball::outcome::Outcome;
use crate::words::{shortened, with_line_feeds};

const LONGEST_TITLE: usize = 80;
const TAB_WIDTH: usize = 4;
const BULLETS: [char; 4] = ['-', '*', '•', '"'];

pub struct Page {
    pub title: Option<String>,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    /// In columns.
    pub indent: usize,
    /// The outcome with which a line of an outline starts.
    pub outcome: Option<Outcome>,
    /// The weighing or the answer.
    pub body: String,
}

pub fn split(text: &str, spare: Spare) -> Result<Page, ReadError> {
    let text: String = with_line_feeds(text).chars().filter_map(plain).collect();
    let mut raw_lines: Vec<RawLine> = (1..)
        .zip(text.split('\n'))
        .map(|(number, text)| RawLine { number, text })
        .filter(|line| !is_skipped(line.text.trim()))
        .collect();

    let mut title = None;
    if starts_with_title(&raw_lines, spare) {
        title = Some(shortened(raw_lines.remove(0).text.trim(), LONGEST_TITLE));
    }
    let lines = raw_lines
        .into_iter()
        .map(|raw| Line::read(raw, spare))
        .collect::<Result<_, _>>()?;
    Ok(Page { title, lines })
}

impl Line {
    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        ReadError::Line {
            number: self.number,
            cause: cause.into(),
        }
    }

    fn read(raw: RawLine, spare: Spare) -> Result<Self, ReadError> {
        let mut rest = raw.text.trim().trim_start_matches(BULLETS).trim_start();

        let outcome = Outcome::ALL
            .into_iter()
            .find(|outcome| rest.starts_with(outcome.symbol()));
        if let Some(outcome) = outcome {
            rest = &rest[outcome.symbol().len()..];
        }
        rest = rest.trim_start_matches([':', ' ']);

        // An outline's weighing may end in a colon that leads to its branches.
        if let Some(weighing) = rest.strip_suffix(':')
            && pans::has_separator(weighing, spare)
        {
            rest = weighing;
        }

        let body = without_label(rest, spare).ok_or_else(|| ReadError::Line {
            number: raw.number,
            cause: "a colon can't split the pans. Put v between them.".to_owned(),
        })?;
        Ok(Self {
            number: raw.number,
            indent: indent_of(raw.text),
            outcome,
            body: body.to_owned(),
        })
    }
}

fn indent_of(text: &str) -> usize {
    let mut column: usize = 0;
    for space in text.chars().take_while(|c| c.is_whitespace()) {
        column += 1;
        if space == '\t' {
            column = column.next_multiple_of(TAB_WIDTH);
        }
    }
    column
}

/// A blank line, a comment, a rule such as `-----`, or the fence round a block of Markdown.
fn is_skipped(line: &str) -> bool {
    line.starts_with('#')
        || line.starts_with("```")
        || line
            .chars()
            .all(|c| c.is_ascii_punctuation() || c.is_whitespace())
}

/// Maps a typographic character, as from a word processor or a web page, to its plain form.
/// Invisible marks give `None`, and all other characters are kept.
fn plain(character: char) -> Option<char> {
    match character {
        // The rarer kinds of line break.
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Dashes of every length, and the minus sign.
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        // Marks that can't be seen.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        _ => Some(character),
    }
}
