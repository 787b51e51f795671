//! The 31 steps that can be made from any position.

use std::sync::LazyLock;

use crate::chain::solver::masks::{Mask, moved, slid};
use crate::chain::{Move, Ring, Shape, tidy};

/// Three twists, and every slide of both rings. The rings have 30 slots between them in either
/// shape, and each can stop in all but one of its own.
pub const STEPS: usize = 31;

/// The part of the puzzle that a step moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Twist,
    FlatSlide,
    UprightSlide,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Twist, Self::FlatSlide, Self::UprightSlide];

    pub fn of(step: Move) -> Self {
        match step.ring() {
            None => Self::Twist,
            Some(Ring::Flat) => Self::FlatSlide,
            Some(Ring::Upright) => Self::UprightSlide,
        }
    }

    /// Two steps of one kind in a row could be one step. The rings slide independently, so only one
    /// order of their slides need be tried.
    #[inline]
    pub fn may_follow(self, last: Option<Self>) -> bool {
        match (last, self) {
            (Some(Self::UprightSlide), Self::FlatSlide) => false,
            _ => last != Some(self),
        }
    }
}

/// One move, repeated.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub kind: Kind,
    repeated: Move,
    pub count: u8,
}

impl Step {
    /// The steps from `shape`. The searches name a step by its index here.
    #[inline]
    pub fn all_from(shape: Shape) -> &'static [Self; STEPS] {
        static BY_SHAPE: LazyLock<[[Step; STEPS]; 2]> =
            LazyLock::new(|| Shape::BOTH.map(Step::list));
        &BY_SHAPE[shape as usize]
    }

    fn list(shape: Shape) -> [Self; STEPS] {
        let mut runs = vec![
            vec![Move::TwistAway],
            vec![Move::TwistToward],
            vec![Move::TwistAway; 2],
        ];
        for ring in Ring::BOTH {
            let places = 1..shape.slots(ring).len() as isize;
            runs.extend(places.map(|places| tidy::slide(shape, ring, places)));
        }
        std::array::from_fn(|index| Self {
            kind: Kind::of(runs[index][0]),
            repeated: runs[index][0],
            count: runs[index].len() as u8,
        })
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        std::iter::repeat_n(self.repeated, self.count.into())
    }

    #[inline]
    pub fn shape_after(self, shape: Shape) -> Shape {
        if self.count.is_multiple_of(2) {
            shape
        } else {
            shape.after(self.repeated)
        }
    }

    /// `masks`, in a position of `shape`, after this step.
    #[inline]
    pub fn applied<const N: usize>(self, mut masks: [Mask; N], mut shape: Shape) -> [Mask; N] {
        if let Some(ring) = self.repeated.ring() {
            return slid(masks, shape, ring, self.repeated, self.count.into());
        }
        for twist in self.moves() {
            masks = moved(masks, shape, twist);
            shape = shape.after(twist);
        }
        masks
    }
}
