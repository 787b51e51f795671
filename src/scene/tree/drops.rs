//! An egg-drop strategy as a decision tree. A node is known by its situation.

use super::{Branching, Label, Role};
use crate::eggdrop::{EggDrop, Situation, Strategy};
use crate::scene::Palette;
use crate::words::grouped;

/// A situation, and whether the drop that led to it broke an egg.
pub type DropNode = (Situation, Option<bool>);

impl Branching for Strategy {
    type Id = DropNode;

    /// With one egg there is no choice to make, so one node stands for all its drops.
    fn children(&self, (now, _): DropNode) -> Vec<DropNode> {
        let floor = self.next_floor(now).filter(|_| now.cell.eggs > 1);
        floor
            .into_iter()
            .flat_map(|floor| {
                [false, true].map(|broke| (now.after(EggDrop { floor, broke }), Some(broke)))
            })
            .collect()
    }

    fn hangs_below(&self, (_, broke): DropNode) -> bool {
        broke == Some(false)
    }

    fn label(&self, (now, broke): DropNode, palette: &Palette) -> Label {
        let (text, role) = match self.next_floor(now) {
            None if now.safe == self.building.floors => {
                ("Never breaks".to_owned(), Role::Answer(palette.good))
            }
            None => (
                format!("Breaks from {}", grouped(now.safe + 1)),
                Role::Answer(palette.heavy),
            ),
            Some(floor) if now.cell.eggs > 1 || now.cell.floors == 1 => {
                (format!("Floor {}", grouped(floor)), Role::Step)
            }
            Some(floor) => (
                format!("{} to {} in turn", grouped(floor), grouped(now.top())),
                Role::Step,
            ),
        };
        Label {
            edge: broke.map_or("", EggDrop::verb),
            text,
            role,
        }
    }
}
