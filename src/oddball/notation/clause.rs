//! What a line says after its condition: a weighing, an answer, "symmetric", or only a remark.
//!
//! An error here is the cause alone. The caller adds the line.

use itertools::Itertools;

use super::claim::Claim;
use super::pans::{self, Pans, Style};
use super::vocabulary::{Meaning, Phrase};
use crate::words::shortened;

const MOST_QUOTED: usize = 40;

#[derive(Default)]
pub enum Deed {
    #[default]
    Nothing,
    Weigh(Pans),
    Answer(Claim),
    Mirror,
}

#[derive(Default)]
pub struct Said {
    pub deed: Deed,
    /// Whether a remark was passed over.
    pub has_remark: bool,
}

/// Where on its line a phrase stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Nothing before it says when it applies, so it can only be a weighing.
    Alone,
    AfterCondition,
}

pub fn not_understood(phrase: Phrase, working_form: &str) -> String {
    let quoted = shortened(phrase.text(), MOST_QUOTED);
    format!("\"{quoted}\" isn't understood. Write it like {working_form}.")
}

pub fn read(phrase: Phrase, place: Place, style: Style) -> Result<Said, String> {
    let mut said = Said::default();
    for clause in clauses(phrase) {
        let (clause, remark) = without_bracketed_remark(clause);
        // A condition in brackets is still a condition.
        if place == Place::Alone
            && remark.has(&[
                Meaning::If,
                Meaning::Otherwise,
                Meaning::Level,
                Meaning::Tips,
            ])
        {
            return Err(not_understood(
                remark,
                "\"balanced: 1 v 2\", with the condition first",
            ));
        }
        said.has_remark |= !remark.is_empty();

        let deed = if is_label(clause) {
            continue;
        } else if place == Place::Alone {
            Deed::Weigh(weighing(clause, style)?)
        } else if is_mirror(clause) {
            Deed::Mirror
        } else if let Some(claim) = Claim::read(clause, style) {
            Deed::Answer(claim)
        } else if is_remark(clause) {
            said.has_remark = true;
            continue;
        } else {
            Deed::Weigh(weighing(clause, style)?)
        };
        if !matches!(said.deed, Deed::Nothing) {
            return Err(not_understood(
                clause,
                "\"1 2 v 3 4\", on a line of its own",
            ));
        }
        said.deed = deed;
    }
    Ok(said)
}

/// Splits at full stops and arrows, and before a verb that follows a comma.
pub fn clauses(phrase: Phrase) -> Vec<Phrase> {
    let starts_anew = |at: usize| {
        let next = phrase
            .from(at + 1)
            .skipping(|meaning| meaning == Meaning::Filler)
            .meaning(0);
        let follows_separator = at > 0
            && (phrase.words[at - 1].meaning == Meaning::Versus
                || phrase.words[at - 1].text.eq_ignore_ascii_case("v"));
        match phrase.words[at].meaning {
            Meaning::Arrow => true,
            Meaning::Mark('.' | '!') => {
                let follows_label = is_label(phrase.before(at.min(LONGEST_LABEL)));
                !follows_separator
                    && (next != Some(Meaning::Number)
                        || (at <= LONGEST_LABEL && follows_label)
                        || phrase.meaning(at.wrapping_sub(1)) != Some(Meaning::Number))
            }
            Meaning::Mark(',' | ';') => matches!(
                next,
                Some(Meaning::Weigh | Meaning::If | Meaning::Otherwise)
            ),
            _ => false,
        }
    };

    let mut clauses = Vec::new();
    let mut start = 0;
    for end in (0..phrase.words.len())
        .filter(|&at| starts_anew(at))
        .chain([phrase.words.len()])
    {
        let clause = phrase.before(end).from(start).skipping(Meaning::is_pause);
        clauses.extend((!clause.is_empty()).then_some(clause));
        start = end + 1;
    }
    clauses
}

