//! An adaptive plan as a decision tree. A node is known by the outcomes that lead to it.

use itertools::Itertools;

use super::balls::conclusion_colour;
use crate::oddball::{Ball, Dash, Labels, Outcome, Outcomes, Playthrough, Weighing};
use crate::scene::Palette;
use crate::scene::tree::{Branching, Label, Role};
use crate::words::{counted, grouped};

const MOST_UNSETTLED_NAMED: usize = 3;

pub struct WeighingTree<'a> {
    pub played: &'a Playthrough,
    pub labels: &'a Labels,
    /// The outcomes after which a user's plan could no longer win.
    pub lost_after: Option<Outcomes>,
    /// A pan whose balls make more ranges than this is labelled with their count instead.
    pub most_ranges: usize,
}

/// A pan whose balls make more than `most_ranges` is labelled with their count instead.
pub fn pans_label(weighing: &Weighing, labels: &Labels, most_ranges: usize) -> String {
    let pan = |balls: &[Ball]| {
        let one_too_many = most_ranges.saturating_add(1);
        let ranges = labels
            .ranges(balls, Dash::Typeset)
            .take(one_too_many)
            .collect_vec();
        if ranges.len() > most_ranges {
            counted(balls.len(), "ball")
        } else {
            ranges.join(", ")
        }
    };
    format!("{} vs {}", pan(&weighing.left), pan(&weighing.right))
}

/// The note on the branch to `node`. A single case is named at its end, and needs none.
fn cases_note(node: Outcomes, cases: usize) -> String {
    if node.is_empty() || cases < 2 {
        String::new()
    } else {
        format!("{} possible", grouped(cases))
    }
}

impl Branching for WeighingTree<'_> {
    type Id = Outcomes;

    fn children(&self, node: Outcomes) -> Vec<Outcomes> {
        if self.played.weighing_after(node).is_none() {
            return Vec::new();
        }
        Outcome::LEFT_TO_RIGHT
            .into_iter()
            .map(|outcome| node.then(outcome))
            .filter(|&child| self.played.table().can_happen(child))
            .collect()
    }

    fn label(&self, node: Outcomes, palette: &Palette) -> Label {
        let table = self.played.table();
        let edge = node.last().map_or("", Outcome::symbol);
        let label = |text, role| Label {
            edge,
            note: cases_note(node, table.left_after(node).len()),
            text,
            role,
        };

        if let Some(weighing) = self.played.weighing_after(node) {
            let pans = pans_label(weighing, self.labels, self.most_ranges);
            if self.lost_after.map(Outcomes::without_last) == Some(node) {
                label(format!("{pans} ✗"), Role::Fault)
            } else {
                label(pans, Role::Step)
            }
        } else if let Some(conclusion) = table.conclusion(node) {
            let colour = conclusion_colour(conclusion, palette);
            label(
                self.labels.ending(table, node).unwrap_or_default(),
                Role::Answer(colour),
            )
        } else {
            let cases = self
                .labels
                .cases(&table.left_after(node), "or", MOST_UNSETTLED_NAMED);
            label(format!("Unfinished: {cases}"), Role::Fault)
        }
    }
}
