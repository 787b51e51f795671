//! Puzzle codes, the same as the web simulator's: the shape, then one letter for every two slots.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::colour::{COLOURS, Colour};
use super::position::Position;
use super::shape::{SLOTS, Shape};

/// One letter for each pair of colours, by the first colour and then by the second.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

const CODE_LENGTH: usize = 1 + SLOTS / 2;

/// Why a text is not a puzzle code.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The number of characters found.
    #[error("A puzzle code has {CODE_LENGTH} characters, and this one has {0}.")]
    Length(usize),
    /// The first character, which names no shape.
    #[error("A puzzle code starts with A or S, not {0:?}.")]
    Shape(char),
    /// A character that stands for no marbles.
    #[error("{0:?} can't be in a puzzle code: only A to Z and a to j can.")]
    Character(char),
    /// The wrong counts, in words.
    #[error("The code has {0}")]
    Colours(String),
}

impl FromStr for Position {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let letters: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        if letters.len() != CODE_LENGTH {
            return Err(CodeError::Length(letters.len()));
        }

        let shape = match letters[0] {
            'A' => Shape::Asymmetric,
            'S' => Shape::Symmetric,
            other => return Err(CodeError::Shape(other)),
        };
        let mut marbles = [Colour::Red; SLOTS];
        for (pair, &letter) in marbles.chunks_mut(2).zip(&letters[1..]) {
            let index = LETTERS.find(letter).ok_or(CodeError::Character(letter))?;
            pair[0] = Colour::ALL[index / COLOURS];
            pair[1] = Colour::ALL[index % COLOURS];
        }
        Self::new(shape, marbles).map_err(|counts| CodeError::Colours(counts.to_string()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(match self.shape() {
            Shape::Asymmetric => 'A',
            Shape::Symmetric => 'S',
        })?;
        for pair in self.marbles().chunks(2) {
            let index = COLOURS * pair[0].index() + pair[1].index();
            f.write_str(&LETTERS[index..=index])?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_go_both_ways() {
        assert_eq!(Position::solved().to_string(), "AAABHHOOPVVccdjj");
        for position in (0..20).map(Position::random) {
            assert_eq!(format!(" {position}\r\n").parse(), Ok(position));
        }
    }

    #[test]
    fn each_fault_is_named() {
        let fault = |code: &str| code.parse::<Position>().unwrap_err();
        assert_eq!(fault("AAABHHOOPVVccdj"), CodeError::Length(15));
        assert_eq!(fault("XAABHHOOPVVccdjj"), CodeError::Shape('X'));
        assert_eq!(fault("AAABHHOOPVVccdjé"), CodeError::Character('é'));
        let message = "The code has 6 red and 4 blue marbles; there must be 5 of each.";
        assert_eq!(fault("AAABHHOOPDVccdjj").to_string(), message);
    }
}
