//! The floors that dots in a list stand for.

use itertools::Itertools;

use super::{ListError, push};

/// Extends `floors` in the pattern of its last entries, up to and including `highest`. Returns the
/// floor that would have come next.
pub fn continue_pattern(floors: &mut Vec<u64>, highest: u64) -> Result<Option<u64>, ListError> {
    let mut pattern = Pattern::ending(floors)?;
    let mut floor = floors[floors.len() - 1];
    loop {
        if floor >= highest {
            return Ok(pattern.advance_from(floor).ok().flatten());
        }
        match pattern.advance_from(floor)? {
            Some(next) if next <= highest => floor = next,
            beyond => return Ok(beyond),
        }
        push(floors, floor)?;
    }
}

enum Pattern {
    /// 2, 4, 8 leads to 16.
    Multiplying { factor: u64 },
    /// The steps go on changing as the last two did: 10, 20, 30 leads to 40, and 14, 27, 39 to 50.
    Adding { step: i128, change: i128 },
}

impl Pattern {
    /// The one pattern that the last `floors` show.
    fn ending(floors: &[u64]) -> Result<Self, ListError> {
        let steps_of = |floors: &[u64]| -> Vec<i128> {
            let pairs = floors.iter().tuple_windows();
            pairs.map(|(low, high)| i128::from(high - low)).collect()
        };
        let equal_steps = |step: u64| Self::Adding {
            step: step.into(),
            change: 0,
        };
        match *floors {
            [.., first, second, third] if third - second == second - first => {
                return Ok(equal_steps(third - second));
            }
            // In 1, 10, 20 the first floor only stands in for the ground.
            [first, second] | [1, first @ (4..), second] if second - first == first => {
                return Ok(equal_steps(first));
            }
            [.., first, second, third]
                if third.is_multiple_of(second)
                    && first.checked_mul(third / second) == Some(second) =>
            {
                let factor = third / second;
                return Ok(Self::Multiplying { factor });
            }
            _ => {}
        }

        // Any two steps fit some change, so it takes three. The first may be that from the ground.
        let steps = match *floors {
            [first, second, third] => steps_of(&[0, first, second, third]),
            _ => steps_of(floors),
        };
        let mut changes = steps.iter().tuple_windows().map(|(one, next)| next - one);
        match (&steps[..], changes.all_equal_value()) {
            (&[_, _, .., step], Ok(change)) => Ok(Self::Adding { step, change }),
            _ => Err(ListError::NoPattern),
        }
    }

    /// The next floor, or `None` if it would overflow a `u64`. Steps that shrink to nothing give none.
    fn advance_from(&mut self, floor: u64) -> Result<Option<u64>, ListError> {
        match self {
            Self::Multiplying { factor } => Ok(floor.checked_mul(*factor)),
            Self::Adding { step, change } if *step + *change <= 0 => Err(ListError::RunsOut(floor)),
            Self::Adding { step, change } => {
                *step += *change;
                Ok(u64::try_from(i128::from(floor) + *step).ok())
            }
        }
    }
}
