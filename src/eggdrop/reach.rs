//! How many floors some drops and eggs cover, and from that the fewest drops and the fewest eggs.

/// C(drops, 1) + … + C(drops, eggs): the most floors that can be settled. It is exact up to 2^120,
/// and always for two eggs. Anything larger may come back as `u128::MAX`.
pub fn reach(drops: u64, eggs: u64) -> u128 {
    let mut binomial: u128 = 1;
    let mut sum: u128 = 0;
    for broken in 0..eggs.min(drops) {
        let Some(product) = binomial.checked_mul(u128::from(drops - broken)) else {
            return u128::MAX;
        };
        binomial = product / u128::from(broken + 1);
        sum = sum.saturating_add(binomial);
    }
    sum
}

pub fn covers(drops: u64, eggs: u64, floors: u64) -> bool {
    reach(drops, eggs) >= u128::from(floors)
}

/// [`reach`], capped at `u64::MAX`.
pub fn floors_covered(drops: u64, eggs: u64) -> u64 {
    u64::try_from(reach(drops, eggs)).unwrap_or(u64::MAX)
}

/// The drops that halving the floors takes, which no number of eggs can beat.
pub fn drops_by_halving(floors: u64) -> u64 {
    u64::from(u64::BITS - floors.leading_zeros())
}

/// The fewest drops at worst, or `None` if there are floors but no eggs.
pub fn fewest_drops(eggs: u64, floors: u64) -> Option<u64> {
    let halvings = drops_by_halving(floors);
    if eggs >= halvings {
        return Some(halvings);
    }
    match eggs {
        0 => None,
        1 => Some(floors),
        _ => {
            let is_enough = |drops| covers(drops, eggs, floors);
            let mut enough = halvings;
            while !is_enough(enough) {
                enough *= 2;
            }
            Some(first_where(enough / 2, enough, is_enough))
        }
    }
}

/// The fewest eggs, or `None` if even halving takes more than `drops`.
pub fn fewest_eggs(floors: u64, drops: u64) -> Option<u64> {
    (0..=drops_by_halving(floors)).find(|&eggs| covers(drops, eggs, floors))
}

/// The first number from `low` that passes `test`, or `high` if none below it does. `test` must
/// stay true once it is true.
pub fn first_where(mut low: u64, mut high: u64, test: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if test(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
