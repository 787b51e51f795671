//! An oddball question and its answer in words.

use itertools::Itertools;

use super::{OddballDocument, review_wording, sat_wording};
use crate::document::{Summary, Tone};
use crate::oddball::{Ball, Goal, Odd, Outcomes, PlanKind, PlayedPlan, limits};
use crate::words::{agree, counted, grouped};

impl OddballDocument {
    pub fn summary(&self) -> Summary {
        if let Some(review) = self.as_review() {
            return review_wording::summary(review);
        }
        if let Some(answer) = self.as_sat() {
            return sat_wording::summary(answer);
        }
        match self.played() {
            Some(played) => self
                .plan_summary(played)
                .all_checked(played.table().cases().len() as u64),
            None => {
                let balls = counted(self.question.problem.balls(), "ball");
                let limit = self
                    .question
                    .at_most
                    .map(|limit| format!(" in {}", counted(limit, "weighing")));
                Summary::new(
                    format!(
                        "{}{balls} can't be done{}",
                        self.headline_start(),
                        limit.unwrap_or_default()
                    ),
                    self.reason().unwrap_or_default(),
                )
                .badge(Tone::Bad, "Impossible")
            }
        }
    }

    fn headline_start(&self) -> &'static str {
        if self.question.problem.state().is_some() {
            "From what is known, "
        } else {
            ""
        }
    }

    fn plan_summary(&self, played: &PlayedPlan) -> Summary {
        let (problem, used) = (&self.question.problem, played.weighings());
        let (balls, weighings) = (counted(problem.balls(), "ball"), counted(used, "weighing"));
        let fewest = limits::fewest_weighings(problem, self.question.kind).unwrap_or(used);
        if used > fewest {
            return Summary::new(
                format!("A plan for {balls} in {weighings}"),
                format!("The fewest possible is {fewest}."),
            );
        }
        let spare_room = self.question.at_most.filter(|&limit| limit > used);
        let spare_room =
            spare_room.map(|limit| format!("That is fewer than the {} allowed. ", grouped(limit)));
        let reason = match used.checked_sub(1) {
            None => "The answer is known from the start.".to_owned(),
            Some(0) => limits::why_too_few(problem, 0),
            Some(fewer) => format!(
                "{fewer} can't do it. {}",
                limits::why_too_few(problem, fewer)
            ),
        };
        let start = self.headline_start();
        let headline = format!(
            "{start}{balls} {} {weighings}",
            agree(problem.balls(), "needs", "need")
        );
        Summary::new(headline, spare_room.unwrap_or_default() + &reason)
    }

    /// The lines at which a user's plan goes wrong, each with the outcomes that lead to it.
    pub fn slips(&self) -> impl Iterator<Item = (Outcomes, String)> {
        self.as_review().into_iter().flat_map(review_wording::slips)
    }

    /// The puzzle as it would be set.
    pub fn rules(&self) -> String {
        let (problem, variant) = (&self.question.problem, self.question.problem.variant());
        let odd = ["heavier or lighter", "heavier", "lighter"][variant.odd as usize];
        let mut rules = format!(
            "One ball {} {odd} than the others.",
            if variant.maybe_none { "may be" } else { "is" }
        );
        if problem.state().is_some() {
            rules += &self.known_at_start();
        }
        if variant.spare {
            rules += &format!(
                " Ball {} is a spare, known to be good.",
                self.labels.ball(problem.balls())
            );
        }
        let asks_direction = variant.odd == Odd::Either && variant.goal == Goal::Name;
        let limit = self
            .question
            .at_most
            .map(|limit| format!(" in at most {}", counted(limit, "weighing")));
        let direction = if asks_direction {
            ", and say whether it is heavy or light"
        } else {
            ""
        };
        format!(
            "{rules} Find the odd ball{}{direction}.",
            limit.unwrap_or_default()
        )
    }

    fn known_at_start(&self) -> String {
        let problem = &self.question.problem;
        let balls: Vec<Ball> = (0..problem.balls()).collect();
        let sentence = |run: &[Ball]| {
            let (names, known) = (
                self.labels.ranges(run).join(" and "),
                problem.suspicion(run[0]).in_words(),
            );
            format!(
                " {} {names}: {known}.",
                agree(run.len() as u64, "Ball", "Balls")
            )
        };
        balls
            .chunk_by(|&a, &b| problem.suspicion(a) == problem.suspicion(b))
            .map(sentence)
            .collect()
    }

    pub fn file_stem(&self) -> String {
        let (problem, variant) = (&self.question.problem, self.question.problem.variant());
        let marks = [
            (variant.odd == Odd::Heavy, "-heavy"),
            (variant.odd == Odd::Light, "-light"),
            (variant.goal == Goal::Find, "-find"),
            (variant.spare, "-spare"),
            (variant.maybe_none, "-maybe-none"),
            (self.question.kind == PlanKind::Adaptive, "-adaptive"),
            (self.as_review().is_some(), "-checked"),
            (self.as_sat().is_some(), "-sat"),
        ];
        let marks: String = marks
            .into_iter()
            .filter_map(|(applies, mark)| applies.then_some(mark))
            .collect();
        format!("oddball-{}-balls{marks}", problem.balls())
    }
}
