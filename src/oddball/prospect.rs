//! The cases that are left at some point, against the weighings that are left.

use super::splitting::room_in;
use crate::words::{agree, counted, grouped};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prospect {
    pub cases: u32,
    /// The runs of outcomes that those cases need. Two of them may share one if only the ball is
    /// asked for, and one that may yet lie needs several.
    pub runs_needed: u64,
    pub weighings_left: u32,
}

impl Prospect {
    /// Why there is no sure win, given that there is none. It is a phrase.
    pub fn why_lost(self) -> String {
        let left = self.weighings_left;
        let weighings = counted(left, "weighing");
        let lack = if left == 0 {
            "no weighing".to_owned()
        } else if self.runs_needed > room_in(left).max(self.cases.into()) {
            format!(
                "with the lie they need {} ways, of the {} that {weighings} can fall in",
                grouped(self.runs_needed),
                grouped(room_in(left))
            )
        } else if self.runs_needed > room_in(left) {
            format!(
                "{weighings} {} only {} apart",
                agree(left, "tells", "tell"),
                grouped(room_in(left))
            )
        } else {
            format!("no way to load the pans splits them evenly enough for {weighings}")
        };
        format!("{} are left, and {lack}", counted(self.cases, "case"))
    }
}
