//! Reads a list of floors as people write it: `10, 20, 30, …, 100`.

mod pattern;
mod sums;

use pattern::continue_pattern;
use sums::{sum_of_steps, without_working};

use crate::words::{counted, grouped, parse_count, shortened};

const FILLERS: [&str; 5] = ["and", "then", "floor", "the", "&"];
const DOTS: [&str; 6] = ["and so on", "etc.", "etc", ". . .", "...", ".."];
const ARROWS: [&str; 3] = ["->", "=>", "⇒"];
const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];
const MOST_LISTED: usize = 10_000;

/// The most characters of a bad word that an error message quotes.
const MOST_QUOTED: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("List the first egg's floors, such as 10, 20, 30.")]
    Empty,
    #[error("\"{0}\" is not a floor.")]
    NotAFloor(String),
    #[error("There is no floor {} in a building of {}.", grouped(*floor), counted(*top, "floor"))]
    NoSuchFloor { floor: u64, top: u64 },
    #[error("The floors must rise, but {} comes after {}.", grouped(*floor), grouped(*previous))]
    NotRising { previous: u64, floor: u64 },
    #[error("\"{0}\" may number the list, or be a floor. Write only the floors.")]
    Label(String),
    #[error(
        "The floors before \"…\" don't show how to go on. Give one more, or write them all out."
    )]
    NoPattern,
    #[error("The floors before \"…\" don't lead on to {}. Write out the floors between.", grouped(*.0))]
    PatternMisses(u64),
    #[error("The list may be meant to go on. End it with a floor, or with \"…\".")]
    LooseEnd,
    #[error("An arrow may stand for the floors between. Put commas between all the floors.")]
    LoneArrow,
    #[error("The steps shrink to nothing at floor {}. Write out the floors above it.", grouped(*.0))]
    RunsOut(u64),
    #[error("The working \"{working}\" doesn't come to {}.", grouped(*floor))]
    WrongWorking { working: String, floor: u64 },
    #[error("A list may have at most {} floors.", grouped(MOST_LISTED))]
    TooLong,
    #[error(
        "Its commas may split floors or mark thousands. \
         Put a space between floors, and no commas in them."
    )]
    Ambiguous,
}

/// Reads a list of rising floors, each between 1 and `top`.
///
/// A comma inside a word may split two floors or mark thousands, so the text is read both ways.
pub fn read_floors(text: &str, top: u64) -> Result<Vec<u64>, ListError> {
    let text = without_working(text)?;
    if let Some(label) = label_in(&text) {
        return Err(ListError::Label(shortened(label, MOST_QUOTED)));
    }
    if let Some(floors) = sum_of_steps(&text) {
        let mut floors = floors?;
        // The steps of the textbook plan add up to more than the building has.
        if let Some(beyond) = floors.iter().position(|&floor| floor >= top) {
            floors.truncate(beyond);
            floors.push(top);
        }
        let words: Vec<String> = floors.iter().map(u64::to_string).collect();
        return floors_in(words.iter().map(String::as_str), top);
    }
    let text = in_plain_signs(&text);
    refuse_unclear_signs(&text)?;
    let is_gap = |c: char| c.is_whitespace() || ";[](){}→".contains(c);
    let words = text
        .split(is_gap)
        .map(|word| word.trim_matches([',', '.', ':']))
        .filter(|word| !FILLERS.contains(word))
        // Anywhere later, as in "10 floors, then 20 floors", the numbers may be steps.
        .skip_while(|word| ["", "floors"].contains(word));

    let if_commas_split = floors_in(words.clone().flat_map(|word| word.split(',')), top);
    let if_commas_mark_thousands = floors_in(words, top);
    match (if_commas_split, if_commas_mark_thousands) {
        (Ok(one_way), Ok(other_way)) if one_way != other_way => Err(ListError::Ambiguous),
        (Ok(floors), _) | (_, Ok(floors)) => Ok(floors),
        // A part such as 000 shows that the commas mark thousands.
        (Err(ListError::NotAFloor(_)), Err(error)) if text.contains(",0") => Err(error),
        (Err(error), _) => Err(error),
    }
}

