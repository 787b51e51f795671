//! A whole egg-drop strategy as indented lines, for text and for paper.

use crate::eggdrop::{Situation, Strategy};
use crate::words::grouped;

pub const HOW_TO_READ: &str =
    "While the egg survives, go on to the next line that starts at the same margin.";

pub struct Line {
    /// The depth of indentation: how many eggs have broken before this line's drop.
    pub depth: usize,
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "The whole plan is too long to list here, because it takes more than {} lines.",
    grouped(*most_lines)
)]
pub struct TooLong {
    most_lines: usize,
}

pub fn outline(strategy: &Strategy, most_lines: usize) -> Result<Vec<Line>, TooLong> {
    let start = strategy.start();
    let mut outline = Outline {
        strategy,
        most_lines,
        lines: Vec::new(),
    };
    if start.cell.eggs == 1 && !start.is_settled() {
        outline.push(0, format!("With one egg, {}.", floor_by_floor(start)));
    } else {
        outline.add_climb(start, 0)?;
    }
    Ok(outline.lines)
}

struct Outline<'a> {
    strategy: &'a Strategy,
    most_lines: usize,
    lines: Vec<Line>,
}

impl Outline<'_> {
    fn push(&mut self, depth: usize, text: String) {
        self.lines.push(Line { depth, text });
    }

    /// Adds a line for each drop of one egg, and under each line what to do if the egg breaks. The
    /// last egg gets no lines of its own: `floor_by_floor` sums up its drops.
    fn add_climb(&mut self, mut now: Situation, depth: usize) -> Result<(), TooLong> {
        while let Some(floor) = self.strategy.next_floor(now) {
            if self.lines.len() >= self.most_lines {
                return Err(TooLong {
                    most_lines: self.most_lines,
                });
            }

            let drop = format!(
                "Drop {} from floor {}.",
                grouped(now.dropped + 1),
                grouped(floor)
            );
            let broken = now.if_breaks(floor);
            if broken.is_settled() {
                self.push(depth, format!("{drop} If it breaks, that is the floor."));
            } else if broken.cell.eggs == 1 {
                self.push(
                    depth,
                    format!("{drop} If it breaks, {}.", floor_by_floor(broken)),
                );
            } else {
                self.push(depth, format!("{drop} If it breaks:"));
                self.add_climb(broken, depth + 1)?;
            }
            now = now.if_survives(floor);
        }
        Ok(())
    }
}

/// With one egg there is no choice to make, so one phrase covers all the drops.
fn floor_by_floor(now: Situation) -> String {
    let top = grouped(now.top());
    match now.cell.floors {
        1 => format!("try {top}"),
        _ => format!("try {} to {top} in turn", grouped(now.safe + 1)),
    }
}
