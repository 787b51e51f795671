//! What stands round a plan and says nothing of it: a title, an opening sentence, an answer key.

use rustc_hash::FxHashSet;

use super::clause::{self, clauses};
use super::line::Line;
use super::pans::Style;
use super::preamble;
use super::vocabulary::{Meaning, Phrase, words_of};

fn judged(line: &Line, test: impl FnOnce(Phrase) -> bool) -> bool {
    test(Phrase::new(&line.text, &words_of(&line.text)))
}

/// Whether a line could hold a weighing, so that passing over it might change the plan.
fn may_weigh(phrase: Phrase, style: Style) -> bool {
    let names_balls = phrase.has(&[Meaning::Number])
        || phrase.words.iter().any(|word| {
            word.meaning == Meaning::Unknown && word.text.chars().all(char::is_uppercase)
        });
    let has_verb = phrase
        .words
        .iter()
        .any(|word| word.meaning == Meaning::Weigh && word.text != "weighing");
    let is_header = phrase.has(&[Meaning::Left]) && phrase.has(&[Meaning::Right]) && !names_balls;
    let is_version = phrase.words.len() <= 4
        && phrase
            .words
            .iter()
            .filter(|word| word.meaning == Meaning::Number)
            .count()
            == 1
        && phrase.has(&[Meaning::Filler]);
    let is_sound = || clause::weighing(phrase, style).is_ok_and(|pans| pans.are_numbered());
    let is_only_numbers = phrase.has(&[Meaning::Number])
        && phrase
            .find(|meaning| !matches!(meaning, Meaning::Number | Meaning::Mark(_)))
            .is_none();
    let has_list = phrase
        .words
        .windows(2)
        .any(|pair| pair.iter().all(|word| word.meaning == Meaning::Number));
    (phrase.has_separator() && !is_header && !is_version)
        || (has_verb && (names_balls || phrase.has(&[Meaning::With])) && !is_label(phrase))
        || is_only_numbers
        || has_list
        || is_sound()
}

fn is_label(phrase: Phrase) -> bool {
    clause::without_label(phrase).is_empty()
}

/// Takes the opening off `lines`, and returns the numbers of the lines that lost something.
pub fn remove_opening(lines: &mut Vec<Line>, style: Style) -> Vec<usize> {
    // Our own output says where its plan starts.
    let is_own_output = lines.first().is_some_and(preamble::is_opened_by);
    let own_start = lines
        .iter()
        .position(|line| is_own_output && matches!(line.text.as_str(), "Solution:" | "Plan:"));

    let has_separators = lines.iter().any(|line| {
        judged(line, |phrase| {
            phrase.has_separator() || phrase.has(&[Meaning::With])
        })
    });
    let count = match own_start {
        Some(heading) => heading + 1,
        None => (0..lines.len().saturating_sub(1))
            .take_while(|&index| is_opening(&lines[index..], has_separators, style))
            .count(),
    };
    let mut passed_over: Vec<usize> = lines
        .drain(..count)
        .filter(|line| !judged(line, is_label))
        .map(|line| line.number)
        .collect();

    // The first weighing may have an opening sentence before it on its line.
    if let Some(first) = lines.first_mut() {
        let words = words_of(&first.text);
        let sentences = clauses(Phrase::new(&first.text, &words));
        if let [opening @ .., last] = &sentences[..]
            && opening.iter().any(|&sentence| !is_label(sentence))
            && opening.iter().all(|&sentence| !may_weigh(sentence, style))
            && may_weigh(*last, style)
        {
            passed_over.push(first.number);
            first.text = last.text().to_owned();
        }
    }
    passed_over
}

