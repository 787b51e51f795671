//! A puzzle together with the kind of plan that is wanted for it.

use serde::{Deserialize, Serialize};

use super::problem::Problem;

/// Whether later weighings may depend on earlier outcomes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlanKind {
    /// All weighings are chosen up front.
    #[default]
    Fixed,
    /// A decision tree.
    Adaptive,
}

/// A puzzle, and the kind of plan wanted for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub(crate) problem: Problem,
    pub(crate) kind: PlanKind,
    /// The most weighings allowed.
    pub(crate) at_most: Option<u32>,
}

impl Question {
    /// Asks for a plan of as few weighings as possible, and no more than `at_most`. A puzzle that
    /// resumes from a state always gets an adaptive plan.
    pub fn new(problem: Problem, kind: PlanKind, at_most: Option<u32>) -> Self {
        let kind = if problem.state().is_some() {
            PlanKind::Adaptive
        } else {
            kind
        };
        Self {
            problem,
            kind,
            at_most,
        }
    }

    /// The question as the solvers take it. They search only for adaptive plans in a harder variant,
    /// although a user's own plan for one may be fixed.
    pub(crate) fn for_the_solvers(mut self) -> Self {
        if self.problem.is_harder() {
            self.kind = PlanKind::Adaptive;
        }
        self
    }
}
