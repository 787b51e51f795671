//! An adaptive plan on paper. A tree too large for a page is cut into numbered parts.

use std::collections::VecDeque;

use super::{Laid, PAPER, Sheets, WIDTH};
use crate::oddball::Outcomes;
use crate::scene::tree::{Branching, Label, Layout, ROW, Role, WeighingTree};
use crate::scene::{Area, Palette, Vec2};

/// As many rows as three weighings fill.
const TALLEST: f32 = 27.0 * ROW;
const DEEPEST: usize = 3;

/// The tree as it is printed: the nodes in `cut` only point to the parts that continue them.
struct Part<'a> {
    tree: &'a WeighingTree<'a>,
    cut: Vec<(Outcomes, usize)>,
    blank: bool,
}

impl Branching for Part<'_> {
    type Id = Outcomes;

    fn children(&self, node: Outcomes) -> Vec<Outcomes> {
        if self.cut.iter().any(|cut| cut.0 == node) {
            Vec::new()
        } else {
            self.tree.children(node)
        }
    }

    fn label(&self, node: Outcomes, palette: &Palette) -> Label {
        let label = self.tree.label(node, palette);
        match self.cut.iter().find(|cut| cut.0 == node) {
            Some((_, number)) => Label {
                text: format!("Go to part {number}"),
                role: Role::Answer(palette.accent),
                ..label
            },
            None if self.blank && self.children(node).is_empty() => Label {
                text: "0".repeat(12),
                role: Role::Blank,
                ..label
            },
            None => label,
        }
    }
}

pub fn lay_out(tree: &WeighingTree, sheets: &mut Sheets) -> Laid {
    let (mut waiting, mut parts) = (VecDeque::from([(Outcomes::default(), 1)]), 1);
    while let Some((root, number)) = waiting.pop_front() {
        let part = |levels| {
            let level = (0..levels).fold(vec![root], |level, _| {
                level
                    .into_iter()
                    .flat_map(|node| tree.children(node))
                    .collect()
            });
            let cut = level
                .into_iter()
                .filter(|&node| !tree.children(node).is_empty())
                .zip(parts + 1..)
                .collect();
            let part = Part {
                tree,
                cut,
                blank: sheets.blank,
            };
            (Layout::new(&part, root, &|_| true, PAPER), part.cut)
        };
        // Cut high up, so that the last parts are whole trees of three weighings.
        let below = tree
            .played
            .table()
            .left_after(root)
            .iter()
            .map(|played| played.0.len() - root.len())
            .max()
            .unwrap_or(0);
        let levels = if below > DEEPEST {
            (below - DEEPEST).min(2)
        } else {
            DEEPEST
        };
        let fitting = (2..=levels)
            .rev()
            .map(part)
            .find(|(layout, _)| layout.size.x <= WIDTH + 17.0 && layout.size.y <= TALLEST);
        let (layout, cut) = fitting.unwrap_or_else(|| part(1));
        if number > 1 || !cut.is_empty() {
            let after = if root.is_empty() {
                String::new()
            } else {
                format!(", after {root}")
            };
            sheets.heading(&format!("Part {number}{after}"), layout.size.y)?;
        }
        if layout.size.x <= WIDTH + 17.0 {
            sheets.add(layout.draw(
                Area {
                    min: Vec2::ZERO,
                    size: layout.size,
                },
                &[],
                false,
                PAPER,
            ))?;
        } else {
            // Pans too long for a box are written out.
            for node in &layout.nodes {
                let text = if node.label.role == Role::Blank {
                    "________"
                } else {
                    &node.label.text
                };
                sheets.paragraph(&if node.id == root {
                    format!("Weigh {text}")
                } else {
                    format!("{} {text}", node.label.edge)
                })?;
            }
        }
        parts += cut.len();
        waiting.extend(cut);
    }
    Ok(())
}
