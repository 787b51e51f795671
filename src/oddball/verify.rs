//! Plays every case through a plan. It knows nothing of how plans are made.

use super::case::{Answer, Ball, Case, MAX_WEIGHINGS, Outcome, Outcomes, Place};
use super::plan::{Node, Plan, Weighing};
use super::problem::{Problem, Question};
use super::truth_table::{Played, TruthTable};

/// Why a plan is not a solution. Balls are numbered from 0.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum PlanError {
    #[error("A weighing has {0} on the left pan and {1} on the right.")]
    Uneven(usize, usize),
    #[error("Ball {0} is twice in one weighing.")]
    Twice(Ball),
    #[error("The plan weighs ball {0}, which the puzzle doesn't have.")]
    NoSuchBall(Ball),
    #[error("The plan takes more than {0} weighings.")]
    TooLong(usize),
    #[error("The plan can't tell {0} from {1}.")]
    Confused(Answer, Answer),
    #[error("The plan answers {0} where the truth is {1}.")]
    WrongAnswer(Answer, Answer),
    #[error("The tree lacks a branch, or has one that can't happen, after the outcomes {0}.")]
    Branches(String),
    #[error("The plan is not of the kind that was asked for.")]
    Kind,
}

/// A plan through which every case has been played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayedPlan {
    problem: Problem,
    plan: Plan,
    table: TruthTable,
}

impl PlayedPlan {
    /// The plan itself.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The weighings that it takes at worst.
    pub fn weighings(&self) -> u32 {
        self.table.depth() as u32
    }

    /// The puzzle that it was played on.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    #[doc(hidden)]
    pub fn table(&self) -> &TruthTable {
        &self.table
    }
}

/// Accepts `plan` only if it answers `question` in every case.
pub fn verify(question: &Question, plan: Plan) -> Result<PlayedPlan, PlanError> {
    if plan.kind() != question.kind {
        return Err(PlanError::Kind);
    }
    let played = play(&question.problem, plan)?;
    if let Some(limit) = question.at_most.filter(|&limit| played.weighings() > limit) {
        return Err(PlanError::TooLong(limit as usize));
    }
    if let Some([first, .., last]) = played.table.confused().next() {
        return Err(PlanError::Confused(first.1.into(), last.1.into()));
    }
    if let Plan::Adaptive(root) = &played.plan {
        check_answers(
            Some(root),
            Outcomes::default(),
            played.table.left_after(Outcomes::default()),
            &played.problem,
        )?;
    }
    Ok(played)
}

/// Plays every case through `plan`, which must be legal but need not be right.
pub fn play(problem: &Problem, plan: Plan) -> Result<PlayedPlan, PlanError> {
    let mut balance = Balance {
        places: vec![Place::Aside; problem.available() as usize],
    };
    let mut cases: Vec<Played> = problem
        .cases()
        .map(|case| (Outcomes::default(), case))
        .collect();
    match &plan {
        Plan::Fixed(weighings) => {
            for (depth, weighing) in weighings.iter().enumerate() {
                balance.weigh(weighing, depth, &mut cases)?;
            }
        }
        Plan::Adaptive(root) => balance.descend(root, 0, &mut cases)?,
    }
    let table = TruthTable::new(
        cases,
        problem.variant().goal,
        matches!(plan, Plan::Fixed(_)),
    );
    Ok(PlayedPlan {
        problem: *problem,
        plan,
        table,
    })
}

/// Where each ball is. Kept between weighings, so that a small one costs little among many balls.
struct Balance {
    places: Vec<Place>,
}

impl Balance {
    fn weigh(
        &mut self,
        weighing: &Weighing,
        depth: usize,
        cases: &mut [Played],
    ) -> Result<(), PlanError> {
        if depth == MAX_WEIGHINGS {
            return Err(PlanError::TooLong(MAX_WEIGHINGS));
        }
        if weighing.left.len() != weighing.right.len() {
            return Err(PlanError::Uneven(weighing.left.len(), weighing.right.len()));
        }
        for (ball, pan) in weighing.placed() {
            let place = self
                .places
                .get_mut(ball as usize)
                .ok_or(PlanError::NoSuchBall(ball))?;
            if std::mem::replace(place, pan) != Place::Aside {
                return Err(PlanError::Twice(ball));
            }
        }
        for (outcomes, case) in cases {
            *outcomes = outcomes.then(match *case {
                Case::Odd(ball, direction) => self.places[ball as usize].outcome(direction),
                Case::AllGood => Outcome::Balanced,
            });
        }
        weighing
            .placed()
            .for_each(|(ball, _)| self.places[ball as usize] = Place::Aside);
        Ok(())
    }

