//! How the balance falls, once and several times in a row.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The most weighings in a row that any plan may make.
pub const MAX_WEIGHINGS: usize = 64;

/// How the left pan compares with the right. It prints as `<`, `=` or `>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// `<`: the right pan sinks.
    LeftLighter,
    /// `=`: the pans balance.
    Balanced,
    /// `>`: the left pan sinks.
    LeftHeavier,
}

impl Outcome {
    /// How a balance leans: from −1, with the left pan up, to 1, with the left pan down.
    pub(crate) fn tilt(self) -> f32 {
        match self {
            Self::LeftLighter => -1.0,
            Self::Balanced => 0.0,
            Self::LeftHeavier => 1.0,
        }
    }

    /// In the order of the truth table in a file.
    pub(crate) const ALL: [Self; 3] = [Self::LeftLighter, Self::Balanced, Self::LeftHeavier];

    /// In the order of the pan that sinks, as pictures show them.
    pub(crate) const LEFT_TO_RIGHT: [Self; 3] =
        [Self::LeftHeavier, Self::Balanced, Self::LeftLighter];

    /// Its place in [`Self::ALL`], which is its digit in a row's number.
    fn digit(self) -> u8 {
        self as u8
    }

    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::LeftLighter => "<",
            Self::Balanced => "=",
            Self::LeftHeavier => ">",
        }
    }

    /// The outcome if heavy and light were exchanged.
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::LeftLighter => Self::LeftHeavier,
            Self::Balanced => Self::Balanced,
            Self::LeftHeavier => Self::LeftLighter,
        }
    }

    pub(crate) fn mirrored_if(self, is_mirrored: bool) -> Self {
        if is_mirrored { self.mirrored() } else { self }
    }

    /// What a lying balance may show in place of this.
    pub(crate) fn lies(self) -> [Self; 2] {
        [1, 2].map(|shift| Self::ALL[usize::from(self.digit() + shift) % 3])
    }

    pub(crate) fn of_symbol(symbol: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|outcome| outcome.symbol() == symbol)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.symbol())
    }
}

/// One `T` for each outcome.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ByOutcome<T> {
    pub left_lighter: T,
    pub balanced: T,
    pub left_heavier: T,
}

impl<T> ByOutcome<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> ByOutcome<U> {
        ByOutcome {
            left_lighter: change(self.left_lighter),
            balanced: change(self.balanced),
            left_heavier: change(self.left_heavier),
        }
    }

    pub fn from_fn(mut value: impl FnMut(Outcome) -> T) -> Self {
        Self {
            left_lighter: value(Outcome::LeftLighter),
            balanced: value(Outcome::Balanced),
            left_heavier: value(Outcome::LeftHeavier),
        }
    }
}

impl<T> Index<Outcome> for ByOutcome<T> {
    type Output = T;

    fn index(&self, outcome: Outcome) -> &T {
        match outcome {
            Outcome::LeftLighter => &self.left_lighter,
            Outcome::Balanced => &self.balanced,
            Outcome::LeftHeavier => &self.left_heavier,
        }
    }
}

impl<T> IndexMut<Outcome> for ByOutcome<T> {
    fn index_mut(&mut self, outcome: Outcome) -> &mut T {
        match outcome {
            Outcome::LeftLighter => &mut self.left_lighter,
            Outcome::Balanced => &mut self.balanced,
            Outcome::LeftHeavier => &mut self.left_heavier,
        }
    }
}

/// A run of up to [`MAX_WEIGHINGS`] outcomes.
///
/// They are packed from the top bits down, each as its digit plus one. So the zero bits mark the
/// end, and runs sort in the order of the truth table.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Outcomes(u128);

impl Outcomes {
    /// Before the first weighing.
    pub const NONE: Self = Self(0);

    const BITS_EACH: usize = 2;

