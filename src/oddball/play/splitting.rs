//! How a weighing shares out the cases, set against what the later weighings can tell apart.

use crate::oddball::harder::Effort;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::{ByOutcome, Outcome};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::room::{Unit, room_in};
use crate::oddball::rules::variant::Goal;
use crate::oddball::solving::adviser::Adviser;
use crate::oddball::solving::knowledge::Knowledge;

/// More cases than this are only counted.
const MOST_LISTED: u64 = 81;

/// The cases that are still to be told apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remainder {
    /// The runs of outcomes that they need. Two cases that may share a run count as one.
    pub volume: u64,
    /// What those runs must conclude. Empty if there are too many to list.
    pub listed: Vec<Conclusion>,
}

impl Remainder {
    pub fn of(known: &Knowledge, goal: Goal, weighings: u32) -> Self {
        let volume = known.volume(goal, weighings);
        if known.volume(goal, 0) > MOST_LISTED {
            return Self {
                volume,
                listed: Vec::new(),
            };
        }

        let mut cases: Vec<_> = known.cases().collect();
        cases.sort_unstable();
        let mut listed: Vec<Conclusion> = cases.iter().map(|&case| case.into()).collect();
        let shared = cases
            .windows(2)
            .enumerate()
            .rev()
            .find_map(|(index, pair)| {
                Some((index, Conclusion::settling(pair.iter().copied(), goal)?))
            });
        if let Some((index, conclusion)) = shared.filter(|_| volume < cases.len() as u64) {
            listed.splice(index..index + 2, [conclusion]);
        }
        Self { volume, listed }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Splitting {
    pub weighing: Weighing,
    /// The most that any outcome may leave.
    pub room: u64,
    /// What the room and the loads are counted in.
    pub unit: Unit,
    pub after: ByOutcome<Remainder>,
    /// False where the later weighings are shown not to settle an outcome. Having room is not always
    /// enough. In the classic puzzle, true means that they do.
    pub may_finish: ByOutcome<bool>,
}

impl Splitting {
    /// `weighing`, whose pans must be sorted, when `later` more may follow it.
    pub fn of(problem: &Problem, known: &Knowledge, weighing: Weighing, later: u32) -> Self {
        let known_after = known.after_each(&weighing);
        let mut adviser = Adviser::new(problem, Effort::Glance);
        Self {
            weighing,
            room: room_in(later),
            unit: problem.unit(),
            after: ByOutcome::from_fn(|outcome| {
                Remainder::of(&known_after[outcome], problem.variant().goal, later)
            }),
            may_finish: ByOutcome::from_fn(|outcome| {
                !adviser.rules_out(&known_after[outcome], later)
            }),
        }
    }

    pub fn works(&self) -> bool {
        Outcome::ALL
            .into_iter()
            .all(|outcome| self.may_finish[outcome])
    }

    /// In the order of [`Outcome::LEFT_TO_RIGHT`].
    pub fn volumes(&self) -> [u64; 3] {
        Outcome::LEFT_TO_RIGHT.map(|outcome| self.after[outcome].volume)
    }

    /// The outcome that leaves the most.
    pub fn fullest(&self) -> Outcome {
        let outcomes = Outcome::ALL.into_iter();
        outcomes
            .max_by_key(|&outcome| self.after[outcome].volume)
            .expect("there are three outcomes")
    }

    pub fn most_left(&self) -> u64 {
        self.after[self.fullest()].volume
    }
}
