//! The drops of one case, under any plan.

use super::situation::{EggDrop, Landing, Situation};

/// The drops of one case. Any step can be computed without those before it, since there can be 2^64
/// − 1 drops.
pub trait Run {
    fn drop_count(&self) -> u64;

    /// The situation after `count` drops, where `count` is at most `drop_count()`.
    fn situation(&self, count: u64) -> Situation;

    /// The floors of the whole building.
    fn floors(&self) -> u64 {
        self.situation(0).cell.floors
    }

    /// The last of the drops that have been `made`, in order, and no more of them than `most`.
    fn recent_drops(&self, made: u64, most: u64) -> Vec<EggDrop> {
        let recent = made.saturating_sub(most)..made;
        recent.filter_map(|index| self.nth_drop(index)).collect()
    }

    /// Drop number `index`, from 0.
    fn nth_drop(&self, index: u64) -> Option<EggDrop> {
        if index >= self.drop_count() {
            return None;
        }
        let before = self.situation(index);
        let after = self.situation(index + 1);
        Some(if after.cell.eggs < before.cell.eggs {
            EggDrop {
                floor: after.top() + 1,
                landing: Landing::Breaks,
            }
        } else {
            EggDrop {
                floor: after.safe,
                landing: Landing::Survives,
            }
        })
    }

    /// The last of the first `count` drops.
    fn latest_drop(&self, count: u64) -> Option<EggDrop> {
        self.nth_drop(count.checked_sub(1)?)
    }
}

/// The user's drops, as the situation before the first and after each.
pub struct Drops<'a>(pub &'a [Situation]);

impl Run for Drops<'_> {
    fn drop_count(&self) -> u64 {
        self.0.len() as u64 - 1
    }

    fn situation(&self, count: u64) -> Situation {
        self.0[count.min(self.drop_count()) as usize]
    }
}