    /// The bit offset of the outcome of weighing number `index`.
    fn shift(index: usize) -> usize {
        Self::BITS_EACH * (MAX_WEIGHINGS - 1 - index)
    }

    /// The outcomes of the truth table's row `index`.
    pub fn of_row(index: u64, weighings: usize) -> Self {
        let digit = |place: u32| (index / 3u64.pow(place) % 3) as usize;
        (0..weighings as u32)
            .rev()
            .map(|place| Outcome::ALL[digit(place)])
            .collect()
    }

    /// Reads outcomes as they are displayed: `< = >`.
    pub fn of_symbols(symbols: &str) -> Option<Self> {
        symbols
            .split_whitespace()
            .take(MAX_WEIGHINGS)
            .map(Outcome::of_symbol)
            .collect()
    }

    /// The inverse of [`Self::of_row`], for at most 40 outcomes.
    pub fn row(self) -> u64 {
        self.iter()
            .fold(0, |index, outcome| 3 * index + u64::from(outcome.digit()))
    }

    pub fn len(self) -> usize {
        MAX_WEIGHINGS - self.0.trailing_zeros() as usize / Self::BITS_EACH
    }

    /// Every start of this run, from the empty one to the whole.
    pub fn path(self) -> Vec<Self> {
        (0..=self.len()).map(|made| self.first(made)).collect()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[must_use]
    pub fn then(self, outcome: Outcome) -> Self {
        Self(self.0 | (u128::from(outcome.digit() + 1) << Self::shift(self.len())))
    }

    /// The first `count` outcomes, or all if there are fewer.
    #[must_use]
    pub fn first(self, count: usize) -> Self {
        let later_bits = u128::MAX.unbounded_shr((Self::BITS_EACH * count) as u32);
        Self(self.0 & !later_bits)
    }

    #[must_use]
    pub fn without_last(self) -> Self {
        self.first(self.len().saturating_sub(1))
    }

    /// How many outcomes it has in common with `other` before they part.
    pub fn shared_with(self, other: Self) -> usize {
        let pairs = self.iter().zip(other.iter());
        pairs.take_while(|(own, others)| own == others).count()
    }

    pub fn starts_with(self, start: Self) -> bool {
        self.first(start.len()) == start
    }

    pub fn get(self, index: usize) -> Option<Outcome> {
        if index >= self.len() {
            return None;
        }
        let stored = (self.0 >> Self::shift(index)) as usize % (1 << Self::BITS_EACH);
        Some(Outcome::ALL[stored - 1])
    }

    pub fn last(self) -> Option<Outcome> {
        self.get(self.len().checked_sub(1)?)
    }

    pub fn iter(self) -> impl Iterator<Item = Outcome> {
        (0..).map_while(move |index| self.get(index))
    }
}

impl FromIterator<Outcome> for Outcomes {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        outcomes.into_iter().fold(Self::NONE, Self::then)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("each outcome must be <, = or >")]
pub struct NotOutcomes;

impl std::str::FromStr for Outcomes {
    type Err = NotOutcomes;

    fn from_str(symbols: &str) -> Result<Self, Self::Err> {
        Self::of_symbols(symbols).ok_or(NotOutcomes)
    }
}

impl fmt::Display for Outcomes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&itertools::join(self.iter(), " "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_sort_and_count_like_table_rows() {
        let rows: Vec<_> = (0..27).map(|index| Outcomes::of_row(index, 3)).collect();
        assert!(rows.is_sorted());
        assert_eq!(rows[5].to_string(), "< = >");
        assert_eq!(rows[5].row(), 5);
        assert!(rows[5].starts_with(rows[3].without_last()));
        assert!(!rows[5].starts_with(rows[3]));
    }

    #[test]
    fn the_longest_run_fits() {
        let longest = Outcomes::from_iter([Outcome::Balanced; MAX_WEIGHINGS]);
        assert_eq!(longest.first(MAX_WEIGHINGS).iter().count(), MAX_WEIGHINGS);
    }
}
