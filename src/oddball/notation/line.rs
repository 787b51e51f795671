//! Splits a text into lines, and takes off the marks that only show how deep each line lies.

use super::error::ReadError;
use super::vocabulary::{Meaning, Phrase, words_of};
use crate::words::with_line_feeds;

const TAB_WIDTH: usize = 4;
const BULLETS: &str = "-*+•◦▪‣·\"";
const TREE_LINES: &str = "│├└─┃┣┗━┬╰";
/// A level of headings or case numbers outweighs any indentation.
const SECTION_DEPTH: usize = 1 << 32;

pub struct Line {
    /// From 1, as an editor counts.
    pub number: usize,
    /// Only the order of depths matters.
    pub depth: usize,
    /// The line with plain characters, but with its marks still on.
    pub whole: String,
    pub text: String,
    /// Whether it starts with `#`, which makes it a heading or a comment.
    pub is_heading: bool,
}

impl Line {
    pub fn fault(&self, cause: impl Into<String>) -> ReadError {
        ReadError::Line {
            number: self.number,
            cause: cause.into(),
        }
    }
}

/// The lines that say something.
pub fn split(text: &str) -> Vec<Line> {
    let text: String = with_line_feeds(text).chars().filter_map(plain).collect();
    let text = text.replace("**", "").replace("__", "");
    let numbered = || {
        (1..)
            .zip(text.split('\n'))
            .filter(|(_, line)| !is_blank(line.trim()))
    };

    // `>` is an outcome, unless it quotes the first line or a condition in words.
    let is_quoted = numbered().enumerate().any(|(index, (_, line))| {
        let line = line.trim_start();
        line.starts_with('>')
            && (index == 0
                || starts_with_worded_condition(line.trim_start_matches(['>', ' ', '-', '*'])))
    });
    let has_dotted_numbers = numbered().any(|(_, line)| {
        case_number(line.trim_start(), false).is_some_and(|(levels, _)| levels > 1)
    });

    let mut section = 0;
    let mut lines = Vec::new();
    for (number, whole) in numbered() {
        let (indent, rest) = without_marks(whole, is_quoted);
        let after_hashes = rest.trim_start_matches('#');
        let hashes = rest.len() - after_hashes.len();
        let rest = after_hashes.trim_start();

        let (depth, rest) = match case_number(rest, has_dotted_numbers) {
            Some((levels, rest)) => {
                section = levels * SECTION_DEPTH;
                (section, rest)
            }
            None if hashes > 0 && starts_with_worded_condition(rest) => {
                section = hashes * SECTION_DEPTH;
                (section, rest)
            }
            None => match without_list_number(rest) {
                Some(rest) => (section + 1 + indent + BULLET_WIDTH, rest),
                None => (section + 1 + indent, rest),
            },
        };
        if !rest.trim().is_empty() {
            lines.push(Line {
                number,
                depth,
                whole: whole.to_owned(),
                text: without_table_bars(rest.trim()).replace('`', ""),
                is_heading: hashes > 0,
            });
        }
    }
    lines
}

const BULLET_WIDTH: usize = 2;

/// The width of the spaces, bullets, quote marks and tree lines that start `line`, and the rest.
fn without_marks(line: &str, is_quoted: bool) -> (usize, &str) {
    let mut column: usize = 0;
    let mut rest = line;
    while let Some(mark) = rest.chars().next() {
        let after = &rest[mark.len_utf8()..];
        let is_drawn_in_ascii = "|`\\".contains(mark)
            && after
                .trim_start_matches([' ', '|', '`', '+', '\\'])
                .starts_with("--");
        rest = if mark == '\t' {
            column = (column + 1).next_multiple_of(TAB_WIDTH);
            after
        } else if mark.is_whitespace() || TREE_LINES.contains(mark) || is_drawn_in_ascii {
            column += 1;
            after
        } else if mark == '>' && is_quoted {
            column += BULLET_WIDTH;
            after.strip_prefix(' ').unwrap_or(after)
        } else if BULLETS.contains(mark) {
            // The spaces after a bullet often vary, and mean nothing.
            column += BULLET_WIDTH;
            after.trim_start()
        } else {
            break;
        };
    }
    (column, rest)
}

