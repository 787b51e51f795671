//! The branches of a plan in the order in which guided reading asks about them, and its questions.

use itertools::Itertools;

use crate::oddball::{Dash, Outcome, Outcomes, PlanKind, Sketch};
use crate::words::{listed_in_part, shortened};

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
    pub fn first_open(self) -> Option<Outcomes> {
        let is_open =
            |&route: &Outcomes| self.sketch.is_loose_end(route) && !self.silent.contains(&route);
        self.sketch.outline().into_iter().find(is_open)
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
                format!("If the left pan goes down in {pans}, what comes next?")
            }
            (_, Outcome::LeftLighter) => {
                format!("If the right pan goes down in {pans}, what comes next?")
            }
        }
    }

    pub fn still_possible(self, route: Outcomes) -> String {
        if route.is_empty() {
            return "Click a marked weighing in your text, or put the balls on yourself. You can \
                    also choose one with ← and →, and press Enter."
                .to_owned();
        }
        if self.sketch.kind() == PlanKind::Fixed {
            return "In a plan made in advance, the next weighing is the same whatever happened \
                    before."
                .to_owned();
        }
        let known = self.sketch.known_for_choosing(route);
        let cases = known.cases().sorted().take(MOST_CASES_NAMED);
        let names = cases
            .map(|case| self.sketch.labels().signed(case))
            .collect();
        format!(
            "The possibilities here are {}, where + means heavy and − means light.",
            listed_in_part(names, known.case_count() as usize, "and")
        )
    }
}
