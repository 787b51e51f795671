//! An adaptive plan on paper. A tree too large for a page is cut into numbered parts.

use std::collections::VecDeque;

use itertools::Itertools;

use super::printed::Printed;
use super::sheets::{Fitted, PAPER, Sheets, WIDTH};
use crate::export::picture::oddball::draw_tree;
use crate::oddball::{Outcome, Outcomes};
use crate::scene::Palette;
use crate::scene::oddball::WeighingTree;
use crate::scene::tree::{Branching, Label, Layout, Placed, ROW, Role};

/// The most levels of weighings that one part holds.
const DEEPEST: usize = 3;
/// The greatest height of a part: the 27 rows that three weighings can fill.
const TALLEST: f32 = 27.0 * ROW;
/// The greatest width of a part. The knobs that fold nodes are not printed, so the room that the
/// layout keeps for them may hang over the margin.
const WIDEST: f32 = WIDTH + Layout::<Outcomes>::KNOB_ROOM;

/// Placeholder text that sets the width of a worksheet's blank for an answer.
const BLANK_WIDTH: &str = "000000000000";

/// The node at which a part starts, and the part's number.
#[derive(Clone, Copy)]
struct Start {
    root: Outcomes,
    number: usize,
}

pub fn lay_out(tree: &WeighingTree, sheets: &mut Sheets) -> Fitted {
    let mut waiting = VecDeque::from([Start {
        root: Outcomes::NONE,
        number: 1,
    }]);
    let mut next_number = 2;

    while let Some(Start { root, number }) = waiting.pop_front() {
        let part = Part::largest_fitting(tree, root, next_number, sheets);
        let layout = part.layout();
        if number > 1 {
            sheets.heading(&format!("Part {number}, after {root}"), layout.size.y)?;
        } else if !part.sequels.is_empty() {
            sheets.heading("Part 1", layout.size.y)?;
        }

        if layout.size.x <= WIDEST {
            draw(&layout, sheets)?
        } else {
            write_out(&layout, sheets)?
        }
        next_number += part.sequels.len();
        waiting.extend(part.sequels);
    }
    Ok(())
}

fn draw(layout: &Layout<Outcomes>, sheets: &mut Sheets) -> Fitted {
    let is_whole = true;
    let nodes = layout.nodes.iter().map(in_words).join(" ");
    sheets.add(Printed::picture(
        draw_tree(layout, &[], is_whole, PAPER),
        format!("The plan as a tree. {nodes}"),
    ))
}

fn in_words(node: &Placed<Outcomes>) -> String {
    let outcomes = node.id.iter().map(Outcome::in_brief).join(", ");
    let when = if node.id.is_empty() {
        "At the start".to_owned()
    } else {
        format!("After {outcomes}")
    };
    match node.label.role {
        Role::Step => format!("{when}: weigh {}.", node.label.text),
        Role::Blank => format!("{when}: write the answer."),
        Role::Answer(_) | Role::Fault => format!("{when}: {}.", node.label.text),
    }
}

/// Writes a part as lines of text, for a single weighing that is too wide to draw.
fn write_out(layout: &Layout<Outcomes>, sheets: &mut Sheets) -> Fitted {
    for (index, node) in layout.nodes.iter().enumerate() {
        let lead = if index == 0 { "Weigh" } else { node.label.edge };
        let text = match node.label.role {
            Role::Blank => "________",
            _ => &node.label.text,
        };
        sheets.paragraph(&format!("{lead} {text}"))?;
    }
    Ok(())
}

/// Some levels of the tree, as they are printed.
struct Part<'a> {
    tree: &'a WeighingTree<'a>,
    root: Outcomes,
    /// The nodes at which this part is cut off. Each is printed as "Go to part N".
    sequels: Vec<Start>,
    is_worksheet: bool,
}

impl<'a> Part<'a> {
    /// The deepest part at `root` that fits a page, or else a single weighing. Its sequels are
    /// numbered from `next_number`.
    fn largest_fitting(
        tree: &'a WeighingTree<'a>,
        root: Outcomes,
        next_number: usize,
        sheets: &Sheets,
    ) -> Self {
        let part = |levels, is_worksheet| Self {
            tree,
            root,
            sequels: sequels(tree, root, levels, next_number),
            is_worksheet,
        };

        // A deep tree is cut high up, so that its last parts are whole trees of three weighings.
        let most_levels = match levels_below(tree, root) {
            0..=DEEPEST => DEEPEST,
            levels => (levels - DEEPEST).min(DEEPEST - 1),
        };
        // A worksheet and its key are cut alike, so that their parts have the same numbers.
        let fits_both = |&levels: &usize| {
            [true, false].into_iter().all(|is_worksheet| {
                let size = part(levels, is_worksheet).layout().size;
                size.x <= WIDEST && size.y <= TALLEST
            })
        };
        let levels = (2..=most_levels).rfind(fits_both).unwrap_or(1);
        part(levels, sheets.is_worksheet())
    }

    fn layout(&self) -> Layout<Outcomes> {
        Layout::new(self, self.root, &|_| true, PAPER)
    }

    fn sequel_at(&self, node: Outcomes) -> Option<&Start> {
        self.sequels.iter().find(|sequel| sequel.root == node)
    }
}

impl Branching for Part<'_> {
    type Id = Outcomes;

    fn children(&self, node: Outcomes) -> Vec<Outcomes> {
        match self.sequel_at(node) {
            Some(_) => Vec::new(),
            None => self.tree.children(node),
        }
    }

    fn label(&self, node: Outcomes, palette: &Palette) -> Label {
        let mut label = self.tree.label(node, palette);
        if let Some(sequel) = self.sequel_at(node) {
            label.text = format!("Go to part {}", sequel.number);
            label.role = Role::Answer(palette.accent);
        } else if self.is_worksheet && self.tree.is_leaf(node) {
            label.text = BLANK_WIDTH.to_owned();
            label.role = Role::Blank;
        }
        label
    }
}

/// The most weighings that are still made from `root` on.
fn levels_below(tree: &WeighingTree, root: Outcomes) -> usize {
    let cases = tree.played.table().plays_after(root);
    cases
        .iter()
        .map(|played| played.outcomes.len() - root.len())
        .fold(0, usize::max)
}

/// The nodes so many `levels` below `root` at which the tree goes on.
fn sequels(tree: &WeighingTree, root: Outcomes, levels: usize, first_number: usize) -> Vec<Start> {
    let mut nodes = vec![root];
    for _ in 0..levels {
        nodes = nodes
            .into_iter()
            .flat_map(|node| tree.children(node))
            .collect();
    }
    nodes.retain(|&node| !tree.is_leaf(node));
    (first_number..)
        .zip(nodes)
        .map(|(number, root)| Start { root, number })
        .collect()
}
