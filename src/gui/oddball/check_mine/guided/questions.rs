//! The branches of a plan in the order in which guided reading asks about them, and its questions.

use itertools::Itertools;

use crate::oddball::{Dash, Outcome, Outcomes, PlanKind, Sketch, Standing};
use crate::words::{listed_in_part, shortened};

/// Most texts deal with a level balance first.
const ORDER: [Outcome; 3] = [
    Outcome::Balanced,
    Outcome::LeftHeavier,
    Outcome::LeftLighter,
];

const MOST_CASES_NAMED: usize = 12;
/// The most characters of a weighing that a question quotes.
const LONGEST_WEIGHING: usize = 36;

#[derive(Clone, Copy)]
pub struct Questions<'a> {
    pub sketch: &'a Sketch,
    /// The branches for which the text is said to give no weighing.
    pub silent: &'a [Outcomes],
}

impl Questions<'_> {
    /// The branches that have a weighing or need one. A fixed plan has one for each weighing.
    pub fn branches(self) -> Vec<Outcomes> {
        let is_listed = |&route: &Outcomes| {
            self.sketch.weighing_at(route).is_some()
                || !matches!(self.sketch.standing(route), Standing::Settled(_))
        };
        let listed = self.sketch.routes().filter(is_listed);
        let place = |outcome| ORDER.iter().position(|&other| other == outcome);
        match self.sketch.kind() {
            PlanKind::Fixed => listed
                .unique_by(|route| route.len())
                .sorted_by_key(|route| route.len())
                .collect(),
            PlanKind::Adaptive => listed
                .sorted_by_cached_key(|route| route.iter().map(place).collect_vec())
                .collect(),
        }
    }

    pub fn is_open(self, route: Outcomes) -> bool {
        self.sketch.weighing_at(route).is_none() && !self.silent.contains(&route)
    }

    pub fn first_open(self) -> Option<Outcomes> {
        self.branches()
            .into_iter()
            .find(|&route| self.is_open(route))
    }

    pub fn in_words(self, route: Outcomes) -> String {
        let Some((outcome, last)) = route
            .last()
            .zip(self.sketch.weighing_at(route.without_last()))
        else {
            return "Which weighing comes first?".to_owned();
        };
        let pans = self.sketch.labels().weighing(last, Dash::Typeset);
        let pans = shortened(&pans, LONGEST_WEIGHING);
        match (self.sketch.kind(), outcome) {
            (PlanKind::Fixed, _) => format!("Which weighing comes after {pans}?"),
            (_, Outcome::Balanced) => format!("If {pans} balances, what comes next?"),
            (_, Outcome::LeftHeavier) => {
                format!("If the left pan sinks in {pans}, what comes next?")
            }
            (_, Outcome::LeftLighter) => {
                format!("If the right pan sinks in {pans}, what comes next?")
            }
        }
    }

    pub fn still_possible(self, route: Outcomes) -> String {
        if route.is_empty() {
            return "Click a weighing in your text, or choose one with ← and → and press Enter."
                .to_owned();
        }
        if self.sketch.kind() == PlanKind::Fixed {
            return "In a fixed plan, the next weighing is the same however the last one fell."
                .to_owned();
        }
        let known = self.sketch.known_for_choosing(route);
        let cases = known.cases().sorted().take(MOST_CASES_NAMED);
        let names = cases.map(|case| self.sketch.labels().short(case)).collect();
        format!(
            "Still possible here: {}.",
            listed_in_part(names, known.case_count() as usize, "and")
        )
    }
}
