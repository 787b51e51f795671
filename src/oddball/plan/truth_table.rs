//! Which outcomes each case gives under a plan, to be looked up by case or by outcomes.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use std::borrow::Cow;

use crate::oddball::rules::case::{Ball, Case, OddBalls};
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::Outcomes;
use crate::oddball::rules::question::PlanKind;
use crate::oddball::rules::suspicion::Suspicion;
use crate::oddball::rules::variant::Goal;

/// Up to this many weighings, a fixed plan's table also lists the outcomes that can't happen.
const MOST_WEIGHINGS_IN_FULL: usize = 12;

/// A case and the outcomes that it gives. They sort by the outcomes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Played {
    pub outcomes: Outcomes,
    pub case: Case,
    /// The index of the weighing that lied, if one did.
    pub lie: Option<u8>,
}

/// The runs of outcomes that a table lists.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Rows {
    /// Every run as long as the plan, even those that no case gives.
    Every,
    /// Only the runs that some case gives, sorted.
    Possible(Vec<Outcomes>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TruthTable {
    goal: Goal,
    /// The plays without a lie: one for each case.
    by_case: Vec<Played>,
    /// The others, by case and then by lie.
    lying: Vec<Played>,
    /// All plays.
    by_outcomes: Vec<Played>,
    rows: Rows,
    depth: usize,
}

impl TruthTable {
    pub fn new(played: Vec<Played>, goal: Goal, kind: PlanKind) -> Self {
        let mut by_outcomes = played.clone();
        by_outcomes.sort_unstable();
        let mut by_case = played;
        let mut lying: Vec<Played> = by_case
            .extract_if(.., |played| played.lie.is_some())
            .collect();
        by_case.sort_unstable_by_key(|played| played.case);
        by_case.shrink_to_fit();
        lying.sort_unstable_by_key(|played| (played.case, played.lie, played.outcomes));

        let runs = by_outcomes.iter().map(|played| played.outcomes);
        let depth = runs.clone().map(Outcomes::len).max().unwrap_or(0);
        let rows = if kind == PlanKind::Fixed && depth <= MOST_WEIGHINGS_IN_FULL {
            Rows::Every
        } else {
            let mut possible: Vec<Outcomes> = runs.collect();
            possible.dedup();
            Rows::Possible(possible)
        };
        Self {
            goal,
            by_case,
            lying,
            by_outcomes,
            rows,
            depth,
        }
    }

    /// The number of weighings in the worst case.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Every case, in the order of the balls, as it plays without a lie.
    pub fn cases(&self) -> &[Played] {
        &self.by_case
    }

    /// The ways in which `case` can play: without a lie, and then with each lie in turn.
    pub fn plays_of(&self, case: Case) -> Vec<Played> {
        let of_case = |plays: &'_ [Played]| {
            plays.partition_point(|played| played.case < case)
                ..plays.partition_point(|played| played.case <= case)
        };
        [
            &self.by_case[of_case(&self.by_case)],
            &self.lying[of_case(&self.lying)],
        ]
        .concat()
    }

    /// The cases in which `ball` is odd.
    pub fn cases_with(&self, ball: Ball) -> impl Iterator<Item = &Played> {
        // `by_case` starts with the cases of one odd ball, sorted by ball, so those can be found by
        // binary search. The rest are scanned.
        let is_single = |played: &Played| matches!(played.case, Case::Odd(OddBalls::One(_), _));
        let (singles, others) = self
            .by_case
            .split_at(self.by_case.partition_point(is_single));

        let has_ball = move |played: &&Played| played.case.odd_balls().contains(&ball);
        let first = singles.partition_point(|played| played.case.odd_balls()[0] < ball);
        let alone = singles[first..].iter().take_while(has_ball);
        alone.chain(others.iter().filter(has_ball))
    }

    pub fn outcomes_of(&self, case: Case) -> Option<Outcomes> {
        let found = self
            .by_case
            .binary_search_by_key(&case, |played| played.case);
        Some(self.by_case[found.ok()?].outcomes)
    }

    pub fn row_count(&self) -> u64 {
        match &self.rows {
            Rows::Every => 3u64.pow(self.depth as u32),
            Rows::Possible(rows) => rows.len() as u64,
        }
    }

    pub fn row(&self, index: u64) -> Outcomes {
        match &self.rows {
            Rows::Every => Outcomes::of_row(index, self.depth),
            Rows::Possible(rows) => rows[index as usize],
        }
    }

    /// The row at `index` in a picture. Files start with `<`, but pictures go from left to right.
    pub fn shown_row(&self, index: u64) -> Outcomes {
        self.row(self.row_count() - 1 - index)
    }

    pub fn shown_index_of(&self, row: Outcomes) -> u64 {
        (self.row_count() - 1).saturating_sub(self.index_of(row))
    }

    pub fn rows(&self) -> impl Iterator<Item = Outcomes> + '_ {
        (0..self.row_count()).map(|index| self.row(index))
    }

    pub fn has_row(&self, row: Outcomes) -> bool {
        if row.len() > self.depth() {
            return false;
        }
        let index = self.index_of(row);
        index < self.row_count() && self.row(index) == row
    }

    pub fn index_of(&self, row: Outcomes) -> u64 {
        match &self.rows {
            Rows::Every => row.row(),
            Rows::Possible(rows) => rows.partition_point(|&other| other < row) as u64,
        }
    }

    /// The plays that start with the outcomes `so_far`, sorted by their outcomes.
    pub fn plays_after(&self, so_far: Outcomes) -> &[Played] {
        let start = self
            .by_outcomes
            .partition_point(|played| played.outcomes < so_far);
        let rest = &self.by_outcomes[start..];
        &rest[..rest.partition_point(|played| played.outcomes.starts_with(so_far))]
    }

    /// One play for each case that is still possible: the one with no lie still to come.
    fn each_left_after(&self, so_far: Outcomes) -> impl Iterator<Item = &Played> {
        let has_no_later_lie =
            move |played: &&Played| played.lie.is_none_or(|lie| usize::from(lie) < so_far.len());
        self.plays_after(so_far).iter().filter(has_no_later_lie)
    }

    pub fn may_have_a_lie(&self) -> bool {
        !self.lying.is_empty()
    }

    /// The cases that are still possible after the outcomes `so_far`, each with any lie that it
    /// takes to have got there.
    pub fn left_after(&self, so_far: Outcomes) -> Cow<'_, [Played]> {
        if self.lying.is_empty() {
            self.plays_after(so_far).into()
        } else {
            self.each_left_after(so_far).copied().collect()
        }
    }

    pub fn can_happen(&self, so_far: Outcomes) -> bool {
        !self.plays_after(so_far).is_empty()
    }

    /// The answer after the outcomes `so_far`, if they settle it.
    pub fn conclusion(&self, so_far: Outcomes) -> Option<Conclusion> {
        Conclusion::settling(
            self.each_left_after(so_far).map(|played| played.case),
            self.goal,
        )
    }

    /// The index of the weighing that lied, if the outcomes `so_far` have settled that one did.
    pub fn lie_found(&self, so_far: Outcomes) -> Option<u8> {
        self.each_left_after(so_far)
            .map(|played| played.lie)
            .all_equal_value()
            .ok()?
    }

    /// Whether the outcomes `so_far` can have come about only with a lie.
    pub fn shows_a_lie(&self, so_far: Outcomes) -> bool {
        self.can_happen(so_far)
            && self
                .each_left_after(so_far)
                .all(|played| played.lie.is_some())
    }

    /// What may still be true of each of the `balls` after the outcomes `so_far`.
    pub fn suspicions_after(&self, so_far: Outcomes, balls: u32) -> Vec<Suspicion> {
        let mut suspicions = vec![Suspicion::Good; balls as usize];
        for Played { case, .. } in self.plays_after(so_far) {
            for &ball in case.odd_balls() {
                let before = suspicions[ball as usize];
                suspicions[ball as usize] = Suspicion::of(|direction| {
                    case.direction() == Some(direction) || before.directions().contains(&direction)
                });
            }
        }
        suspicions
    }

    /// The groups of cases that share their outcomes but need different answers. With a lie, the
    /// same cases can meet in several runs of outcomes, and only the first is given.
    pub fn confused(&self) -> impl Iterator<Item = &[Played]> {
        let mut seen = FxHashSet::default();
        let mut is_new = move |group: &[Played]| {
            seen.insert(group.iter().map(|played| played.case).collect_vec())
        };
        self.by_outcomes
            .chunk_by(|a, b| a.outcomes == b.outcomes)
            .filter(|group| self.settling(group).is_none())
            .filter(move |group| self.lying.is_empty() || is_new(group))
    }

    pub fn settles_every_case(&self) -> bool {
        self.confused().next().is_none()
    }

    /// The number of cases in the [confused](Self::confused) groups.
    pub fn unsettled_cases(&self) -> usize {
        self.confused()
            .flatten()
            .map(|played| played.case)
            .unique()
            .count()
    }

    fn settling(&self, cases: &[Played]) -> Option<Conclusion> {
        Conclusion::settling(cases.iter().map(|played| played.case), self.goal)
    }
}
