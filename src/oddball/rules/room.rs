//! The counting that limits every plan: the ways in which weighings can turn out.

/// The number of ways in which `weighings` can turn out.
pub fn room_in(weighings: u32) -> u64 {
    3u64.saturating_pow(weighings)
}

/// The runs of outcomes that one case needs among those of `weighings`: one, and if the balance
/// `may_lie`, two more for each of them.
pub fn ways_needed(may_lie: bool, weighings: u32) -> u64 {
    1 + 2 * u64::from(may_lie) * u64::from(weighings)
}

/// What the room after a weighing is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Case,
    /// A run of outcomes. A case that may yet lie needs several.
    Way,
}
