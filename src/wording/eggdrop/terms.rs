//! What the parts of the egg drop are called.

use crate::eggdrop::{BreaksAt, EggDrop, Landing};
use crate::words::{capitalised, grouped};

impl BreaksAt {
    pub fn phrase(self) -> String {
        match self {
            Self::Floor(floor) => format!("eggs break from floor {} up", grouped(floor)),
            Self::Never => "no floor breaks an egg".to_owned(),
        }
    }

    pub fn in_words(self) -> String {
        capitalised(&self.phrase())
    }
}

impl Landing {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Survives => "survives",
            Self::Breaks => "breaks",
        }
    }
}

impl EggDrop {
    /// `Floor 14: survives`.
    pub fn in_words(self) -> String {
        format!("Floor {}: {}", grouped(self.floor), self.landing.verb())
    }
}
