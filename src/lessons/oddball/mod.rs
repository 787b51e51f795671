//! The balance lessons, and what their slides are made from.

mod heavy_or_light;
mod one_light;
mod twists;

use super::{Lesson, Slide};
use crate::course::oddball::{CHALLENGES, Challenge, Exercise, task_number};
use crate::oddball::{Ball, Game, Labels, Outcome, Question, Turn, Weighing};
use crate::scene::oddball::{Branches, Fan, Trail};
use crate::scene::{Enlarged, Figure};
use crate::wording::oddball::rules;
use crate::words::{counted, listed};

/// The slides of each challenge, in the order of the course.
const PLANS: [fn(&Class) -> Vec<Slide>; 10] = [
    one_light::three,
    one_light::nine,
    one_light::eight,
    one_light::twenty_seven,
    heavy_or_light::three,
    heavy_or_light::twelve,
    heavy_or_light::thirteen,
    twists::spare,
    twists::two_heavy,
    twists::lie,
];

pub fn lessons(labels: &Labels) -> Vec<Lesson> {
    let lesson = |(index, challenge): (usize, &'static Challenge)| {
        let class = Class {
            index,
            challenge,
            weighings: challenge.allowed().expect("the courses are tested"),
            labels: labels.clone(),
        };
        Lesson {
            name: challenge.rung.name,
            slides: PLANS[index](&class),
        }
    };
    CHALLENGES.iter().enumerate().map(lesson).collect()
}

/// The challenge that a lesson is about.
struct Class {
    index: usize,
    challenge: &'static Challenge,
    /// How many a winner may use.
    weighings: u32,
    labels: Labels,
}

impl Class {
    fn start(&self) -> Game {
        let question = Question {
            at_most: Some(self.weighings),
            ..self.challenge.question
        };
        Game::through(&question, [])
    }

    /// The game in which the best weighings have had these `outcomes`.
    fn after(&self, outcomes: &[Outcome]) -> Game {
        outcomes.iter().fold(self.start(), |game, &outcome| {
            let weighing = best_in(&game);
            game.after(Turn { weighing, outcome })
        })
    }

    fn task(&self, exercise: Exercise) -> Option<usize> {
        task_number(self.index, exercise)
    }

    /// `3 and 4`.
    fn names(&self, balls: &[Ball]) -> String {
        listed(
            &Vec::from_iter(balls.iter().map(|&ball| self.labels.ball(ball))),
            "and",
        )
    }

    fn game_slide(&self) -> Slide {
        let unlimited = Question {
            at_most: None,
            ..self.challenge.question
        };
        let weighings = counted(self.weighings, "weighing");
        Slide::game(self.index, &self.challenge.rung)
            .saying(rules::posed(&unlimited, &self.labels))
            .asking(format!("Can you be sure in {weighings}?"))
    }

    fn closing_slide(&self, title: String, figure: impl Figure + 'static) -> Slide {
        Slide::of(title, figure).saying(self.challenge.rung.idea)
    }

    /// `9 balls need 2 weighings`.
    fn answer(&self) -> String {
        let balls = counted(self.challenge.question.problem.balls(), "ball");
        format!("{balls} need {}", counted(self.weighings, "weighing"))
    }

    fn branches(&self, game: Game, weighing: Weighing) -> Branches {
        Branches {
            splitting: game.splitting(weighing),
            game,
            labels: self.labels.clone(),
            blank: &[],
            shown: None,
        }
    }

    /// The best weighing after these `outcomes`.
    fn best_after(&self, outcomes: &[Outcome]) -> Branches {
        let game = self.after(outcomes);
        let weighing = best_in(&game);
        self.branches(game, weighing)
    }

    /// A first weighing with so many `balls` on each pan.
    fn opening(&self, balls: u32) -> Branches {
        self.branches(self.start(), side_by_side(balls))
    }

    fn trail(&self, outcomes: &[Outcome]) -> Trail {
        Trail {
            game: self.after(outcomes),
            labels: self.labels.clone(),
        }
    }

    fn fan(&self, weighings: u32) -> Enlarged<Fan> {
        let cases = self.start().cases_left().into();
        Enlarged(Fan { weighings, cases })
    }
}

fn best_in(game: &Game) -> Weighing {
    game.hint().expect("the lessons are tested").sorted()
}

/// The first `balls` against the next as many.
fn side_by_side(balls: u32) -> Weighing {
    Weighing {
        left: (0..balls).collect(),
        right: (balls..2 * balls).collect(),
    }
}

/// The same picture, with the balance as it falls for `outcome`.
fn falling(outcome: Outcome, branches: Branches) -> Branches {
    Branches {
        shown: Some(outcome),
        ..branches
    }
}

/// The same picture, with what each outcome leaves held back.
fn asked(branches: Branches) -> Branches {
    Branches {
        blank: &Outcome::LEFT_TO_RIGHT,
        ..branches
    }
}
