//! Checks a number of drops, and plays a plan through every case. It knows no plan of its own.

use super::answer::Question;
use super::average::Average;
use super::reach::covers;
use super::situation::{EggDrop, Situation};
use super::table::Cell;

/// The tallest building in which every case is played. Above it the bound is the only evidence.
pub const MOST_FLOORS_PLAYED: u64 = 20_000;

/// An answer that the verifier rejected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("The answer failed its check: {0}.")]
pub struct VerifyError(&'static str);

/// Accepts the eggs or floors that were found only if they do for the drops given, and one egg
/// fewer or one floor more doesn't.
pub fn verify_building(question: Question, Cell { eggs, floors }: Cell) -> Result<(), VerifyError> {
    let is_best = match question {
        Question::Drops { .. } => true,
        Question::Floors { drops, .. } => {
            covers(drops, eggs, floors)
                && floors
                    .checked_add(1)
                    .is_none_or(|more| !covers(drops, eggs, more))
        }
        Question::Eggs { drops, .. } => {
            covers(drops, eggs, floors)
                && eggs
                    .checked_sub(1)
                    .is_none_or(|fewer| !covers(drops, fewer, floors))
        }
    };
    if is_best {
        Ok(())
    } else {
        Err(VerifyError(
            "that is not the most floors or the fewest eggs",
        ))
    }
}

/// Accepts `drops` only if it covers the building and one fewer doesn't. If the building is low
/// enough, also plays every case through `next_floor` and returns the average.
pub fn verify(
    building: Cell,
    drops: u64,
    next_floor: impl Fn(Situation) -> Option<u64>,
) -> Result<Option<Average>, VerifyError> {
    let covers = |drops| covers(drops, building.eggs, building.floors);
    if !covers(drops) || drops.checked_sub(1).is_some_and(covers) {
        return Err(VerifyError("that is not the fewest drops"));
    }
    if building.floors > MOST_FLOORS_PLAYED {
        return Ok(None);
    }
    let (mut open, mut total) = (vec![Situation::start(building)], 0);
    while let Some(now) = open.pop() {
        if now.is_settled() {
            total += u128::from(now.dropped);
            continue;
        }
        let floor = next_floor(now).filter(|&floor| now.allows(floor) && now.dropped < drops);
        let floor = floor.ok_or(VerifyError("the plan runs out of eggs or drops"))?;
        open.extend([true, false].map(|broke| now.after(EggDrop { floor, broke })));
    }
    Ok(Some(Average::new(total, u128::from(building.floors) + 1)))
}
