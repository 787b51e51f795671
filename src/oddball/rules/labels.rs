//! What the balls are called in text and pictures.

use itertools::Itertools;

use super::balance::Weighing;
use super::case::Ball;
use super::conclusion::Conclusion;
use super::problem::Problem;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Labels {
    /// Consecutive numbers, starting with the given number for ball 0.
    From(u32),
    /// A user's own label for each ball, the spare last.
    Own(Vec<String>),
}

/// The mark inside a range of balls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dash {
    /// `1–4`, for the screen and for paper.
    Typeset,
    /// `1-4`, for files that programs read.
    Ascii,
}

impl Labels {
    /// Labels from a file, if there is a fit one for each ball of `problem`.
    pub fn own(labels: Vec<String>, problem: &Problem) -> Option<Self> {
        const LONGEST: usize = 12;
        let is_fit = |label: &String| {
            (1..=LONGEST).contains(&label.chars().count())
                && label.chars().all(char::is_alphanumeric)
        };
        let are_fit = labels.len() == problem.available() as usize
            && labels.iter().all(is_fit)
            && labels.iter().all_unique();
        are_fit.then_some(Self::Own(labels))
    }

    /// Whether those that are numbers leave no gap, as a mistyped one would.
    pub fn are_unbroken(&self) -> bool {
        let Self::Own(labels) = self else {
            return true;
        };
        let numbers = labels.iter().filter_map(|label| label.parse::<u64>().ok());
        numbers
            .sorted()
            .tuple_windows()
            .all(|(one, next)| next == one + 1)
    }

    pub fn ball(&self, ball: Ball) -> String {
        match self {
            Self::From(first) => (first + ball).to_string(),
            Self::Own(labels) => labels[ball as usize].clone(),
        }
    }

    /// `7+`, `7-`, `7` or `none`.
    pub fn short(&self, conclusion: impl Into<Conclusion>) -> String {
        conclusion.into().in_symbols(|ball| self.ball(ball))
    }

    /// `1–4`, `7`, `9`: runs of three or more numbers become ranges.
    pub fn ranges<'a>(
        &'a self,
        balls: &'a [Ball],
        dash: Dash,
    ) -> impl Iterator<Item = String> + 'a {
        let dash = match dash {
            Dash::Typeset => '–',
            Dash::Ascii => '-',
        };
        self.runs(balls).flat_map(move |run| match *run {
            [first, _, .., last] => {
                vec![format!("{}{dash}{}", self.ball(first), self.ball(last))]
            }
            _ => run.iter().map(|&ball| self.ball(ball)).collect(),
        })
    }

    /// Splits `balls` into runs whose labels count up by one.
    fn runs<'a>(&'a self, mut balls: &'a [Ball]) -> impl Iterator<Item = &'a [Ball]> + 'a {
        std::iter::from_fn(move || {
            let (&first, later) = balls.split_first()?;
            let followers = match self {
                Self::From(_) => count_followers(first, later, |ball| Some(ball.into())),
                // No label is copied, since a run of 50,000 may be drawn on every frame.
                Self::Own(labels) => {
                    count_followers(first, later, |ball| labels[ball as usize].parse().ok())
                }
            };
            balls.split_off(..1 + followers)
        })
    }

    /// `1–3, 9 vs 5–8`, the one way in which pans are written for people. It can be typed in again.
    pub fn weighing(&self, weighing: &Weighing, dash: Dash) -> String {
        let left = self.ranges(&weighing.left, dash).join(", ");
        let right = self.ranges(&weighing.right, dash).join(", ");
        format!("{left} vs {right}")
    }

    /// The two pans as programs read them, with `separator` between them: `1-3 9 < 5-8`.
    pub fn pans_around(&self, separator: &str, weighing: &Weighing) -> String {
        let left = self.ranges(&weighing.left, Dash::Ascii).join(" ");
        let right = self.ranges(&weighing.right, Dash::Ascii).join(" ");
        format!("{left} {separator} {right}")
    }
}

/// How many of the `later` balls have numbers that count up by one from that of `first`.
fn count_followers(first: Ball, later: &[Ball], number: impl Fn(Ball) -> Option<u64>) -> usize {
    let Some(mut previous) = number(first) else {
        return 0;
    };
    for (count, &ball) in later.iter().enumerate() {
        match number(ball) {
            Some(next) if previous.checked_add(1) == Some(next) => previous = next,
            _ => return count,
        }
    }
    later.len()
}
