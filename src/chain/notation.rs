//! Reads a list of moves as people type it.
//!
//! ```text
//! list   = { term }                       with spaces, commas or quotes between the terms
//! term   = ( letter | "(" list ")" | square ) [ count and prime, in either order ]
//! square = "[" list "," list "]"          a commutator: A B A' B'
//!        | "[" list ":" list "]"          a conjugate: A B A'
//!        | "[" list "]"                   plain, if it has quotes, no comma, or several commas
//! ```

use std::iter::Peekable;
use std::str::CharIndices;

use super::moves::{MAX_MOVES, Move};
use crate::words::{grouped, shortened};

/// What keyboards and word processors give for an apostrophe.
const PRIMES: [char; 6] = ['\'', '’', '‘', '′', '´', '`'];

/// The most brackets that may be open at once.
const DEEPEST: usize = 20;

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
    /// A bracket that has no partner.
    #[error("The bracket \"{0}\" has no partner.")]
    Unmatched(char),
    /// The brackets are past the limit.
    #[error("Brackets may be nested at most {DEEPEST} deep.")]
    TooDeep,
    /// A comma or a colon in square brackets doesn't stand between two lists.
    #[error(
        "Write [A, B] or [A: B] with one comma or one colon, and with moves on both sides of it."
    )]
    NotTwoParts,
}

/// Reads moves such as `F T' U2`, in either case and with any apostrophe. Spaces and commas may
/// stand between them, and so a JSON list will do.
///
/// Brackets mean what they do for other twisty puzzles. `(A)3` repeats `A`, and `(A)'` undoes it.
/// `[A, B]` is `A B A' B'`, and `[A: B]` is `A B A'`.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, MovesError> {
    let mut reader = Reader {
        text,
        characters: text.char_indices().peekable(),
    };
    Ok(reader.stretch(None, 0)?.parts.concat())
}

/// The moves that undo `moves`.
pub(crate) fn inverse_of(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|step| step.inverse()).collect()
}

struct Reader<'a> {
    text: &'a str,
    characters: Peekable<CharIndices<'a>>,
}

/// What stands between two brackets, or in the whole text.
#[derive(Default)]
struct Stretch {
    /// The moves, split at each comma and colon.
    parts: Vec<Vec<Move>>,
    has_colon: bool,
    has_quotes: bool,
}

impl Reader<'_> {
    /// Reads up to the partner of the `opening` bracket, or to the end if there is none.
    fn stretch(&mut self, opening: Option<char>, depth: usize) -> Result<Stretch, MovesError> {
        if depth > DEEPEST {
            return Err(MovesError::TooDeep);
        }
        let mut stretch = Stretch::default();
        let mut part = Vec::new();
        let mut length = 0;
        loop {
            let Some((at, character)) = self.characters.next() else {
                match opening {
                    Some(bracket) => return Err(MovesError::Unmatched(bracket)),
                    None => break,
                }
            };
            let once = match (character.to_ascii_uppercase(), opening) {
                ('F', _) => vec![Move::FrontLeft],
                ('U', _) => vec![Move::TopRight],
                ('T', _) => vec![Move::TwistAway],
                ('(', _) => self.stretch(Some('('), depth + 1)?.parts.concat(),
                ('[', _) => self.stretch(Some('['), depth + 1)?.in_square_brackets()?,
                (')', Some('(')) | (']', Some('[')) => break,
                (')' | ']', _) => return Err(MovesError::Unmatched(character)),
                (',' | ':', Some('[')) => {
                    stretch.has_colon |= character == ':';
                    stretch.parts.push(std::mem::take(&mut part));
                    continue;
                }
                _ if is_gap(character) => {
                    stretch.has_quotes |= character == '"';
                    continue;
                }
                _ => return Err(self.not_a_move(at)),
            };

            let Suffix { count, is_primed } = self.suffix().ok_or_else(|| self.not_a_move(at))?;
            length = count.saturating_mul(once.len()).saturating_add(length);
            if length > MAX_MOVES {
                return Err(MovesError::TooMany);
            }
            let once = if is_primed { inverse_of(&once) } else { once };
            part.extend(once.repeat(count));
        }
        stretch.parts.push(part);
        Ok(stretch)
    }

    /// Reads what follows a letter or a bracket, as in `F3'` or `F'3`.
    fn suffix(&mut self) -> Option<Suffix> {
        let is_in_suffix = |&(_, c): &(usize, char)| c.is_ascii_digit() || PRIMES.contains(&c);
        let suffix: String = std::iter::from_fn(|| self.characters.next_if(is_in_suffix))
            .map(|(_, character)| character)
            .collect();

        let is_primed = match suffix.matches(PRIMES).count() {
            0 => false,
            1 => true,
            _ => return None,
        };
        let count = match suffix.trim_matches(PRIMES) {
            "" => 1,
            digits if digits.contains(PRIMES) => return None,
            // Only a number that overflows can fail here, and that is past any limit.
            digits => digits.parse().unwrap_or(usize::MAX),
        };
        Some(Suffix { count, is_primed })
    }

    fn not_a_move(&self, at: usize) -> MovesError {
        let word = self.text[at..].split(is_gap).next().unwrap_or_default();
        MovesError::NotAMove(shortened(word, MOST_QUOTED))
    }
}

