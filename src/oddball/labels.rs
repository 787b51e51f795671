//! What the balls are called in text and pictures.

use itertools::Itertools;

use super::balance::Weighing;
use super::case::{Ball, Direction};
use super::conclusion::Conclusion;
use super::outcome::Outcomes;
use super::problem::Problem;
use super::truth_table::{Played, TruthTable};
use crate::words::{agree, capitalised, listed, listed_in_part};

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

    /// `ball 7 is heavy`.
    pub fn phrase(&self, conclusion: impl Into<Conclusion>) -> String {
        let Conclusion::Odd(balls, direction) = conclusion.into() else {
            return "no ball is odd".to_owned();
        };
        let names: Vec<String> = balls
            .as_slice()
            .iter()
            .map(|&ball| self.ball(ball))
            .collect();
        let noun = agree(names.len(), "ball", "balls");
        let verb = agree(names.len(), "is", "are");
        let state = match direction {
            Some(Direction::Heavy) => "heavy",
            Some(Direction::Light) => "light",
            None => "odd",
        };
        format!("{noun} {} {verb} {state}", listed(&names, "and"))
    }

    /// `Ball 7 is heavy`.
    pub fn in_words(&self, conclusion: impl Into<Conclusion>) -> String {
        capitalised(&self.phrase(conclusion))
    }

    /// `Ball 7 is heavy; weighing 2 lied`, if the `outcomes` settle the case.
    pub fn ending(&self, table: &TruthTable, outcomes: Outcomes) -> Option<String> {
        let answer = self.in_words(table.conclusion(outcomes)?);
        Some(match table.lie_found(outcomes) {
            Some(lie) => format!("{answer}; weighing {} lied", lie + 1),
            None => answer,
        })
    }

    /// `3+, 5- or 6-`, naming no more than `most`.
    pub fn cases(&self, cases: &[Played], conjunction: &str, most: usize) -> String {
        let named = cases.iter().take(most).map(|played| played.case).sorted();
        let names = named.map(|case| self.short(case)).collect();
        listed_in_part(names, cases.len(), conjunction)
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

    /// `1–4 v 5–8`, as a plan may be typed.
    pub fn weighing(&self, weighing: &Weighing, dash: Dash) -> String {
        self.pans_around("v", weighing, dash)
    }

    /// The two pans, with `separator` between them.
    pub fn pans_around(&self, separator: &str, weighing: &Weighing, dash: Dash) -> String {
        let left = self.ranges(&weighing.left, dash).join(" ");
        let right = self.ranges(&weighing.right, dash).join(" ");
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
