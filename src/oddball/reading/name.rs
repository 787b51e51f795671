//! The balls as the user calls them.

use itertools::Itertools;

/// Names sort as the balls are numbered: numbers, then letters, then the spare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    Number(u32),
    /// The letter as it was typed. [`Name::folded`] makes `a` and `A` the same ball.
    Letter(char),
    /// The spare ball, where its label is a word.
    Spare,
}

impl Name {
    /// The one ball that `word` names.
    pub fn of(word: &str) -> Option<Self> {
        match word.chars().exactly_one() {
            Ok(letter) if letter.is_alphabetic() => Some(Self::Letter(letter)),
            _ => word.parse().ok().map(Self::Number),
        }
    }

    pub fn letter(self) -> Option<char> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Number(_) | Self::Spare => None,
        }
    }

    pub fn folded(self) -> Self {
        match self {
            Self::Letter(letter) => {
                Self::Letter(letter.to_uppercase().exactly_one().unwrap_or(letter))
            }
            other => other,
        }
    }

    /// The name that comes so many `places` later in a range.
    pub fn later(self, places: u32) -> Self {
        match self {
            Self::Number(number) => Self::Number(number + places),
            Self::Letter(letter) => {
                Self::Letter(char::from_u32(letter as u32 + places).unwrap_or(letter))
            }
            Self::Spare => self,
        }
    }

    pub fn label(self, spare: Spare) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Letter(letter) => letter.to_string(),
            Self::Spare => spare.0.unwrap_or_default().to_owned(),
        }
    }
}

/// The label that the user gave the spare ball, if there is one.
#[derive(Debug, Clone, Copy, Default)]
pub struct Spare<'a>(pub Option<&'a str>);

impl Spare<'_> {
    pub const LONGEST_LABEL: usize = 12;

    /// The name by which a text calls the spare.
    pub fn name(self) -> Option<Name> {
        Some(Name::of(self.0?).map_or(Name::Spare, Name::folded))
    }

    pub fn is_called(self, name: Name) -> bool {
        self.name() == Some(name.folded())
    }

    /// Whether a text could name it, which takes a number or a short word.
    pub fn can_be_written(self) -> bool {
        let Some(label) = self.0 else {
            return true;
        };
        let is_number =
            label.bytes().all(|byte| byte.is_ascii_digit()) && Name::of(label).is_some();
        let is_word = label.chars().all(char::is_alphabetic);
        (1..=Self::LONGEST_LABEL).contains(&label.chars().count()) && (is_number || is_word)
    }
}
