//! The volume that each outcome of a weighing leaves, kept up to date while balls are moved.

use super::state::{Class, ClassState, Group, Share, pairs_among};
use crate::oddball::rules::case::Direction;

/// What limits the ways to load the pans.
#[derive(Debug, Clone, Copy)]
pub struct Pans {
    /// The good balls with which they can be evened.
    pub good: u32,
    pub capacity: u32,
}

/// The balls under suspicion on each pan.
#[derive(Debug, Clone, Copy, Default)]
pub struct Load {
    pub left: u32,
    pub right: u32,
}

impl Pans {
    #[inline]
    pub fn allow(self, load: Load) -> bool {
        load.left.abs_diff(load.right) <= self.good && load.left.max(load.right) <= self.capacity
    }
}

/// How good a weighing is. Less is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    /// The sum of the three volumes' squares, which is least when they are even.
    pub unevenness: u64,
    /// Of two weighings that are as even, the one with fewer balls is easier to follow.
    balls_a_side: u32,
}

/// A weighing that is worth trying.
pub struct Candidate {
    pub rating: Rating,
    pub split: Vec<Share>,
}

/// The volumes of the cases in which an honest balance sinks on the left, is level, and rises.
pub type Volumes = [u64; 3];

pub struct Tally<'a> {
    state: &'a ClassState,
    /// The groups that each class is in.
    groups_of: Vec<Vec<Group>>,
    /// What a case that may lie adds to its true outcome, beyond the 1 that it adds to all three.
    honest_weight: u64,
    /// What the cases that may lie add to every outcome.
    lying_volume: u64,
    pub split: Vec<Share>,
    pub load: Load,
    pub volumes: Volumes,
    /// The groups that have been counted, as a measure of work.
    pub steps: u64,
}

impl<'a> Tally<'a> {
    /// Starts with empty pans. `later` weighings, at least one if there may be a lie, follow this.
    pub fn new(state: &'a ClassState, later: u32) -> Self {
        let mut groups_of = vec![Vec::new(); state.sizes.len()];
        for &group in &state.groups {
            groups_of[usize::from(group.first)].push(group);
            if let Some(second) = group.second.filter(|&second| second != group.first) {
                groups_of[usize::from(second)].push(group);
            }
        }
        let lying = state.groups.iter().filter(|group| group.may_lie);
        let lying_volume = lying.map(|group| group.cases(&state.sizes)).sum();
        Self {
            state,
            groups_of,
            honest_weight: 2 * u64::from(later),
            lying_volume,
            split: state
                .sizes
                .iter()
                .map(|&size| Share::all_aside(size))
                .collect(),
            load: Load::default(),
            volumes: [0, state.volume(later) - lying_volume, 0],
            steps: state.groups.len() as u64,
        }
    }

    pub fn classes(&self) -> Class {
        self.state.sizes.len() as Class
    }

    pub fn share(&self, class: Class) -> Share {
        self.split[usize::from(class)]
    }

    pub fn set(&mut self, class: Class, share: Share) {
        let before = self.volumes_with(class);
        self.set_without_counting(class, share);
        let after = self.volumes_with(class);
        for outcome in 0..self.volumes.len() {
            self.volumes[outcome] = self.volumes[outcome] + after[outcome] - before[outcome];
        }
        self.steps += 1 + self.groups_of[usize::from(class)].len() as u64;
    }

    /// For taking a change back. The caller restores the volumes.
    pub fn set_without_counting(&mut self, class: Class, share: Share) {
        let old = std::mem::replace(&mut self.split[usize::from(class)], share);
        self.load.left = self.load.left + share.left - old.left;
        self.load.right = self.load.right + share.right - old.right;
    }

    fn volumes_with(&self, class: Class) -> Volumes {
        let mut volumes = [0; 3];
        for &group in &self.groups_of[usize::from(class)] {
            let weight = if group.may_lie { self.honest_weight } else { 1 };
            let [sinking, level, rising] = self.cases_if_heavy(group);
            let cases = match group.direction {
                Direction::Heavy => [sinking, level, rising],
                Direction::Light => [rising, level, sinking],
            };
            for (volume, cases) in volumes.iter_mut().zip(cases) {
                *volume += weight * cases;
            }
        }
        volumes
    }

    #[inline]
    fn cases_if_heavy(&self, group: Group) -> Volumes {
        let one = self.share(group.first);
        let [left, aside, right] = [one.left, one.aside, one.right].map(u64::from);
        match group.second {
            None => [left, aside, right],
            Some(second) if second == group.first => [
                pairs_among(one.left) + left * aside,
                pairs_among(one.aside) + left * right,
                pairs_among(one.right) + right * aside,
            ],
            Some(second) => {
                let other = self.share(second);
                let [other_left, other_aside, other_right] =
                    [other.left, other.aside, other.right].map(u64::from);
                [
                    left * (other_left + other_aside) + aside * other_left,
                    aside * other_aside + left * other_right + right * other_left,
                    right * (other_right + other_aside) + aside * other_right,
                ]
            }
        }
    }

    /// The volume after the outcome that leaves the most.
    pub fn most_left(&self) -> u64 {
        self.lying_volume + self.volumes.into_iter().fold(0, u64::max)
    }

    /// The volumes after all three outcomes together, which no weighing changes.
    pub fn total(&self) -> u64 {
        3 * self.lying_volume + self.volumes.iter().sum::<u64>()
    }

    /// Whether the cases differ in how the balance falls. If not, the weighing is wasted.
    pub fn tells_something(&self) -> bool {
        self.volumes.iter().filter(|&&volume| volume > 0).count() > 1
    }

    #[inline]
    pub fn rating(&self) -> Rating {
        Rating {
            unevenness: self.volumes.iter().map(|volume| volume * volume).sum(),
            balls_a_side: self.load.left.max(self.load.right),
        }
    }

    pub fn candidate(&self) -> Candidate {
        Candidate {
            rating: self.rating(),
            split: self.split.clone(),
        }
    }
}
