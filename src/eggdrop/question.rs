//! What is asked: any two of eggs, floors and drops.

/// What to work out, and the two numbers given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// The fewest drops.
    Drops {
        /// The eggs in hand.
        eggs: u64,
        /// The floors to test.
        floors: u64,
    },
    /// The most floors.
    Floors {
        /// The eggs in hand.
        eggs: u64,
        /// The most drops allowed.
        drops: u64,
    },
    /// The fewest eggs.
    Eggs {
        /// The floors to test.
        floors: u64,
        /// The most drops allowed.
        drops: u64,
    },
}

/// The puzzle's three numbers, as far as they are known.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Numbers {
    pub eggs: Option<u64>,
    pub floors: Option<u64>,
    pub drops: Option<u64>,
}

impl Question {
    /// The question that asks for the missing number. `None` unless exactly two numbers are given.
    pub(crate) fn from_given(given: Numbers) -> Option<Self> {
        match (given.eggs, given.floors, given.drops) {
            (Some(eggs), Some(floors), None) => Some(Self::Drops { eggs, floors }),
            (Some(eggs), None, Some(drops)) => Some(Self::Floors { eggs, drops }),
            (None, Some(floors), Some(drops)) => Some(Self::Eggs { floors, drops }),
            _ => None,
        }
    }

    pub(crate) fn given(self) -> Numbers {
        let (eggs, floors, drops) = match self {
            Self::Drops { eggs, floors } => (Some(eggs), Some(floors), None),
            Self::Floors { eggs, drops } => (Some(eggs), None, Some(drops)),
            Self::Eggs { floors, drops } => (None, Some(floors), Some(drops)),
        };
        Numbers {
            eggs,
            floors,
            drops,
        }
    }
}
