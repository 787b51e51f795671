//! What is put to a SAT solver: the size, the encoding and the strategies.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use super::clauses::Size;
use super::strategy::Strategy;
use crate::oddball::{Direction, Outcomes, Place, PlanKind, Problem, Question, Variant};
use crate::words::{counted, grouped, listed};

/// The most weighings in either encoding. One more would take over ten million clauses.
const MOST_WEIGHINGS: u32 = 6;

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
        match self {
            Self::Compact => 364,
            Self::Pairs => 200,
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Compact => "compact",
            Self::Pairs => "pairs",
        })
    }
}

/// A size that an encoding doesn't take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "The {encoding} encoding takes 1 to {} balls in 1 to {MOST_WEIGHINGS} weighings, not {} in {}.",
    encoding.most_balls(),
    grouped(*balls),
    grouped(*weighings)
)]
pub struct SizeError {
    encoding: Encoding,
    balls: u64,
    weighings: u64,
}

/// Benchmarks that differ only in their numbers of balls.
struct Family {
    weighings: u64,
    strategies: &'static [Strategy],
    balls: &'static [u64],
}

const BENCHMARKS: [Family; 3] = [
    Family {
        weighings: 4,
        strategies: &[Strategy::TruthTableForced],
        balls: &[13, 19, 20, 22, 23, 24, 26, 28, 29, 33],
    },
    Family {
        weighings: 5,
        strategies: &[Strategy::TruthTableForced],
        balls: &[13, 17, 19, 20, 22, 23, 24, 26, 28, 29, 97, 112],
    },
    Family {
        weighings: 5,
        strategies: &[Strategy::TruthTableOrdering, Strategy::ZeroPlus],
        balls: &[
            43, 44, 47, 50, 51, 52, 53, 54, 56, 57, 67, 69, 70, 74, 76, 78, 79, 80,
        ],
    },
];

/// The classic puzzle with an exact number of weighings, at a size that its encoding accepts.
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
        match Problem::new(balls, Variant::default()) {
            Ok(problem) if fits => Ok(Self {
                problem,
                weighings: weighings as u32,
                encoding,
                strategies: strategies.into_iter().collect(),
            }),
            _ => Err(SizeError {
                encoding,
                balls,
                weighings,
            }),
        }
    }

    /// The 40 benchmarks published with Andrew Mihal's `oddball` tool.
    pub fn benchmarks(encoding: Encoding) -> Vec<Self> {
        let mut benchmarks = Vec::new();
        for family in BENCHMARKS {
            for &balls in family.balls {
                let strategies = family.strategies.iter().copied();
                let instance = Self::new(balls, family.weighings, encoding, strategies);
                benchmarks.push(instance.expect("the benchmarks fit both encodings"));
            }
        }
        benchmarks
    }

    /// Every instance without strategies that has a top row for each ball.
    pub(super) fn every_plausible_size() -> impl Iterator<Item = Self> {
        iproduct!(Encoding::BOTH, 1..=MOST_WEIGHINGS).flat_map(|(encoding, weighings)| {
            let top_rows = 3u64.pow(weighings) / 2;
            (1..=top_rows)
                .filter_map(move |balls| Self::new(balls, weighings.into(), encoding, []).ok())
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

    /// The rows above the middle of the truth table.
    pub(super) fn top_rows(&self) -> Range<u32> {
        0..3u32.pow(self.weighings) / 2
    }

    /// Where the odd ball must be in `weighing`, for its case to give the outcomes of `row`.
    pub(super) fn place_for(&self, row: u32, direction: Direction, weighing: u32) -> Place {
        let outcomes = Outcomes::of_row(row.into(), self.weighings as usize);
        let outcome = outcomes
            .get(weighing as usize)
            .expect("a row has an outcome for each weighing");
        Place::giving(outcome, direction)
    }

    /// `12 balls in 3 weighings`.
    pub fn size_in_words(&self) -> String {
        let balls = counted(self.balls(), "ball");
        let weighings = counted(self.weighings, "weighing");
        format!("{balls} in {weighings}")
    }

    /// The encoding, the strategies and the `size` of the formula, as a sentence.
    pub fn describe(&self, size: Size) -> String {
        let names: Vec<String> = self.strategies.iter().map(Strategy::to_string).collect();
        let strategies = if names.is_empty() {
            "no strategies".to_owned()
        } else {
            listed(&names, "and")
        };
        format!(
            "In the {} encoding with {strategies}, the formula has {} variables and {} clauses.",
            self.encoding,
            grouped(size.variables),
            grouped(size.clauses)
        )
    }

    /// The benchmarks' usual name, such as `oddball_57_5_tto_zp`.
    pub fn file_stem(&self) -> String {
        let mut stem = format!("oddball_{}_{}", self.balls(), self.weighings);
        for strategy in &self.strategies {
            stem += &format!("_{}", strategy.abbreviation());
        }
        if self.encoding == Encoding::Compact {
            stem += "_compact";
        }
        stem
    }

    /// The command line that poses this instance.
    pub fn command(&self) -> String {
        let mut command = format!(
            "oddments-cli oddball {} {} --encoding {}",
            self.balls(),
            self.weighings,
            self.encoding
        );
        for strategy in &self.strategies {
            command += &format!(" --strategy {strategy}");
        }
        command
    }
}
