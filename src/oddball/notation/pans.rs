//! The text of one weighing, as the names of the balls on each pan.

use itertools::Itertools;

use crate::oddball::{Direction, MAX_BALLS};
use crate::words::{counted, grouped, shortened};

/// A ball as the user calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    Number(u32),
    /// As typed. [`Name::folded`] makes `a` and `A` the same ball.
    Letter(char),
    Spare,
}

impl Name {
    pub fn folded(self) -> Self {
        match self {
            Self::Letter(letter) => {
                Self::Letter(letter.to_uppercase().exactly_one().unwrap_or(letter))
            }
            other => other,
        }
    }

    pub fn label(self, spare: Option<&str>) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Letter(letter) => letter.to_string(),
            Self::Spare => spare.unwrap_or_default().to_owned(),
        }
    }

    /// The one ball that `word` names.
    pub fn of(word: &str) -> Option<Self> {
        let letter = word
            .chars()
            .exactly_one()
            .ok()
            .filter(|letter| letter.is_alphabetic());
        letter
            .map(Self::Letter)
            .or_else(|| word.parse().ok().map(Self::Number))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Token<'t> {
    /// A run of digits, or of letters.
    Word(&'t str),
    Dash,
    Separator,
    Close,
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, String> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    let has_numbers = text.contains(|c: char| c.is_ascii_digit());
    while let Some(first) = rest.chars().next() {
        let same_kind = |c: char| {
            if first.is_ascii_digit() {
                c.is_ascii_digit()
            } else {
                c.is_alphabetic()
            }
        };
        let word = &rest[..rest.find(|c| !same_kind(c)).unwrap_or(rest.len())];
        let (token, length) = match first {
            _ if is_among(word, &["vs", "against", "versus"]) => {
                (Some(Token::Separator), word.len())
            }
            // Among letters, these could be balls run together.
            _ if has_numbers
                && is_among(word, &["weigh", "ball", "balls", "coin", "coins", "and"]) =>
            {
                (None, word.len())
            }
            _ if has_numbers && is_among(word, &["to"]) => (Some(Token::Dash), word.len()),
            _ if !word.is_empty() => (Some(Token::Word(word)), word.len()),
            _ if rest.starts_with("<=>") => (Some(Token::Separator), 3),
            _ if rest.starts_with("..") => (Some(Token::Dash), 2),
            '|' | '/' => (Some(Token::Separator), 1),
            '-' | '…' => (Some(Token::Dash), first.len_utf8()),
            ']' | ')' | '}' => (Some(Token::Close), 1),
            _ if first.is_whitespace() || ",;.+&[({\"'“”‘’".contains(first) => {
                (None, first.len_utf8())
            }
            char::REPLACEMENT_CHARACTER => {
                return Err("a character can't be read. Save the file as UTF-8.".to_owned());
            }
            _ => {
                return Err(format!(
                    "{first:?} is not part of a weighing such as 1 2 v 3 4."
                ));
            }
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    Ok(tokens)
}

fn is_v(token: &Token) -> bool {
    matches!(token, Token::Word("v" | "V"))
}

/// The places where the pans may be split: by a separator, else a lone v, else a closing bracket.
fn splits(tokens: &[Token]) -> Vec<usize> {
    let last = tokens
        .iter()
        .rposition(|token| matches!(token, Token::Word(_)))
        .unwrap_or(0);
    let separators = tokens
        .iter()
        .positions(|token| *token == Token::Separator)
        .collect_vec();
    if !separators.is_empty() {
        return separators;
    }
    let lone_vs = tokens.iter().positions(is_v).take(3);
    lone_vs
        .chain(
            tokens[..last]
                .iter()
                .positions(|token| *token == Token::Close)
                .take(1),
        )
        .collect()
}

/// Whether something in `text` splits it into pans, even ones unless the split is unmistakable.
pub fn has_separator(text: &str, spare: Option<&str>) -> bool {
    let Ok(tokens) = tokens(text) else {
        return text.contains('|')
            || text
                .split_whitespace()
                .any(|word| is_among(word, &["v", "vs", "vs.", "against"]));
    };
    let is_even =
        |at| split_at(&tokens, at, spare).is_ok_and(|[left, right]| left.len() == right.len());
    splits(&tokens)
        .into_iter()
        .take(4)
        .any(|at| !could_be_ball(&tokens, at) || is_even(at))
}

/// A lone v among letters of its own case.
fn could_be_ball(tokens: &[Token], at: usize) -> bool {
    let is_capital = tokens[at] == Token::Word("V");
    let is_alike = |token: &Token| !matches!(token, Token::Word(word) if is_number(word) || word.chars().any(|c| c.is_uppercase() != is_capital));
    is_v(&tokens[at]) && tokens.iter().all(is_alike)
}

fn split_at(tokens: &[Token], at: usize, spare: Option<&str>) -> Result<[Vec<Name>; 2], String> {
    Ok([
        names(&tokens[..at], spare)?,
        names(&tokens[at + 1..], spare)?,
    ])
}

/// The two pans. Where other lines use separators, a lone v that splits unevenly is a slip, not a ball.
pub fn read(
    text: &str,
    spare: Option<&str>,
    separators_used: bool,
) -> Result<[Vec<Name>; 2], String> {
    let tokens = tokens(text)?;
    if tokens
        .iter()
        .filter(|token| **token == Token::Separator)
        .count()
        > 1
    {
        return Err("there is more than one separator. Write one weighing a line.".to_owned());
    }
    let places = splits(&tokens);
    let readings: Vec<_> = places
        .iter()
        .map(|&at| split_at(&tokens, at, spare))
        .collect();
    let even = readings.iter().position(|pans| {
        pans.as_ref()
            .is_ok_and(|[left, right]| left.len() == right.len())
    });
    let uneven = places
        .first()
        .filter(|&&at| separators_used || !could_be_ball(&tokens, at))
        .map(|_| 0);
    let [left, right] = match even.or(uneven) {
        Some(index) => readings[index].clone()?,
        None => {
            let mut left = names(&tokens, spare)?;
            if left.len() % 2 == 1 {
                return Err(format!(
                    "{} can't be halved. Put v between the pans.",
                    counted(left.len() as u64, "ball")
                ));
            }
            let right = left.split_off(left.len() / 2);
            [left, right]
        }
    };
    if left.len() != right.len() {
        return Err(format!(
            "the pans are uneven, with {} on the left and {} on the right.",
            counted(left.len() as u64, "ball"),
            grouped(right.len() as u64)
        ));
    }
    if let Some(twice) = left
        .iter()
        .chain(&right)
        .duplicates_by(|name| name.folded())
        .next()
    {
        return Err(format!("ball {} is there twice.", twice.label(spare)));
    }
    if left.is_empty() {
        Err("there is no ball on the pans.".to_owned())
    } else {
        Ok([left, right])
    }
}

fn names(tokens: &[Token], spare: Option<&str>) -> Result<Vec<Name>, String> {
    let (mut names, mut tokens) = (Vec::new(), tokens.iter().peekable());
    while let Some(token) = tokens.next() {
        let Token::Word(word) = *token else {
            if *token == Token::Dash {
                return Err("a dash needs a ball on each side, as in 1-4.".to_owned());
            }
            continue;
        };
        if tokens.next_if_eq(&&Token::Dash).is_some() {
            let last = if let Some(Token::Word(last)) = tokens.next() {
                last
            } else {
                ""
            };
            match (Name::of(word), Name::of(last)) {
                (Some(Name::Number(from)), Some(Name::Number(to))) if from < to => {
                    names.extend((from..=to).take(2 * MAX_BALLS as usize).map(Name::Number))
                }
                (Some(Name::Letter(from)), Some(Name::Letter(to)))
                    if from.is_ascii()
                        && to.is_ascii()
                        && from.is_uppercase() == to.is_uppercase()
                        && from < to =>
                {
                    names.extend((from..=to).map(Name::Letter));
                }
                _ => {
                    return Err(format!(
                        "{} is not a rising range, such as 1-4 or A-D.",
                        shortened(&format!("{word}-{last}"), 24)
                    ));
                }
            }
        } else if is_number(word) {
            names.push(Name::of(word).ok_or_else(|| {
                format!("{} is too large a number for a ball.", shortened(word, 24))
            })?);
        } else if spare.is_some_and(|spare| spare.to_lowercase() == word.to_lowercase()) {
            names.push(Name::Spare);
        } else {
            names.extend(word.chars().map(Name::Letter));
        }
        if names.len() > MAX_BALLS as usize + 1 {
            return Err(format!(
                "a plan may have at most {} balls.",
                grouped(MAX_BALLS)
            ));
        }
    }
    let spare = spare.and_then(Name::of).map(Name::folded);
    Ok(names
        .into_iter()
        .map(|name| {
            if Some(name.folded()) == spare {
                Name::Spare
            } else {
                name
            }
        })
        .collect())
}

/// An answer written at the end of a branch. `None` says that no ball is odd.
pub type Claim = Option<(Name, Option<Direction>)>;

/// Reads `Ball 7 is heavy`, `7 light`, `7+`, `7` or `none`.
pub fn claim(text: &str) -> Option<Claim> {
    let text = text.trim_end_matches('.');
    if is_among(text, &["none", "no ball is odd"]) {
        return Some(None);
    }
    let is_filler = |word: &&str| is_among(word, &["ball", "coin", "is", "odd"]);
    let text = text
        .strip_suffix('+')
        .map(|name| format!("{name} heavy"))
        .or(text.strip_suffix('-').map(|name| format!("{name} light")))
        .unwrap_or(text.to_owned());
    let (name, direction) = match text
        .split_whitespace()
        .filter(|word| !is_filler(word))
        .take(3)
        .collect_vec()[..]
    {
        [name] => (name, None),
        [name, way] if is_among(way, &["heavy", "heavier"]) => (name, Some(Direction::Heavy)),
        [name, way] if is_among(way, &["light", "lighter"]) => (name, Some(Direction::Light)),
        _ => return None,
    };
    Some(Some((Name::of(name)?, direction)))
}
