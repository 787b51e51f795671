//! What the things on the balance are called.
//!
//! The wording always speaks of balls. "Coin" takes the same article and the same plural, so it is
//! put in at the very end, where a sentence is painted or printed.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Things {
    #[default]
    Balls,
    Coins,
}

impl Things {
    /// `words` with these things in them. What stands between quotation marks is a user's own text,
    /// and stays as it is.
    pub fn in_place_of_balls(self, words: &str) -> Cow<'_, str> {
        if self == Self::Balls {
            return words.into();
        }
        let ends_a_word = |letter: char| !letter.is_alphanumeric();

        let mut reworded = String::with_capacity(words.len());
        let mut is_quoted = false;
        for piece in words.split_inclusive(ends_a_word) {
            let word = piece.trim_end_matches(ends_a_word);
            reworded += if is_quoted { word } else { as_coins(word) };
            reworded += &piece[word.len()..];
            is_quoted ^= piece.ends_with(['"', '“', '”']);
        }
        reworded.into()
    }
}

fn as_coins(word: &str) -> &str {
    match word {
        "ball" => "coin",
        "balls" => "coins",
        "Ball" => "Coin",
        "Balls" => "Coins",
        "BALLS" => "COINS",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coins_replace_whole_words_outside_quotation_marks() {
        assert_eq!(
            Things::Coins.in_place_of_balls(
                "Ball 3: Oddball can't read \"two balls\" as a ball's label, like ball7. 12 balls"
            ),
            "Coin 3: Oddball can't read \"two balls\" as a coin's label, like ball7. 12 coins"
        );
    }
}