fn starts_with_worded_condition(text: &str) -> bool {
    let words = words_of(text);
    let phrase = Phrase::new(text, &words).skipping(|meaning| meaning == Meaning::Filler);
    match phrase.meaning(0) {
        Some(Meaning::If | Meaning::Otherwise | Meaning::Level | Meaning::Tips) => true,
        Some(Meaning::Left | Meaning::Right | Meaning::Not) => {
            phrase.find(Meaning::is_outcome).is_some()
        }
        _ => false,
    }
}

/// The levels in a leading `Case 2.1:`, `Case 2a` or `2.1`, and the rest. A bare `2.` counts only
/// if `is_among_dotted` numbers.
fn case_number(text: &str, is_among_dotted: bool) -> Option<(usize, &str)> {
    let after_word = text
        .get(.."case ".len())
        .filter(|word| word.eq_ignore_ascii_case("case "))
        .map(|word| &text[word.len()..]);
    let numbered = after_word.unwrap_or(text);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.');
    let number = &numbered[..numbered.len() - rest.len()];

    let parts = words_of(number);
    let levels = parts
        .iter()
        .filter(|part| part.meaning != Meaning::Mark('.'))
        .count();
    let is_short = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count() <= 1;
    let is_number = match after_word {
        Some(_) => levels > 0 && parts.iter().all(|part| is_short(part.text)),
        None => {
            let is_dotted = number.contains('.')
                && parts
                    .iter()
                    .all(|part| matches!(part.meaning, Meaning::Number | Meaning::Mark('.')));
            is_dotted
                && (levels > 1 || is_among_dotted)
                && rest.starts_with([' ', ':', ')', '\t'])
                && (is_among_dotted
                    || starts_with_worded_condition(rest.trim_start_matches([':', ')'])))
        }
    };
    is_number.then(|| (levels, rest.trim_start_matches([':', ')', ' ', '\t', '-'])))
}

/// `text` without a leading `2)`, `(2)`, `2. `, `b)` or `ii. `.
fn without_list_number(text: &str) -> Option<&str> {
    // `(1) (7)` is a weighing, so a number in brackets needs a condition after it.
    if let Some(bracketed) = text.strip_prefix('(').filter(|rest| !rest.starts_with('(')) {
        return without_list_number(bracketed).filter(|rest| starts_with_worded_condition(rest));
    }
    let is_roman = |c: char| "iv".contains(c);
    let after = match text.chars().next()? {
        '0'..='9' => text.trim_start_matches(|c: char| c.is_ascii_digit()),
        first if is_roman(first) => text.trim_start_matches(is_roman),
        'a'..='h' => &text[1..],
        _ => return None,
    };
    after.strip_prefix(')').or_else(|| {
        after
            .strip_prefix('.')
            .filter(|rest| rest.starts_with(char::is_whitespace))
    })
}

/// A Markdown row whose last two cells are the pans, or whose last is the weighing, as a plain line.
fn without_table_bars(text: &str) -> String {
    let Some(inner) = text.strip_prefix('|') else {
        return text.to_owned();
    };
    let cells: Vec<&str> = inner
        .trim_end_matches('|')
        .split('|')
        .map(str::trim)
        .collect();
    let is_weighing = |cell: &str| Phrase::new(cell, &words_of(cell)).has_separator();
    match cells[..] {
        [only] => only.to_owned(),
        [label, weighing] if is_weighing(weighing) => format!("{label}: {weighing}"),
        [left, right] => format!("{left} | {right}"),
        [label, left, right] => format!("{label}: {left} | {right}"),
        _ => text.to_owned(),
    }
}

/// A blank line, a rule such as `-----`, or the fence round a block of Markdown.
fn is_blank(line: &str) -> bool {
    let is_lone_outcome = matches!(
        line.trim_start_matches(['-', '*', ' '])
            .trim_end_matches(':'),
        "<" | "=" | ">"
    );
    let is_marks = line
        .chars()
        .all(|c| c.is_ascii_punctuation() || c.is_whitespace() || TREE_LINES.contains(c));
    line.starts_with("```") || (is_marks && !is_lone_outcome && !line.contains("<=>"))
}

/// Maps a typographic character, as from a word processor or a web page, to its plain form.
/// Invisible marks give `None`, and all other characters are kept.
fn plain(character: char) -> Option<char> {
    match character {
        // The rarer kinds of line break.
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Dashes of every length, and the minus sign.
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '’' => Some('\''),
        // Marks that can't be seen.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        _ => Some(character),
    }
}
