//! A verified plan, and its truth table.

use std::sync::{Arc, OnceLock};

use super::answer::Answer;
use super::plan::Plan;
use crate::oddball::plan::playthrough::Playthrough;
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::problem::Problem;

/// A plan through which every case has been played.
#[derive(Debug, Clone)]
pub struct PlayedPlan {
    played: Arc<Playthrough>,
    /// Made when it is first asked for, since it copies every weighing.
    plan: OnceLock<Plan>,
}

impl PlayedPlan {
    pub(super) fn new(played: Arc<Playthrough>) -> Self {
        Self {
            played,
            plan: OnceLock::new(),
        }
    }

    pub(crate) fn playthrough(&self) -> &Playthrough {
        &self.played
    }

    /// The plan itself.
    pub fn plan(&self) -> &Plan {
        self.plan.get_or_init(|| Plan::of(self.played.procedure()))
    }

    /// The number of weighings that the plan takes in the worst case.
    pub fn weighings(&self) -> u32 {
        self.played.weighings()
    }

    /// The puzzle that it was played on.
    pub fn problem(&self) -> &Problem {
        self.played.problem()
    }

    /// Each run of outcomes that can happen, with the answer that it leads to. The rows are in
    /// order, with `<` before `=` before `>`.
    ///
    /// ```
    /// use oddments::oddball::{PlanKind, Problem, Question, Variant, Verdict, solve};
    ///
    /// let three = Problem::new(3, Variant::default())?;
    /// let Verdict::Solved(plan) = solve(&Question::new(three, PlanKind::Fixed, None))? else {
    ///     panic!("three balls can be done");
    /// };
    /// assert_eq!(plan.truth_table().count(), 6);
    ///
    /// let row = plan.truth_table().next().expect("there are six");
    /// let [first, second] = row.outcomes() else {
    ///     panic!("there are two weighings");
    /// };
    /// assert_eq!(format!("{first} {second}: {}", row.answer()), "< =: 0-");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn truth_table(&self) -> impl Iterator<Item = TableRow> + '_ {
        let table = self.played.table();
        table.rows().filter_map(|row| {
            let answer = Answer::of(table.conclusion(row)?);
            let outcomes = row.iter().collect();
            Some(TableRow { outcomes, answer })
        })
    }
}

// `plan` is only a cached copy, so it takes no part in equality.
impl PartialEq for PlayedPlan {
    fn eq(&self, other: &Self) -> bool {
        self.played == other.played
    }
}

impl Eq for PlayedPlan {}

/// One row of a truth table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableRow {
    outcomes: Vec<Outcome>,
    answer: Answer,
}

impl TableRow {
    /// The outcome of each weighing that is made, in order.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// What those outcomes mean.
    pub fn answer(&self) -> Answer {
        self.answer
    }
}
