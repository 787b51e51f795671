//! The lines with which our own text output states its puzzle, before the plan.

use itertools::Itertools;

use super::line::{self, Line};
use crate::words::lines_of;

const OPENINGS: [&str; 2] = ["Solving for ", "Checking a plan for "];
const PREMISES: [&str; 2] = ["One ball ", "Two balls "];
/// The last sentence of the rules starts so.
const TASK: &str = "Find the odd ball";

/// The rules lie within this many lines, even after a mail program has wrapped them.
const MOST_LINES: usize = 30;

pub struct Preamble {
    pub balls: Option<u64>,
    /// The rules as one line with plain spaces, or nothing if they were cut out.
    pub rules: String,
}

impl Preamble {
    pub fn of(text: &str) -> Option<Self> {
        let start = lines_of(text)
            .filter(|line| !line.trim().is_empty())
            .take(MOST_LINES)
            .join("\n");
        let lines = line::split(&start);
        let size = size_stated_in(lines.first()?)?;
        let prose = lines.iter().map(with_plain_spaces).join(" ");
        Some(Self {
            balls: size.split(' ').next()?.parse().ok(),
            rules: rules_in(&prose).unwrap_or_default().to_owned(),
        })
    }
}

/// Whether `line` is the first of our own output.
pub fn is_opened_by(line: &Line) -> bool {
    size_stated_in(line).is_some()
}

/// What follows the opening words, such as "12 balls and 3 weighings."
fn size_stated_in(line: &Line) -> Option<String> {
    let text = with_plain_spaces(line);
    let size = OPENINGS.iter().find_map(|words| text.strip_prefix(words))?;
    Some(size.to_owned())
}

fn with_plain_spaces(line: &Line) -> String {
    line.text.split_whitespace().join(" ")
}

fn rules_in(prose: &str) -> Option<&str> {
    let start = PREMISES
        .iter()
        .filter_map(|words| prose.find(words))
        .min()?;
    let rules = &prose[start..];
    let task = rules.find(TASK)?;
    let end = task + rules[task..].find('.')?;
    Some(&rules[..=end])
}
