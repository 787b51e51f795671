//! The lines of a user's text that a verdict does not rest on.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::oddball::{At, numbered_lines};
use crate::words::{listed, listed_in_part, shortened};

/// A text may have any number of harmless lines above it, so only the first are quoted.
const MOST_TITLES_QUOTED: usize = 3;
/// The most characters of one line that are quoted.
const LONGEST_QUOTE: usize = 300;

/// A sentence for the lines of `text` that the user chose to `leave_out`, and one for its `titles`.
pub fn sentences(text: &str, leave_out: &BTreeSet<usize>, titles: &[At<String>]) -> Vec<String> {
    let named = |line: usize, words: &str| format!("line {line} ({})", quoted(words));
    let mut sentences = Vec::new();
    if !leave_out.is_empty() {
        let lines = numbered_lines(text).filter(|(line, _)| leave_out.contains(line));
        let lines = lines.map(|(line, words)| named(line, words)).collect_vec();
        sentences.push(format!("You left out {}.", listed(&lines, "and")));
    }
    if !titles.is_empty() {
        let first = titles.iter().take(MOST_TITLES_QUOTED);
        let first = first.map(|title| named(title.line, &title.said)).collect();
        let titles = listed_in_part(first, titles.len(), "and");
        sentences.push(format!("The title in {titles} was skipped."));
    }
    sentences
}

/// As much of a line of the user's as is worth showing, with single spaces.
pub fn on_one_line(line: &str) -> String {
    let words = line.split(|c: char| c.is_whitespace() || c.is_control());
    let words = words.filter(|word| !word.is_empty()).join(" ");
    shortened(&words, LONGEST_QUOTE)
}

fn quoted(line: &str) -> String {
    // A mark among the words would end the quotation, and let the rest be reworded as coins.
    format!("“{}”", on_one_line(line).replace(['"', '“', '”'], "'"))
}
