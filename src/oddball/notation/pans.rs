//! The text of one weighing, as the names of the balls on each pan.
//!
//! An error here is the cause alone. The caller adds the line.

use itertools::Itertools;

use super::line::Line;
use super::name::{Name, Spare, too_many_balls};
use super::token::{Token, is_among, is_number, tokens};
use super::vocabulary::{Meaning, words_of};
use crate::oddball::problem::MAX_BALLS;
use crate::oddball::submission::Submission;
use crate::words::{counted, grouped, shortened};

/// The most characters that a refusal quotes.
const MOST_QUOTED: usize = 24;

/// How many lone v's are tried as the separator. A valid line has at most two: one ball and one
/// separator.
const MOST_VS_TRIED: usize = 3;

/// With at most this many balls, each digit is one.
const MOST_SINGLE_DIGIT_BALLS: u64 = 9;

/// What the whole text, and the count that came with it, say about how to read one weighing.
#[derive(Debug, Clone, Copy)]
pub struct Style<'a> {
    pub spare: Spare<'a>,
    /// Whether some line has a separator. A lone v that splits a line unevenly is then the user's
    /// mistake, and not a ball.
    has_separators: bool,
    has_single_digits: bool,
    /// Whether hyphens join balls, as in `1-4-7`.
    pub has_chains: bool,
    pub has_two_odd: bool,
}

impl<'a> Style<'a> {
    pub fn of(lines: &[Line], submission: &'a Submission) -> Self {
        let spare = Spare(submission.spare.as_deref());
        let has_chain = |line: &Line| {
            let words = words_of(&line.text);
            let is_link = |pair: &[super::vocabulary::Word]| {
                pair[0].meaning == Meaning::Mark('-') && pair[1].meaning == Meaning::Number
            };
            words.windows(5).any(|five| {
                five[0].meaning == Meaning::Number && is_link(&five[1..]) && is_link(&five[3..])
            })
        };
        let plain = Self {
            spare,
            has_separators: false,
            has_single_digits: submission
                .balls
                .is_some_and(|count| count <= MOST_SINGLE_DIGIT_BALLS),
            has_chains: lines.iter().any(has_chain),
            has_two_odd: submission.twists.has_two_odd(),
        };
        Self {
            has_separators: lines.iter().any(|line| has_separator(&line.text, plain)),
            ..plain
        }
    }
}

#[derive(Debug, Clone)]
pub struct Pans {
    pub left: Vec<Name>,
    pub right: Vec<Name>,
}

impl Pans {
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.left.iter().chain(&self.right).copied()
    }

    pub fn are_numbered(&self) -> bool {
        self.names().any(|name| matches!(name, Name::Number(_)))
    }

    pub fn hold_the_same(first: &[Name], second: &[Name]) -> bool {
        let sorted = |names: &[Name]| names.iter().map(|name| name.folded()).sorted_unstable();
        first.len() == second.len() && sorted(first).eq(sorted(second))
    }

    fn are_even(&self) -> bool {
        self.left.len() == self.right.len()
    }

    /// The balls before the token `at`, and those after it.
    fn split_at(tokens: &[Token], at: usize, style: Style) -> Result<Self, String> {
        Ok(Self {
            left: names(&tokens[..at], style)?,
            right: names(&tokens[at + 1..], style)?,
        })
    }

    /// Puts the first half of the balls on the left, for a line with no separator.
    fn halving(tokens: &[Token], style: Style) -> Result<Self, String> {
        let mut left = names(tokens, style)?;
        if !left.len().is_multiple_of(2) {
            let balls = counted(left.len(), "ball");
            return Err(format!("{balls} can't be halved. Put v between the pans."));
        }
        let right = left.split_off(left.len() / 2);
        Ok(Self { left, right })
    }
}

/// Reads one weighing. Refuses uneven or empty pans, and a ball that is named twice.
pub fn read(text: &str, style: Style) -> Result<Pans, String> {
    let pans = split(&tokens(text)?, style)?;
    if !pans.are_even() {
        return Err(format!(
            "the pans are uneven, with {} on the left and {} on the right.",
            counted(pans.left.len(), "ball"),
            grouped(pans.right.len())
        ));
    }
    if let Some(twice) = pans.names().duplicates_by(|name| name.folded()).next() {
        return Err(format!("ball {} is there twice.", twice.label(style.spare)));
    }
    // The SAT route writes a weighing that it doesn't need as `[] <=> []`.
    if pans.left.is_empty() && !text.contains("<=>") {
        return Err("there is no ball on the pans.".to_owned());
    }
    Ok(pans)
}

/// Whether something in `text` splits it into pans. A v that may be a ball counts only if it
/// splits them evenly.
fn has_separator(text: &str, style: Style) -> bool {
    let Ok(tokens) = tokens(text) else {
        let is_separator = |word| is_among(word, &["v", "vs", "vs.", "against"]);
        return text.contains('|') || text.split_whitespace().any(is_separator);
    };
    let splits_evenly = |at| Pans::split_at(&tokens, at, style).is_ok_and(|pans| pans.are_even());
    split_points(&tokens)
        .into_iter()
        .any(|at| !may_be_a_ball(&tokens, at) || splits_evenly(at))
}

