//! Reads a list of floors as people write it: `10, 20, 30, …, 100`.

use crate::words::{counted, grouped, parse_count, shortened};

const MOST_LISTED: usize = 10_000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("List the first egg's floors, such as 10, 20, 30.")]
    Empty,
    #[error("\"{0}\" is not a floor.")]
    NotAFloor(String),
    #[error("There is no floor {} in a building of {}.", grouped(*.0), counted(*.1, "floor"))]
    NoSuchFloor(u64, u64),
    #[error("The floors must rise, but {} comes after {}.", grouped(*.1), grouped(*.0))]
    NotRising(u64, u64),
    #[error("\"…\" needs two floors before it, to show how to go on.")]
    NoPattern,
    #[error("A list may have at most {} floors.", grouped(MOST_LISTED as u64))]
    TooLong,
    #[error(
        "Its commas may split floors or mark thousands. Put a space between floors, and no commas in them."
    )]
    Ambiguous,
}

/// Rising floors from 1 to `top`.
pub fn read_floors(text: &str, top: u64) -> Result<Vec<u64>, ListError> {
    let text = text
        .replace("...", "…")
        .replace("..", "…")
        .replace('…', " … ");
    let words = || {
        text.split(|c: char| c.is_whitespace() || ";[](){}\u{feff}".contains(c))
            .map(|word| word.trim_matches([',', '.']))
    };
    match (
        floors_in(words().flat_map(|word| word.split(',')), top),
        floors_in(words(), top),
    ) {
        (Ok(split), Ok(whole)) if split != whole => Err(ListError::Ambiguous),
        (Ok(floors), _) | (_, Ok(floors)) => Ok(floors),
        // A part such as 000 shows that the commas mark thousands.
        (Err(ListError::NotAFloor(_)), Err(error)) if text.contains(",0") => Err(error),
        (Err(error), _) => Err(error),
    }
}

fn floors_in<'a>(words: impl Iterator<Item = &'a str>, top: u64) -> Result<Vec<u64>, ListError> {
    let (mut floors, mut goes_on) = (Vec::new(), false);
    for word in words.filter(|word| !word.is_empty()) {
        if word == "…" {
            goes_on = true;
            continue;
        }
        let floor = parse_count(word)
            .ok()
            .filter(|_| !word.starts_with('0') || word == "0");
        let floor = floor.ok_or_else(|| ListError::NotAFloor(shortened(word, 24)))?;
        if !(1..=top).contains(&floor) {
            return Err(ListError::NoSuchFloor(floor, top));
        }
        if std::mem::take(&mut goes_on) {
            continue_pattern(&mut floors, floor - 1)?;
        }
        push(&mut floors, floor)?;
    }
    if goes_on {
        continue_pattern(&mut floors, top)?;
    }
    if floors.is_empty() {
        Err(ListError::Empty)
    } else {
        Ok(floors)
    }
}

fn push(floors: &mut Vec<u64>, floor: u64) -> Result<(), ListError> {
    match floors.last() {
        Some(&last) if last >= floor => return Err(ListError::NotRising(last, floor)),
        _ if floors.len() == MOST_LISTED => return Err(ListError::TooLong),
        _ => floors.push(floor),
    }
    Ok(())
}

/// The steps go on changing as the last two did: 10, 20, 30 leads to 40, and 14, 27, 39 to 50.
/// Floors that multiply, such as 2, 4, 8, go on doing that.
fn continue_pattern(floors: &mut Vec<u64>, highest: u64) -> Result<(), ListError> {
    let latest: Vec<i128> = floors
        .iter()
        .rev()
        .take(3)
        .map(|&floor| floor.into())
        .collect();
    let (mut floor, mut step, change) = match latest[..] {
        [last, before] => (last, last - before, 0),
        [last, before, earlier] => (last, last - before, last - 2 * before + earlier),
        _ => return Err(ListError::NoPattern),
    };
    let ratio = latest[0] / latest[1];
    let multiplies = latest.len() == 3 && latest.windows(2).all(|pair| pair[0] == ratio * pair[1]);
    loop {
        step = if multiplies {
            floor * (ratio - 1)
        } else {
            (step + change).max(1)
        };
        floor += step;
        if floor > highest.into() {
            return Ok(());
        }
        push(floors, floor as u64)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_read_however_they_are_typed() {
        for text in [
            "1000,2000,3000,4000",
            "1,000, 2,000, 3,000, 4,000.",
            "[1e3; 2e3; ...]",
            "1000\r\n2000 … 4000\r\n",
        ] {
            assert_eq!(
                read_floors(text, 4500),
                Ok(vec![1000, 2000, 3000, 4000]),
                "{text}"
            );
        }
        assert_eq!(read_floors("100,200,300", 1000), Ok(vec![100, 200, 300]));
        assert_eq!(
            read_floors("1, 2, 4, 8, ...", 100),
            Ok(vec![1, 2, 4, 8, 16, 32, 64])
        );
    }

    #[test]
    fn each_fault_is_named() {
        for (text, top, fault) in [
            (" ", 9, ListError::Empty),
            ("1, two", 9, ListError::NotAFloor("two".into())),
            ("5,10", 9, ListError::NoSuchFloor(10, 9)),
            ("1,000, 9,000", 5000, ListError::NoSuchFloor(9000, 5000)),
            ("5 5", 9, ListError::NotRising(5, 5)),
            ("5, …", 9, ListError::NoPattern),
            ("1 2 …", u64::MAX, ListError::TooLong),
            ("100,200", 1_000_000, ListError::Ambiguous),
        ] {
            assert_eq!(read_floors(text, top), Err(fault), "{text}");
        }
    }
}
