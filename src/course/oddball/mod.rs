//! The oddball course, from three balls to a balance that lies.

mod exercise;
mod reasons;

use std::sync::{LazyLock, OnceLock};

pub use exercise::Exercise;

use super::Rung;
use crate::control::Control;
use crate::oddball::{Odd, PlanKind, Planned, Problem, Question, Twists, Variant};

/// A printed course has so many challenges unless the teacher chooses others. It ends with 13 balls.
pub const USUALLY_PRINTED: usize = 7;

pub struct Challenge {
    pub rung: Rung,
    pub question: Question,
    pub exercises: &'static [Exercise],
    /// What the solver needs with no limit. It is worked out when it is first asked for.
    fewest: OnceLock<Option<u32>>,
}

pub static CHALLENGES: LazyLock<[Challenge; 10]> = LazyLock::new(|| {
    use Exercise::*;

    let plain = Twists::default();
    let of_kind = |odd| Variant {
        odd,
        ..Variant::default()
    };
    let [either, heavy, light] = [Odd::Either, Odd::Heavy, Odd::Light].map(of_kind);
    let with_spare = Variant {
        spare: true,
        ..either
    };

    [
        Challenge::new(
            Rung {
                id: "three",
                name: "3 balls, one light",
                idea: "A ball that stays off the balance is tested too. If the pans balance, it \
                       must be the odd one.",
            },
            posed(3, light, plain, None),
            &[ReadTheBalance],
        ),
        Challenge::new(
            Rung {
                id: "nine",
                name: "9 balls, one light",
                idea: "Split the balls into three equal groups. One weighing then tells you which \
                       group has the odd ball.",
            },
            posed(9, light, plain, None),
            &[PlanTwoWeighings, TestOnAPartner, WhyNotFewer],
        ),
        Challenge::new(
            Rung {
                id: "eight",
                name: "8 balls, one light",
                idea: "Three groups beat two halves, even if the groups can't be equal. What \
                       matters is that the largest group is small.",
            },
            posed(8, light, plain, None),
            &[BeatHalving],
        ),
        Challenge::new(
            Rung {
                id: "twenty-seven",
                name: "27 balls, one light",
                idea: "Each weighing can cut the suspects to a third, so one more weighing lets \
                       you manage three times as many balls.",
            },
            posed(27, light, plain, None),
            &[HowFew, Reach],
        ),
        Challenge::new(
            Rung {
                id: "three-either",
                name: "3 balls, heavy or light",
                idea: "If the odd ball may be heavy or light, each ball gives two possibilities. \
                       It is the possibilities that you must count, and not the balls.",
            },
            posed(3, either, plain, None),
            &[ReadTheBalance, HowFew],
        ),
        Challenge::new(
            Rung {
                id: "twelve",
                name: "The classic twelve",
                idea: "Split the possibilities into three even parts each time. To do that, move \
                       suspects to the other pan, or weigh them against good balls.",
            },
            posed(12, either, plain, None),
            &[CountPossibilities, PlanTwoWeighings, LastWeighing],
        ),
        Challenge::new(
            Rung {
                id: "thirteen",
                name: "Can 13 be done in 3?",
                idea: "Counting the possibilities is not the whole story. Some first weighing must \
                       also split them evenly enough, and here none does.",
            },
            posed(13, either, plain, Some(3)),
            &[CompareOpenings, CanItBeDone],
        ),
        Challenge::new(
            Rung {
                id: "thirteen-spare",
                name: "13, with a good ball",
                idea: "A good ball can make up the number on one pan. That lets you weigh an odd \
                       number of suspects, and so split the possibilities more evenly.",
            },
            posed(13, with_spare, plain, Some(3)),
            &[CanItBeDone],
        ),
        Challenge::new(
            Rung {
                id: "two-heavy",
                name: "Two heavy among 7",
                idea: "With two odd balls, each pair of balls is a possibility. The pans also \
                       balance when they hold one heavy ball each.",
            },
            posed(7, heavy, plain.with_two_odd(true), None),
            &[ReadTheBalance, CountPossibilities, PlanTwoWeighings],
        ),
        Challenge::new(
            Rung {
                id: "lie",
                name: "A balance that lies",
                idea: "One outcome against a ball may be the lie, but two can't both be. So a ball \
                       is cleared only when two weighings have cleared it.",
            },
            posed(3, heavy, plain.with_lie(true), None),
            &[PlanFreely, WhyNotFewer],
        ),
    ]
});

/// People choose each weighing in the light of the last, so a course's plans are adaptive.
fn posed(balls: u64, variant: Variant, twists: Twists, at_most: Option<u32>) -> Question {
    let problem = Problem::posed(balls, variant, None, twists).expect("the courses are tested");
    Question::new(problem, PlanKind::Adaptive, at_most)
}

impl Challenge {
    fn new(rung: Rung, question: Question, exercises: &'static [Exercise]) -> Self {
        Self {
            rung,
            question,
            exercises,
            fewest: OnceLock::new(),
        }
    }

    fn fewest(&self) -> Option<u32> {
        *self.fewest.get_or_init(|| {
            let unlimited = Question {
                at_most: None,
                ..self.question
            };
            let planned = Planned::answering(&unlimited, &Control::unlimited()).ok()?;
            planned.needed().fewest()
        })
    }

    /// The weighings that a winner may use.
    pub fn allowed(&self) -> Option<u32> {
        self.question.at_most.or_else(|| self.fewest())
    }

    /// Whether being sure of the answer after so many `weighings` wins it.
    pub fn is_met_by(&self, weighings: u32) -> bool {
        self.allowed().is_some_and(|allowed| weighings <= allowed)
    }

    /// Whether `question` asks the same, in any kind of plan. Asking for the fewest weighings is the
    /// same as allowing just so many.
    fn is_asked_by(&self, question: &Question) -> bool {
        question.problem == self.question.problem
            && (question.at_most == self.question.at_most
                || question.at_most.or_else(|| self.fewest()) == self.allowed())
    }
}

/// The index of the challenge that `question` asks.
pub fn asked_by(question: &Question) -> Option<usize> {
    CHALLENGES
        .iter()
        .position(|challenge| challenge.is_asked_by(question))
}

/// The number that `exercise` has on paper, in the challenge at `index`.
pub fn task_number(index: usize, exercise: Exercise) -> Option<usize> {
    let parts = CHALLENGES[..=index].iter().map(|it| it.exercises);
    super::number_of_task(parts, Exercise::is_general, exercise)
}

pub fn task_count() -> usize {
    CHALLENGES.iter().map(|it| it.exercises.len()).sum()
}
