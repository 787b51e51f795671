//! How many weighings are needed from any point, and which to make next, whatever the variant.

use super::knowledge::Knowledge;
use super::needed::Needed;
use crate::control::Control;
use crate::oddball::classic::count_search::CountSearch;
use crate::oddball::harder::{ClassSearch, Effort, Progress};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::outcome::MAX_WEIGHINGS;
use crate::oddball::rules::problem::Problem;

/// The classic puzzle always gets exact advice. In a harder variant, the adviser's whole life is
/// bounded by its effort, and what it hasn't established by then it leaves open.
pub struct Adviser {
    is_hopeless: bool,
    classic: CountSearch,
    harder: ClassSearch,
}

impl Adviser {
    pub fn new(problem: &Problem, effort: Effort) -> Self {
        Self::under(problem, effort, Control::unlimited())
    }

    /// An adviser that searches no more once `control` says to stop.
    pub fn under(problem: &Problem, effort: Effort, control: Control<Progress>) -> Self {
        Self {
            is_hopeless: problem.has_twin_cases(),
            classic: CountSearch::new(problem.variant().goal),
            harder: ClassSearch::new(problem, effort, control),
        }
    }

    pub fn needed(&mut self, known: &Knowledge) -> Needed {
        match known {
            Knowledge::Classic(suspects) => {
                Needed::of_fewest(self.classic.fewest(suspects.state()))
            }
            Knowledge::Harder(classes) if self.is_hopeless && classes.case_count() > 0 => {
                Needed::Never
            }
            Knowledge::Harder(classes) if self.harder.is_worn_out() => self.harder.bounds(classes),
            Knowledge::Harder(classes) => self.harder.needed(classes, MAX_WEIGHINGS as u32),
        }
    }

    /// Whether it can be shown that so many `weighings` don't settle `known`.
    pub fn rules_out(&mut self, known: &Knowledge, weighings: u32) -> bool {
        match known {
            Knowledge::Harder(classes) if !self.is_hopeless && !self.harder.is_worn_out() => {
                self.harder.refutes(classes, weighings)
            }
            _ => self.needed(known).exceeds(weighings),
        }
    }

    /// The first weighing of the shortest plan that is found. `None` if there is nothing to weigh.
    pub fn planned_weighing(&mut self, known: &Knowledge) -> Option<Weighing> {
        match known {
            Knowledge::Classic(suspects) => {
                Some(suspects.weighing_for(self.classic.best_split(suspects.state())?))
            }
            Knowledge::Harder(classes) => {
                self.needed(known).enough()?;
                self.harder.planned_weighing(classes)
            }
        }
    }

    /// The weighing that leaves the fewest cases at worst, as far as that can be found.
    pub fn even_weighing(&mut self, known: &Knowledge) -> Option<Weighing> {
        match known {
            Knowledge::Classic(suspects) => {
                Some(suspects.weighing_for(self.classic.most_even_split(suspects.state())?))
            }
            Knowledge::Harder(_) if self.is_hopeless => None,
            Knowledge::Harder(classes) => self.harder.even_weighing(classes),
        }
    }

    /// The planned weighing or, where a search finds no plan, an even one.
    pub fn good_weighing(&mut self, known: &Knowledge) -> Option<Weighing> {
        self.planned_weighing(known).or_else(|| match known {
            Knowledge::Harder(_) => self.even_weighing(known),
            Knowledge::Classic(_) => None,
        })
    }
}
