//! Numbers and lists as people write and read them.
//!
//! Wording that is needed both inside a sentence and at its start is kept as a *phrase*: lower
//! case, with no full stop. [`capitalised`] makes it the start of a sentence.

mod count;

use std::time::Duration;

use itertools::Itertools;

pub use count::{CountError, parse_count};

/// An unsigned integer type that can be worded as a count.
pub trait Count: Copy {
    fn widened(self) -> u128;
}

impl Count for u32 {
    fn widened(self) -> u128 {
        self.into()
    }
}

impl Count for u64 {
    fn widened(self) -> u128 {
        self.into()
    }
}

impl Count for u128 {
    fn widened(self) -> u128 {
        self
    }
}

impl Count for usize {
    fn widened(self) -> u128 {
        self as u128
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Count) -> String {
    let digits: Vec<char> = number.widened().to_string().chars().collect();
    digits.rchunks(3).rev().map(String::from_iter).join(",")
}

/// The least number that [`compact`] doesn't write in full.
pub const FIRST_SHORTENED: u64 = 10_000_000;

/// A number short enough for an axis: in full up to seven digits, then as `2.5e12`, or as
/// `≈2.5e12` if that is rounded.
pub fn compact(number: u64) -> String {
    if number < FIRST_SHORTENED {
        return grouped(number);
    }

    // Rounding to three digits and parsing the result lets `{:e}` print it with no trailing zeros.
    let exact = number as f64;
    let rounded: f64 = format!("{exact:.2e}").parse().unwrap_or(exact);
    let short = format!("{rounded:e}");
    if parse_count(&short) == Ok(number) {
        short
    } else {
        format!("≈{short}")
    }
}

/// `30` as `³⁰`, to stand after the base of a power.
pub fn raised(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

    let digits = exponent.to_string().into_bytes();
    let raise = |digit: u8| RAISED[usize::from(digit - b'0')];
    digits.into_iter().map(raise).collect()
}

/// `formula` with spaces at which no line may break.
pub fn unbroken(formula: &str) -> String {
    formula.replace(' ', "\u{a0}")
}

/// `1 ball`, `1,200 balls`.
pub fn counted(number: impl Count, noun: &str) -> String {
    format!("{} {}", grouped(number), agree(number, noun, &plural(noun)))
}

/// `Two weighings`, for the start of a sentence. A number above ten stays in digits.
pub fn counted_in_words(number: impl Count, noun: &str) -> String {
    const NAMES: [&str; 11] = [
        "Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten",
    ];

    let index = usize::try_from(number.widened()).ok();
    match index.and_then(|index| NAMES.get(index)) {
        Some(name) => format!("{name} {}", agree(number, noun, &plural(noun))),
        None => counted(number, noun),
    }
}

/// `balls`, `ways`, `possibilities`.
pub fn plural(noun: &str) -> String {
    let is_after_a_consonant = |stem: &&str| !stem.ends_with(['a', 'e', 'o', 'u']);
    match noun.strip_suffix('y').filter(is_after_a_consonant) {
        Some(stem) => format!("{stem}ies"),
        None => format!("{noun}s"),
    }
}

/// `1st`, `2nd`, `11th`.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// The word that agrees with `number`.
pub fn agree<'a>(number: impl Count, one: &'a str, many: &'a str) -> &'a str {
    if number.widened() == 1 { one } else { many }
}

/// `a, b and c`, with `conjunction` before the last item.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// `a, b and 7 more`, where `named` are the first of `total` items.
pub fn listed_in_part(mut named: Vec<String>, total: usize, conjunction: &str) -> String {
    if total > named.len() {
        named.push(format!("{} more", grouped(total - named.len())));
    }
    listed(&named, conjunction)
}

/// `phrase` as the start of a sentence or a label.
pub fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// At most `most` characters of `text`, so that a message can quote any input.
pub fn shortened(text: &str, most: usize) -> String {
    let fits = text.chars().nth(most).is_none();
    if fits {
        return text.to_owned();
    }
    text.chars()
        .take(most.saturating_sub(1))
        .chain(['…'])
        .collect()
}

/// `about 40 seconds`, `about 3 minutes`.
pub fn roughly(time: Duration) -> String {
    const UNITS: [(u64, &str); 3] = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];

    let seconds = time.as_secs();
    for (size, unit) in UNITS {
        if seconds >= 2 * size {
            return format!("about {}", counted(seconds.div_ceil(size), unit));
        }
    }
    format!("about {}", counted(seconds.max(1), "second"))
}

/// `text` with the line ends of any system as `\n`.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines of `text`, with the line ends of any system.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_numbers_keep_three_digits_and_say_if_they_are_rounded() {
        for (number, expected) in [
            (9_999_999, "9,999,999"),
            (10_000_000, "1e7"),
            (2_500_000_000_000, "2.5e12"),
            (999_900_000, "≈1e9"),
            (1_000_000_000_000_000_000, "1e18"),
            (1_000_000_000_000_000_001, "≈1e18"),
            (u64::MAX, "≈1.84e19"),
        ] {
            assert_eq!(compact(number), expected);
        }
    }
}