/// `text` in small letters, with one sign for dots and one for an arrow.
fn in_plain_signs(text: &str) -> String {
    let with_dots = (DOTS.iter()).fold(text.to_lowercase(), |text, dots| text.replace(dots, "…"));
    let with_arrows = (ARROWS.iter()).fold(with_dots, |text, arrow| text.replace(arrow, "→"));
    with_arrows.replace('…', " … ")
}

/// Refuses signs that may either join floors or stand for some that are not written.
fn refuse_unclear_signs(text: &str) -> Result<(), ListError> {
    let (_, end) = text
        .rsplit_once(|c: char| c.is_ascii_digit() || c == '…')
        .unwrap_or_default();
    let leads_on = ["and", "then", "&", "→"]
        .iter()
        .any(|joint| end.contains(joint));
    if leads_on || end.matches([',', '.']).count() > 1 {
        return Err(ListError::LooseEnd);
    }

    let has_several_numbers = |part: &str| {
        let numbers = part.split(|c: char| !c.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() > 1
    };
    match text.matches('→').count() {
        0 => Ok(()),
        2.. if !text.split(['→', '…']).any(has_several_numbers) => Ok(()),
        _ => Err(ListError::LoneArrow),
    }
}

/// The words with which `text` starts, if they may be a label such as `1:`, `(1)` or `1st`.
fn label_in(text: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let number = text.find(is_digit)?;
    let number_end = number + text[number..].find(|c| !is_digit(c))?;
    let next_number = number_end + text[number_end..].find(is_digit)?;
    let between = &text[number_end..next_number];

    let is_ordinal = |after: &str| {
        ORDINAL_ENDINGS
            .iter()
            .any(|it| after.to_lowercase().starts_with(it))
    };
    let is_lone_ordinal =
        is_ordinal(between) && !is_ordinal(text[next_number..].trim_start_matches(is_digit));
    let ends_in_a_stop = between.starts_with('.') && between[1..].starts_with(char::is_whitespace);
    let is_label = between.contains([':', ')', ']', '}']) || ends_in_a_stop || is_lone_ordinal;
    is_label.then(|| text[..next_number].trim())
}

fn floors_in<'a>(words: impl Iterator<Item = &'a str>, top: u64) -> Result<Vec<u64>, ListError> {
    let mut floors = Vec::new();
    let mut follows_dots = false;
    for word in words.filter(|word| !word.is_empty()) {
        if word == "…" {
            follows_dots = true;
            continue;
        }
        let floor = floor_in(word, top)?;
        if follows_dots {
            // Any pattern may end at the top, since it can go no higher.
            let next = continue_pattern(&mut floors, floor - 1)?;
            if next != Some(floor) && floor != top {
                return Err(ListError::PatternMisses(floor));
            }
            follows_dots = false;
        }
        push(&mut floors, floor)?;
    }

    if follows_dots {
        continue_pattern(&mut floors, top)?;
    }
    if floors.is_empty() {
        return Err(ListError::Empty);
    }
    Ok(floors)
}

fn floor_in(word: &str, top: u64) -> Result<u64, ListError> {
    // A word with a leading zero is no floor, but the tail of a number such as 1,000.
    let has_leading_zero = word.starts_with('0') && word != "0";
    let floor = match parse_count(
        ORDINAL_ENDINGS
            .iter()
            .find_map(|ending| word.strip_suffix(ending))
            .unwrap_or(word),
    ) {
        Ok(floor) if !has_leading_zero => floor,
        _ => return Err(ListError::NotAFloor(shortened(word, MOST_QUOTED))),
    };
    if !(1..=top).contains(&floor) {
        return Err(ListError::NoSuchFloor { floor, top });
    }
    Ok(floor)
}

fn push(floors: &mut Vec<u64>, floor: u64) -> Result<(), ListError> {
    if let Some(&previous) = floors.last()
        && previous >= floor
    {
        return Err(ListError::NotRising { previous, floor });
    }
    if floors.len() == MOST_LISTED {
        return Err(ListError::TooLong);
    }
    floors.push(floor);
    Ok(())
}

#[cfg(test)]
mod tests;