struct Suffix {
    count: usize,
    is_primed: bool,
}

impl Stretch {
    fn in_square_brackets(self) -> Result<Vec<Move>, MovesError> {
        let is_plain = !self.has_colon && (self.has_quotes || self.parts.len() != 2);
        if is_plain {
            return Ok(self.parts.concat());
        }
        let [first, second] = &self.parts[..] else {
            return Err(MovesError::NotTwoParts);
        };
        if first.is_empty() || second.is_empty() {
            return Err(MovesError::NotTwoParts);
        }

        let mut moves = [first.clone(), second.clone(), inverse_of(first)].concat();
        if !self.has_colon {
            moves.extend(inverse_of(second));
        }
        Ok(moves)
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;.\"".contains(character)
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
    fn brackets_repeat_undo_and_combine_moves() {
        for (text, plain) in [
            ("(T U T')2", "T U T' T U T'"),
            ("(F T)'", "T' F'"),
            ("(F T)2'", "T' F' T' F'"),
            ("[T, U]", "T U T' U'"),
            ("[T F, U]'", "U T F U' F' T'"),
            ("[T: U2]", "T U U T'"),
            ("[[T: U], F]", "T U T' F T U' T' F'"),
            (r#"["T", "U"]"#, "T U"),
            ("[F, T, U]", "F T U"),
            ("[F T]2 ()99999999999999999999", "F T F T"),
        ] {
            assert_eq!(parse_moves(text), Ok(parse_moves(plain).unwrap()), "{text}");
        }
    }

    #[test]
    fn bad_and_endless_lists_are_refused() {
        let deep = format!("{}T{}", "(".repeat(50_000), ")".repeat(50_000));
        for (text, error) in [
            ("F R2 U", MovesError::NotAMove("R2".into())),
            ("F''", MovesError::NotAMove("F''".into())),
            ("T: U", MovesError::NotAMove(":".into())),
            ("(T U) 3", MovesError::NotAMove("3".into())),
            ("(T U", MovesError::Unmatched('(')),
            ("(T U]", MovesError::Unmatched(']')),
            ("[T, ]", MovesError::NotTwoParts),
            ("[T: U, F]", MovesError::NotTwoParts),
            ("F99999999999999999999999", MovesError::TooMany),
            ("F10000 U", MovesError::TooMany),
            ("[F5000, U]", MovesError::TooMany),
            ("(((T U)9999)9999)9999", MovesError::TooMany),
            (&deep, MovesError::TooDeep),
        ] {
            assert_eq!(parse_moves(text), Err(error), "{text:.30}");
        }
    }
}
