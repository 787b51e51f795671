//! Reads a list of floors as people write it: `10, 20, 30, …, 100`.

use itertools::Itertools;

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

/// Takes the working out of a list such as `8, 15 (8+7), 21 (+6)`, having checked each piece of it
/// against the floor that it follows.
fn without_working(text: &str) -> Result<String, ListError> {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('(') {
        plain.push_str(before);
        let words = plain.rsplit(|c: char| !c.is_ascii_digit());
        let mut floors = words.filter_map(|word| word.parse::<u64>().ok());
        // Brackets that follow no floor are round the list itself.
        let Some((floor, (working, after))) = floors.next().zip(after.split_once(')')) else {
            rest = after;
            continue;
        };

        let sum = working.trim_matches(['=', ' ']);
        let start = if sum.starts_with('+') {
            floors.next().unwrap_or(0)
        } else {
            0
        };
        let mut terms = sum.trim_start_matches('+').split('+');
        let total = terms.try_fold(start, |total, term| {
            total.checked_add(parse_count(term).ok()?)
        });
        if total != Some(floor) {
            let working = shortened(working, MOST_QUOTED);
            return Err(ListError::WrongWorking { working, floor });
        }
        rest = after;
    }
    Ok(plain + rest)
}

/// If `text` is a sum such as `8+7+6` or `14 + 13 + … + 1`, the floors that its steps lead to.
/// Dots in it count the steps down by one, to the next step.
fn sum_of_steps(text: &str) -> Option<Result<Vec<u64>, ListError>> {
    let (sum, total) = text
        .split_once('=')
        .map_or((text, None), |(sum, total)| (sum, Some(total)));
    // The + of 1e+6 is no sum.
    if !sum.contains('+') || parse_count(sum).is_ok() || sum.to_lowercase().contains("e+") {
        return None;
    }
    Some(floors_of_sum(sum).and_then(|floors| {
        let Some(total) = total.map(|total| total.trim().trim_end_matches('.')) else {
            return Ok(floors);
        };
        let floor =
            parse_count(total).map_err(|_| ListError::NotAFloor(shortened(total, MOST_QUOTED)))?;
        if floors.last() != Some(&floor) {
            let working = shortened(sum.trim(), MOST_QUOTED);
            return Err(ListError::WrongWorking { working, floor });
        }
        Ok(floors)
    }))
}