fn split(tokens: &[Token], style: Style) -> Result<Pans, String> {
    if tokens
        .iter()
        .filter(|&&token| token == Token::Separator)
        .count()
        > 1
    {
        return Err("there is more than one separator. Write one weighing a line.".to_owned());
    }

    let points = split_points(tokens);
    for &at in &points {
        if let Ok(pans) = Pans::split_at(tokens, at, style)
            && pans.are_even()
        {
            return Ok(pans);
        }
    }
    match points.first() {
        Some(&at) if style.has_separators || !may_be_a_ball(tokens, at) => {
            Pans::split_at(tokens, at, style)
        }
        _ => Pans::halving(tokens, style),
    }
}

/// Where the pans may be split: at a separator, else at a lone v, else at a closing bracket.
fn split_points(tokens: &[Token]) -> Vec<usize> {
    if let Some(separator) = tokens.iter().position(|&token| token == Token::Separator) {
        return vec![separator];
    }

    let last_word = tokens
        .iter()
        .rposition(|token| matches!(token, Token::Word(_)))
        .unwrap_or(0);
    let bracket = tokens[..last_word]
        .iter()
        .position(|&token| token == Token::ClosingBracket);
    let lone_vs = tokens.iter().positions(Token::is_v).take(MOST_VS_TRIED);
    lone_vs.chain(bracket).collect()
}

/// Whether the token `at` is a lone v among letters of its own case.
fn may_be_a_ball(tokens: &[Token], at: usize) -> bool {
    let is_capital = tokens[at] == Token::Word("V");
    let is_alike = |token: &Token| match token {
        Token::Word(word) => {
            !is_number(word) && word.chars().all(|c| c.is_uppercase() == is_capital)
        }
        _ => true,
    };
    tokens[at].is_v() && tokens.iter().all(is_alike)
}

/// The balls that `tokens` list.
fn names(tokens: &[Token], style: Style) -> Result<Vec<Name>, String> {
    let mut names = Vec::new();
    let mut tokens = tokens.iter().copied().peekable();
    while let Some(token) = tokens.next() {
        let word = match token {
            Token::Word(word) => word,
            Token::Dash => return Err("a dash needs a ball on each side, as in 1-4.".to_owned()),
            Token::Separator | Token::ClosingBracket => continue,
        };

        let mut chain = vec![word];
        while tokens.next_if_eq(&Token::Dash).is_some() {
            chain.push(match tokens.next() {
                Some(Token::Word(next)) => next,
                _ => "",
            });
        }

        if let [first, last] = chain[..] {
            let range = range(first, last)?;
            if style.has_chains && range.len() > 2 {
                return Err(format!(
                    "is {first}-{last} two balls or a range? Other lines join balls by hyphens, so use spaces here."
                ));
            }
            names.extend(range);
        } else {
            for word in chain {
                add_word(word, style, &mut names)?;
            }
        }

        let most_with_spare = MAX_BALLS as usize + 1;
        if names.len() > most_with_spare {
            return Err(too_many_balls());
        }
    }

    // The spare may also be inside a range, or among letters run together.
    if let Some(spare) = style.spare.name() {
        for name in names.iter_mut().filter(|name| name.folded() == spare) {
            *name = Name::Spare;
        }
    }
    Ok(names)
}

/// The balls that `text` lists.
pub fn names_in(text: &str, style: Style) -> Result<Vec<Name>, String> {
    names(&tokens(text)?, style)
}

fn add_word(word: &str, style: Style, names: &mut Vec<Name>) -> Result<(), String> {
    if style.spare.is_spelt(word) {
        names.push(Name::Spare);
    } else if word.is_empty() {
        return Err("a dash needs a ball on each side, as in 1-4.".to_owned());
    } else if !is_number(word) {
        names.extend(word.chars().map(Name::Letter));
    } else if style.has_single_digits {
        names.extend(
            word.chars()
                .filter_map(|digit| digit.to_digit(10))
                .map(Name::Number),
        );
    } else {
        names.push(number(word)?);
    }
    Ok(())
}

fn number(digits: &str) -> Result<Name, String> {
    Name::of(digits).ok_or_else(|| {
        let quoted = shortened(digits, MOST_QUOTED);
        format!("{quoted} is too large a number for a ball.")
    })
}

fn range(first: &str, last: &str) -> Result<Vec<Name>, String> {
    let are_alike =
        |a: char, b: char| a.is_ascii() && b.is_ascii() && a.is_uppercase() == b.is_uppercase();
    match (Name::of(first), Name::of(last)) {
        (Some(Name::Number(from)), Some(Name::Number(to))) if from < to => {
            // A huge range is cut short to save memory, but stays long enough for the caller to
            // refuse it.
            let numbers = (from..=to).take(2 * MAX_BALLS as usize);
            Ok(numbers.map(Name::Number).collect())
        }
        (Some(Name::Letter(from)), Some(Name::Letter(to))) if from < to && are_alike(from, to) => {
            Ok((from..=to).map(Name::Letter).collect())
        }
        _ => {
            let quoted = shortened(&format!("{first}-{last}"), MOST_QUOTED);
            Err(format!(
                "{quoted} is not a rising range, such as 1-4 or A-D."
            ))
        }
    }
}
