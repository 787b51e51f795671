//! The balls as the user calls them.

use itertools::Itertools;

use crate::oddball::problem::MAX_BALLS;
use crate::words::grouped;

/// Names sort as the balls are numbered: numbers, then letters, then the spare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    Number(u32),
    /// As typed. [`Name::folded`] makes `a` and `A` the same ball.
    Letter(char),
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

    pub fn folded(self) -> Self {
        match self {
            Self::Letter(letter) => {
                Self::Letter(letter.to_uppercase().exactly_one().unwrap_or(letter))
            }
            other => other,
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
#[derive(Debug, Clone, Copy)]
pub struct Spare<'a>(pub Option<&'a str>);

impl Spare<'_> {
    /// The spare's label as a folded name, if it is a number or a single letter.
    pub fn name(self) -> Option<Name> {
        Some(Name::of(self.0?)?.folded())
    }

    pub fn is_called(self, name: Name) -> bool {
        self.name() == Some(name.folded())
    }

    /// Whether the whole of `word` is the spare's label, ignoring letter case.
    pub fn is_spelt(self, word: &str) -> bool {
        self.0
            .is_some_and(|label| label.to_lowercase() == word.to_lowercase())
    }
}

/// The cause to give for a line that names too many balls.
pub fn too_many_balls() -> String {
    format!("a plan may have at most {} balls.", grouped(MAX_BALLS))
}