fn floors_of_sum(sum: &str) -> Result<Vec<u64>, ListError> {
    let is_dots = |term: &str| ["...", "..", "…"].contains(&term);
    let terms: Vec<&str> = sum.split('+').map(str::trim).collect();
    let step_in = |term: &str| {
        parse_count(term).map_err(|_| ListError::NotAFloor(shortened(term, MOST_QUOTED)))
    };

    let mut steps: Vec<u64> = Vec::new();
    for (index, &term) in terms.iter().enumerate() {
        if !is_dots(term) {
            steps.push(step_in(term)?);
            continue;
        }
        let last = terms.get(index + 1).map_or(Ok(0), |next| step_in(next))?;
        match steps[..] {
            [.., before, step] if before.checked_sub(step) == Some(1) && last < step => {
                steps.extend((last + 1..step).rev().take(MOST_LISTED))
            }
            _ => return Err(ListError::NotAFloor(term.to_owned())),
        }
        if steps.len() > MOST_LISTED {
            return Err(ListError::TooLong);
        }
    }

    let mut floor: u64 = 0;
    Ok(steps
        .into_iter()
        .map(|step| {
            floor = floor.saturating_add(step);
            floor
        })
        .collect())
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

/// Extends `floors` in the pattern of its last entries, up to and including `highest`. Returns the
/// floor that would have come next.
fn continue_pattern(floors: &mut Vec<u64>, highest: u64) -> Result<Option<u64>, ListError> {
    let mut pattern = Pattern::ending(floors)?;
    let mut floor = floors[floors.len() - 1];
    loop {
        if floor >= highest {
            return Ok(pattern.advance_from(floor).ok().flatten());
        }
        match pattern.advance_from(floor)? {
            Some(next) if next <= highest => floor = next,
            beyond => return Ok(beyond),
        }
        push(floors, floor)?;
    }
}

enum Pattern {
    /// 2, 4, 8 leads to 16.
    Multiplying { factor: u64 },
    /// The steps go on changing as the last two did: 10, 20, 30 leads to 40, and 14, 27, 39 to 50.
    Adding { step: i128, change: i128 },
}

impl Pattern {
    /// The one pattern that the last `floors` show.
    fn ending(floors: &[u64]) -> Result<Self, ListError> {
        let steps_of = |floors: &[u64]| -> Vec<i128> {
            let pairs = floors.iter().tuple_windows();
            pairs.map(|(low, high)| i128::from(high - low)).collect()
        };
        let equal_steps = |step: u64| Self::Adding {
            step: step.into(),
            change: 0,
        };
        match *floors {
            [.., first, second, third] if third - second == second - first => {
                return Ok(equal_steps(third - second));
            }
            // In 1, 10, 20 the first floor only stands in for the ground.
            [first, second] | [1, first @ (4..), second] if second - first == first => {
                return Ok(equal_steps(first));
            }
            [.., first, second, third]
                if third.is_multiple_of(second)
                    && first.checked_mul(third / second) == Some(second) =>
            {
                let factor = third / second;
                return Ok(Self::Multiplying { factor });
            }
            _ => {}
        }

        // Any two steps fit some change, so it takes three. The first may be that from the ground.
        let steps = match *floors {
            [first, second, third] => steps_of(&[0, first, second, third]),
            _ => steps_of(floors),
        };
        let mut changes = steps.iter().tuple_windows().map(|(one, next)| next - one);
        match (&steps[..], changes.all_equal_value()) {
            (&[_, _, .., step], Ok(change)) => Ok(Self::Adding { step, change }),
            _ => Err(ListError::NoPattern),
        }
    }

    /// The next floor, or `None` if it would overflow a `u64`. Steps that shrink to nothing give none.
    fn advance_from(&mut self, floor: u64) -> Result<Option<u64>, ListError> {
        match self {
            Self::Multiplying { factor } => Ok(floor.checked_mul(*factor)),
            Self::Adding { step, change } if *step + *change <= 0 => Err(ListError::RunsOut(floor)),
            Self::Adding { step, change } => {
                *step += *change;
                Ok(u64::try_from(i128::from(floor) + *step).ok())
            }
        }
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
    fn words_arrows_and_sums_give_the_same_floors() {
        for text in [
            "8, 15, 21, 26, 30, 33, 35, and 36",
            "8 → 15 -> 21→26 … 36",
            "8th, 15th, 21st, etc.",
            "8, 15, 21, . . . , 35, 36",
            "8+7+6+5+4+3+2+1 = 36",
            "8 + 7 + … + 1",
            "8+7+6+5+4+3+2+2+2",
            "Floors: 8, 15, 21, …",
            "8, then 15 (8+7), then 21 (+6), then 26, 30, 33, 35, 36",
            "(8, 15, 21, …, 35, 36)",
        ] {
            assert_eq!(
                read_floors(text, 36),
                Ok(vec![8, 15, 21, 26, 30, 33, 35, 36]),
                "{text}"
            );
        }
    }

    #[test]
    fn dots_go_on_only_in_a_pattern_that_fits_both_sides() {
        let tens = read_floors("1, 10, 20, …, 100", 100).unwrap();
        assert_eq!(tens, [1, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
        assert_eq!(read_floors("10, 20, …, 35", 35), Ok(vec![10, 20, 30, 35]));
        assert_eq!(
            read_floors("10, 20, …, 35, 40", 40),
            Err(ListError::PatternMisses(35))
        );
    }

    #[test]
    fn wrong_working_is_refused() {
        for text in ["8, 16 (8+7), 21", "8 (7), 15", "8, 15 (+6)", "8+7+6 = 22"] {
            let refusal = read_floors(text, 36);
            assert!(
                matches!(refusal, Err(ListError::WrongWorking { .. })),
                "{text}"
            );
        }
    }

    #[test]
    fn each_fault_is_named() {
        let no_such = |floor, top| ListError::NoSuchFloor { floor, top };
        let label = |words: &str| ListError::Label(words.to_owned());
        let not_rising = |previous, floor| ListError::NotRising { previous, floor };
        for (text, top, fault) in [
            (" ", 9, ListError::Empty),
            ("1, two", 9, ListError::NotAFloor("two".into())),
            ("5,10", 9, no_such(10, 9)),
            ("1,000, 9,000", 5000, no_such(9000, 5000)),
            ("5 5", 9, not_rising(5, 5)),
            ("5, …", 9, ListError::NoPattern),
            ("1, 3, 7, 15, 31, …", 100, ListError::NoPattern),
            ("14, 27, …, 100", 100, ListError::NoPattern),
            ("50, 75, 88, …", 100, ListError::NoPattern),
            ("1, 2, 3, 5, 8, …", 100, ListError::NoPattern),
            ("10, 19, 27, …, 100", 100, ListError::RunsOut(55)),
            ("10, 20, 30,,,", 100, ListError::LooseEnd),
            ("10, 20, 30 . .", 100, ListError::LooseEnd),
            ("10, 20, 30, and", 100, ListError::LooseEnd),
            ("10 → 20 → 30 →", 100, ListError::LooseEnd),
            ("10, 20, 30 → 100", 100, ListError::LoneArrow),
            ("1 → 100", 100, ListError::LoneArrow),
            (
                "10 floors, then 20",
                100,
                ListError::NotAFloor("floors".into()),
            ),
            ("1) 14, 27", 100, label("1)")),
            ("1: 14, 27", 100, label("1:")),
            ("1. 14, 27", 100, label("1.")),
            ("[1] 14, 27", 100, label("[1]")),
            ("2 floors: 14, 27", 100, label("2 floors:")),
            ("1st 14, 27", 100, label("1st")),
            ("1 2 …", u64::MAX, ListError::TooLong),
            ("100,200", 1_000_000, ListError::Ambiguous),
        ] {
            assert_eq!(read_floors(text, top), Err(fault), "{text}");
        }
    }
}
