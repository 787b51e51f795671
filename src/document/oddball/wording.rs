//! An oddball answer in words.

use super::review_wording::{self, Slip};
use super::{Finding, OddballDocument, sat_wording, search_wording};
use crate::document::{Summary, Tone};
use crate::oddball::{Goal, Odd, PlanKind, Planned, Playthrough, limits};
use crate::words::{agree, counted, grouped};

impl OddballDocument {
    pub fn summary(&self) -> Summary {
        match &self.finding {
            Finding::Built(Planned::Solved(played)) => self.plan_summary(played).all_played(played),
            Finding::Built(Planned::Impossible(reason)) => self.impossible_summary(reason),
            Finding::Searched(searched) => search_wording::summary(&self.question, searched),
            Finding::Reviewed(review) => review_wording::summary(review),
            Finding::Sat(answer) => sat_wording::summary(answer),
        }
    }

    /// Why the document holds no working plan, or `None` if it holds one.
    pub fn reason(&self) -> Option<String> {
        match &self.finding {
            Finding::Built(Planned::Impossible(reason)) => Some(reason.clone()),
            Finding::Searched(searched) if searched.played.is_none() => {
                Some(search_wording::reason(&self.question, searched))
            }
            Finding::Reviewed(review) if !review.is_valid() => {
                Some(format!("{}.", self.summary().headline))
            }
            Finding::Sat(answer) if answer.played().is_none() => Some(sat_wording::account(answer)),
            _ => None,
        }
    }

    /// The lines at which a user's plan goes wrong.
    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        self.as_review().into_iter().flat_map(review_wording::slips)
    }

    /// `12 balls`, as the start of a headline.
    fn subject(&self) -> String {
        let problem = &self.question.problem;
        let balls = counted(problem.balls(), "ball");
        match problem.state() {
            Some(_) => format!("From what is known, {balls}"),
            None => balls,
        }
    }

    fn impossible_summary(&self, reason: &str) -> Summary {
        let subject = self.subject();
        let headline = match self.question.at_most {
            Some(limit) => {
                let adaptive = limits::fewest_weighings(&self.question.problem, PlanKind::Adaptive);
                let how = if adaptive.is_some_and(|fewest| fewest <= limit) {
                    " with a fixed plan"
                } else {
                    ""
                };
                format!(
                    "{subject} can't be done in {}{how}",
                    counted(limit, "weighing")
                )
            }
            None => format!("{subject} can't be done"),
        };
        Summary::new(headline, reason).badge(Tone::Bad, "impossible")
    }

    fn plan_summary(&self, played: &Playthrough) -> Summary {
        let problem = &self.question.problem;
        let used = played.weighings();
        let weighings = counted(used, "weighing");

        // A plan from a file need not be one of the shortest.
        if let Some(fewest) = limits::fewest_weighings(problem, self.question.kind)
            && fewest < used
        {
            let balls = counted(problem.balls(), "ball");
            return Summary::new(
                format!("A plan for {balls} in {weighings}"),
                format!("The fewest possible is {fewest}."),
            );
        }

        let mut reasons = Vec::new();
        if let Some(limit) = self.question.at_most
            && limit > used
        {
            reasons.push(format!(
                "That is fewer than the {} allowed.",
                grouped(limit)
            ));
        }
        if used > 1 {
            reasons.push(format!("{} can't do it.", used - 1));
        }
        reasons.push(match used {
            0 => "The answer is known from the start.".to_owned(),
            _ => limits::why_too_few(problem, used - 1),
        });

        let verb = agree(problem.balls(), "needs", "need");
        Summary::new(
            format!("{} {verb} {weighings}", self.subject()),
            reasons.join(" "),
        )
    }

    pub fn file_stem(&self) -> String {
        let problem = &self.question.problem;
        let variant = problem.variant();

        let mut stem = format!("oddball-{}-balls", problem.balls());
        for (applies, mark) in [
            (variant.odd == Odd::Heavy, "-heavy"),
            (variant.odd == Odd::Light, "-light"),
            (variant.goal == Goal::Find, "-find"),
            (variant.spare, "-spare"),
            (variant.maybe_none, "-maybe-none"),
            (problem.twists().has_two_odd(), "-two-odd"),
            (problem.twists().has_lie(), "-lie"),
            (
                problem.twists().pan_limit().is_some(),
                &format!("-pans-of-{}", problem.pan_capacity()),
            ),
            (self.question.kind == PlanKind::Adaptive, "-adaptive"),
            (self.as_review().is_some(), "-checked"),
            (self.as_sat().is_some(), "-sat"),
        ] {
            if applies {
                stem += mark;
            }
        }
        stem
    }
}
