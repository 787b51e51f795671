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

    /// The letters of its name, in capitals.
    fn letters(&self) -> impl Iterator<Item = String> {
        let letters = self
            .name
            .chars()
            .take(LONGEST_NAME)
            .filter(|c| c.is_alphabetic());
        letters.map(|letter| letter.to_uppercase().to_string())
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

    /// The label on a marble: the first letter of its name. If an earlier colour has that, it is
    /// another of its letters, or else any that is free. A name with no letter gets its number.
    pub fn letter(&self, colour: Colour) -> String {
        let initials = self.0.each_ref().map(|marble| marble.letters().next());
        let mut labels: Vec<String> = Vec::new();
        for (marble, initial) in self.0.iter().zip(&initials).take(colour.index() + 1) {
            let is_free = |letter: &String| {
                !labels.contains(letter) && !initials.iter().flatten().any(|it| it == letter)
            };
            let label = match initial {
                Some(initial) if !labels.contains(initial) => Some(initial.clone()),
                Some(_) => marble
                    .letters()
                    .chain(('A'..='Z').map(String::from))
                    .find(is_free),
                None => None,
            };
            labels.push(label.unwrap_or((labels.len() + 1).to_string()));
        }
        labels.swap_remove(colour.index())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_whose_first_letter_is_taken_gets_another() {
        let mut marbles = Marbles::default();
        let names = ["blue", "black", "lime", "b", "brown", "7"];
        for (marble, name) in marbles.0.iter_mut().zip(names) {
            name.clone_into(&mut marble.name);
        }
        let letters = Colour::ALL.map(|colour| marbles.letter(colour));
        assert_eq!(letters, ["B", "A", "L", "C", "R", "6"]);
    }
}
