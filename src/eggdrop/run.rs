//! The drops of one case, under any plan.

use super::situation::{EggDrop, Situation};

/// Any step can be had without those before it, since they can number 2^64 − 1.
pub trait Run {
    fn drop_count(&self) -> u64;

    /// The situation after `count` drops, up to all of them.
    fn situation(&self, count: u64) -> Situation;

    /// Drop number `index`, from 0.
    fn nth_drop(&self, index: u64) -> Option<EggDrop> {
        let [before, after] = (index < self.drop_count())
            .then(|| [index, index + 1].map(|count| self.situation(count)))?;
        let broke = after.cell.eggs < before.cell.eggs;
        Some(EggDrop {
            floor: if broke { after.top() + 1 } else { after.safe },
            broke,
        })
    }
}
