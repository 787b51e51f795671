//! A whole egg-drop strategy as indented lines, for text and for paper.

use crate::eggdrop::{EggDrop, Situation, Strategy};
use crate::words::grouped;

/// Each line's depth and text, or a sentence that says why there are none.
pub fn outline(strategy: &Strategy, most_lines: usize) -> Result<Vec<(usize, String)>, String> {
    let mut lines = Vec::new();
    match climb(strategy, strategy.start(), 0, most_lines, &mut lines) {
        Some(()) => Ok(lines),
        None => Err(format!(
            "The whole strategy is too long to list here: it takes more than {} lines.",
            grouped(most_lines as u64)
        )),
    }
}

/// With one egg there is no choice to make, so one phrase covers all the drops.
pub fn last_egg(now: Situation) -> String {
    match now.cell.floors {
        1 => format!("try {}", grouped(now.top())),
        _ => format!(
            "try {} to {} in turn",
            grouped(now.safe + 1),
            grouped(now.top())
        ),
    }
}

fn climb(
    strategy: &Strategy,
    mut now: Situation,
    depth: usize,
    most: usize,
    lines: &mut Vec<(usize, String)>,
) -> Option<()> {
    if now.cell.eggs == 1 && !now.is_settled() {
        lines.push((depth, format!("With one egg, {}.", last_egg(now))));
        return Some(());
    }
    while let Some(floor) = strategy.next_floor(now) {
        if lines.len() >= most {
            return None;
        }
        let broken = now.after(EggDrop { floor, broke: true });
        let start = format!(
            "Drop {} from floor {}. If it breaks",
            grouped(now.dropped + 1),
            grouped(floor)
        );
        if broken.is_settled() {
            lines.push((depth, format!("{start}, that is the floor.")));
        } else if broken.cell.eggs == 1 {
            lines.push((depth, format!("{start}, {}.", last_egg(broken))));
        } else {
            lines.push((depth, format!("{start}:")));
            climb(strategy, broken, depth + 1, most, lines)?;
        }
        now = now.after(EggDrop {
            floor,
            broke: false,
        });
    }
    Some(())
}
