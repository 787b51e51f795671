//! Lists and numbers the ways to place one colour's five marbles.

use super::masks::{Mask, lowest};
use crate::chain::MARBLES_PER_COLOUR;

/// All sets of five among the first `slots`, in rising order.
pub fn sets_of_five(slots: usize) -> impl Iterator<Item = Mask> {
    let first = lowest(MARBLES_PER_COLOUR);
    std::iter::successors(Some(first), |&mask| Some(next_of_same_size(mask)))
        .take_while(move |mask| mask >> slots == 0)
}

/// Gosper's method: the top marble of the lowest run moves up one slot, and the rest of that run
/// drops to the bottom.
fn next_of_same_size(mask: Mask) -> Mask {
    let lowest_marble = 1 << mask.trailing_zeros();
    let carried = mask + lowest_marble;
    let rest_of_run = (mask ^ carried) >> (mask.trailing_zeros() + 2);
    carried | rest_of_run
}

/// Numbers the [`sets_of_five`] in two look-ups: one for the low `HALF` bits, and one for the rest.
///
/// The sets that share their high bits are neighbours in the order, so a set's rank is that of the
/// first of them, plus a count that depends on the low bits alone.
pub struct Ranker<const HALF: usize> {
    first_by_high_bits: Box<[u32]>,
    offset_by_low_bits: Box<[u16]>,
}

impl<const HALF: usize> Ranker<HALF> {
    pub fn new(slots: usize) -> Self {
        let mut firsts = vec![u32::MAX; 1 << HALF];
        let mut offsets = vec![0; 1 << HALF];
        for (rank, mask) in (0..).zip(sets_of_five(slots)) {
            let first = &mut firsts[(mask >> HALF) as usize];
            *first = rank.min(*first);
            offsets[(mask & lowest(HALF)) as usize] = (rank - *first) as u16;
        }
        Self {
            first_by_high_bits: firsts.into(),
            offset_by_low_bits: offsets.into(),
        }
    }

    #[inline]
    pub fn rank(&self, mask: Mask) -> u32 {
        let first = self.first_by_high_bits[(mask >> HALF) as usize];
        let offset = self.offset_by_low_bits[(mask & lowest(HALF)) as usize];
        first + u32::from(offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_the_sets_in_order() {
        let ranker = Ranker::<13>::new(25);
        assert!(sets_of_five(25).map(|mask| ranker.rank(mask)).eq(0..53_130));
    }
}
