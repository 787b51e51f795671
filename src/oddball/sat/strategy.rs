//! The rules that narrow a SAT search, and their check on a finished plan.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::oddball::{Ball, Case, Direction, Outcomes, Playthrough};

/// An extra rule that a plan must obey. The names are those of the `oddball` tool.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strategy {
    TruthTableOrdering,
    ZeroPlus,
    Weigh0Ascending,
    TruthTableForced,
}

impl Strategy {
    pub const ALL: [Self; 4] = [
        Self::TruthTableOrdering,
        Self::ZeroPlus,
        Self::Weigh0Ascending,
        Self::TruthTableForced,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::TruthTableOrdering => "TruthTableOrdering",
            Self::ZeroPlus => "ZeroPlus",
            Self::Weigh0Ascending => "Weigh0Ascending",
            Self::TruthTableForced => "TruthTableForced",
        }
    }

    /// How it shows in the name of a benchmark.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::TruthTableOrdering => "tto",
            Self::ZeroPlus => "zp",
            Self::Weigh0Ascending => "w0a",
            Self::TruthTableForced => "ttf",
        }
    }

    /// What it demands, without a full stop.
    pub fn rule(self) -> &'static str {
        match self {
            Self::TruthTableOrdering => "Ball numbers rise down the top rows",
            Self::ZeroPlus => "The top rows hold 0+, not 0-",
            Self::Weigh0Ascending => {
                "The first weighing is 0, 2, … against 1, 3, …, without the last ball"
            }
            Self::TruthTableForced => "Ball b is in row b + 1",
        }
    }

    /// Whether `played`, which must be a correct plan, obeys this rule. The check uses only the
    /// plan, and is independent of the encodings.
    pub fn is_obeyed_by(self, played: &Playthrough) -> bool {
        let row = |ball: Ball, direction| {
            let outcomes = played.table().outcomes_of(Case::single(ball, direction));
            outcomes.map_or(0, Outcomes::row)
        };
        let top_row = |ball| row(ball, Direction::Heavy).min(row(ball, Direction::Light));
        let balls = played.problem().balls();

        match self {
            Self::TruthTableOrdering => (0..balls).map(top_row).is_sorted(),
            Self::ZeroPlus => top_row(0) == row(0, Direction::Heavy),
            Self::TruthTableForced => (0..balls).all(|ball| top_row(ball) == u64::from(ball) + 1),
            Self::Weigh0Ascending => first_weighing_ascends(played),
        }
    }
}

fn first_weighing_ascends(played: &Playthrough) -> bool {
    let Some(first) = played.weighing_after(Outcomes::NONE) else {
        return false;
    };
    let weighed = 2 * first.left.len() as u32;
    let leaves_the_last_ball = weighed < played.problem().balls();
    let alternating = first
        .left
        .iter()
        .sorted()
        .interleave(first.right.iter().sorted());
    weighed > 0 && leaves_the_last_ball && alternating.copied().eq(0..weighed)
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl clap::ValueEnum for Strategy {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.name()).help(self.rule()))
    }
}
