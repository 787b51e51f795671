//! An oddball question in words, as a teacher would set it.

use itertools::Itertools;

use super::OddballDocument;
use crate::oddball::{Ball, Dash, Goal, Odd};
use crate::words::{agree, counted};

impl OddballDocument {
    /// The question as a title that gives nothing away.
    pub fn task_title(&self) -> String {
        let problem = &self.question.problem;
        if problem.is_harder() {
            return problem.subject();
        }
        format!("{} and a balance", counted(problem.balls(), "ball"))
    }

    pub fn rules(&self) -> String {
        let problem = &self.question.problem;
        let mut sentences = vec![self.premise()];
        if problem.state().is_some() {
            sentences.extend(self.known_at_start());
        }
        if let Some(spare) = problem.spare() {
            let label = self.labels.ball(spare);
            sentences.push(format!("Ball {label} is a spare, known to be good."));
        }
        sentences.extend(problem.twists().rules_of_the_balance());
        sentences.push(self.task());
        sentences.join(" ")
    }

    fn premise(&self) -> String {
        let variant = self.question.problem.variant();
        let verb = if variant.maybe_none { "may be" } else { "is" };
        let difference = match variant.odd {
            Odd::Either => "heavier or lighter",
            Odd::Heavy => "heavier",
            Odd::Light => "lighter",
        };
        if self.question.problem.twists().has_two_odd() {
            return format!("Two balls of equal weight are both {difference} than the others.");
        }
        format!("One ball {verb} {difference} than the others.")
    }

    /// A sentence for each kind of suspicion.
    fn known_at_start(&self) -> Vec<String> {
        let problem = &self.question.problem;
        let sentence = |alike: &[Ball]| {
            let noun = agree(alike.len(), "Ball", "Balls");
            let names = self.labels.ranges(alike, Dash::Typeset).join(" and ");
            format!("{noun} {names}: {}.", problem.suspicion(alike[0]).phrase())
        };
        let balls: Vec<Ball> = (0..problem.balls()).collect();
        balls
            .chunk_by(|&a, &b| problem.suspicion(a) == problem.suspicion(b))
            .map(sentence)
            .collect()
    }

    fn task(&self) -> String {
        let variant = self.question.problem.variant();
        let limit = match self.question.at_most {
            Some(limit) => format!(" in at most {}", counted(limit, "weighing")),
            None => String::new(),
        };
        let (sought, direction) = if self.question.problem.twists().has_two_odd() {
            ("the odd balls", ", and say whether they are heavy or light")
        } else {
            ("the odd ball", ", and say whether it is heavy or light")
        };
        let asks_direction = variant.odd == Odd::Either && variant.goal == Goal::Name;
        format!(
            "Find {sought}{limit}{}.",
            if asks_direction { direction } else { "" }
        )
    }
}
