//! The puzzle played one drop at a time.

use super::run::Run;
use super::situation::{BreaksAt, EggDrop, Situation};
use super::table::Cell;

/// A list of situations. Every question is asked as of some number of drops `made`, so undo is a cursor.
pub struct Game {
    /// The hidden case, or `None` against the adversary.
    secret: Option<BreaksAt>,
    situations: Vec<Situation>,
}

impl Game {
    pub fn new(building: Cell, secret: Option<BreaksAt>) -> Self {
        Self {
            secret,
            situations: vec![Situation::start(building)],
        }
    }

    pub fn building(&self) -> Cell {
        self.situations[0].cell
    }

    /// Drops from a `floor` that the situation allows, in place of any drops that were undone.
    pub fn drop_from(&mut self, made: u64, floor: u64) {
        let now = self.situation(made);
        let cost = |broke| {
            let left = now.after(EggDrop { floor, broke }).cell;
            (left.drops().unwrap_or(u64::MAX), left.floors)
        };
        let broke = self
            .secret
            .map_or(cost(true) > cost(false), |secret| secret.breaks(floor));
        self.situations.truncate(made as usize + 1);
        self.situations.push(now.after(EggDrop { floor, broke }));
    }

    /// The drops in all that the best play from here takes at worst, or `None` if the eggs are gone too soon.
    pub fn best_total(&self, made: u64) -> Option<u64> {
        Some(self.situation(made).cell.drops()?.saturating_add(made))
    }

    pub fn hint(&self, made: u64) -> Option<u64> {
        let now = self.situation(made);
        Some(now.safe + now.cell.best_first_floors()?.end())
    }
}

impl Run for Game {
    fn drop_count(&self) -> u64 {
        self.situations.len() as u64 - 1
    }

    fn situation(&self, count: u64) -> Situation {
        self.situations[count as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_adversary_forces_the_worst_case_and_hints_hold_it_to_that() {
        for (eggs, floors) in itertools::iproduct!(1..5, 1..120) {
            let mut game = Game::new(Cell { eggs, floors }, None);
            while let Some(floor) = game.hint(game.drop_count()) {
                game.drop_from(game.drop_count(), floor);
            }
            assert_eq!(Some(game.drop_count()), game.building().drops());
        }
        let mut game = Game::new(
            Cell {
                eggs: 2,
                floors: 100,
            },
            None,
        );
        game.drop_from(0, 50);
        game.drop_from(1, 25);
        assert_eq!(
            [0, 1, 2].map(|made| game.best_total(made)),
            [Some(14), Some(50), None]
        );
    }
}
