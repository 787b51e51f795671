//! The argument for an oddball answer. Counting shows how few weighings might do. If that is too
//! hopeful, the first weighing shows why. Then the plan is followed down, or remedies are offered.
//! It ends with how far the idea goes.

mod counting;
mod descent;
mod first_weighing;
mod harder;
mod reach;
mod remedies;

pub use reach::step as reach_step;

use super::{Argument, Step};
use crate::document::{Finding, OddballDocument, Status};
use crate::oddball::{
    Game, Labels, Needed, PlanKind, Playthrough, Problem, Question, Reach, fewest_weighings,
    room_in,
};

/// What the steps of one argument have in common.
struct Setting<'a> {
    question: Question,
    labels: &'a Labels,
}

impl Setting<'_> {
    fn problem(&self) -> &Problem {
        &self.question.problem
    }

    /// The puzzle before its first weighing, with so many allowed.
    fn game(&self, weighings: u32) -> Game {
        Game::through(
            &Question {
                at_most: Some(weighings),
                ..self.question
            },
            [],
        )
    }

    /// The runs of outcomes that the cases need, but for any lie.
    fn volume(&self) -> u64 {
        self.volume_in(0)
    }

    fn volume_in(&self, weighings: u32) -> u64 {
        self.game(weighings).remainder().volume
    }

    fn least_by_counting(&self) -> u32 {
        (0..)
            .take_while(|&weighings| room_in(weighings) < self.volume_in(weighings))
            .count() as u32
    }

    /// What stands in the way of so many `weighings`, which are too few, if counting doesn't.
    fn obstacle(&self, weighings: u32) -> Vec<Step> {
        let adaptive = fewest_weighings(self.problem(), PlanKind::Adaptive);
        if self.volume() > room_in(weighings) {
            Vec::new()
        } else if adaptive.is_some_and(|fewest| fewest <= weighings) {
            vec![counting::patterns(self, weighings)]
        } else {
            first_weighing::all_fail(self, weighings)
        }
    }

    fn for_plan(&self, played: &Playthrough, fewest: u32) -> Vec<Step> {
        let Some(one_fewer) = fewest.checked_sub(1) else {
            return vec![counting::cases(self)];
        };
        let obstacle = self.obstacle(one_fewer);
        let by_counting = if obstacle.is_empty() {
            fewest
        } else {
            one_fewer
        };

        let mut steps = vec![counting::cases(self), counting::outcomes(self, by_counting)];
        steps.extend(obstacle);
        steps.push(first_weighing::some_fit(self, played));
        steps.extend(descent::steps(self, played));
        steps
    }

    fn for_no_plan(&self, fewest: Option<u32>) -> Vec<Step> {
        let mut steps = vec![counting::cases(self)];
        match self.question.at_most.filter(|_| fewest.is_some()) {
            Some(limit) => {
                steps.push(counting::outcomes(self, limit));
                steps.extend(self.obstacle(limit));
            }
            None => steps.push(first_weighing::none_helps(self)),
        }
        steps.extend(remedies::step(self, fewest));
        steps
    }
}

impl Argument {
    /// `None` for a user's plan, and for a SAT verdict other than that no plan exists.
    pub fn of_oddball(document: &OddballDocument) -> Option<Self> {
        let planned = match &document.finding {
            Finding::Built(planned) => planned,
            // The app's own argument shows why the solver is right to have found no plan.
            Finding::Sat(_) if document.status() == Status::Impossible => {
                let own = OddballDocument::solve(document.question, document.labels.clone());
                return Self::of_oddball(&own.ok()?);
            }
            Finding::Sat(_) | Finding::Reviewed(_) => return None,
        };
        let setting = Setting {
            question: document.question,
            labels: &document.labels,
        };
        let fewest = planned.needed().fewest();
        let mut steps = match (document.played(), fewest) {
            _ if setting.problem().is_harder() => harder::steps(&setting, planned),
            (Some(played), Some(fewest)) if played.weighings() == fewest => {
                setting.for_plan(played, fewest)
            }
            // A plan from a file need not be one of the shortest, which the argument is about.
            (Some(_), _) => {
                let shortest = OddballDocument::solve(document.question, document.labels.clone());
                return Self::of_oddball(&shortest.ok()?);
            }
            (None, _) => setting.for_no_plan(fewest),
        };

        // Its bars would suggest that a few balls can be done where only more of them can.
        if setting.problem().is_harder() || planned.needed() != Needed::Never {
            let table = Reach::quick_table(&document.question, planned.needed());
            steps.extend(reach::step(setting.problem(), &table));
        }
        Some(Self { steps })
    }
}
