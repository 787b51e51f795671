//! Checks the number that was found, and plays a plan through every case. The plan is passed in, so
//! this module shares no strategy code with the solver.

use super::average::Average;
use super::cell::Cell;
use super::question::Question;
use super::reach::covers;
use super::situation::Situation;

/// The tallest building in which every case is played. A taller building is checked only by
/// counting the floors that the drops cover.
const MOST_FLOORS_PLAYED: u64 = 20_000;

/// An answer that the verifier rejected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("The answer failed its check: {0}.")]
pub struct VerifyError(&'static str);

/// Accepts the eggs or floors that were found only if the given drops are enough for them, and
/// would not be enough with one egg fewer or one floor more.
pub fn verify_building(question: Question, building: Cell) -> Result<(), VerifyError> {
    let Cell { eggs, floors } = building;
    let is_best = match question {
        Question::Drops { .. } => true,
        Question::Floors { drops, .. } => {
            let one_more_would_do = floors < u64::MAX && covers(drops, eggs, floors + 1);
            covers(drops, eggs, floors) && !one_more_would_do
        }
        Question::Eggs { drops, .. } => {
            let one_fewer_would_do = eggs > 0 && covers(drops, eggs - 1, floors);
            covers(drops, eggs, floors) && !one_fewer_would_do
        }
    };
    if !is_best {
        return Err(VerifyError(
            "that is not the most floors or the fewest eggs",
        ));
    }
    Ok(())
}

/// Accepts `drops` only if it covers the building and one fewer doesn't. If the building is low
/// enough, it also plays every case through `next_floor`, and returns the average.
pub fn verify_plan(
    building: Cell,
    drops: u64,
    next_floor: impl Fn(Situation) -> Option<u64>,
) -> Result<Option<Average>, VerifyError> {
    let is_enough = |drops| covers(drops, building.eggs, building.floors);
    let one_fewer_would_do = drops > 0 && is_enough(drops - 1);
    if !is_enough(drops) || one_fewer_would_do {
        return Err(VerifyError("that is not the fewest drops"));
    }
    if building.floors > MOST_FLOORS_PLAYED {
        return Ok(None);
    }

    let mut unplayed = vec![Situation::start(building)];
    let mut total_drops = 0;
    while let Some(now) = unplayed.pop() {
        if now.is_settled() {
            total_drops += u128::from(now.dropped);
            continue;
        }
        match next_floor(now) {
            Some(floor) if now.allows(floor) && now.dropped < drops => {
                unplayed.extend([now.if_breaks(floor), now.if_survives(floor)]);
            }
            _ => return Err(VerifyError("the plan runs out of eggs or drops")),
        }
    }
    let cases = u128::from(building.floors) + 1;
    Ok(Some(Average::new(total_drops, cases)))
}
