//! What is put to a SAT solver: the size, the encoding and the strategies.

use std::collections::BTreeSet;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::oddball::{Case, Direction, PlanKind, PlayedPlan, Problem, Question, Variant};
use crate::words::{counted, grouped};

/// The most weighings in either encoding. One more would take over ten million clauses.
pub const MOST_WEIGHINGS: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    /// Which rows of the truth table are used, with no ball labels: fast
    Compact,
    /// The variables of the `oddball` tool: hard on purpose
    Pairs,
}

impl Encoding {
    pub const BOTH: [Self; 2] = [Self::Compact, Self::Pairs];

    pub fn most_balls(self) -> u32 {
        if self == Self::Compact { 364 } else { 200 }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Compact {
            "compact"
        } else {
            "pairs"
        })
    }
}

/// A rule that narrows the search. The top rows are the first half of the truth table.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[value(rename_all = "verbatim")]
pub enum Strategy {
    /// Ball numbers rise down the top rows
    TruthTableOrdering,
    /// The top rows hold 0+, not 0-
    ZeroPlus,
    /// The first weighing is 0, 2, … against 1, 3, …, without the last ball
    Weigh0Ascending,
    /// Ball b is in row b + 1
    TruthTableForced,
}

impl Strategy {
    pub const ALL: [Self; 4] = [
        Self::TruthTableOrdering,
        Self::ZeroPlus,
        Self::Weigh0Ascending,
        Self::TruthTableForced,
    ];

    pub fn rule(self) -> String {
        let value = clap::ValueEnum::to_possible_value(&self);
        value
            .and_then(|value| Some(format!("{}.", value.get_help()?)))
            .unwrap_or_default()
    }

    /// Whether a right plan keeps this rule. This checks the plan, and knows no encoding.
    pub fn is_obeyed_by(self, played: &PlayedPlan) -> bool {
        let row = |ball, way| {
            played
                .table()
                .outcomes_of(Case::Odd(ball, way))
                .unwrap_or_default()
                .row()
        };
        let balls = played.problem().balls();
        let top_rows =
            (0..balls).map(|ball| row(ball, Direction::Heavy).min(row(ball, Direction::Light)));
        match self {
            Self::TruthTableOrdering => top_rows.is_sorted(),
            Self::ZeroPlus => row(0, Direction::Heavy) < row(0, Direction::Light),
            Self::TruthTableForced => top_rows.eq(1..=balls.into()),
            Self::Weigh0Ascending => played
                .plan()
                .weighing_after(Default::default())
                .is_some_and(|first| {
                    let weighed = 2 * first.left.len() as u32;
                    let alternating = first
                        .left
                        .iter()
                        .sorted()
                        .interleave(first.right.iter().sorted());
                    (1..balls).contains(&weighed) && alternating.copied().eq(0..weighed)
                }),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A size that an encoding doesn't take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("The {encoding} encoding takes 1 to {} balls in 1 to {MOST_WEIGHINGS} weighings, not {} in {}.",
    encoding.most_balls(), grouped(*balls), grouped(*weighings))]
pub struct SizeError {
    encoding: Encoding,
    balls: u64,
    weighings: u64,
}

/// The classic puzzle in exactly so many weighings, within its encoding's limits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instance {
    problem: Problem,
    weighings: u32,
    encoding: Encoding,
    pub strategies: BTreeSet<Strategy>,
}

impl Instance {
    pub fn new(
        balls: u64,
        weighings: u64,
        encoding: Encoding,
        strategies: impl IntoIterator<Item = Strategy>,
    ) -> Result<Self, SizeError> {
        let fits = balls <= encoding.most_balls().into()
            && (1..=MOST_WEIGHINGS.into()).contains(&weighings);
        let problem = Problem::new(balls, Variant::default())
            .ok()
            .filter(|_| fits);
        let problem = problem.ok_or(SizeError {
            encoding,
            balls,
            weighings,
        })?;
        Ok(Self {
            problem,
            weighings: weighings as u32,
            encoding,
            strategies: strategies.into_iter().collect(),
        })
    }

    /// The 40 benchmarks published with Andrew Mihal's `oddball` tool.
    pub fn benchmarks(encoding: Encoding) -> impl Iterator<Item = Self> {
        use Strategy::*;
        let families: [(u64, &[Strategy], &[u64]); 3] = [
            (
                4,
                &[TruthTableForced],
                &[13, 19, 20, 22, 23, 24, 26, 28, 29, 33],
            ),
            (
                5,
                &[TruthTableForced],
                &[13, 17, 19, 20, 22, 23, 24, 26, 28, 29, 97, 112],
            ),
            (
                5,
                &[TruthTableOrdering, ZeroPlus],
                &[
                    43, 44, 47, 50, 51, 52, 53, 54, 56, 57, 67, 69, 70, 74, 76, 78, 79, 80,
                ],
            ),
        ];
        families
            .into_iter()
            .flat_map(move |(weighings, strategies, sizes)| {
                sizes.iter().flat_map(move |&balls| {
                    Self::new(balls, weighings, encoding, strategies.iter().copied())
                })
            })
    }

    pub fn balls(&self) -> u32 {
        self.problem.balls()
    }

    pub fn weighings(&self) -> u32 {
        self.weighings
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub fn question(&self) -> Question {
        Question::new(self.problem, PlanKind::Fixed, Some(self.weighings))
    }

    pub(super) fn has(&self, strategy: Strategy) -> bool {
        self.strategies.contains(&strategy)
    }

    /// The truth table is its own mirror image, so only the rows above the middle are encoded.
    pub(super) fn top_rows(&self) -> u32 {
        3u32.pow(self.weighings) / 2
    }

    /// `12 balls in 3 weighings`.
    pub fn size_in_words(&self) -> String {
        format!(
            "{} in {}",
            counted(self.balls(), "ball"),
            counted(self.weighings, "weighing")
        )
    }

    /// The benchmarks' usual name, such as `oddball_57_5_tto_zp`.
    pub fn file_stem(&self) -> String {
        let marks = self
            .strategies
            .iter()
            .map(|&strategy| ["_tto", "_zp", "_w0a", "_ttf"][strategy as usize]);
        let encoding = if self.encoding == Encoding::Compact {
            "_compact"
        } else {
            ""
        };
        format!(
            "oddball_{}_{}{}{encoding}",
            self.balls(),
            self.weighings,
            marks.format("")
        )
    }

    /// The command line that poses it.
    pub fn command(&self) -> String {
        let strategies = self
            .strategies
            .iter()
            .map(|strategy| format!(" --strategy {strategy}"))
            .join("");
        format!(
            "oddments-cli oddball {} {} --encoding {}{strategies}",
            self.balls(),
            self.weighings,
            self.encoding
        )
    }
}
