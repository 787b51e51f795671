//! What decides each drop in a game.

use rand::seq::SliceRandom;

use super::situation::Situation;
use super::truth::BreaksAt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// A case that was chosen at the start.
    Hidden(BreaksAt),
    /// Gives the outcome that leaves the most drops to do, and then the most floors.
    Adversary,
}

impl Opponent {
    /// The situation after a drop from a `floor` that `now` allows.
    pub fn answer(self, now: Situation, floor: u64, random: &mut impl rand::Rng) -> Situation {
        match self {
            Self::Hidden(truth) => now.after(truth.drop_from(floor)),
            Self::Adversary => {
                let difficulty =
                    |next: &Situation| (next.cell.drops().unwrap_or(u64::MAX), next.cell.floors);
                let mut landings = [now.if_breaks(floor), now.if_survives(floor)];
                // The order decides a tie.
                landings.shuffle(random);
                std::cmp::max_by_key(landings[0], landings[1], difficulty)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eggdrop::Cell;
    use crate::testing::dice;

    #[test]
    fn the_adversary_forces_the_worst_case_and_the_best_play_holds_it_to_that() {
        for (eggs, floors) in itertools::iproduct!(1..5, 1..120) {
            let building = Cell { eggs, floors };
            let mut now = Situation::start(building);
            while let Some(floor) = now.best_floor() {
                now = Opponent::Adversary.answer(now, floor, &mut dice(floors));
            }
            assert_eq!(Some(now.dropped), building.drops());
        }
    }

    #[test]
    fn the_adversary_punishes_halving_with_two_eggs() {
        let start = Situation::start(Cell {
            eggs: 2,
            floors: 100,
        });
        let second = Opponent::Adversary.answer(start, 50, &mut dice(0));
        let third = Opponent::Adversary.answer(second, 25, &mut dice(0));
        assert_eq!(start.best_total(), Some(14));
        assert_eq!(second.best_total(), Some(50));
        assert_eq!(third.best_total(), None);
    }
}
