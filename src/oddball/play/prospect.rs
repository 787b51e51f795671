//! The cases that are left at some point, against the weighings that are left.

use crate::oddball::rules::room::room_in;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prospect {
    pub cases: u32,
    /// The runs of outcomes that those cases need. Two of them may share one if only the ball is
    /// asked for, and one that may yet lie needs several.
    pub volume: u64,
    pub weighings_left: u32,
}

/// What stands in the way of a sure win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    NoWeighingLeft,
    /// The weighings that are left have too little room for the cases.
    TooManyCases,
    /// The lie makes the cases need more room than there is.
    TooManyWays,
    /// There is room, but no weighing shares the cases out evenly enough.
    NoEvenSplit,
}

impl Prospect {
    /// Why there is no sure win, given that there is none.
    pub fn loss(self) -> Loss {
        if self.weighings_left == 0 {
            Loss::NoWeighingLeft
        } else if self.volume <= room_in(self.weighings_left) {
            Loss::NoEvenSplit
        } else if self.volume > self.cases.into() {
            Loss::TooManyWays
        } else {
            Loss::TooManyCases
        }
    }
}
