//! A plan's lines, without their title, labels and typographic variety.

use rustc_hash::FxHashSet;

use super::{ReadError, pans};
use crate::oddball::Outcome;
use crate::words::{shortened, with_line_feeds};

pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    pub indent: usize,
    pub outcome: Option<Outcome>,
    pub body: String,
}

impl Line {
    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        ReadError::Line(self.number, cause.into())
    }
}

/// The title, if there is one, and the other lines that are not blank or comments.
pub fn split(text: &str, spare: Option<&str>) -> Result<(Option<String>, Vec<Line>), ReadError> {
    let text: String = with_line_feeds(text).chars().filter_map(plain).collect();
    let is_content = |(_, line): &(usize, &str)| !is_skipped(line.trim());
    let mut lines: Vec<(usize, &str)> = (1..).zip(text.split('\n')).filter(is_content).collect();
    let title = starts_with_title(&lines, spare).then(|| shortened(lines.remove(0).1.trim(), 80));
    Ok((
        title,
        lines
            .into_iter()
            .map(|(number, text)| parse(number, text, spare))
            .collect::<Result<_, _>>()?,
    ))
}

/// A blank line, a comment, a rule such as `-----`, or the fence round a block of Markdown.
fn is_skipped(line: &str) -> bool {
    line.starts_with('#')
        || line.starts_with("```")
        || line
            .chars()
            .all(|c| c.is_ascii_punctuation() || c.is_whitespace())
}

/// What word processors and web pages put in place of plain characters.
fn plain(character: char) -> Option<char> {
    match character {
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        _ => Some(character),
    }
}

fn starts_with_title(lines: &[(usize, &str)], spare: Option<&str>) -> bool {
    let [(number, first), (next, _), ..] = lines else {
        return false;
    };
    let body = |line| without_label(line, spare).unwrap_or(line);
    if let Some(text) = first.trim_end().strip_suffix(':').map(body) {
        // The v of "Plan v2:" splits nothing.
        let is_weighing =
            text.starts_with(|c: char| c.is_ascii_digit()) || pans::read(text, spare, true).is_ok();
        return !(pans::has_separator(text, spare) && is_weighing);
    }
    // In a double-spaced plan with no separators, a blank line after the first means nothing.
    let is_double_spaced = lines.windows(2).all(|pair| pair[1].0 > pair[0].0 + 1);
    let is_like_the_rest = || {
        lines.iter().all(|(_, line)| {
            !pans::has_separator(body(line), spare) && pans::read(body(line), spare, false).is_ok()
        })
    };
    *next > number + 1
        && !pans::has_separator(body(first), spare)
        && !(is_double_spaced
            && is_like_the_rest()
            && !is_prose(body(first), lines[1..].iter().map(|(_, line)| body(line))))
}

/// Whether the letters of `first` are words rather than balls, which the `rest` would weigh again.
fn is_prose<'t>(first: &str, rest: impl Iterator<Item = &'t str>) -> bool {
    let letters = |text: &str| {
        text.chars()
            .filter(|c| c.is_alphabetic())
            .collect::<Vec<_>>()
    };
    let (own, later) = (
        letters(first),
        rest.flat_map(letters).collect::<FxHashSet<_>>(),
    );
    2 * own.iter().filter(|letter| later.contains(letter)).count() < own.len()
}

fn parse(number: usize, text: &str, spare: Option<&str>) -> Result<Line, ReadError> {
    let widen = |column: usize, space| {
        if space == '\t' {
            (column + 1).next_multiple_of(4)
        } else {
            column + 1
        }
    };
    let indent = text
        .chars()
        .take_while(|c| c.is_whitespace())
        .fold(0, widen);
    let text = text
        .trim()
        .trim_start_matches(['-', '*', '•', '"'])
        .trim_start();
    let outcome = Outcome::ALL
        .into_iter()
        .find(|outcome| text.starts_with(outcome.symbol()));
    let rest = text[usize::from(outcome.is_some())..].trim_start_matches([':', ' ']);
    // An outline's weighing may end in a colon that leads to its branches.
    let rest = rest
        .strip_suffix(':')
        .filter(|rest| pans::has_separator(rest, spare))
        .unwrap_or(rest);
    let body = without_label(rest, spare).ok_or_else(|| {
        ReadError::Line(
            number,
            "a colon can't split the pans. Put v between them.".to_owned(),
        )
    })?;
    Ok(Line {
        number,
        indent,
        outcome,
        body: body.to_owned(),
    })
}

/// `text` after a label such as `W0:` or `2)`, or `None` if what stands before a colon is a pan.
fn without_label<'t>(text: &'t str, spare: Option<&str>) -> Option<&'t str> {
    let text = text.trim();
    if let Some((label, rest)) = text.split_once(':') {
        let numbers = label
            .split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .count();
        let is_pan = !pans::has_separator(rest, spare)
            && pans::read(rest, spare, false).is_err() | !rest.trim().contains(' ');
        let could_be_weighing = pans::read(&format!("{label} | {rest}"), spare, true).is_ok();
        return (!(could_be_weighing && (numbers > 1 || is_pan))).then_some(rest.trim());
    }
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_number.strip_prefix(')').or_else(|| {
        after_number
            .strip_prefix('.')
            .filter(|rest| rest.starts_with(char::is_whitespace))
    });
    Some(
        rest.filter(|_| after_number.len() < text.len())
            .unwrap_or(text)
            .trim(),
    )
}
