//! Tells a title from a first weighing.

use rustc_hash::FxHashSet;

use super::label::without_label;
use super::name::Spare;
use super::pans::{self, LoneV};
use super::token::is_number;

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub struct RawLine<'t> {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: &'t str,
}

impl RawLine<'_> {
    fn has_gap_before(self, next: Self) -> bool {
        next.number > self.number + 1
    }
}

/// Whether the first line is a title: it is not a weighing, and either ends in a colon or is
/// followed by a skipped line, such as a blank one.
pub fn starts_with_title(lines: &[RawLine], spare: Spare) -> bool {
    let &[first, second, ..] = lines else {
        return false;
    };

    if let Some(before_colon) = first.text.trim_end().strip_suffix(':') {
        return !is_plainly_a_weighing(body(before_colon, spare), spare);
    }
    if !first.has_gap_before(second) || pans::has_separator(body(first.text, spare), spare) {
        return false;
    }
    // If all the lines are double-spaced and have no separator, those signs don't mark the first as
    // a title, so its letters decide.
    !is_double_spaced_without_separators(lines, spare) || is_prose(first, &lines[1..], spare)
}

fn body<'t>(text: &'t str, spare: Spare) -> &'t str {
    without_label(text, spare).unwrap_or(text)
}

/// A separator is not enough, since the v of "Plan v2" splits nothing.
fn is_plainly_a_weighing(text: &str, spare: Spare) -> bool {
    pans::has_separator(text, spare)
        && (is_number(text) || pans::read(text, spare, LoneV::Separates).is_ok())
}

fn is_double_spaced_without_separators(lines: &[RawLine], spare: Spare) -> bool {
    let is_halved = |line: &RawLine| {
        let body = body(line.text, spare);
        !pans::has_separator(body, spare) && pans::read(body, spare, LoneV::MayBeABall).is_ok()
    };
    lines.windows(2).all(|pair| pair[0].has_gap_before(pair[1])) && lines.iter().all(is_halved)
}

/// Whether the letters of `first` spell words rather than name balls. Balls tend to be weighed
/// again, so it is prose if fewer than half of its letters recur in the `rest`.
fn is_prose(first: RawLine, rest: &[RawLine], spare: Spare) -> bool {
    let letters_of = |line: &RawLine| -> Vec<char> {
        body(line.text, spare)
            .chars()
            .filter(|c| c.is_alphabetic())
            .collect()
    };
    let own = letters_of(&first);
    let later: FxHashSet<char> = rest.iter().flat_map(letters_of).collect();
    let weighed_again = own.iter().filter(|letter| later.contains(letter)).count();
    2 * weighed_again < own.len()
}
