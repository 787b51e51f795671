//! The weighings of a fixed plan, and the texts that only look like a list of weighings.

use itertools::Itertools;

use super::{Branch, Label, Outline, Step};
use crate::oddball::reading::error::{Cause, Fault};
use crate::oddball::reading::layout::Line;
use crate::oddball::reading::name::Name;
use crate::oddball::reading::pans::Split;
use crate::oddball::rules::outcome::MAX_WEIGHINGS;

/// The weighings of a fixed plan may differ in indentation by less than this, as happens where
/// numbers are aligned on the right.
const LEAST_NESTING: u32 = 2;

impl Outline<'_> {
    pub(super) fn add_to_fixed_plan(
        &mut self,
        line: &Line,
        step: Step,
        label: &Label,
    ) -> Result<(), Cause> {
        let Step::Weigh(weighing) = &step else {
            return Err(Cause::AnswerWithoutOutcome);
        };
        // Two weighings with the same number are alternatives.
        if label
            .number
            .is_some_and(|number| self.numbers_used.contains(&number))
        {
            return Err(Cause::WeighingWithoutOutcome);
        }
        self.numbers_used.extend(label.number);

        let first = &self.branches[0];
        if let Some(first_weighing) = first.weighing() {
            // Without a label, a deeper weighing looks like a branch, and "Left: 1" like an answer.
            let is_nested = line.depth.indent >= first.depth.indent + LEAST_NESTING;
            let is_new_form =
                weighing.said.split == Split::Sides && first_weighing.said.split != Split::Sides;
            if (is_nested || is_new_form) && !label.exists {
                return Err(Cause::WeighingWithoutOutcome);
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

    /// Refuses a list such as `1 : 12`, `2 : 20`, `3 : 01`, in which each line may give the places
    /// of one ball.
    pub(super) fn refuse_codes(&self) -> Result<(), Fault> {
        let is_code = |number: u32| number.to_string().bytes().all(|digit| digit <= b'3');
        let mut balls = Vec::new();
        let mut has_long_code = false;
        for weighing in self.weighings() {
            match weighing.said.names().collect_array() {
                Some([Name::Number(ball), Name::Number(code)])
                    if weighing.said.split != Split::Word && is_code(code) =>
                {
                    balls.push(ball);
                    has_long_code |= code >= 10;
                }
                _ => return Ok(()),
            }
        }

        let counts_up = balls.len() > 1
            && balls
                .windows(2)
                .all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
        match self.weighings().next() {
            Some(first) if counts_up && has_long_code => {
                Err(Cause::CodeOrWeighing.in_line(first.line))
            }
            _ => Ok(()),
        }
    }
}
