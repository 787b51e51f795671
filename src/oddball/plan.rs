//! Weighings, and the two kinds of plan made of them.

use serde::{Deserialize, Serialize};

use super::case::{Answer, Ball, Outcome, Outcomes, Place};
use super::problem::PlanKind;

/// One use of the balance.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weighing {
    /// The balls on the left pan.
    pub left: Vec<Ball>,
    /// The balls on the right pan.
    pub right: Vec<Ball>,
}

impl Weighing {
    /// Every ball on the balance, with its pan.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (Ball, Place)> + '_ {
        let left = self.left.iter().map(|&ball| (ball, Place::Left));
        left.chain(self.right.iter().map(|&ball| (ball, Place::Right)))
    }

    /// Where each of `available` balls is.
    pub(crate) fn places(&self, available: u32) -> Vec<Place> {
        let mut places = vec![Place::Aside; available as usize];
        self.placed()
            .for_each(|(ball, place)| places[ball as usize] = place);
        places
    }

    /// The weighing that puts ball `i` at the `i`th place.
    pub(crate) fn from_places(places: impl IntoIterator<Item = Place>) -> Self {
        let mut weighing = Self::default();
        for (ball, place) in (0..).zip(places) {
            match place {
                Place::Left => weighing.left.push(ball),
                Place::Right => weighing.right.push(ball),
                Place::Aside => {}
            }
        }
        weighing
    }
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
    /// What follows `<`, `=` and `>`. An outcome that can't happen has nothing.
    pub after: [Option<Node>; 3],
}

impl Node {
    pub(crate) fn fork(&self) -> Option<&Fork> {
        match self {
            Self::Fork(fork) => Some(fork),
            Self::Leaf(_) => None,
        }
    }

    pub(crate) fn child(&self, outcome: Outcome) -> Option<&Self> {
        self.fork()?.after[outcome as usize].as_ref()
    }

    pub(crate) fn descendant(&self, outcomes: Outcomes) -> Option<&Self> {
        outcomes.iter().try_fold(self, Self::child)
    }
}

/// A way to find the odd ball.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Plan {
    /// The same weighings, whatever their outcomes.
    Fixed(Vec<Weighing>),
    /// A decision tree.
    Adaptive(Node),
}

impl Plan {
    pub(crate) fn kind(&self) -> PlanKind {
        match self {
            Self::Fixed(_) => PlanKind::Fixed,
            Self::Adaptive(_) => PlanKind::Adaptive,
        }
    }

    /// The weighing to make after the outcomes `so_far`.
    #[doc(hidden)]
    pub fn weighing_after(&self, so_far: Outcomes) -> Option<&Weighing> {
        match self {
            Self::Fixed(weighings) => weighings.get(so_far.len()),
            Self::Adaptive(root) => Some(&root.descendant(so_far)?.fork()?.weighing),
        }
    }
}
