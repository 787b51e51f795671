//! The two kinds of plan, as callers build and read them.

use super::answer::Answer;
use crate::oddball::plan::procedure::{Procedure, Tree};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::outcome::{ByOutcome, Outcome};

/// A way to find the odd ball.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Plan {
    /// The same weighings, whatever their outcomes.
    Fixed(Vec<Weighing>),
    /// A decision tree.
    Adaptive(Node),
}

/// A point in an adaptive plan.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Node {
    /// The plan ends with this answer.
    Leaf(Answer),
    /// The plan goes on with a weighing.
    Fork(Box<Fork>),
}

/// A weighing in an adaptive plan, and what follows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fork {
    /// What to weigh.
    pub weighing: Weighing,
    /// What follows when the left pan is lighter (`<`), level (`=`) and heavier (`>`), in that
    /// order. `None` for an outcome that can't happen.
    pub after: [Option<Node>; 3],
}

impl Plan {
    pub(super) fn of(procedure: &Procedure) -> Self {
        match procedure {
            Procedure::Fixed(weighings) => Self::Fixed(weighings.clone()),
            Procedure::Adaptive(root) => Self::Adaptive(Node::of(root)),
        }
    }

    pub(super) fn into_procedure(self) -> Procedure {
        match self {
            Self::Fixed(weighings) => Procedure::Fixed(weighings),
            Self::Adaptive(root) => Procedure::Adaptive(root.into_tree()),
        }
    }
}

impl Node {
    fn of(tree: &Tree) -> Self {
        match tree {
            Tree::End(conclusion) => Self::Leaf(Answer::of(*conclusion)),
            Tree::Weigh(decision) => Self::Fork(Box::new(Fork {
                weighing: decision.weighing.clone(),
                after: Outcome::ALL.map(|outcome| tree.branch(outcome).map(Self::of)),
            })),
        }
    }

    fn into_tree(self) -> Tree {
        match self {
            Self::Leaf(answer) => Tree::End(answer.conclusion()),
            Self::Fork(fork) => {
                let [left_lighter, balanced, left_heavier] =
                    fork.after.map(|node| node.map(Self::into_tree));
                let after = ByOutcome {
                    left_lighter,
                    balanced,
                    left_heavier,
                };
                Tree::weigh(fork.weighing, after)
            }
        }
    }
}
