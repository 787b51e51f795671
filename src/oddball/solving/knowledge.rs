//! What is known part of the way through, in any variant.

use itertools::{Either, Itertools};

use crate::oddball::classic::suspects::Suspects;
use crate::oddball::harder::Classes;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::{Ball, Case};
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::ByOutcome;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::Suspicion;
use crate::oddball::rules::variant::Goal;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Knowledge {
    /// In the classic puzzle, a suspicion for each ball says it all.
    Classic(Suspects),
    Harder(Classes),
}

impl Knowledge {
    pub fn start_of(problem: &Problem) -> Self {
        if problem.is_harder() {
            Self::Harder(Classes::start_of(problem))
        } else {
            Self::Classic(Suspects::start_of(problem))
        }
    }

    pub fn suspicion(&self, ball: Ball) -> Suspicion {
        match self {
            Self::Classic(suspects) => suspects.suspicion(ball),
            Self::Harder(classes) => classes.suspicion(ball),
        }
    }

    /// Whether `ball` can be odd without the balance having lied. False where it never lies.
    pub fn needs_no_lie(&self, ball: Ball) -> bool {
        matches!(self, Self::Harder(classes) if classes.needs_no_lie(ball))
    }

    /// Whether the balance may yet lie. False where it never does.
    pub fn may_yet_lie(&self) -> bool {
        matches!(self, Self::Harder(classes) if classes.may_yet_lie())
    }

    /// Whether two balls can change places without changing what is known.
    pub fn are_alike(&self, one: Ball, other: Ball) -> bool {
        match self {
            Self::Classic(suspects) => suspects.suspicion(one) == suspects.suspicion(other),
            Self::Harder(classes) => classes.class_of(one) == classes.class_of(other),
        }
    }

    /// For each of so many `balls`, the one of which the same is known in `other`, if they can all
    /// be paired. If it `is_mirrored`, heavy and light change places too.
    pub fn counterparts(&self, other: &Self, balls: u32, is_mirrored: bool) -> Option<Vec<Ball>> {
        if self.case_count() != other.case_count() {
            return None;
        }
        let (mut pairs, kinds) = match (self, other) {
            (Self::Harder(own), Self::Harder(others)) => (
                own.paired_with(others, is_mirrored)?,
                &[Suspicion::Good][..],
            ),
            _ => (Vec::new(), &Suspicion::ALL[..]),
        };
        for &kind in kinds {
            let other_kind = if is_mirrored { kind.mirrored() } else { kind };
            let own = self.balls_under(kind, balls);
            let others = other.balls_under(other_kind, balls);
            if own.len() != others.len() {
                return None;
            }
            pairs.extend(own.into_iter().zip(others));
        }
        Some(pairs.into_iter().sorted().map(|(_, other)| other).collect())
    }

    /// Those of the first `balls` that are under this `suspicion`.
    pub fn balls_under(&self, suspicion: Suspicion, balls: u32) -> Vec<Ball> {
        let is_under = |&ball: &Ball| self.suspicion(ball) == suspicion;
        (0..balls).filter(is_under).collect()
    }

    /// Whether exchanging heavy and light would change nothing.
    pub fn is_its_own_mirror(&self) -> bool {
        match self {
            Self::Classic(suspects) => {
                let counts = suspects.state().counts;
                counts.heavy == 0 && counts.light == 0
            }
            Self::Harder(classes) => classes.is_its_own_mirror(),
        }
    }

    /// The cases that are still possible.
    pub fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        match self {
            Self::Classic(suspects) => Either::Left(suspects.cases()),
            Self::Harder(classes) => Either::Right(classes.cases()),
        }
    }

    pub fn case_count(&self) -> u32 {
        match self {
            Self::Classic(suspects) => suspects.state().cases(),
            Self::Harder(classes) => classes.case_count() as u32,
        }
    }

    /// The runs of outcomes that the cases need among those of so many `weighings`.
    pub fn volume(&self, goal: Goal, weighings: u32) -> u64 {
        match self {
            Self::Classic(suspects) => suspects.state().volume(goal).into(),
            Self::Harder(classes) => classes.volume(weighings),
        }
    }

    /// The answer, once it is certain.
    pub fn conclusion(&self, goal: Goal) -> Option<Conclusion> {
        Conclusion::settling(self.cases(), goal)
    }

    /// What is known after each outcome of `weighing`, whose pans must be sorted.
    pub fn after_each(&self, weighing: &Weighing) -> ByOutcome<Self> {
        match self {
            Self::Classic(suspects) => suspects.after_each(weighing).map(Self::Classic),
            Self::Harder(classes) => {
                ByOutcome::from_fn(|outcome| Self::Harder(classes.after(weighing, outcome)))
            }
        }
    }
}
