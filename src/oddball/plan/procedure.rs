//! A plan in the general form that the solvers make and that the views and exports read.
//!
//! Its answers are [`Conclusion`]s, which need not name one ball. The library's
//! [`Plan`](super::Plan) is made from it for the public API.

use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::{ByOutcome, Outcome, Outcomes};
use crate::oddball::rules::question::PlanKind;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Procedure {
    /// The same weighings, whatever their outcomes.
    Fixed(Vec<Weighing>),
    Adaptive(Tree),
}

impl Procedure {
    pub fn kind(&self) -> PlanKind {
        match self {
            Self::Fixed(_) => PlanKind::Fixed,
            Self::Adaptive(_) => PlanKind::Adaptive,
        }
    }

    /// The weighing to make after the outcomes `so_far`.
    pub fn weighing_after(&self, so_far: Outcomes) -> Option<&Weighing> {
        match self {
            Self::Fixed(weighings) => weighings.get(so_far.len()),
            Self::Adaptive(root) => {
                let reached = so_far.iter().try_fold(root, Tree::branch)?;
                Some(&reached.decision()?.weighing)
            }
        }
    }
}

/// An adaptive plan, from some point on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tree {
    End(Conclusion),
    Weigh(Box<Decision>),
}

/// A weighing, and what follows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub weighing: Weighing,
    /// `None` for an outcome that can't happen, or at which a user's plan just stops.
    pub after: ByOutcome<Option<Tree>>,
}

impl Tree {
    pub fn weigh(weighing: Weighing, after: ByOutcome<Option<Self>>) -> Self {
        Self::Weigh(Box::new(Decision { weighing, after }))
    }

    /// The same weighings, for the cases with heavy and light exchanged.
    pub fn mirrored(&self) -> Self {
        match self {
            Self::End(conclusion) => Self::End(conclusion.mirrored()),
            Self::Weigh(decision) => {
                let twin = |outcome: Outcome| self.branch(outcome.mirrored()).map(Self::mirrored);
                Self::weigh(decision.weighing.clone(), ByOutcome::from_fn(twin))
            }
        }
    }

    pub fn decision(&self) -> Option<&Decision> {
        match self {
            Self::Weigh(decision) => Some(decision),
            Self::End(_) => None,
        }
    }

    pub fn branch(&self, outcome: Outcome) -> Option<&Self> {
        self.decision()?.after[outcome].as_ref()
    }
}
