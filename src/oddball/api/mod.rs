//! The public API of the puzzle, in which there is one odd ball at most.
//!
//! Callers build and match the plan and answer types in full, so those can never gain a field or a
//! variant. The rest of the crate works on the general [`Procedure`](super::Procedure), which is
//! converted to and from these types only here. A [`Verdict`] gives its reason in words, so this is
//! also the only part of the puzzle that calls on `wording`.

mod answer;
mod error;
pub(super) mod harder;
mod plan;
mod played_plan;

use std::sync::Arc;

pub use answer::Answer;
pub use error::PlanError;
pub use plan::{Fork, Node, Plan};
pub use played_plan::{PlayedPlan, TableRow};

use crate::oddball::plan::playthrough::Playthrough;
use crate::oddball::plan::verifier;
use crate::oddball::rules::question::Question;
use crate::oddball::solving::planned::Planned;
use crate::wording::oddball::answer::why_impossible;

/// The result of trying to answer a question. Each `String` gives the reason, in full sentences.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A plan that is right in every case.
    Solved(Box<PlayedPlan>),
    /// No plan exists.
    Impossible(String),
    /// No plan obeys the strategies given to a SAT solver. One may exist without them.
    UnsatWithStrategies(String),
    /// A search ended with no verdict.
    Unknown(String),
}

impl Verdict {
    /// `None` if a search has left the question open.
    pub(crate) fn of(planned: &Planned) -> Option<Self> {
        match planned {
            Planned::Plan { played, .. } => Some(Self::solved_by(played.clone())),
            Planned::Impossible(facts) => Some(Self::Impossible(why_impossible(facts))),
            Planned::Open { .. } => None,
        }
    }

    pub(crate) fn solved_by(played: Arc<Playthrough>) -> Self {
        Self::Solved(Box::new(PlayedPlan::new(played)))
    }
}

/// Builds a plan of the fewest weighings and verifies it. An error means that the verifier
/// rejected the plan, which is a fault in this library.
pub fn solve(question: &Question) -> Result<Verdict, PlanError> {
    let planned = Planned::of_classic(question)?;
    Ok(Verdict::of(&planned).expect("only a harder variant can be left open"))
}

/// Plays every case through a `plan` of your own, and accepts it only if it answers `question` in
/// all of them. It need not be the shortest.
///
/// ```
/// use oddments::oddball::{
///     Plan, PlanError, PlanKind, Problem, Question, Variant, Weighing, verify,
/// };
///
/// let three = Problem::new(3, Variant::default())?;
/// let question = Question::new(three, PlanKind::Fixed, Some(2));
/// let weigh = |left, right| Weighing { left: vec![left], right: vec![right] };
///
/// let played = verify(&question, Plan::Fixed(vec![weigh(0, 1), weigh(0, 2)]))?;
/// assert_eq!(played.weighings(), 2);
///
/// let too_short = verify(&question, Plan::Fixed(vec![weigh(0, 1)]));
/// assert!(matches!(too_short, Err(PlanError::Confused(..))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(question: &Question, plan: Plan) -> Result<PlayedPlan, PlanError> {
    let played = verifier::verify(question, plan.into_procedure())?;
    Ok(PlayedPlan::new(played.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::tests::variant_of;
    use crate::oddball::{Ball, Direction, Odd, PlanKind, Problem, Weighing};

    fn pans(left: &[Ball], right: &[Ball]) -> Weighing {
        Weighing {
            left: left.to_vec(),
            right: right.to_vec(),
        }
    }

    fn three_balls_in_two(odd: Odd, kind: PlanKind) -> Question {
        Question::new(Problem::new(3, variant_of(odd)).unwrap(), kind, Some(2))
    }

    #[test]
    fn each_fault_of_a_fixed_plan_is_named() {
        let question = three_balls_in_two(Odd::Either, PlanKind::Fixed);
        let going_on_with = |rest: &[Weighing]| {
            let plan = Plan::Fixed([&[pans(&[0], &[2])], rest].concat());
            verify(&question, plan).map(|played| played.weighings())
        };

        assert_eq!(going_on_with(&[pans(&[0], &[1])]), Ok(2));
        for (rest, fault) in [
            (vec![pans(&[0], &[1, 2])], PlanError::Uneven(1, 2)),
            (vec![pans(&[1], &[1])], PlanError::Twice(1)),
            (vec![pans(&[1], &[3])], PlanError::NoSuchBall(3)),
            (vec![pans(&[0], &[1]); 2], PlanError::TooLong(2)),
        ] {
            assert_eq!(going_on_with(&rest), Err(fault));
        }
        assert!(matches!(going_on_with(&[]), Err(PlanError::Confused(..))));
    }

    #[test]
    fn a_tree_needs_every_branch_and_the_right_answers() {
        let question = three_balls_in_two(Odd::Heavy, PlanKind::Adaptive);
        let heavy = |ball| Answer::Odd(ball, Some(Direction::Heavy));
        let naming = |balls: [Option<Ball>; 3]| {
            let fork = Fork {
                weighing: pans(&[0], &[1]),
                after: balls.map(|ball| Some(Node::Leaf(heavy(ball?)))),
            };
            Plan::Adaptive(Node::Fork(Box::new(fork)))
        };

        let right = naming([Some(1), Some(2), Some(0)]);
        assert_eq!(verify(&question, right.clone()).unwrap().plan(), &right);
        assert_eq!(
            verify(&question, naming([Some(0), Some(2), Some(1)])),
            Err(PlanError::WrongAnswer(heavy(0), heavy(1)))
        );
        assert_eq!(
            verify(&question, naming([Some(1), None, Some(0)])),
            Err(PlanError::Branches("=".into()))
        );
    }
}
