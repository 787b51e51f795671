//! A strategy as a decision tree.

use crate::eggdrop::{EggDrop, Landing, Run, Situation, Strategy};
use crate::scene::Palette;
use crate::scene::tree::{Branching, Label, Role};
use crate::words::grouped;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DropNode {
    pub now: Situation,
    /// What became of the egg in the drop that led here.
    pub landing: Option<Landing>,
}

impl DropNode {
    /// The node that `run` has come to after `count` drops.
    pub fn on(run: &dyn Run, count: u64) -> Self {
        Self {
            now: run.situation(count),
            landing: run.latest_drop(count).map(|drop| drop.landing),
        }
    }
}

impl Branching for Strategy {
    type Id = DropNode;

    fn children(&self, node: DropNode) -> Vec<DropNode> {
        let Some(floor) = self.next_floor(node.now) else {
            return Vec::new();
        };
        // With one egg there is no choice to make, so one node stands for all its drops.
        if node.now.cell.eggs == 1 {
            return Vec::new();
        }
        let child = |landing| DropNode {
            now: node.now.after(EggDrop { floor, landing }),
            landing: Some(landing),
        };
        Landing::BOTH.map(child).into()
    }

    fn hangs_below(&self, node: DropNode) -> bool {
        node.landing == Some(Landing::Survives)
    }

    fn label(&self, DropNode { now, landing }: DropNode, palette: &Palette) -> Label {
        let edge = landing.map_or("", Landing::verb);
        let label = |text, role| Label {
            edge,
            note: String::new(),
            text,
            role,
        };

        match self.next_floor(now) {
            Some(floor) if now.cell.eggs == 1 && now.cell.floors > 1 => {
                let floors = format!(
                    "Floors {} to {} in turn",
                    grouped(floor),
                    grouped(now.top())
                );
                label(floors, Role::Step)
            }
            Some(floor) => label(format!("Floor {}", grouped(floor)), Role::Step),
            None if now.safe == self.building.floors => {
                label("Never breaks".to_owned(), Role::Answer(palette.good))
            }
            None => {
                let answer = format!("Breaks from floor {}", grouped(now.safe + 1));
                label(answer, Role::Answer(palette.heavy))
            }
        }
    }
}