/// The clause, and the words in round brackets at its end, unless those list balls.
fn without_bracketed_remark(clause: Phrase) -> (Phrase, Phrase) {
    let opening = clause
        .words
        .iter()
        .rposition(|word| word.meaning == Meaning::Mark('('));
    if let Some(at) = opening.filter(|&at| at > 0)
        && clause
            .words
            .last()
            .is_some_and(|word| word.meaning == Meaning::Mark(')'))
    {
        let is_prose = |meaning| {
            !matches!(
                meaning,
                Meaning::Mark(_) | Meaning::Number | Meaning::Unknown | Meaning::And
            )
        };
        let before = clause.before(at);
        let ends_with_a_pan = before.has_separator()
            && matches!(
                before.meaning(at - 1),
                Some(Meaning::Number | Meaning::Mark(')' | ']' | '}') | Meaning::Unknown)
            );
        if ends_with_a_pan || clause.from(at).find(is_prose).is_some() {
            return (before, clause.from(at));
        }
    }
    (clause, clause.before(0))
}

/// In words and marks.
const LONGEST_LABEL: usize = 8;

fn is_lead_in(meaning: Meaning) -> bool {
    matches!(
        meaning,
        Meaning::Filler
            | Meaning::Weigh
            | Meaning::Round
            | Meaning::With
            | Meaning::And
            | Meaning::Mark(':' | ',' | '#')
    )
}

/// Whether `clause` is only a label, such as `Weighing 2:` or `Next`.
fn is_label(clause: Phrase) -> bool {
    let has_words = clause.find(|meaning| meaning != Meaning::Number).is_some();
    clause.is_empty() || (has_words && without_label(clause).is_empty())
}

/// Takes off lead-ins and labels, with their numbers.
pub fn without_label(mut clause: Phrase) -> Phrase {
    const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];
    loop {
        let ends_label = |at| {
            matches!(
                clause.meaning(at),
                None | Some(Meaning::Mark(':' | ')' | '.'))
            )
        };
        let length = match clause.words {
            [first, second, ..] if second.meaning == Meaning::Number => match first.meaning {
                Meaning::Round => 2,
                // The number after "weigh" is a ball, unless a colon follows.
                Meaning::Weigh | Meaning::Mark('#') if ends_label(2) => 2,
                Meaning::Unknown
                    if first.text.len() == 1 && ends_label(2) && clause.words.len() > 2 =>
                {
                    2
                }
                meaning => usize::from(is_lead_in(meaning)),
            },
            [first, second, ..]
                if first.meaning == Meaning::Number && ORDINAL_ENDINGS.contains(&second.text) =>
            {
                2
            }
            [first, second, ..]
                if first.meaning == Meaning::Number
                    && second.meaning == Meaning::Mark(':')
                    && clause.words.len() > 3 =>
            {
                2
            }
            [first, ..] => usize::from(
                is_lead_in(first.meaning)
                    || first.meaning.is_pause()
                    || first.meaning == Meaning::Mark(')'),
            ),
            [] => 0,
        };
        if length == 0 {
            return clause;
        }
        clause = clause.from(length);
    }
}

fn is_mirror(clause: Phrase) -> bool {
    // In "symmetric to the previous case", the last word starts no condition.
    let all_but_last = clause.before(clause.words.len() - 1);
    clause.has(&[Meaning::Mirror])
        && !clause.has(&[Meaning::Not])
        && !all_but_last.has(&[Meaning::If])
        && !clause.has_separator()
}

fn is_remark(clause: Phrase) -> bool {
    let acts = clause.has(&[
        Meaning::If,
        Meaning::Otherwise,
        Meaning::Weigh,
        Meaning::With,
        Meaning::Level,
        Meaning::Mark(':'),
    ]);
    let is_own_output = clause.words[0].text == "Unfinished";
    is_own_output || (clause.has(&[Meaning::Suspects]) && !clause.has_separator() && !acts)
}

