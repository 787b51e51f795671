//! Plays every case through a plan, with any lie in every place. The plan must be legal, but need
//! not be right.

use super::fault::Fault;
use super::procedure::{Procedure, Tree};
use super::truth_table::{Played, TruthTable};
use crate::oddball::rules::balance::{Loading, Place, Weighing};
use crate::oddball::rules::outcome::{ByOutcome, MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::PlanKind;

/// A plan, with what came of each case under it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playthrough {
    problem: Problem,
    procedure: Procedure,
    table: TruthTable,
}

impl Playthrough {
    pub fn new(problem: &Problem, procedure: Procedure) -> Result<Self, Fault> {
        let unplayed = |case| Played {
            outcomes: Outcomes::NONE,
            case,
            lie: None,
        };
        let mut plays: Vec<Played> = problem.cases().map(unplayed).collect();
        let mut player = Player {
            problem,
            loading: Loading::empty(problem.available()),
            ended: Vec::new(),
        };
        match &procedure {
            Procedure::Fixed(weighings) => {
                for (made, weighing) in weighings.iter().enumerate() {
                    player.weigh(weighing, made, &mut plays)?;
                }
            }
            Procedure::Adaptive(root) => {
                player.ended.reserve_exact(plays.len());
                player.descend(Some(root), 0, plays)?;
                plays = player.ended;
            }
        }
        plays.shrink_to_fit();

        let table = TruthTable::new(plays, problem.variant().goal, procedure.kind());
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

struct Player<'a> {
    problem: &'a Problem,
    /// The plays that have come to an end of the tree.
    ended: Vec<Played>,
    /// Reused for each weighing, so that the cost of loading depends on the balls weighed and not
    /// on the total number of balls.
    loading: Loading,
}

impl Player<'_> {
    /// Adds the outcome of `weighing`, which comes after `made` others, to each of `plays`. One that may
    /// yet lie is joined by the two in which it does so now.
    fn weigh(
        &mut self,
        weighing: &Weighing,
        made: usize,
        plays: &mut Vec<Played>,
    ) -> Result<(), Fault> {
        if made == MAX_WEIGHINGS {
            return Err(Fault::TooLong {
                allowed: MAX_WEIGHINGS,
            });
        }
        self.load(weighing)?;
        for index in 0..plays.len() {
            let before = plays[index];
            let truth = self.loading.outcome(before.case);
            plays[index].outcomes = before.outcomes.then(truth);
            if self.problem.twists().has_lie() && before.lie.is_none() {
                let lying = |shown| Played {
                    outcomes: before.outcomes.then(shown),
                    lie: Some(made as u8),
                    ..before
                };
                plays.extend(truth.lies().map(lying));
            }
        }
        for (ball, _) in weighing.placed() {
            self.loading.put(ball, Place::Aside);
        }
        Ok(())
    }

    fn load(&mut self, weighing: &Weighing) -> Result<(), Fault> {
        if !weighing.is_even() {
            return Err(Fault::Uneven {
                left: weighing.left.len(),
                right: weighing.right.len(),
            });
        }
        if !self.problem.has_room_for(weighing) {
            return Err(Fault::PanTooFull {
                capacity: self.problem.pan_capacity(),
            });
        }
        for (ball, pan) in weighing.placed() {
            if ball >= self.loading.balls() {
                return Err(Fault::NoSuchBall(ball));
            }
            if self.loading.place(ball) != Place::Aside {
                return Err(Fault::Twice(ball));
            }
            self.loading.put(ball, pan);
        }
        Ok(())
    }

    /// Plays `tree` for the `plays` that come to it after `made` weighings.
    fn descend(
        &mut self,
        tree: Option<&Tree>,
        made: usize,
        mut plays: Vec<Played>,
    ) -> Result<(), Fault> {
        let Some(decision) = tree.and_then(Tree::decision) else {
            self.ended.append(&mut plays);
            return Ok(());
        };
        self.weigh(&decision.weighing, made, &mut plays)?;

        let mut branches = ByOutcome::from_fn(|_| Vec::new());
        for play in plays {
            branches[play.outcomes.last().expect("it has just been weighed")].push(play);
        }
        for outcome in Outcome::ALL {
            self.descend(
                decision.after[outcome].as_ref(),
                made + 1,
                std::mem::take(&mut branches[outcome]),
            )?;
        }
        Ok(())
    }
}
