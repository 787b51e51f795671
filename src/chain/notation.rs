//! Reads a list of moves as people type it.

use super::moves::{MAX_MOVES, Move};
use crate::words::{grouped, shortened};

/// What keyboards and word processors give for an apostrophe.
const PRIMES: [char; 6] = ['\'', '’', '‘', '′', '´', '`'];

/// The most characters of the input that an error message quotes.
const MOST_QUOTED: usize = 20;

/// Why a text is not a list of moves.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// The text that could not be read as a move, up to the next separator.
    #[error("\"{0}\" is not a move. Moves are F, U and T, with a count or ' if needed, as in F3'.")]
    NotAMove(String),
    /// The list is past the limit.
    #[error("A list may have at most {} moves.", grouped(MAX_MOVES))]
    TooMany,
}

/// Reads moves such as `F T' U2`, in either case and with any apostrophe. Spaces, commas and the
/// brackets and quotes of a JSON list may stand between them.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, MovesError> {
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let Some(term) = Term::starting(rest) else {
            let word = rest.split(is_gap).next().unwrap_or(rest);
            return Err(MovesError::NotAMove(shortened(word, MOST_QUOTED)));
        };
        if term.count > MAX_MOVES - moves.len() {
            return Err(MovesError::TooMany);
        }
        moves.extend(std::iter::repeat_n(term.step, term.count));
        rest = rest[term.bytes..].trim_start_matches(is_gap);
    }
    Ok(moves)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;.\"[]\u{feff}".contains(character)
}

/// A letter with its count and prime, such as `F3'` or `F'3`.
struct Term {
    step: Move,
    count: usize,
    /// The length of its text.
    bytes: usize,
}

impl Term {
    /// The term at the start of `text`, if there is one.
    fn starting(text: &str) -> Option<Self> {
        let unprimed = match text.chars().next()?.to_ascii_uppercase() {
            'F' => Move::FrontLeft,
            'U' => Move::TopRight,
            'T' => Move::TwistAway,
            _ => return None,
        };
        let ends_suffix = |c: char| !c.is_ascii_digit() && !PRIMES.contains(&c);
        let suffix = text[1..].split(ends_suffix).next()?;

        let step = match suffix.matches(PRIMES).count() {
            0 => unprimed,
            1 => unprimed.inverse(),
            _ => return None,
        };
        let count = match suffix.trim_matches(PRIMES) {
            "" => 1,
            digits if digits.contains(PRIMES) => return None,
            // Only a number that overflows can fail here, and that is past any limit.
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        Some(Self {
            step,
            count,
            bytes: 1 + suffix.len(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_read_however_they_are_typed() {
        let clean = parse_moves("F' F' F' T U U").unwrap();
        for text in [
            "F3' T U2",
            "f’3,t,\r\nu2.",
            "F3′TU2",
            r#"["F'", "F'", "F'", "T", "U", "U"]"#,
        ] {
            assert_eq!(parse_moves(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn bad_and_endless_lists_are_refused() {
        assert_eq!(
            parse_moves("F R2 U"),
            Err(MovesError::NotAMove("R2".into()))
        );
        assert_eq!(parse_moves("F''"), Err(MovesError::NotAMove("F''".into())));
        assert_eq!(
            parse_moves("F99999999999999999999999"),
            Err(MovesError::TooMany)
        );
        assert_eq!(parse_moves("F10000 U"), Err(MovesError::TooMany));
    }
}
