//! The two methods that don't fill the table of the fewest drops, each at work on its own picture.

use std::ops::RangeInclusive;

use crate::eggdrop::{Cell, Method};
use crate::scene::Figure;
use crate::scene::eggdrop::{CallTree, Entry, ReachTable, Unveiled};
use crate::wording::Summary;
use crate::wording::eggdrop::explain::{cell_name, cell_symbol};
use crate::wording::eggdrop::methods;
use crate::words::counted;

/// A step is a call of the recursion, or an update of the fast method. The first step is 0.
#[derive(Clone, Copy)]
pub enum Walk {
    Recursion { root: Cell },
    ByDrops { corner: Cell },
}

impl Walk {
    /// For a table that ends at `corner`. `None` for the method that fills that table.
    pub fn of(method: Method, corner: Cell) -> Option<Self> {
        let root = Cell {
            eggs: corner.eggs.min(CallTree::LARGEST.eggs),
            floors: corner.floors.min(CallTree::LARGEST.floors),
        };
        match method {
            Method::Recursion => Some(Self::Recursion { root }),
            Method::Table => None,
            Method::ByDrops => Some(Self::ByDrops { corner }),
        }
    }

    pub fn step_count(self) -> usize {
        match self {
            Self::Recursion { root } => CallTree::of(root, false).call_count(),
            Self::ByDrops { corner } => Method::ByDrops.work(corner).unwrap_or(0) as usize,
        }
    }

    pub fn figure(self, step: u64) -> Box<dyn Figure> {
        match self {
            Self::Recursion { root } => Box::new(CallTree::of(root, false).up_to(step as usize)),
            Self::ByDrops { corner } => Box::new(ReachTable {
                eggs: corner.eggs,
                drops: corner.drops().unwrap_or(1),
                unveiled: Unveiled::UpTo(entry_at(corner, step)),
            }),
        }
    }

    pub fn lines_at_work(self, step: u64) -> RangeInclusive<usize> {
        match self {
            Self::Recursion { root } => {
                let call = CallTree::of(root, false).call(step as usize);
                Method::Recursion.lines_at_work(Some(call.cell))
            }
            Self::ByDrops { corner } => Method::ByDrops.lines_at_work(Some(corner)),
        }
    }

    pub fn heading(self) -> Summary {
        match self {
            Self::Recursion { root } => Summary::new(
                format!("The calls for {}", cell_name(root)),
                format!(
                    "No tree is drawn for more than {}. Calls for 0 floors are left out.",
                    cell_name(CallTree::LARGEST)
                ),
            ),
            Self::ByDrops { corner } => Summary::new(
                "The most floors that can be tested",
                format!(
                    "The program adds a column for each drop, until {} can test {}.",
                    counted(corner.eggs, "egg"),
                    counted(corner.floors, "floor")
                ),
            ),
        }
    }

    pub fn sentence(self, step: u64) -> String {
        match self {
            Self::Recursion { root } => {
                let call = CallTree::of(root, false).call(step as usize);
                let symbol = cell_symbol(call.cell);
                match (call.is_repeat, call.cell.eggs) {
                    (true, _) => format!("{symbol} is called again, and worked out again."),
                    (false, 1) => format!("{symbol} has one egg, so it is answered at once."),
                    (false, _) => format!("{symbol} calls both outcomes of each of its floors."),
                }
            }
            Self::ByDrops { corner } => {
                let Entry { eggs, drops } = entry_at(corner, step);
                let update = methods::update(eggs, drops);
                if step as usize + 1 < self.step_count() {
                    return format!("{update}.");
                }
                format!(
                    "{update}. The last row has reached {}, so the answer is {}.",
                    corner.floors,
                    counted(drops, "drop")
                )
            }
        }
    }
}

/// The program goes through each column from the most eggs to the fewest.
fn entry_at(corner: Cell, step: u64) -> Entry {
    Entry {
        eggs: corner.eggs - step % corner.eggs,
        drops: step / corner.eggs + 1,
    }
}
