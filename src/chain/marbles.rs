//! How the six colours look and what they are called. Owners change these to match their puzzles.

use serde::{Deserialize, Serialize};

use super::colour::{COLOURS, Colour};
use crate::words::shortened;

const LONGEST_NAME: usize = 16;

/// The look of one colour, with its name as the user typed it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marble {
    pub name: String,
    pub rgb: [u8; 3],
}

impl Marble {
    fn usual(colour: Colour) -> Self {
        let rgb = match colour {
            Colour::Red => [224, 49, 49],
            Colour::Yellow => [252, 196, 25],
            Colour::Green => [47, 158, 68],
            Colour::Blue => [28, 126, 214],
            Colour::Violet => [123, 63, 196],
            Colour::Pink => [247, 143, 193],
        };
        Self {
            name: colour.name().to_owned(),
            rgb,
        }
    }

    fn initial(&self) -> Option<String> {
        let letter = self.name.chars().find(|c| c.is_alphabetic())?;
        Some(letter.to_uppercase().to_string())
    }
}

/// One marble for each colour, in the order of [`Colour::ALL`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marbles(pub [Marble; COLOURS]);

impl Default for Marbles {
    fn default() -> Self {
        Self(Colour::ALL.map(Marble::usual))
    }
}

impl Marbles {
    pub fn are_usual(&self) -> bool {
        *self == Self::default()
    }

    /// What a file needs to say about the colours.
    pub fn if_unusual(&self) -> Option<Self> {
        (!self.are_usual()).then(|| self.clone())
    }

    fn of(&self, colour: Colour) -> &Marble {
        &self.0[colour.index()]
    }

    pub fn rgb(&self, colour: Colour) -> [u8; 3] {
        self.of(colour).rgb
    }

    /// A name that is fit to show, whatever was typed.
    pub fn name(&self, colour: Colour) -> String {
        let printable = self.of(colour).name.replace(char::is_control, "");
        match printable.trim() {
            "" => format!("colour {}", colour.index() + 1),
            name => shortened(name, LONGEST_NAME),
        }
    }

    /// The label on a marble: the first letter of its name. It is the colour's number instead if
    /// the name has no letter, or an earlier colour has the same initial.
    pub fn letter(&self, colour: Colour) -> String {
        let initial = self.of(colour).initial();
        let earlier = &self.0[..colour.index()];
        let is_taken = earlier.iter().any(|marble| marble.initial() == initial);
        match initial {
            Some(initial) if !is_taken => initial,
            _ => (colour.index() + 1).to_string(),
        }
    }
}
