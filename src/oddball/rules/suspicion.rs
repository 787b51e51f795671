//! What may still be true of a ball, and how many balls are under each suspicion.

use serde::{Deserialize, Serialize};

use super::case::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suspicion {
    /// It may be heavy or light.
    Unknown,
    Heavy,
    Light,
    Good,
}

impl Suspicion {
    pub const ALL: [Self; 4] = [Self::Unknown, Self::Heavy, Self::Light, Self::Good];

    /// The suspicion that allows just the directions that are `possible`.
    #[inline]
    pub fn of(possible: impl Fn(Direction) -> bool) -> Self {
        match (possible(Direction::Heavy), possible(Direction::Light)) {
            (true, true) => Self::Unknown,
            (true, false) => Self::Heavy,
            (false, true) => Self::Light,
            (false, false) => Self::Good,
        }
    }

    #[inline]
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Unknown => &Direction::BOTH,
            Self::Heavy => &[Direction::Heavy],
            Self::Light => &[Direction::Light],
            Self::Good => &[],
        }
    }

    /// The suspicion if heavy and light were exchanged.
    pub fn mirrored(self) -> Self {
        Self::of(|direction| self.directions().contains(&direction.opposite()))
    }

    /// This suspicion, keeping only the directions for which `fit` is true.
    #[inline]
    pub fn narrowed(self, fit: impl Fn(Direction) -> bool) -> Self {
        Self::of(|direction| self.directions().contains(&direction) && fit(direction))
    }
}

/// How many balls are under each kind of suspicion.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts {
    /// May be heavy or light.
    pub unknown: u32,
    /// May be heavy, but not light.
    pub heavy: u32,
    /// May be light, but not heavy.
    pub light: u32,
    /// Known to be good.
    pub good: u32,
}

impl Counts {
    pub(crate) fn suspects(self) -> u64 {
        u64::from(self.unknown) + u64::from(self.heavy) + u64::from(self.light)
    }

    /// The counts if heavy and light were exchanged.
    pub(crate) fn mirrored(self) -> Self {
        Self {
            heavy: self.light,
            light: self.heavy,
            ..self
        }
    }

    pub(crate) fn total(self) -> u64 {
        self.suspects() + u64::from(self.good)
    }

    #[inline]
    pub(crate) fn of(mut self, suspicion: Suspicion) -> u32 {
        *self.of_mut(suspicion)
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, suspicion: Suspicion) -> &mut u32 {
        match suspicion {
            Suspicion::Unknown => &mut self.unknown,
            Suspicion::Heavy => &mut self.heavy,
            Suspicion::Light => &mut self.light,
            Suspicion::Good => &mut self.good,
        }
    }
}
