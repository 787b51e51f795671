//! The egg-drop course, from one egg to as many as you like.

use super::{Choice, Quiz, Rung};
use crate::document::EggDocument;
use crate::eggdrop::{Cell, Question, floors_covered};
use crate::wording::eggdrop::rules;
use crate::words::counted;

pub struct Challenge {
    pub rung: Rung,
    pub question: Question,
    /// Whether its name gives its eggs and floors, which then need no repeating.
    pub is_named_by_its_numbers: bool,
    pub exercises: &'static [Exercise],
}

/// A task on paper.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Exercise {
    /// Say which floors are left after some drops. The first is worked.
    ReadTheDrops,
    OneEgg,
    /// Count the drops of a plan with equal steps. The first row is worked.
    FollowAPlan,
    /// List the first of two eggs' floors.
    DesignSteps,
    /// Fill in the most floors for two eggs.
    TwoEggReach,
    WhyNotFewer,
    /// Fill in the most floors for up to three eggs, by the rule that adds an egg.
    ReachRule,
    /// Answer the puzzle's own question.
    Answer,
    Halving,
    /// Fill in a table of the fewest drops, after a worked cell.
    Recurrence,
    Heatmap,
    /// Count the work of the program that fills that table.
    TableProgram,
    /// Write the program that goes by drops.
    FastProgram,
}

/// The last part of the course, which comes after the challenges and has no game.
pub const PROGRAMME_NAME: &str = "Dynamic programming";
pub const PROGRAMME: &[Exercise] = &[
    Exercise::Recurrence,
    Exercise::Heatmap,
    Exercise::TableProgram,
    Exercise::FastProgram,
];

/// The table that the slides and the worksheet fill by the recurrence.
pub const PROGRAMME_TABLE: Cell = Cell { eggs: 3, floors: 8 };

pub const CLASSIC: Cell = Cell {
    eggs: 2,
    floors: 100,
};

const fn drops_for(eggs: u64, floors: u64) -> Question {
    Question::Drops { eggs, floors }
}

pub static CHALLENGES: [Challenge; 7] = [
    Challenge {
        rung: Rung {
            id: "one-egg",
            name: "1 egg, 10 floors",
            idea: "Your last egg must go up one floor at a time, because once it breaks you can \
                   test nothing more.",
        },
        question: drops_for(1, 10),
        is_named_by_its_numbers: true,
        exercises: &[Exercise::ReadTheDrops, Exercise::OneEgg],
    },
    Challenge {
        rung: Rung {
            id: "two-eggs",
            name: "2 eggs, 10 floors",
            idea: "The first egg can skip floors, because the second egg is there to test the \
                   floors that were skipped.",
        },
        question: drops_for(2, 10),
        is_named_by_its_numbers: true,
        exercises: &[Exercise::FollowAPlan, Exercise::DesignSteps],
    },
    Challenge {
        rung: Rung {
            id: "shrinking-steps",
            name: "2 eggs, 36 floors",
            idea: "Each drop of the first egg leaves one drop fewer for the second, so make each \
                   step one floor shorter than the last.",
        },
        question: drops_for(2, 36),
        is_named_by_its_numbers: true,
        exercises: &[Exercise::TwoEggReach, Exercise::Answer],
    },
    Challenge {
        rung: Rung {
            id: "classic",
            name: "The classic 100 floors",
            idea: "Add up 1 + 2 + 3 and so on until you reach the top floor. The last number that \
                   you add is the number of drops, and a good floor to start from.",
        },
        question: drops_for(2, 100),
        is_named_by_its_numbers: false,
        exercises: &[Exercise::DesignSteps, Exercise::WhyNotFewer],
    },
    Challenge {
        rung: Rung {
            id: "how-high",
            name: "How high with 5 drops?",
            idea: "Leave as many floors below the drop as you could test if the egg broke, and as \
                   many above as you could test if it survived.",
        },
        question: Question::Floors { eggs: 3, drops: 5 },
        is_named_by_its_numbers: false,
        exercises: &[Exercise::ReachRule],
    },
    Challenge {
        rung: Rung {
            id: "three-eggs",
            name: "3 eggs, 100 floors",
            idea: "When one of three eggs breaks, you are left with a puzzle for two eggs, and \
                   you already know how to solve that.",
        },
        question: drops_for(3, 100),
        is_named_by_its_numbers: true,
        exercises: &[Exercise::ReachRule, Exercise::Answer],
    },
    Challenge {
        rung: Rung {
            id: "many-eggs",
            name: "As many eggs as you like",
            idea: "With eggs to spare, always drop from the middle of the untested floors. Each \
                   drop then rules out half of them.",
        },
        // With one floor fewer than a power of two, the best drop is always the very middle.
        question: drops_for(100, 127),
        is_named_by_its_numbers: false,
        exercises: &[Exercise::Halving],
    },
];

