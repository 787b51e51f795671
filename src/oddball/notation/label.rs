//! The label that may stand before a weighing, such as `W0:` or `2)`.

use super::name::Spare;
use super::pans::{self, LoneV};

/// `text` without its label, or `None` if what stands before a colon is really a pan.
pub fn without_label<'t>(text: &'t str, spare: Spare) -> Option<&'t str> {
    let text = text.trim();
    match text.split_once(':') {
        Some((before, after)) if are_pans(before, after, spare) => None,
        Some((_, after)) => Some(after.trim()),
        None => Some(without_list_number(text).trim()),
    }
}

/// Whether the two sides of a colon are more likely a weighing than a label and a weighing.
fn are_pans(before: &str, after: &str, spare: Spare) -> bool {
    let as_weighing = format!("{before} | {after}");
    if pans::read(&as_weighing, spare, LoneV::Separates).is_err() {
        return false;
    }

    let numbers_before = before
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .count();
    if numbers_before > 1 {
        return true;
    }

    let is_two_lists =
        after.trim().contains(' ') && pans::read(after, spare, LoneV::MayBeABall).is_ok();
    let stands_alone = pans::has_separator(after, spare) || is_two_lists;
    !stands_alone
}

/// `text` without a leading `2)` or `2. `.
fn without_list_number(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() == text.len() {
        return text;
    }
    if let Some(rest) = after_digits.strip_prefix(')') {
        return rest;
    }
    match after_digits.strip_prefix('.') {
        Some(rest) if rest.starts_with(char::is_whitespace) => rest,
        _ => text,
    }
}
