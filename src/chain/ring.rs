//! The parts of the puzzle, as the user holds it.

/// One of the two loops in which the marbles run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ring {
    Flat,
    Upright,
}

impl Ring {
    pub const BOTH: [Self; 2] = [Self::Flat, Self::Upright];
}

/// One side of the seam. The right half twists, and the left is held still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Half {
    Right,
    Left,
}

impl Half {
    /// In the order in which a ring's slots are numbered.
    pub const BOTH: [Self; 2] = [Self::Right, Self::Left];
}