impl Challenge {
    /// The building in which it is played. For a question about height, that is the answer.
    pub fn building(&self) -> Cell {
        match self.question {
            Question::Drops { eggs, floors } => Cell { eggs, floors },
            Question::Floors { eggs, drops } => Cell {
                eggs,
                floors: floors_covered(drops, eggs),
            },
            Question::Eggs { .. } => unreachable!("no challenge asks for the eggs"),
        }
    }

    /// Whether so many `drops` in the worst case are as few as can be.
    pub fn is_met_by(&self, drops: u64) -> bool {
        self.building()
            .drops()
            .is_some_and(|fewest| drops <= fewest)
    }

    /// What must be answered before playing, where the sight of the building would give it away.
    pub fn riddle(&self) -> Option<Quiz> {
        let Question::Floors { eggs, drops } = self.question else {
            return None;
        };
        let most = self.building().floors;
        let with_an_egg_fewer = floors_covered(drops, eggs - 1);
        let with_any_eggs = floors_covered(drops, drops);

        let choice = |floors: u64| {
            let needed = Cell { eggs, floors }.drops().unwrap_or_default();
            let objection = if floors < most {
                Some("That can be done, but so can a taller building.".to_owned())
            } else if floors > most {
                Some(format!(
                    "That is too tall. It takes {}.",
                    counted(needed, "drop")
                ))
            } else {
                None
            };
            Choice {
                words: counted(floors, "floor"),
                objection,
            }
        };
        let between = with_an_egg_fewer.midpoint(most);
        Some(Quiz {
            question: rules::posed(self.question),
            choices: [with_an_egg_fewer, between, most, with_any_eggs]
                .map(choice)
                .into(),
        })
    }
}

/// The index of the challenge that is played in `building`.
pub fn played_in(building: Cell) -> Option<usize> {
    CHALLENGES
        .iter()
        .position(|challenge| challenge.building() == building)
}

/// The number that `exercise` has on paper, in the challenge at `index` or in the part after the last.
pub fn task_number(index: usize, exercise: Exercise) -> Option<usize> {
    let parts = CHALLENGES.iter().map(|it| it.exercises).chain([PROGRAMME]);
    super::number_of_task(parts.take(index + 1), Exercise::is_general, exercise)
}

pub fn task_count() -> usize {
    task_number(CHALLENGES.len(), PROGRAMME[PROGRAMME.len() - 1]).unwrap_or(0)
}

impl Exercise {
    /// Whether it is the same task whatever the puzzle, so that one lesson sets it only once.
    pub fn is_general(self) -> bool {
        !matches!(self, Self::DesignSteps | Self::Answer)
    }

    /// The tasks for a puzzle that stands alone.
    pub fn all_for(document: &EggDocument) -> Vec<Self> {
        /// The worked examples would give away the answer for a building this low.
        const FLOORS_IN_EXAMPLES: u64 = 6;
        /// A list of the first egg's floors would be too long to write for a taller building.
        const MOST_FLOORS_PLANNED: u64 = 300;

        let Some(strategy) = document.strategy() else {
            return vec![Self::ReadTheDrops, Self::Answer];
        };
        let Cell { eggs, floors } = strategy.building;
        let asks_for_drops = matches!(document.question, Question::Drops { .. });

        let mut exercises = vec![Self::ReadTheDrops, Self::OneEgg];
        exercises.extend_from_slice(match eggs {
            _ if floors <= FLOORS_IN_EXAMPLES => &[Self::Answer],
            1 => &[Self::Answer],
            2 if asks_for_drops && floors <= MOST_FLOORS_PLANNED => &[
                Self::FollowAPlan,
                Self::DesignSteps,
                Self::WhyNotFewer,
                Self::Recurrence,
            ],
            2 => &[
                Self::FollowAPlan,
                Self::TwoEggReach,
                Self::Answer,
                Self::Recurrence,
            ],
            _ => &[
                Self::FollowAPlan,
                Self::ReachRule,
                Self::Answer,
                Self::Recurrence,
            ],
        });
        exercises
    }
}
