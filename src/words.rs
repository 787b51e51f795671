//! Numbers and lists as people write and read them.

use itertools::Itertools;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits: Vec<char> = number.into().to_string().chars().collect();
    digits.rchunks(3).rev().map(String::from_iter).join(",")
}

/// `1 ball`, `1,200 balls`.
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), agree(number, "", "s"))
}

/// The word that agrees with `number`.
pub fn agree<'a>(number: impl Into<u128>, one: &'a str, many: &'a str) -> &'a str {
    if number.into() == 1 { one } else { many }
}

/// `a, b and c`, with `conjunction` before the last item.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// At most `most` characters of `text`, so that a message can quote any input.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.to_owned();
    }
    text.chars()
        .take(most.saturating_sub(1))
        .chain(['…'])
        .collect()
}

/// `about 40 seconds`, `about 3 minutes`.
pub fn roughly(time: std::time::Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (size, unit) = units
        .into_iter()
        .find(|(size, _)| time.as_secs() >= 2 * size)
        .unwrap_or((1, "second"));
    format!(
        "about {}",
        counted(time.as_secs().div_ceil(size).max(1), unit)
    )
}

/// Why a text is not a count.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CountError {
    #[error("Type a whole number, such as 100, 1e6 or 2^20.")]
    NotANumber,
    #[error("The most is 2^64 − 1.")]
    TooLarge,
}

/// Reads `1000000`, `1,000,000`, `1 000 000`, `1e6`, `2.5e3`, `2^20` or `2^64 - 1`, exactly.
pub fn parse_count(text: &str) -> Result<u64, CountError> {
    let text = text.trim();
    let value = if let Some((base, rest)) = text.split_once('^') {
        let (exponent, less) = rest.split_once(['-', '−', '–']).unwrap_or((rest, "0"));
        let whole = power(digits(base)?, digits(exponent)?)?;
        whole
            .checked_sub(digits(less)?)
            .ok_or(CountError::NotANumber)?
    } else if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let decimals = decimals.trim_end_matches('0');
        let shift = digits(exponent.trim_start_matches('+'))?.checked_sub(decimals.len() as u128);
        let scale = power(10, shift.ok_or(CountError::NotANumber)?)?;
        digits(&format!("{whole}{decimals}"))?
            .checked_mul(scale)
            .ok_or(CountError::TooLarge)?
    } else {
        digits(text)?
    };
    u64::try_from(value).map_err(|_| CountError::TooLarge)
}

fn power(base: u128, exponent: u128) -> Result<u128, CountError> {
    u32::try_from(exponent)
        .ok()
        .and_then(|e| base.checked_pow(e))
        .ok_or(CountError::TooLarge)
}

/// Separators must mark thousands: `1,5` may be a decimal, so it is refused and not read as 15.
fn digits(text: &str) -> Result<u128, CountError> {
    let groups: Vec<&str> = text
        .trim()
        .split(|c: char| c.is_whitespace() || ",_'’".contains(c))
        .collect();
    let all_digits = groups
        .iter()
        .all(|g| !g.is_empty() && g.bytes().all(|b| b.is_ascii_digit()));
    if !all_digits || groups[1..].iter().any(|group| group.len() != 3) {
        return Err(CountError::NotANumber);
    }
    groups.concat().parse().map_err(|_| CountError::TooLarge)
}

/// `text` with the line ends of any system as `\n`.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_in_every_form() {
        for text in [
            "1000000",
            " 1,000,000 ",
            "1 000 000",
            "1\u{202f}000\u{a0}000",
            "1e6",
            "1.0E+6",
            "10^6",
        ] {
            assert_eq!(parse_count(text), Ok(1_000_000), "{text}");
        }
        assert_eq!(parse_count("2.5e3"), Ok(2500));
        assert_eq!(parse_count("2^64 − 1"), Ok(u64::MAX));
        assert_eq!(parse_count(&grouped(u64::MAX - 1)), Ok(u64::MAX - 1));
    }

    #[test]
    fn doubtful_and_huge_counts_are_refused() {
        for text in ["", "1,5", "1.000", "-3", "1.25e1", "two", "2^", "e"] {
            assert_eq!(parse_count(text), Err(CountError::NotANumber), "{text}");
        }
        for text in ["2^64", "1e20", "9^99999999999", &"9".repeat(60)] {
            assert_eq!(parse_count(text), Err(CountError::TooLarge), "{text}");
        }
    }
}
