//! The weighings that small pans need at least.
//!
//! Suppose that the pans keep balancing. A case then loses volume only when one of its balls is
//! put on a pan, and a weighing puts on only so many. Until the volume is down to 3^r, the puzzle
//! can't be finished in r more weighings.

use std::cmp::Reverse;

use super::state::ClassState;
use crate::oddball::rules::room::{room_in, ways_needed};

pub fn least_weighings(state: &ClassState, capacity: u32) -> u32 {
    let by_volume = state.least_by_volume();
    let before_the_last = |rest| rest + placings_needed(state, rest).div_ceil(2 * capacity);
    (0..by_volume)
        .map(before_the_last)
        .fold(by_volume, u32::max)
}

/// The fewest times that balls must be put on the pans before `rest` weighings have room enough.
fn placings_needed(state: &ClassState, rest: u32) -> u32 {
    let mut gains = gains_in_halves(state, rest);
    gains.sort_unstable_by_key(|&gain| Reverse(gain));

    let mut excess = 2 * state.volume(rest).saturating_sub(room_in(rest));
    let mut placings = 0;
    for gain in gains {
        if excess == 0 {
            break;
        }
        excess = excess.saturating_sub(gain);
        placings += 1;
    }
    placings
}

/// The most volume that each placing of a ball can take away, in halves.
fn gains_in_halves(state: &ClassState, rest: u32) -> Vec<u64> {
    let mut gains = Vec::new();
    for (class, &size) in (0..).zip(&state.sizes) {
        let mut first_placing = 0;
        let mut second_placing = 0;
        let mut a_classmate = 0;
        for group in state
            .groups
            .iter()
            .filter(|group| group.first == class || group.second == Some(class))
        {
            let whole = 2 * ways_needed(group.may_lie, rest);
            match group.second {
                // The last of its volume goes with the second placing. Half is put down to each.
                None if group.may_lie => {
                    first_placing += whole - 1;
                    second_placing += 1;
                }
                None => first_placing += whole,
                Some(second) if second == group.first => a_classmate += whole,
                Some(second) => {
                    let partner = if second == class { group.first } else { second };
                    first_placing += whole * u64::from(state.sizes[usize::from(partner)]);
                }
            }
        }
        // A pair within the class is put down to whichever of its balls is placed first.
        for classmates in 0..u64::from(size) {
            gains.extend([first_placing + a_classmate * classmates, second_placing]);
        }
    }
    gains
}
