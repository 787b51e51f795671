//! Reads a whole number exactly, in the forms that people type.

/// Why a text is not a count.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CountError {
    #[error("Type a whole number, such as 100.")]
    NotANumber,
    #[error("That number is too large. The largest is 2^64 − 1.")]
    TooLarge,
}

/// Reads `1000000`, `1,000,000`, `1 000 000`, `1e6`, `2.5e3`, `2^20` or `2^64 - 1`.
pub fn parse_count(text: &str) -> Result<u64, CountError> {
    let text = text.trim();
    let value = if let Some((base, rest)) = text.split_once('^') {
        power_minus(base, rest)?
    } else if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        scientific(mantissa, exponent)?
    } else {
        digits(text)?
    };
    u64::try_from(value).map_err(|_| CountError::TooLarge)
}

/// `2^64 - 1`, given as `2` and `64 - 1`.
fn power_minus(base: &str, rest: &str) -> Result<u128, CountError> {
    let (exponent, less) = rest.split_once(['-', '−', '–']).unwrap_or((rest, "0"));
    let whole = power(digits(base)?, digits(exponent)?)?;
    whole
        .checked_sub(digits(less)?)
        .ok_or(CountError::NotANumber)
}

/// `2.5e3`, given as `2.5` and `3`. It is worked out as 25 × 10^2, so that nothing is rounded.
fn scientific(mantissa: &str, exponent: &str) -> Result<u128, CountError> {
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let exponent = digits(exponent.trim_start_matches('+'))?;
    let Some(zeros) = exponent.checked_sub(decimals.len() as u128) else {
        return Err(CountError::NotANumber);
    };

    let scale = power(10, zeros)?;
    let leading = digits(&format!("{whole}{decimals}"))?;
    leading.checked_mul(scale).ok_or(CountError::TooLarge)
}

fn power(base: u128, exponent: u128) -> Result<u128, CountError> {
    let exponent = u32::try_from(exponent).map_err(|_| CountError::TooLarge)?;
    base.checked_pow(exponent).ok_or(CountError::TooLarge)
}

/// Reads digits with optional separators, which must mark thousands: `1,5` may be a decimal, so it
/// is refused and not read as 15.
fn digits(text: &str) -> Result<u128, CountError> {
    let is_separator = |c: char| c.is_whitespace() || ",_'’".contains(c);
    let is_number = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());

    let groups: Vec<&str> = text.trim().split(is_separator).collect();
    let marks_thousands = groups[1..].iter().all(|group| group.len() == 3);
    // Nobody writes 500 as `0,500`, but many write a half like that.
    let is_fraction = groups.len() > 1 && groups[0].starts_with('0');
    if !groups.iter().all(is_number) || !marks_thousands || is_fraction {
        return Err(CountError::NotANumber);
    }
    groups.concat().parse().map_err(|_| CountError::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::grouped;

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
        for text in [
            "", "1,5", "0,500", "1.000", "-3", "1.25e1", "two", "2^", "e",
        ] {
            assert_eq!(parse_count(text), Err(CountError::NotANumber), "{text}");
        }
        for text in ["2^64", "1e20", "9^99999999999", &"9".repeat(60)] {
            assert_eq!(parse_count(text), Err(CountError::TooLarge), "{text}");
        }
    }
}
