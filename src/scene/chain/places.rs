//! The places at which the tricks start.

use crate::chain::Ring;
use crate::chain::stages::places::{ring_of, trading_place};
use crate::chain::stages::{Hop, Stage};
use crate::wording::chain::method::place_letter;

/// Which places are drawn. They exist only while the rings are linked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Places {
    #[default]
    None,
    Trading,
    Hops(Ring),
    All,
}

impl Places {
    pub fn of_stage(stage: Stage) -> Self {
        match stage {
            Stage::Link => Self::None,
            Stage::Trades => Self::Trading,
            Stage::FlatRing => Self::Hops(Ring::Flat),
            Stage::UprightRing => Self::Hops(Ring::Upright),
        }
    }

    pub(super) fn has_hops_on(self, ring: Ring) -> bool {
        self == Self::All || self == Self::Hops(ring)
    }

    pub(super) fn has_any_on(self, ring: Ring) -> bool {
        self == Self::Trading || self.has_hops_on(ring)
    }

    /// What a sentence calls `slot`, if it is one of these.
    pub(super) fn name_of(self, slot: usize) -> Option<&'static str> {
        let ring = ring_of(slot);
        if self == Self::Trading {
            return (slot == trading_place(ring)).then_some("the trading place");
        }
        let starts_here = |hop: &Hop| self.has_hops_on(ring) && hop.starting_place(ring) == slot;
        Hop::BOTH.into_iter().find(starts_here).map(place_letter)
    }
}
