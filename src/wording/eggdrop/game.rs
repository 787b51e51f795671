//! A game of drops in words.

use std::cmp::Ordering;

use super::{explain, hints};
use crate::eggdrop::{BreaksAt, Cell, Situation};
use crate::wording::{Summary, Tone};
use crate::words::counted;

/// The task, and how the game stands. The fewest drops are the answer, so only the spoiler names them.
pub fn heading(building: Cell, now: Situation, shows_deductions: bool) -> Summary {
    let summary = Summary::new(
        "How few drops can you do it in?",
        "You win if you need no more than the best plan needs in its worst case.",
    );
    let may_know = now.dropped > 0 && (shows_deductions || now.best_floor().is_none());
    match now.is_sound_in(building) {
        _ if !may_know => summary,
        true if now.is_settled() => summary.badge(Tone::Good, "certain"),
        true => summary.badge(Tone::Good, "you can still win"),
        false => summary.with_spoiler(Some(hints::why_lost(building, now))),
    }
}

/// What is said of a game that is won or lost, if the player may know that.
pub fn ending(building: Cell, now: Situation, shows_deductions: bool) -> Option<(Tone, Summary)> {
    if now.is_settled() {
        let found = BreaksAt::above(now.safe, building.floors).in_words();
        let drops = counted(now.dropped, "drop");
        let (tone, praise, verdict) = match Some(now.dropped).cmp(&building.drops()) {
            Ordering::Less => (
                Tone::Good,
                ". You won!",
                "You had some luck, which the Adversary would not give you.",
            ),
            Ordering::Equal => (Tone::Good, ". You won!", "No plan is sure to do better."),
            Ordering::Greater => (Tone::Neutral, "", "A better plan exists."),
        };
        let reason = format!("You found it in {drops}. {verdict}");
        return Some((tone, Summary::new(found + praise, reason)));
    }

    let words = if now.cell.eggs == 0 {
        let reason = format!(
            "You have no egg left to test {}.",
            explain::open_floors(now)
        );
        Summary::new("All your eggs are broken", reason)
    } else if shows_deductions && !now.is_sound_in(building) {
        let reason = "In the worst case, you now need more drops than the best plan does.";
        Summary::new("You can no longer be sure to win", reason)
    } else {
        return None;
    };
    Some((Tone::Bad, words))
}

pub fn title(building: Cell) -> String {
    format!("A game with {}", explain::cell_name(building))
}

/// The heading of a saved game in `building`, which stands at `end`.
pub fn summary(building: Cell, end: Situation) -> Summary {
    Summary::new(
        title(building),
        format!(
            "The player has made {}, and has {} left to test.",
            counted(end.dropped, "drop"),
            counted(end.cell.floors, "floor")
        ),
    )
}
