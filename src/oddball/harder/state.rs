//! What is known, reduced to the sizes of the classes and the cases that they make.

use itertools::Itertools;

use crate::oddball::rules::balance::{Place, fall};
use crate::oddball::rules::case::{Case, Direction, OddBalls};
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::room::{room_in, ways_needed};

/// A class's index in its state.
pub type Class = u16;

/// All the cases that take their odd balls from the same classes, and are otherwise alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group {
    pub first: Class,
    /// The class of the second odd ball, if there are two. It is not below `first`.
    pub second: Option<Class>,
    pub direction: Direction,
    /// Whether these cases fit every outcome so far, so that the balance may yet lie.
    pub may_lie: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ClassState {
    /// The balls in each class. A ball that is in no case is good, and in no class.
    pub sizes: Vec<u32>,
    /// Sorted, and none is empty.
    pub groups: Vec<Group>,
}

/// How the balls of one class are placed in a weighing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    pub left: u32,
    pub right: u32,
    pub aside: u32,
}

impl Share {
    pub fn all_aside(size: u32) -> Self {
        Self {
            left: 0,
            right: 0,
            aside: size,
        }
    }

    #[inline]
    pub fn at(mut self, place: Place) -> u32 {
        *self.at_mut(place)
    }

    #[inline]
    pub fn at_mut(&mut self, place: Place) -> &mut u32 {
        match place {
            Place::Left => &mut self.left,
            Place::Right => &mut self.right,
            Place::Aside => &mut self.aside,
        }
    }
}

/// The index of the part of `class` that is at `place`. A weighing cuts each class in three parts.
pub fn part_of(class: Class, place: Place) -> Class {
    3 * class + place as Class
}

pub fn pairs_among(balls: u32) -> u64 {
    u64::from(balls) * u64::from(balls.saturating_sub(1)) / 2
}

impl Group {
    /// The number of its cases, when the classes have these `sizes`.
    pub fn cases(self, sizes: &[u32]) -> u64 {
        let size = |class: Class| sizes[usize::from(class)];
        match self.second {
            None => size(self.first).into(),
            Some(second) if second == self.first => pairs_among(size(second)),
            Some(second) => u64::from(size(self.first)) * u64::from(size(second)),
        }
    }

    /// The same cases, with heavy and light exchanged.
    fn mirrored(self) -> Self {
        Self {
            direction: self.direction.opposite(),
            ..self
        }
    }

    /// The same cases, with the classes numbered anew.
    pub fn renumbered(self, number: impl Fn(Class) -> Class) -> Self {
        let first = number(self.first);
        let second = self.second.map(number);
        Self {
            first: second.map_or(first, |second| first.min(second)),
            second: second.map(|second| first.max(second)),
            ..self
        }
    }

    /// How an honest balance falls, with the first and any second odd ball at these `places`.
    fn truth(self, places: [Place; 2]) -> Outcome {
        let balls = match self.second {
            None => OddBalls::One(0),
            Some(_) => OddBalls::Two([0, 1]),
        };
        fall(Case::Odd(balls, self.direction), |ball| {
            places[ball as usize]
        })
    }
}

impl ClassState {
    pub fn cases(&self) -> u64 {
        self.groups
            .iter()
            .map(|group| group.cases(&self.sizes))
            .sum()
    }

    pub fn suspects(&self) -> u32 {
        self.sizes.iter().sum()
    }

    /// The runs of outcomes that the cases need among those of so many `weighings`.
    pub fn volume(&self, weighings: u32) -> u64 {
        let volume_of =
            |group: &Group| group.cases(&self.sizes) * ways_needed(group.may_lie, weighings);
        self.groups.iter().map(volume_of).sum()
    }

    /// The fewest weighings that have room for the volume.
    pub fn least_by_volume(&self) -> u32 {
        if self.cases() <= 1 {
            return 0;
        }
        (1..)
            .find(|&weighings| self.volume(weighings) <= room_in(weighings))
            .expect("the room grows faster")
    }

    /// Whether exchanging heavy and light would change nothing.
    pub fn is_its_own_mirror(&self) -> bool {
        let has_twin = |group: &Group| self.groups.binary_search(&group.mirrored()).is_ok();
        self.groups.iter().all(has_twin)
    }

    /// The same state with heavy and light exchanged.
    pub fn mirrored(&self) -> Self {
        Self {
            sizes: self.sizes.clone(),
            groups: self
                .groups
                .iter()
                .map(|it| it.mirrored())
                .sorted()
                .collect(),
        }
    }

    /// The same state with its classes sorted by their sizes and their cases, and the old number
    /// of each. Two states that differ only in those numbers mostly come out equal.
    pub fn with_sorted_classes(&self) -> (Self, Vec<Class>) {
        let size = |class: Class| self.sizes[usize::from(class)];
        let description = |&class: &Class| {
            let has_class = |group: &&Group| group.first == class || group.second == Some(class);
            let described = |it: &Group| (it.direction, it.may_lie, it.cases(&self.sizes));
            let groups = self.groups.iter().filter(has_class).map(described);
            (size(class), groups.sorted().collect_vec())
        };
        let classes = 0..self.sizes.len() as Class;
        let order = classes.sorted_by_cached_key(description).collect_vec();

        let new_number = |class| order.iter().take_while(|&&it| it != class).count() as Class;
        let groups = self.groups.iter().map(|group| group.renumbered(new_number));
        let sorted = Self {
            sizes: order.iter().map(|&class| size(class)).collect(),
            groups: groups.sorted().collect(),
        };
        (sorted, order)
    }

    /// What is known once `split` has shown `outcome`. Its classes are the [parts](part_of) of
    /// these, and it has yet to be [tidied](super::tidying).
    pub fn cut(&self, split: &[Share], outcome: Outcome) -> Self {
        let sizes: Vec<u32> = split
            .iter()
            .flat_map(|share| Place::ALL.map(|place| share.at(place)))
            .collect();
        let mut groups = Vec::new();
        for &group in &self.groups {
            let second_places: &[Place] = if group.second.is_some() {
                &Place::ALL
            } else {
                &[Place::Aside]
            };
            for (first_place, &second_place) in itertools::iproduct!(Place::ALL, second_places) {
                let mut part = Group {
                    first: part_of(group.first, first_place),
                    second: group.second.map(|second| part_of(second, second_place)),
                    ..group
                };
                // Within one class, each pair of places comes up in both orders.
                let is_repeat = part.second.is_some_and(|second| second < part.first);
                if is_repeat || part.cases(&sizes) == 0 {
                    continue;
                }

                let is_honest = group.truth([first_place, second_place]) == outcome;
                if is_honest || group.may_lie {
                    part.may_lie &= is_honest;
                    groups.push(part);
                }
            }
        }
        Self { sizes, groups }
    }
}
