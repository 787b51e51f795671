//! What steps and slips are called, for someone who holds the puzzle.

use crate::chain::slip::{Mistake, Slip};
use crate::chain::{Fewest, Move, MoveGroup, Ring};
use crate::words::capitalised;

impl MoveGroup {
    /// `left`, `right`, `away` or `toward you`.
    pub fn way(self) -> &'static str {
        match self.step {
            Move::FrontLeft | Move::TopLeft => "left",
            Move::FrontRight | Move::TopRight => "right",
            Move::TwistAway => "away",
            Move::TwistToward => "toward you",
        }
    }

    /// How far a twist goes: `a quarter turn`.
    pub fn how_far(self) -> String {
        match self.count {
            1 => "a quarter turn".to_owned(),
            2 => "half a turn".to_owned(),
            count => format!("{count} quarter turns"),
        }
    }

    /// `flat ring 3 left at the front`, or `twist toward you`.
    pub fn phrase(self) -> String {
        let way = self.way();
        match self.step.ring() {
            Some(Ring::Flat) => format!("flat ring {} {way} at the front", self.count),
            Some(Ring::Upright) => format!("upright ring {} {way} at the top", self.count),
            None if self.count == 2 => "twist half a turn".to_owned(),
            None if self.count == 1 && self.step == Move::TwistAway => {
                "twist away from you".to_owned()
            }
            None if self.count == 1 => "twist toward you".to_owned(),
            None => format!("twist {} {way}", self.how_far()),
        }
    }

    /// `Flat ring 3 left at the front`.
    pub fn in_words(self) -> String {
        capitalised(&self.phrase())
    }
}

impl Ring {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "Flat",
            Self::Upright => "Upright",
        }
    }
}

impl Fewest {
    /// The name of the unit, in the singular.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Moves => "move",
            Self::Steps => "step",
        }
    }
}

impl Slip {
    /// `Step 4 (twist toward you) went the wrong way`.
    pub fn in_words(self) -> String {
        let unit = if self.step.step.is_twist() {
            "a quarter turn"
        } else {
            "one place"
        };
        let what = match self.mistake {
            Mistake::Skipped => "was skipped".to_owned(),
            Mistake::Reversed => "went the wrong way".to_owned(),
            Mistake::Repeated => "was made twice".to_owned(),
            Mistake::OneTooFar => format!("went {unit} too far"),
            Mistake::OneTooShort => format!("stopped {unit} short"),
            Mistake::TwoTooFar => "went two places too far".to_owned(),
            Mistake::TwoTooShort => "stopped two places short".to_owned(),
            Mistake::Ahead => "is made already".to_owned(),
        };
        format!("Step {} ({}) {what}", self.number, self.step.phrase())
    }
}
