//! What the balls are called in text and pictures.

use itertools::Itertools;

use super::case::{Answer, Ball, Direction};
use super::plan::Weighing;
use super::truth_table::Played;
use crate::words::{grouped, listed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Labels {
    /// Numbers, from this one up.
    From(u32),
    /// A user's own label for each ball, the spare last.
    Own(Vec<String>),
}

impl Labels {
    pub fn ball(&self, ball: Ball) -> String {
        match self {
            Self::From(first) => (first + ball).to_string(),
            Self::Own(labels) => labels[ball as usize].clone(),
        }
    }

    /// `7+`, `7-`, `7` or `none`.
    pub fn short(&self, answer: impl Into<Answer>) -> String {
        match answer.into() {
            Answer::Odd(ball, direction) => self
                .ball(ball)
                .chars()
                .chain(direction.map(Direction::sign))
                .collect(),
            Answer::AllGood => "none".to_owned(),
        }
    }

    /// `Ball 7 is heavy`.
    pub fn in_words(&self, answer: impl Into<Answer>) -> String {
        match answer.into() {
            Answer::Odd(ball, direction) => {
                let state = match direction {
                    Some(Direction::Heavy) => "heavy",
                    Some(Direction::Light) => "light",
                    None => "odd",
                };
                format!("Ball {} is {state}", self.ball(ball))
            }
            Answer::AllGood => "No ball is odd".to_owned(),
        }
    }

    /// `3+, 5- or 6-`, naming no more than `most`.
    pub fn cases(&self, cases: &[Played], conjunction: &str, most: usize) -> String {
        let mut names: Vec<String> = cases
            .iter()
            .take(most)
            .map(|played| played.1)
            .sorted()
            .map(|case| self.short(case))
            .collect();
        if cases.len() > most {
            names.push(format!("{} more", grouped((cases.len() - most) as u64)));
        }
        listed(&names, conjunction)
    }

    /// `1–4`, `7`, `9`: runs of three or more numbers become ranges.
    pub fn ranges<'a>(&'a self, balls: &'a [Ball]) -> impl Iterator<Item = String> + 'a {
        let follows = move |a: &Ball, b: &Ball| match self {
            Self::From(_) => a + 1 == *b,
            Self::Own(labels) => {
                // Without copying the label: a run may hold 50,000 balls, and is drawn on every frame.
                let number = |ball: Ball| labels[ball as usize].parse::<u64>().ok();
                number(*a).is_some_and(|a| number(*b) == Some(a + 1))
            }
        };
        balls.chunk_by(follows).flat_map(move |run| match *run {
            [first, _, .., last] => vec![format!("{}–{}", self.ball(first), self.ball(last))],
            _ => run.iter().map(|&ball| self.ball(ball)).collect(),
        })
    }

    /// `1–4 v 5–8`, as a plan may be typed.
    pub fn weighing(&self, weighing: &Weighing) -> String {
        format!(
            "{} v {}",
            self.ranges(&weighing.left).join(" "),
            self.ranges(&weighing.right).join(" ")
        )
    }
}
