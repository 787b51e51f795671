//! A list of weighings, each with how it fell.

use super::clause::{self, not_understood, without_label};
use super::condition::{self, Condition};
use super::error::ReadError;
use super::line::Line;
use super::pans::{self, Pans, Style};
use super::vocabulary::{Meaning, Phrase, words_of};
use crate::oddball::case::Direction;
use crate::oddball::outcome::{MAX_WEIGHINGS, Outcome};

/// The most words that an outcome after the pans may take.
const LONGEST_OUTCOME: usize = 12;

pub struct WrittenResult<'a> {
    pub line: &'a Line,
    pub pans: Pans,
    pub outcome: Outcome,
    /// Whether its outcome is a bare "up" or "down".
    pub is_of_right_pan: bool,
}

pub fn read<'a>(lines: &'a [Line], style: Style) -> Result<Vec<WrittenResult<'a>>, ReadError> {
    if let Some(line) = lines.get(MAX_WEIGHINGS) {
        return Err(line.fault(format!("a list may have at most {MAX_WEIGHINGS} results.")));
    }
    lines
        .iter()
        .map(|line| read_one(line, style).map_err(|cause| line.fault(cause)))
        .collect()
}

fn read_one<'a>(line: &'a Line, style: Style) -> Result<WrittenResult<'a>, String> {
    let words = words_of(&line.text);
    let phrase = Phrase::new(&line.text, &words).trimmed(Meaning::is_pause);
    let result = |pans, outcome, is_of_right_pan| WrittenResult {
        line,
        pans,
        outcome,
        is_of_right_pan,
    };

    // The longest ending comes first, so that "1 2 heavier" is not cut after its balls.
    let mut pans_fault = None;
    for split in phrase.words.len().saturating_sub(LONGEST_OUTCOME).max(1)..phrase.words.len() {
        let ending = phrase.from(split).skipping(Meaning::is_pause);
        if ending.find(Meaning::is_outcome).is_none() {
            continue;
        }
        let pans = match clause::weighing(phrase.before(split).trimmed(Meaning::is_pause), style) {
            Ok(pans) => pans,
            Err(cause) => {
                pans_fault = pans_fault.or(phrase
                    .before(split)
                    .has_separator()
                    .then_some(cause)
                    .filter(|_| {
                        !matches!(ending.meaning(0), Some(Meaning::Number | Meaning::Unknown))
                    }));
                continue;
            }
        };
        if let Some(outcome) = of_right_pan(ending) {
            return Ok(result(pans, outcome, true));
        }
        if let Some((Condition::Is(outcome), rest)) = condition::read(ending, &pans, style)
            && rest.is_empty()
        {
            return Ok(result(pans, outcome, false));
        }
    }

    let body = without_label(phrase);
    if let Some(at) = body.find(|meaning| matches!(meaning, Meaning::Symbol(_)))
        && let Meaning::Symbol(outcome) = body.words[at].meaning
        && !body.has_separator()
    {
        let text = format!("{} | {}", body.before(at).text(), body.from(at + 1).text());
        return Ok(result(pans::read(&text, style)?, outcome, false));
    }
    Err(pans_fault
        .unwrap_or_else(|| not_understood(phrase, "\"1 2 < 3 4\", or \"1 2 v 3 4 left heavier\"")))
}

/// Contest judges say only "up" or "down", and mean the right pan.
fn of_right_pan(ending: Phrase) -> Option<Outcome> {
    let is_bare = ["up", "down"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(ending.text()));
    match ending.meaning(0).filter(|_| is_bare)? {
        Meaning::Weighs(Direction::Light) => Some(Outcome::LeftHeavier),
        _ => Some(Outcome::LeftLighter),
    }
}
