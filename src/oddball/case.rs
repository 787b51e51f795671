//! The puzzle's vocabulary: cases, answers, and the outcomes of weighings.

use std::fmt;
use std::str::FromStr;

use super::problem::Goal;
use crate::words::shortened;

/// A ball's number, from 0.
pub type Ball = u32;

/// The most weighings in a row that any plan may make.
pub const MAX_WEIGHINGS: usize = 64;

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

    pub(crate) fn sign(self) -> char {
        if self == Self::Heavy { '+' } else { '-' }
    }
}

/// One way that things may really be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Case {
    Odd(Ball, Direction),
    AllGood,
}

impl Case {
    pub fn ball(self) -> Option<Ball> {
        Answer::from(self).ball()
    }
}

/// What a plan concludes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// This ball is odd. The direction is absent if it was not learnt.
    Odd(Ball, Option<Direction>),
    /// No ball is odd.
    AllGood,
}

impl Answer {
    /// The one answer that is right for all of `cases`, if there is one.
    pub(crate) fn settling(cases: impl IntoIterator<Item = Case>, goal: Goal) -> Option<Self> {
        let mut cases = cases.into_iter();
        match (cases.next()?, cases.next(), cases.next()) {
            (only, None, _) => Some(only.into()),
            (Case::Odd(a, _), Some(Case::Odd(b, _)), None) if a == b && goal == Goal::Find => {
                Some(Self::Odd(a, None))
            }
            _ => None,
        }
    }

    pub(crate) fn is_right_for(self, case: Case, goal: Goal) -> bool {
        let ball_only = case.ball().map(|ball| Self::Odd(ball, None));
        self == case.into() || (goal == Goal::Find && Some(self) == ball_only)
    }

    pub(crate) fn ball(self) -> Option<Ball> {
        match self {
            Self::Odd(ball, _) => Some(ball),
            Self::AllGood => None,
        }
    }
}

impl From<Case> for Answer {
    fn from(case: Case) -> Self {
        match case {
            Case::Odd(ball, direction) => Self::Odd(ball, Some(direction)),
            Case::AllGood => Self::AllGood,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Odd(ball, Some(direction)) => write!(f, "{ball}{}", direction.sign()),
            Self::Odd(ball, None) => write!(f, "{ball}"),
            Self::AllGood => f.write_str("none"),
        }
    }
}

impl FromStr for Answer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "none" {
            return Ok(Self::AllGood);
        }
        let direction = Direction::BOTH
            .into_iter()
            .find(|way| text.ends_with(way.sign()));
        let number = &text[..text.len() - usize::from(direction.is_some())];
        let ball = number
            .parse()
            .map_err(|_| format!("\"{}\" is not an answer", shortened(text, 20)))?;
        Ok(Self::Odd(ball, direction))
    }
}

/// What may still be true of one ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suspicion {
    Unknown,
    Heavy,
    Light,
    Good,
}

impl Suspicion {
    pub fn of(possible: impl Fn(Direction) -> bool) -> Self {
        match Direction::BOTH.map(possible) {
            [true, true] => Self::Unknown,
            [true, false] => Self::Heavy,
            [false, true] => Self::Light,
            [false, false] => Self::Good,
        }
    }

    pub fn allows(self, direction: Direction) -> bool {
        matches!(
            (self, direction),
            (Self::Unknown, _) | (Self::Heavy, Direction::Heavy) | (Self::Light, Direction::Light)
        )
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Unknown => "may be heavy or light",
            Self::Heavy => "may be heavy",
            Self::Light => "may be light",
            Self::Good => "good",
        }
    }
}

/// How the left pan compares with the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// `<`
    LeftLighter,
    /// `=`
    Balanced,
    /// `>`
    LeftHeavier,
}

impl Outcome {
    pub(crate) const ALL: [Self; 3] = [Self::LeftLighter, Self::Balanced, Self::LeftHeavier];

    pub(crate) fn symbol(self) -> &'static str {
        ["<", "=", ">"][self as usize]
    }

    pub(crate) fn in_words(self) -> &'static str {
        ["Right pan sinks", "Pans balance", "Left pan sinks"][self as usize]
    }
}

/// Where a ball is during one weighing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Left,
    Right,
    Aside,
}

impl Place {
    /// Where the odd ball must be for the balance to fall so.
    pub fn giving(outcome: Outcome, direction: Direction) -> Self {
        let mut pans = [Self::Left, Self::Right].into_iter();
        pans.find(|pan| pan.outcome(direction) == outcome)
            .unwrap_or(Self::Aside)
    }

    /// How the balance falls when the odd ball is here.
    pub fn outcome(self, direction: Direction) -> Outcome {
        match (self, direction) {
            (Self::Aside, _) => Outcome::Balanced,
            (Self::Left, Direction::Heavy) | (Self::Right, Direction::Light) => {
                Outcome::LeftHeavier
            }
            _ => Outcome::LeftLighter,
        }
    }
}

/// A run of up to [`MAX_WEIGHINGS`] outcomes. They are packed from the top bits down, two bits
/// each and never zero, so that runs sort in the order of the truth table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outcomes(u128);

impl Outcomes {
    /// The outcomes of the truth table's row `index`.
    pub fn of_row(index: u64, weighings: usize) -> Self {
        let digit = |place| Outcome::ALL[(index / 3u64.pow(place as u32) % 3) as usize];
        (0..weighings).rev().map(digit).collect()
    }

    /// The inverse of [`Self::of_row`], for at most 40 outcomes.
    pub fn row(self) -> u64 {
        self.iter()
            .fold(0, |index, outcome| 3 * index + outcome as u64)
    }

    pub fn len(self) -> usize {
        MAX_WEIGHINGS - self.0.trailing_zeros() as usize / 2
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn then(self, outcome: Outcome) -> Self {
        Self(self.0 | (outcome as u128 + 1) << (126 - 2 * self.len()))
    }

    #[must_use]
    pub fn first(self, count: usize) -> Self {
        Self(self.0 & !u128::MAX.unbounded_shr(2 * count as u32))
    }

    pub fn starts_with(self, start: Self) -> bool {
        self.first(start.len()) == start
    }

    pub fn get(self, index: usize) -> Option<Outcome> {
        (index < self.len()).then(|| Outcome::ALL[((self.0 >> (126 - 2 * index)) & 3) as usize - 1])
    }

    pub fn iter(self) -> impl Iterator<Item = Outcome> {
        (0..).map_while(move |index| self.get(index))
    }
}

impl FromIterator<Outcome> for Outcomes {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        outcomes.into_iter().fold(Self::default(), Self::then)
    }
}

impl fmt::Display for Outcomes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&itertools::join(self.iter().map(Outcome::symbol), " "))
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
        assert!(rows[5].starts_with(rows[3].first(2)) && !rows[5].starts_with(rows[3]));
        let longest: Outcomes = [Outcome::Balanced; MAX_WEIGHINGS].into_iter().collect();
        assert_eq!(longest.first(MAX_WEIGHINGS).iter().count(), MAX_WEIGHINGS);
    }
}
