//! Arithmetic in a list: working in brackets, or the whole list as a sum of steps.

use super::{ListError, MOST_LISTED, MOST_QUOTED};
use crate::words::{parse_count, shortened};

/// Takes the working out of a list such as `8, 15 (8+7), 21 (+6)`, having checked each piece of it
/// against the floor that it follows.
pub fn without_working(text: &str) -> Result<String, ListError> {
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
pub fn sum_of_steps(text: &str) -> Option<Result<Vec<u64>, ListError>> {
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
