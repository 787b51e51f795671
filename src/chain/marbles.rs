//! What the six colours look like and are called, which an owner may change to match their puzzle.

use serde::{Deserialize, Serialize};

use super::position::Colour;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marble {
    pub name: String,
    pub rgb: [u8; 3],
}

/// One marble for each [`Colour`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marbles(pub [Marble; 6]);

impl Default for Marbles {
    fn default() -> Self {
        let rgbs = [
            [224, 49, 49],
            [252, 196, 25],
            [47, 158, 68],
            [28, 126, 214],
            [123, 63, 196],
            [247, 143, 193],
        ];
        Self(Colour::ALL.map(|colour| Marble {
            name: colour.name().to_owned(),
            rgb: rgbs[colour as usize],
        }))
    }
}

impl Marbles {
    pub fn rgb(&self, colour: Colour) -> [u8; 3] {
        self.0[colour as usize].rgb
    }

    pub fn name(&self, colour: Colour) -> String {
        let name: String = self.0[colour as usize]
            .name
            .chars()
            .filter(|c| !c.is_control())
            .collect();
        match name.trim() {
            "" => format!("colour {}", colour as usize + 1),
            name => crate::words::shortened(name, 16),
        }
    }

    /// The letter on a marble: its name's first, or its number if an earlier colour has that one.
    pub fn letter(&self, colour: Colour) -> String {
        let initial = |marble: &Marble| {
            marble
                .name
                .chars()
                .find(|c| c.is_alphabetic())
                .map(|c| c.to_uppercase().to_string())
        };
        let own = initial(&self.0[colour as usize]);
        let is_taken = self.0[..colour as usize]
            .iter()
            .any(|earlier| initial(earlier) == own);
        own.filter(|_| !is_taken)
            .unwrap_or_else(|| (colour as usize + 1).to_string())
    }
}
