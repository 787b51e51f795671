//! Which outcomes each case gives under a plan, to be looked up either way.

use super::case::{Answer, Ball, Case, Outcomes, Suspicion};
use super::problem::Goal;

/// Up to this many weighings, a fixed plan's table also lists the outcomes that can't happen.
const MOST_WEIGHINGS_IN_FULL: usize = 12;

/// A case and the outcomes that it gives.
pub type Played = (Outcomes, Case);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TruthTable {
    goal: Goal,
    by_case: Vec<Played>,
    by_outcomes: Vec<Played>,
    /// The runs of outcomes that some case gives.
    endings: Vec<Outcomes>,
    lists_every_run: bool,
    depth: usize,
}

impl TruthTable {
    pub(super) fn new(mut by_case: Vec<Played>, goal: Goal, fixed: bool) -> Self {
        by_case.sort_unstable_by_key(|&(_, case)| case);
        let mut by_outcomes = by_case.clone();
        by_outcomes.sort_unstable();
        let mut endings: Vec<Outcomes> = by_outcomes.iter().map(|played| played.0).collect();
        endings.dedup();
        let depth = endings.iter().map(|ending| ending.len()).max().unwrap_or(0);
        let lists_every_run = fixed && depth <= MOST_WEIGHINGS_IN_FULL;
        Self {
            goal,
            by_case,
            by_outcomes,
            endings,
            lists_every_run,
            depth,
        }
    }

    /// The weighings used at worst.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Every case, in the order of the balls.
    pub fn cases(&self) -> &[Played] {
        &self.by_case
    }

    pub fn row_count(&self) -> u64 {
        if self.lists_every_run {
            3u64.pow(self.depth as u32)
        } else {
            self.endings.len() as u64
        }
    }

    pub fn row(&self, index: u64) -> Outcomes {
        if self.lists_every_run {
            Outcomes::of_row(index, self.depth)
        } else {
            self.endings[index as usize]
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Outcomes> + '_ {
        (0..self.row_count()).map(|index| self.row(index))
    }

    pub fn index_of(&self, row: Outcomes) -> u64 {
        if self.lists_every_run {
            row.row()
        } else {
            self.endings.partition_point(|&e| e < row) as u64
        }
    }

    pub fn outcomes_of(&self, case: Case) -> Option<Outcomes> {
        let index = self
            .by_case
            .binary_search_by_key(&case, |&(_, case)| case)
            .ok()?;
        Some(self.by_case[index].0)
    }

    /// The cases that are still possible after the outcomes `so_far`.
    pub fn left_after(&self, so_far: Outcomes) -> &[Played] {
        let rest =
            &self.by_outcomes[self.by_outcomes.partition_point(|played| played.0 < so_far)..];
        &rest[..rest.partition_point(|played| played.0.starts_with(so_far))]
    }

    /// The answer after the outcomes `so_far`, if they settle it.
    pub fn answer(&self, so_far: Outcomes) -> Option<Answer> {
        Answer::settling(
            self.left_after(so_far).iter().map(|played| played.1),
            self.goal,
        )
    }

    pub fn suspicion(&self, ball: Ball, so_far: Outcomes) -> Suspicion {
        Suspicion::of(|direction| {
            self.outcomes_of(Case::Odd(ball, direction))
                .is_some_and(|all| all.starts_with(so_far))
        })
    }

    /// The groups of cases that share their outcomes but need different answers.
    pub fn confused(&self) -> impl Iterator<Item = &[Played]> {
        let unsettled = |group: &&[Played]| {
            Answer::settling(group.iter().map(|played| played.1), self.goal).is_none()
        };
        self.by_outcomes
            .chunk_by(|a, b| a.0 == b.0)
            .filter(unsettled)
    }
}