    fn descend(
        &mut self,
        node: &Node,
        depth: usize,
        cases: &mut [Played],
    ) -> Result<(), PlanError> {
        let Node::Fork(fork) = node else {
            return Ok(());
        };
        self.weigh(&fork.weighing, depth, cases)?;
        cases.sort_unstable_by_key(|played| played.0);
        for (outcome, child) in Outcome::ALL.into_iter().zip(&fork.after) {
            if let Some(child) = child {
                let branch = branch(cases, depth, outcome);
                self.descend(child, depth + 1, &mut cases[branch])?;
            }
        }
        Ok(())
    }
}

/// The part of the sorted `cases` that gives `outcome` in weighing number `depth`.
fn branch(cases: &[Played], depth: usize, outcome: Outcome) -> std::ops::Range<usize> {
    cases.partition_point(|played| played.0.get(depth) < Some(outcome))
        ..cases.partition_point(|played| played.0.get(depth) <= Some(outcome))
}

fn check_answers(
    node: Option<&Node>,
    so_far: Outcomes,
    cases: &[Played],
    problem: &Problem,
) -> Result<(), PlanError> {
    match (node, cases.is_empty()) {
        (None, true) => Ok(()),
        (None, false) | (Some(_), true) => Err(PlanError::Branches(so_far.to_string())),
        (Some(&Node::Leaf(answer)), false) => {
            let goal = problem.variant().goal;
            let wrong = cases
                .iter()
                .find(|played| !answer.is_right_for(played.1, goal));
            wrong.map_or(Ok(()), |played| {
                Err(PlanError::WrongAnswer(answer, played.1.into()))
            })
        }
        (Some(fork), false) => Outcome::ALL.into_iter().try_for_each(|outcome| {
            let cases = &cases[branch(cases, so_far.len(), outcome)];
            check_answers(fork.child(outcome), so_far.then(outcome), cases, problem)
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Direction, Fork, Odd, PlanKind, Variant};
    use super::*;

    fn pans(left: &[Ball], right: &[Ball]) -> Weighing {
        Weighing {
            left: left.to_vec(),
            right: right.to_vec(),
        }
    }

    fn three_balls(odd: Odd, plan: Plan) -> Result<u32, PlanError> {
        let problem = Problem::new(
            3,
            Variant {
                odd,
                ..Variant::default()
            },
        )
        .unwrap();
        verify(&Question::new(problem, plan.kind(), Some(2)), plan).map(|played| played.weighings())
    }

    #[test]
    fn each_fault_of_a_fixed_plan_is_named() {
        let after_first = |rest: &[Weighing]| {
            three_balls(
                Odd::Either,
                Plan::Fixed([&[pans(&[0], &[2])], rest].concat()),
            )
        };
        assert_eq!(after_first(&[pans(&[0], &[1])]), Ok(2));
        assert_eq!(
            after_first(&[pans(&[0], &[1, 2])]),
            Err(PlanError::Uneven(1, 2))
        );
        assert_eq!(after_first(&[pans(&[1], &[1])]), Err(PlanError::Twice(1)));
        assert_eq!(
            after_first(&[pans(&[1], &[3])]),
            Err(PlanError::NoSuchBall(3))
        );
        assert_eq!(
            after_first(&[pans(&[0], &[1]), pans(&[0], &[1])]),
            Err(PlanError::TooLong(2))
        );
        assert!(matches!(after_first(&[]), Err(PlanError::Confused(..))));
    }

    #[test]
    fn a_tree_needs_every_branch_and_the_right_answers() {
        let heavy = |ball| Answer::Odd(ball, Some(Direction::Heavy));
        let tree = |leaves: [Option<Ball>; 3]| {
            let after = leaves.map(|ball| Some(Node::Leaf(heavy(ball?))));
            let root = Node::Fork(Box::new(Fork {
                weighing: pans(&[0], &[1]),
                after,
            }));
            assert_eq!(Plan::Adaptive(root.clone()).kind(), PlanKind::Adaptive);
            three_balls(Odd::Heavy, Plan::Adaptive(root))
        };
        assert_eq!(tree([Some(1), Some(2), Some(0)]), Ok(1));
        assert_eq!(
            tree([Some(0), Some(2), Some(1)]),
            Err(PlanError::WrongAnswer(heavy(0), heavy(1)))
        );
        assert_eq!(
            tree([Some(1), None, Some(0)]),
            Err(PlanError::Branches("=".into()))
        );
    }
}