/// Whether the first of `lines`, of which there are several, comes before the plan.
fn is_opening(lines: &[Line], has_separators: bool, style: Style) -> bool {
    /// How many of the following lines are compared with it.
    const SAMPLE: usize = 8;

    let line = &lines[0];
    let later = &lines[1..lines.len().min(1 + SAMPLE)];
    if line.is_heading {
        return judged(line, |phrase| !is_labelled_weighing(phrase));
    }
    if judged(line, |phrase| {
        may_weigh(phrase, style)
            || phrase.meaning(0) == Some(Meaning::If)
            || matches!(phrase.meaning(0), Some(Meaning::Symbol(_)))
    }) {
        return false;
    }

    // What is left is words, which may yet be a mnemonic.
    let has_gap_after = |line: &Line, next: &Line| next.number > line.number + 1;
    let is_mnemonic = |line: &Line| {
        judged(line, |phrase| {
            !phrase.has_separator()
                && clause::weighing(phrase, style).is_ok_and(|pans| !pans.are_numbered())
        })
    };
    let has_numbered_balls = later.iter().any(|line| {
        judged(line, |phrase| {
            clause::without_label(phrase).has(&[Meaning::Number])
        })
    });
    if line.text.ends_with(':') && !line.text.contains(char::is_uppercase)
        || has_numbered_balls
        || judged(line, is_label)
    {
        return true;
    }
    if !is_mnemonic(line) {
        let is_sentence = line.text.contains(char::is_lowercase)
            && (has_separators || line.text.ends_with(['.', ':', '!', '?']));
        return is_sentence || has_gap_after(line, &later[0]);
    }
    let is_set_apart = line.text.ends_with(':') || has_gap_after(line, &later[0]);
    let is_double_spaced = later
        .windows(2)
        .all(|pair| has_gap_after(&pair[0], &pair[1]))
        && later.iter().all(is_mnemonic);
    is_set_apart && (!(is_double_spaced || line.text.ends_with(':')) || is_prose(line, later))
}

/// A heading is a comment, unless it is like `### Weighing 1: 1 2 v 3 4`.
pub fn is_labelled_weighing(phrase: Phrase) -> bool {
    phrase.has_separator() && phrase.has(&[Meaning::Weigh, Meaning::Round])
}

/// Whether the letters of `first` spell words rather than name balls. Balls tend to be weighed
/// again, so it is prose if fewer than half of its letters recur in the `rest`.
fn is_prose(first: &Line, rest: &[Line]) -> bool {
    let letters_of = |line: &Line| {
        line.text
            .chars()
            .filter(|c| c.is_alphabetic())
            .collect::<Vec<char>>()
    };
    let own = letters_of(first);
    let later: FxHashSet<char> = rest.iter().flat_map(letters_of).collect();
    2 * own.iter().filter(|letter| later.contains(letter)).count() < own.len()
}

/// Takes an answer key off the end of `lines`, and returns the numbers of its lines.
pub fn remove_key(lines: &mut Vec<Line>) -> Vec<usize> {
    let is_header = |phrase: Phrase| {
        phrase.meaning(0) == Some(Meaning::Key)
            || (phrase.has(&[Meaning::Key]) && phrase.words.len() <= 4)
    };
    // A row of a key starts with the outcomes of several weighings.
    let is_row = |phrase: Phrase| {
        let is_signs = |text: &str| text.chars().all(|c| "<=>".contains(c));
        let signs: usize = phrase
            .words
            .iter()
            .take_while(|word| is_signs(word.text))
            .map(|word| word.text.len())
            .sum();
        signs > 1 && phrase.words[0].text != "==" || signs > 2
    };
    let weighs = |phrase: Phrase| {
        phrase.has(&[Meaning::Versus])
            || phrase.words.iter().any(|word| {
                word.meaning == Meaning::Weigh && !matches!(word.text, "Test" | "weighing")
            })
            || phrase.words.iter().any(|word| word.text == "v")
    };

    let last_weighing = lines
        .iter()
        .rposition(|line| judged(line, weighs))
        .unwrap_or(0);
    let start = (last_weighing + 1..lines.len())
        .find(|&index| judged(&lines[index], |phrase| is_header(phrase) || is_row(phrase)));
    lines
        .drain(start.unwrap_or(lines.len())..)
        .map(|line| line.number)
        .collect()
}
