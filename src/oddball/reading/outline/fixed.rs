//! The weighings of a fixed plan, which must not be the branches of a tree in disguise.

use super::{Branch, Instruction, Label, Outline};
use crate::oddball::reading::error::Cause;
use crate::oddball::reading::layout::Line;
use crate::oddball::reading::pans::Split;
use crate::oddball::rules::outcome::MAX_WEIGHINGS;

/// The weighings of a fixed plan may differ in indentation by less than this, as happens where
/// numbers are aligned on the right.
const LEAST_NESTING: u32 = 2;

impl Outline<'_> {
    pub(super) fn add_to_fixed_plan(
        &mut self,
        line: &Line,
        step: Instruction,
        label: &Label,
    ) -> Result<(), Cause> {
        let Instruction::Weigh(weighing) = &step else {
            return Err(Cause::AnswerWithoutOutcome);
        };
        self.sequence
            .add(label.number, line.paragraph, label.has_own_line)?;
        // "Step 2:" over several weighings may offer a choice between them.
        let is_under_last_label = self.has_numbered_heading && !label.exists;
        self.has_numbered_heading = label.has_own_line && label.number.is_some();

        let first = &self.branches[0];
        if let Some(first_weighing) = first.weighing() {
            // With no number, a deeper weighing looks like a branch, and "Left: 1" like an answer.
            let is_nested = line.depth.indent >= first.depth.indent + LEAST_NESTING;
            let is_new_form =
                weighing.said.split == Split::Sides && first_weighing.said.split != Split::Sides;
            if is_under_last_label || ((is_nested || is_new_form) && label.number.is_none()) {
                return Err(Cause::WeighingWithoutOutcome);
            }
            if line.hashes > 0 && first.depth.is_under_heading {
                return Err(Cause::CommentedOut);
            }
            if self.branches.len() == MAX_WEIGHINGS {
                return Err(Cause::TooManyWeighings);
            }
            self.open = vec![self.branches.len()];
            self.branches.push(Branch::default());
        }
        let branch = self.current();
        branch.depth = line.depth;
        branch.step = step;
        Ok(())
    }
}
