//! The ways that things may really be.

/// A ball's number, from 0.
pub type Ball = u32;

/// How the odd ball differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Heavier than the others.
    Heavy,
    /// Lighter than the others.
    Light,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Heavy, Self::Light];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Heavy => Self::Light,
            Self::Light => Self::Heavy,
        }
    }

    pub(crate) fn sign(self) -> char {
        match self {
            Self::Heavy => '+',
            Self::Light => '-',
        }
    }
}

/// The balls that differ from the rest. When there are two, they weigh the same as each other and
/// are listed in rising order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OddBalls {
    One(Ball),
    Two([Ball; 2]),
}

impl OddBalls {
    /// Two different balls, in either order.
    pub fn pair(one: Ball, other: Ball) -> Self {
        Self::Two([one.min(other), one.max(other)])
    }

    #[inline]
    pub fn as_slice(&self) -> &[Ball] {
        match self {
            Self::One(ball) => std::slice::from_ref(ball),
            Self::Two(balls) => balls,
        }
    }
}

/// One way that things may really be. Cases sort by their balls, with `AllGood` last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Case {
    Odd(OddBalls, Direction),
    AllGood,
}

impl Case {
    /// The case that `ball` alone is odd.
    pub fn single(ball: Ball, direction: Direction) -> Self {
        Self::Odd(OddBalls::One(ball), direction)
    }

    pub fn odd_balls(&self) -> &[Ball] {
        match self {
            Self::Odd(balls, _) => balls.as_slice(),
            Self::AllGood => &[],
        }
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Odd(_, direction) => Some(direction),
            Self::AllGood => None,
        }
    }
}
