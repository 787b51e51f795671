//! Whether what a user's plan says of one of its branches is true.

use crate::oddball::plan::playthrough::Playthrough;
use crate::oddball::reading::claim::{Claim, Stated};
use crate::oddball::rules::case::{Ball, Case};
use crate::oddball::rules::variant::Goal;

impl Claim {
    fn allows(&self, case: Case) -> bool {
        let odd_balls = case.odd_balls();
        match self {
            // An answer that names only the ball is not wrong: the outcomes give its direction.
            Self::Answer(answer) => answer.is_right_for(case, Goal::Find),
            Self::Suspects(suspects) => {
                let is_listed = |&ball: &Ball| {
                    suspects.contains(&(ball, None)) || suspects.contains(&(ball, case.direction()))
                };
                odd_balls.is_empty() || odd_balls.iter().any(is_listed)
            }
            Self::Good(good) => !odd_balls.iter().any(|ball| good.contains(ball)),
            Self::Impossible => false,
        }
    }
}

impl Stated {
    /// A case that reaches the branch in `played`, and of which the claim is false.
    pub fn counterexample(&self, played: &Playthrough) -> Option<Case> {
        let table = played.table();
        // Where the plan ends with nothing settled, the fault is the plan's and not the answer's.
        let is_unsettled_end =
            table.conclusion(self.after).is_none() && played.weighing_after(self.after).is_none();
        if is_unsettled_end && matches!(self.claim, Claim::Answer(_)) {
            return None;
        }
        let left = table.left_after(self.after);
        left.iter()
            .map(|played| played.case)
            .find(|&case| !self.claim.allows(case))
    }
}
