//! How many floors some drops and eggs cover, and the two questions that follow from it.

/// C(drops, 1) + … + C(drops, eggs): the most floors that can be settled. Exact up to 2^120 and
/// for two eggs; anything larger may come back as `u128::MAX`.
pub fn reach(drops: u64, eggs: u64) -> u128 {
    let (mut term, mut sum) = (1u128, 0u128);
    for taken in 0..eggs.min(drops) {
        let Some(product) = term.checked_mul(u128::from(drops - taken)) else {
            return u128::MAX;
        };
        term = product / u128::from(taken + 1);
        sum = sum.saturating_add(term);
    }
    sum
}

pub fn covers(drops: u64, eggs: u64, floors: u64) -> bool {
    reach(drops, eggs) >= u128::from(floors)
}

/// [`reach`], as far as a floor number goes.
pub fn floors_covered(drops: u64, eggs: u64) -> u64 {
    u64::try_from(reach(drops, eggs)).unwrap_or(u64::MAX)
}

/// The fewest drops at worst, or `None` if there are floors but no eggs.
pub fn fewest_drops(eggs: u64, floors: u64) -> Option<u64> {
    let halvings = u64::from(u64::BITS - floors.leading_zeros());
    match eggs {
        _ if eggs >= halvings => Some(halvings),
        0 => None,
        1 => Some(floors),
        _ => {
            let covers = |drops| covers(drops, eggs, floors);
            let mut enough = halvings;
            while !covers(enough) {
                enough *= 2;
            }
            Some(first_where(enough / 2, enough, covers))
        }
    }
}

/// The fewest eggs, or `None` if even halving takes more than `drops`.
pub fn fewest_eggs(floors: u64, drops: u64) -> Option<u64> {
    (0..=64).find(|&eggs| covers(drops, eggs, floors))
}

/// The first number from `low` that passes `test`, which stays true once true; `high` if none
/// below it does.
pub fn first_where(mut low: u64, mut high: u64, test: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if test(middle) {
            high = middle
        } else {
            low = middle + 1
        }
    }
    low
}
