//! What is known in a harder variant, with the balls that each class holds.

use itertools::{Either, Itertools};

use super::state::{Class, ClassState, Group, Share, part_of};
use super::tidying::{Tidied, tidy};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::{Ball, Case, OddBalls};
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::Suspicion;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Classes {
    pub(super) state: ClassState,
    /// Each ball that is in some case, in order, with its class.
    members: Vec<(Ball, Class)>,
    /// The number of balls, including the spare.
    available: u32,
}

impl Classes {
    pub fn start_of(problem: &Problem) -> Self {
        let twists = problem.twists();
        let group = |&direction| Group {
            first: 0,
            second: twists.has_two_odd().then_some(0),
            direction,
            may_lie: twists.has_lie(),
        };
        Self {
            state: ClassState {
                sizes: vec![problem.balls()],
                groups: problem
                    .suspicion(0)
                    .directions()
                    .iter()
                    .map(group)
                    .collect(),
            },
            members: (0..problem.balls()).map(|ball| (ball, 0)).collect(),
            available: problem.available(),
        }
    }

    pub fn case_count(&self) -> u64 {
        self.state.cases()
    }

    /// The runs of outcomes that the cases need among those of so many `weighings`.
    pub fn volume(&self, weighings: u32) -> u64 {
        self.state.volume(weighings)
    }

    pub fn is_its_own_mirror(&self) -> bool {
        self.state.is_its_own_mirror()
    }

    /// Each suspect, with the ball of which the same is known in `other`, if they can all be paired.
    pub fn paired_with(&self, other: &Self, is_mirrored: bool) -> Option<Vec<(Ball, Ball)>> {
        let (own_state, own_order) = if is_mirrored {
            self.state.mirrored().with_sorted_classes()
        } else {
            self.state.with_sorted_classes()
        };
        let (other_state, other_order) = other.state.with_sorted_classes();

        let own = own_order.into_iter().flat_map(|class| self.balls_of(class));
        let others = other_order.into_iter().flat_map(|it| other.balls_of(it));
        (own_state == other_state).then(|| own.zip(others).collect())
    }

    pub fn class_of(&self, ball: Ball) -> Option<Class> {
        let index = self
            .members
            .binary_search_by_key(&ball, |&(member, _)| member)
            .ok()?;
        Some(self.members[index].1)
    }

    fn groups_with(&self, ball: Ball) -> impl Iterator<Item = &Group> {
        let class = self.class_of(ball);
        let has_class = move |group: &&Group| {
            class.is_some() && (Some(group.first) == class || group.second == class)
        };
        self.state.groups.iter().filter(has_class)
    }

    pub fn suspicion(&self, ball: Ball) -> Suspicion {
        Suspicion::of(|direction| {
            self.groups_with(ball)
                .any(|group| group.direction == direction)
        })
    }

    /// Whether some case with `ball` fits every outcome, in a puzzle whose balance may lie.
    pub fn needs_no_lie(&self, ball: Ball) -> bool {
        self.groups_with(ball).any(|group| group.may_lie)
    }

    /// Whether some case fits every outcome, in a puzzle whose balance may lie.
    pub fn may_yet_lie(&self) -> bool {
        self.state.groups.iter().any(|group| group.may_lie)
    }

    fn balls_of(&self, class: Class) -> impl Iterator<Item = Ball> + Clone + '_ {
        self.members
            .iter()
            .filter(move |&&(_, own)| own == class)
            .map(|&(ball, _)| ball)
    }

    /// The cases that are still possible, in no useful order.
    pub fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        self.state.groups.iter().flat_map(|&group| {
            let firsts = self.balls_of(group.first);
            let balls = match group.second {
                None => Either::Left(firsts.map(OddBalls::One)),
                Some(second) => {
                    let pairs = firsts.cartesian_product(self.balls_of(second).collect_vec());
                    let is_new =
                        move |(one, other): &(Ball, Ball)| second != group.first || one < other;
                    Either::Right(
                        pairs
                            .filter(is_new)
                            .map(|(one, other)| OddBalls::pair(one, other)),
                    )
                }
            };
            balls.map(move |balls| Case::Odd(balls, group.direction))
        })
    }

    /// The weighing that makes `split` with the lowest balls of each class, and evens the pans
    /// with the lowest good ones. Its pans are sorted.
    pub(super) fn weighing_for(&self, split: &[Share]) -> Weighing {
        let mut weighing = Weighing::default();
        let mut wanted = split.to_vec();
        for &(ball, class) in &self.members {
            let share = &mut wanted[usize::from(class)];
            if share.left > 0 {
                share.left -= 1;
                weighing.left.push(ball);
            } else if share.right > 0 {
                share.right -= 1;
                weighing.right.push(ball);
            }
        }

        let missing = weighing.left.len().abs_diff(weighing.right.len());
        let emptier =
            std::cmp::min_by_key(&mut weighing.left, &mut weighing.right, |pan| pan.len());
        emptier.extend(
            (0..self.available)
                .filter(|&ball| self.class_of(ball).is_none())
                .take(missing),
        );
        weighing.sorted()
    }

    /// What is known once `weighing`, whose pans must be sorted, has shown `outcome`.
    pub fn after(&self, weighing: &Weighing, outcome: Outcome) -> Self {
        let places = self
            .members
            .iter()
            .map(|&(ball, _)| weighing.place_of(ball))
            .collect_vec();
        let mut split = vec![Share::all_aside(0); self.state.sizes.len()];
        for (&(_, class), &place) in self.members.iter().zip(&places) {
            *split[usize::from(class)].at_mut(place) += 1;
        }

        let Tidied { state, classes } = tidy(&self.state.cut(&split, outcome));
        let placed_anew =
            |(&(ball, class), place)| Some((ball, classes[usize::from(part_of(class, place))]?));
        Self {
            state,
            members: self
                .members
                .iter()
                .zip(places)
                .filter_map(placed_anew)
                .collect(),
            available: self.available,
        }
    }
}
