//! A small table as a learner fills it in, and what a wrong number says about their working.

use super::cell::Cell;

/// The cells are filled a row at a time, and are known by their *turn* in that order, from 1. The
/// column for no floors is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Filling {
    /// The last cell. It has an egg and a floor.
    pub corner: Cell,
}

impl Filling {
    /// The corner of the largest table. A larger one would be too small to read.
    pub const LARGEST: Cell = Cell {
        eggs: 6,
        floors: 20,
    };

    pub fn cell_count(self) -> u64 {
        self.corner.eggs * self.corner.floors
    }

    /// The cell that is filled at `turn`. There is none at turn 0, nor after the last.
    pub fn cell_at(self, turn: u64) -> Option<Cell> {
        let earlier = turn
            .checked_sub(1)
            .filter(|&earlier| earlier < self.cell_count())?;
        Some(Cell {
            eggs: earlier / self.corner.floors + 1,
            floors: earlier % self.corner.floors + 1,
        })
    }

    /// It is 0 for the cells that are given.
    pub fn turn_of(self, cell: Cell) -> u64 {
        match cell.floors {
            0 => 0,
            floors => (cell.eggs - 1) * self.corner.floors + floors,
        }
    }
}

/// One choice of first floor for a cell, with the drops that each outcome still needs. Neither
/// figure includes the first drop.
#[derive(Debug, Clone, Copy)]
pub struct Try {
    pub floor: u64,
    pub if_it_breaks: u64,
    pub if_it_survives: u64,
}

impl Try {
    /// With one egg, only floor 1 may be tried.
    pub fn of(cell: Cell, floor: u64) -> Self {
        let drops = |left: Cell| left.drops().unwrap_or(0);
        Self {
            floor,
            if_it_breaks: drops(cell.if_breaks(floor)),
            if_it_survives: drops(cell.if_survives(floor)),
        }
    }

    /// The drops in the worst case, with the first.
    pub fn total(self) -> u64 {
        1 + self.if_it_breaks.max(self.if_it_survives)
    }

    fn total_with_luck(self) -> u64 {
        1 + self.if_it_breaks.min(self.if_it_survives)
    }

    fn total_of_both(self) -> u64 {
        1 + self.if_it_breaks + self.if_it_survives
    }
}

/// The likeliest way to come by a wrong number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    /// With one egg: it takes more than that, since no floor may be skipped.
    SkippedAFloor,
    /// It is more than going up floor by floor would take.
    MoreThanFloors,
    /// It is more than even the worst first floor takes.
    MoreThanAnyTry,
    ForgotTheDrop,
    /// It is what the better outcome at this floor needs.
    BetterOutcome(u64),
    /// It adds what both outcomes at this floor need.
    BothOutcomes(u64),
    /// It is right for this floor, but another floor does better.
    NotTheBestFloor(u64),
    /// It is too few, for no reason that can be told.
    TooFew,
}

impl Mistake {
    /// `None` if `given` is the value of `cell`. The learner was looking at the `chosen` floor, so
    /// a mistake with that floor is the likeliest.
    pub fn in_giving(given: u64, cell: Cell, chosen: u64) -> Option<Self> {
        let right = cell.drops()?;
        if given == right {
            return None;
        }
        if given > cell.floors {
            return Some(Self::MoreThanFloors);
        }
        if cell.eggs == 1 {
            return Some(Self::SkippedAFloor);
        }

        let chosen = Try::of(cell, chosen);
        let best = Try::of(cell, cell.highest_best_floor()?);
        let tries =
            || std::iter::once(chosen).chain((1..=cell.floors).map(|floor| Try::of(cell, floor)));
        let floor_with =
            |figure: fn(Try) -> u64| Some(tries().find(|&tried| figure(tried) == given)?.floor);

        Some(if given == right - 1 {
            Self::ForgotTheDrop
        } else if given < right {
            floor_with(Try::total_with_luck).map_or(Self::TooFew, Self::BetterOutcome)
        } else if given != chosen.total() && given == best.total_of_both() {
            Self::BothOutcomes(best.floor)
        } else {
            floor_with(Try::total).map_or(Self::MoreThanAnyTry, Self::NotTheBestFloor)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Mistake::*;
    use super::*;

    #[test]
    fn each_wrong_number_gets_the_reason_that_fits_it() {
        let cell = Cell { eggs: 2, floors: 6 };
        let mistakes: Vec<_> = (0..=7)
            .map(|given| Mistake::in_giving(given, cell, 3))
            .collect();
        let expected = [
            Some(TooFew),
            Some(BetterOutcome(1)),
            Some(ForgotTheDrop),
            None,
            Some(NotTheBestFloor(1)),
            Some(BothOutcomes(3)),
            Some(NotTheBestFloor(6)),
            Some(MoreThanFloors),
        ];
        assert_eq!(mistakes, expected);

        assert_eq!(Mistake::in_giving(5, cell, 5), Some(NotTheBestFloor(5)));
        assert_eq!(
            Mistake::in_giving(3, Cell { eggs: 1, floors: 6 }, 1),
            Some(SkippedAFloor)
        );
    }

    #[test]
    fn a_number_is_called_too_many_only_for_a_reason_that_holds() {
        let Cell { eggs, floors } = Filling::LARGEST;
        for (eggs, floors, given) in itertools::iproduct!(2..=eggs, 1..=floors, 0..=floors) {
            let cell = Cell { eggs, floors };
            let mistake = Mistake::in_giving(given, cell, 1);
            assert_eq!(mistake == Some(MoreThanFloors), given > floors);
            if mistake == Some(MoreThanAnyTry) {
                assert!((1..=floors).all(|floor| Try::of(cell, floor).total() < given));
            }
        }
    }

    #[test]
    fn the_best_try_is_the_value_of_its_cell() {
        let filling = Filling {
            corner: Filling::LARGEST,
        };
        for turn in 21..=filling.cell_count() {
            let cell = filling.cell_at(turn).unwrap();
            let totals = (1..=cell.floors).map(|floor| Try::of(cell, floor).total());
            assert_eq!((totals.min(), filling.turn_of(cell)), (cell.drops(), turn));
        }
        assert_eq!(filling.cell_at(121), None);
    }
}
