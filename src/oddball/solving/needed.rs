//! How many weighings something takes, as far as that is established.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Needed {
    /// So many are enough, and fewer are not.
    Exactly(u32),
    /// A search has left a gap between its proofs and its best plan, if it has one.
    Between { at_least: u32, enough: Option<u32> },
    /// No number is enough.
    Never,
}

impl Needed {
    /// From a solver that always finds the fewest, if any number is enough.
    pub fn of_fewest(fewest: Option<u32>) -> Self {
        fewest.map_or(Self::Never, Self::Exactly)
    }

    pub fn between(at_least: u32, enough: Option<u32>) -> Self {
        if enough == Some(at_least) {
            Self::Exactly(at_least)
        } else {
            Self::Between { at_least, enough }
        }
    }

    pub fn fewest(self) -> Option<u32> {
        match self {
            Self::Exactly(fewest) => Some(fewest),
            Self::Between { .. } | Self::Never => None,
        }
    }

    /// `None` if no number is enough.
    pub fn at_least(self) -> Option<u32> {
        match self {
            Self::Exactly(at_least) | Self::Between { at_least, .. } => Some(at_least),
            Self::Never => None,
        }
    }

    /// The length of the shortest plan that is known.
    pub fn enough(self) -> Option<u32> {
        match self {
            Self::Exactly(enough) => Some(enough),
            Self::Between { enough, .. } => enough,
            Self::Never => None,
        }
    }

    /// Whether so many `weighings` are shown to be enough.
    pub fn is_within(self, weighings: u32) -> bool {
        self.enough().is_some_and(|enough| enough <= weighings)
    }

    /// Whether so many `weighings` are shown to be too few.
    pub fn exceeds(self, weighings: u32) -> bool {
        self.at_least().is_none_or(|at_least| at_least > weighings)
    }
}