pub fn weighing(clause: Phrase, style: Style) -> Result<Pans, String> {
    let clause = clause.trimmed(|meaning| meaning == Meaning::Mark(':'));
    let is_all_words = clause
        .find(|meaning| {
            matches!(
                meaning,
                Meaning::Number | Meaning::Mark(':') | Meaning::With
            )
        })
        .is_none();
    // A mnemonic may be made of any words, those of the vocabulary too.
    let as_mnemonic = || {
        pans::read(clause.text(), style)
            .ok()
            .filter(|_| is_all_words)
    };
    if !clause.has_separator()
        && let Some(pans) = as_mnemonic()
    {
        return Ok(pans);
    }

    let refusal = || not_understood(clause, "\"1 2 3 v 4 5 6\", naming each ball");
    let body = without_label(clause);
    let Some(text) = plain_weighing(body, style) else {
        let has_counts = clause.has(&[Meaning::Count]);
        return as_mnemonic()
            .filter(|_| !has_counts && clause.words.len() <= 3)
            .ok_or_else(refusal);
    };
    pans::read(&text, style).or_else(|cause| {
        let is_word = |text: &str| text.chars().count() > 1;
        let has_words = body
            .words
            .iter()
            .any(|word| word.meaning == Meaning::Unknown && is_word(word.text));
        let is_prose = has_words
            && (!body.has_separator() || body.has(&[Meaning::Number]))
            && !body.has(&[Meaning::Mark('\u{fffd}')]);
        as_mnemonic().ok_or_else(|| if is_prose { refusal() } else { cause })
    })
}

/// `body` with only its balls and a plain separator. `None` if it has words that would be lost.
fn plain_weighing(body: Phrase, style: Style) -> Option<String> {
    let names_sides = body.has(&[Meaning::Left, Meaning::Right])
        || body.words.iter().any(|word| word.text == "other");
    if names_sides {
        return weighing_by_sides(body);
    }

    let has_separator = body.has_separator();
    let mut text = String::new();
    let mut previous = None;
    for word in body.words {
        let piece = match word.meaning {
            _ if style.spare.is_spelt(word.text) => word.text,
            Meaning::Ball | Meaning::And => ",",
            Meaning::With | Meaning::Mark(':') if !has_separator => "|",
            Meaning::Filler if word.text == "to" && previous == Some(Meaning::Number) => "-",
            Meaning::Mark(':') => return None,
            Meaning::Versus | Meaning::Number | Meaning::Unknown | Meaning::Mark(_) => word.text,
            _ => return None,
        };
        text.push_str(piece);
        text.push(' ');
        previous = Some(word.meaning);
    }
    Some(text)
}

/// `1-6 on one side and 7-12 on the other`, or `left: 1 2, right: 3 4`.
fn weighing_by_sides(body: Phrase) -> Option<String> {
    let is_wording = |meaning| {
        matches!(
            meaning,
            Meaning::Filler
                | Meaning::Left
                | Meaning::Right
                | Meaning::Versus
                | Meaning::Weigh
                | Meaning::Mark(':' | '|')
        )
    };
    let is_ball = |meaning| matches!(meaning, Meaning::Number | Meaning::Unknown);
    let runs = body.words.split(|word| is_wording(word.meaning));
    let [first, second] = runs
        .filter(|run| run.iter().any(|word| is_ball(word.meaning)))
        .collect_array()?;
    let is_known = |meaning| {
        is_wording(meaning)
            || is_ball(meaning)
            || matches!(meaning, Meaning::Ball | Meaning::And | Meaning::Mark(_))
    };
    if body.find(|meaning| !is_known(meaning)).is_some() {
        return None;
    }

    let [first, second] = [first, second].map(|run| {
        run.iter()
            .filter(|word| !matches!(word.meaning, Meaning::Ball | Meaning::And))
            .map(|word| word.text)
            .join(" ")
    });
    let sides = body
        .words
        .iter()
        .map(|word| word.meaning)
        .filter(|meaning| matches!(meaning, Meaning::Left | Meaning::Right));
    match sides.collect_vec()[..] {
        [] | [Meaning::Left] | [Meaning::Left, Meaning::Right] => {
            Some(format!("{first} | {second}"))
        }
        [Meaning::Right, Meaning::Left] => Some(format!("{second} | {first}")),
        _ => None,
    }
}
