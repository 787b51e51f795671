//! An adaptive oddball plan as a decision tree. A node is known by the outcomes that lead to it.

use itertools::Itertools;

use super::{Branching, Label, Role};
use crate::oddball::{Ball, Labels, Outcome, Outcomes, PlayedPlan};
use crate::scene::Palette;
use crate::scene::scales::answer_colour;
use crate::words::counted;

pub struct WeighingTree<'a> {
    pub played: &'a PlayedPlan,
    pub labels: &'a Labels,
    /// The outcomes after which a user's plan could no longer win.
    pub lost_after: Option<Outcomes>,
    /// A pan of more ranges than this is given as a count.
    pub most_ranges: usize,
}

impl WeighingTree<'_> {
    fn pan(&self, balls: &[Ball]) -> String {
        let ranges = self
            .labels
            .ranges(balls)
            .take(self.most_ranges.saturating_add(1))
            .collect_vec();
        if ranges.len() > self.most_ranges {
            counted(balls.len() as u64, "ball")
        } else {
            ranges.join(", ")
        }
    }
}

impl Branching for WeighingTree<'_> {
    type Id = Outcomes;

    fn children(&self, node: Outcomes) -> Vec<Outcomes> {
        let after = self
            .played
            .plan()
            .weighing_after(node)
            .map(|_| Outcome::ALL.map(|outcome| node.then(outcome)));
        after
            .into_iter()
            .flatten()
            .filter(|&child| !self.played.table().left_after(child).is_empty())
            .collect()
    }

    fn label(&self, node: Outcomes, palette: &Palette) -> Label {
        let table = self.played.table();
        let (text, role) = match (self.played.plan().weighing_after(node), table.answer(node)) {
            (Some(weighing), _) => {
                let text = format!(
                    "{}  v  {}",
                    self.pan(&weighing.left),
                    self.pan(&weighing.right)
                );
                let is_fatal = self
                    .lost_after
                    .is_some_and(|lost| lost.first(lost.len() - 1) == node);
                if is_fatal {
                    (text + " ✗", Role::Fault)
                } else {
                    (text, Role::Step)
                }
            }
            (None, Some(answer)) => (
                self.labels.in_words(answer),
                Role::Answer(answer_colour(answer, palette)),
            ),
            (None, None) => (
                format!(
                    "Unfinished: {}",
                    self.labels.cases(table.left_after(node), "or", 3)
                ),
                Role::Fault,
            ),
        };
        Label {
            edge: node.iter().last().map_or("", Outcome::symbol),
            text,
            role,
        }
    }
}
