//! Plays every case through a plan, which must be legal but need not be right.

use super::api::PlanError;
use super::balance::{Loading, Place, Weighing};
use super::case::Case;
use super::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use super::problem::{PlanKind, Problem};
use super::procedure::{Procedure, Tree};
use super::truth_table::{Played, TruthTable};

/// A plan, with what came of each case under it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playthrough {
    problem: Problem,
    procedure: Procedure,
    table: TruthTable,
}

impl Playthrough {
    pub fn new(problem: &Problem, procedure: Procedure) -> Result<Self, PlanError> {
        Self::of_cases(problem, problem.cases(), procedure)
    }

    /// Like `new`, but plays `cases` in place of the problem's own.
    pub(crate) fn of_cases(
        problem: &Problem,
        cases: impl Iterator<Item = Case>,
        procedure: Procedure,
    ) -> Result<Self, PlanError> {
        let unplayed = |case| Played {
            outcomes: Outcomes::NONE,
            case,
        };
        let mut cases: Vec<Played> = cases.map(unplayed).collect();
        cases.shrink_to_fit();
        let mut player = Player {
            loading: Loading::empty(problem.available()),
        };

        match &procedure {
            Procedure::Fixed(weighings) => {
                for (made, weighing) in weighings.iter().enumerate() {
                    player.weigh(weighing, made, &mut cases)?;
                }
            }
            Procedure::Adaptive(root) => player.descend(root, 0, &mut cases)?,
        }

        let table = TruthTable::new(cases, problem.variant().goal, procedure.kind());
        Ok(Self {
            problem: *problem,
            procedure,
            table,
        })
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn procedure(&self) -> &Procedure {
        &self.procedure
    }

    pub fn table(&self) -> &TruthTable {
        &self.table
    }

    pub fn kind(&self) -> PlanKind {
        self.procedure.kind()
    }

    /// The number of weighings that the plan takes in the worst case.
    pub fn weighings(&self) -> u32 {
        self.table.depth() as u32
    }

    /// The weighing to make after the outcomes `so_far`.
    pub fn weighing_after(&self, so_far: Outcomes) -> Option<&Weighing> {
        self.procedure.weighing_after(so_far)
    }
}

struct Player {
    /// Reused for each weighing, so that the cost of loading depends on the balls weighed and not
    /// on the total number of balls.
    loading: Loading,
}

impl Player {
    /// Adds the outcome of `weighing`, which comes after `made` others, to each of `cases`.
    fn weigh(
        &mut self,
        weighing: &Weighing,
        made: usize,
        cases: &mut [Played],
    ) -> Result<(), PlanError> {
        if made == MAX_WEIGHINGS {
            return Err(PlanError::TooLong(MAX_WEIGHINGS));
        }
        self.load(weighing)?;
        for played in cases {
            played.outcomes = played.outcomes.then(self.loading.outcome(played.case));
        }
        for (ball, _) in weighing.placed() {
            self.loading.put(ball, Place::Aside);
        }
        Ok(())
    }

    fn load(&mut self, weighing: &Weighing) -> Result<(), PlanError> {
        if !weighing.is_even() {
            return Err(PlanError::Uneven(weighing.left.len(), weighing.right.len()));
        }
        for (ball, pan) in weighing.placed() {
            if ball >= self.loading.balls() {
                return Err(PlanError::NoSuchBall(ball));
            }
            if self.loading.place(ball) != Place::Aside {
                return Err(PlanError::Twice(ball));
            }
            self.loading.put(ball, pan);
        }
        Ok(())
    }

    /// Plays `tree` for the `cases` that come to it after `made` weighings.
    fn descend(&mut self, tree: &Tree, made: usize, cases: &mut [Played]) -> Result<(), PlanError> {
        let Some(decision) = tree.decision() else {
            return Ok(());
        };
        self.weigh(&decision.weighing, made, cases)?;
        cases.sort_unstable_by_key(|played| played.outcomes);

        let mut rest = cases;
        for outcome in Outcome::ALL {
            let count = rest.partition_point(|played| played.outcomes.last() == Some(outcome));
            let (with_outcome, later) = rest.split_at_mut(count);
            if let Some(branch) = &decision.after[outcome] {
                self.descend(branch, made + 1, with_outcome)?;
            }
            rest = later;
        }
        Ok(())
    }
}
