//! The search behind adaptive plans. It works on counts of balls, never on the balls themselves.
//!
//! With w weighings a plan can tell at most 3^w runs of outcomes apart, so a state that needs more
//! runs is rejected at once. Otherwise the search tries the weighings that leave few enough cases
//! after each outcome, the most even first, and recurses on all three outcomes. The first weighing
//! tried nearly always works, and results are remembered, so 100,000 balls take about a hundred
//! states.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::state::{Split, State};
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::suspicion::Counts;
use crate::oddball::rules::variant::Goal;

/// Up to this many weighings, a plan is short enough for people to read, and all the weighings
/// that work are compared to find the plainest.
const MOST_WEIGHINGS_KEPT_PLAIN: u32 = 4;

/// A state, and the number of weighings allowed for settling it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Task {
    state: State,
    weighings: u32,
}

#[derive(Debug, Clone)]
pub struct CountSearch {
    goal: Goal,
    /// The first weighing for each task that was tried, or `None` if it can't be done.
    first_splits: FxHashMap<Task, Option<Split>>,
    plainest_splits: FxHashMap<Task, Option<Split>>,
}

impl CountSearch {
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            first_splits: FxHashMap::default(),
            plainest_splits: FxHashMap::default(),
        }
    }

    /// The fewest weighings that settle `state`, or `None` if no number is enough.
    pub fn fewest(&mut self, state: State) -> Option<u32> {
        let by_counting = match state.volume(self.goal) {
            0 | 1 => 0,
            runs => (runs - 1).ilog(3) + 1,
        };
        // One extra weighing yields a ball known to be good, and given such a ball the bound from
        // counting can be met. A state that two extra weighings can't settle has fewer than three
        // balls, and no number of weighings settles it.
        (by_counting..=by_counting + 2).find(|&weighings| self.can_do(Task { state, weighings }))
    }

    /// The first weighing of a shortest plan, unless `state` is settled or hopeless.
    pub fn best_split(&mut self, state: State) -> Option<Split> {
        // Mirror images get mirrored weighings, so that twin branches look alike.
        if state.counts.light > state.counts.heavy {
            return Some(self.best_split(state.mirrored())?.mirrored());
        }
        match self.fewest(state)? {
            0 => None,
            weighings @ ..=MOST_WEIGHINGS_KEPT_PLAIN => {
                self.plainest_split(Task { state, weighings })
            }
            weighings => self.first_split(Task { state, weighings }),
        }
    }

    /// The weighing that leaves the fewest cases at worst.
    pub fn most_even_split(&self, state: State) -> Option<Split> {
        most_even_splits(state, self.goal).next()
    }

    /// Of the weighings that work, one with the fewest balls, and then the fewest good ones.
    fn plainest_split(&mut self, task: Task) -> Option<Split> {
        if let Some(&known) = self.plainest_splits.get(&task) {
            return known;
        }
        let found = self
            .candidates(task)
            .sorted_by_key(|split| (split.left.total(), split.good_balls()))
            .find(|&split| self.works(task, split));
        self.plainest_splits.insert(task, found);
        found
    }

    fn can_do(&mut self, task: Task) -> bool {
        let runs = task.state.volume(self.goal);
        if runs <= 1 {
            return true;
        }
        runs <= 3u32.pow(task.weighings) && self.first_split(task).is_some()
    }

    fn first_split(&mut self, task: Task) -> Option<Split> {
        if let Some(&known) = self.first_splits.get(&task) {
            return known;
        }

        let found = self.candidates(task).find(|&split| self.works(task, split));
        self.first_splits.insert(task, found);
        found
    }

    fn candidates(&self, task: Task) -> impl Iterator<Item = Split> + use<> {
        let runs = task.state.volume(self.goal);
        splits(task.state.counts, runs, 3u32.pow(task.weighings - 1))
    }

    fn works(&mut self, task: Task, split: Split) -> bool {
        let weighings = task.weighings - 1;
        Outcome::ALL.into_iter().all(|outcome| {
            let state = task.state.after(split, outcome);
            self.can_do(Task { state, weighings })
        })
    }
}

/// Weighings that come within two cases of an even split, the most even first.
pub fn most_even_splits(state: State, goal: Goal) -> impl Iterator<Item = Split> {
    let runs = state.volume(goal);
    let third = runs.div_ceil(3);
    (third..=third + 2).flat_map(move |room| splits(state.counts, runs, room))
}

/// How many cases, or balls, would make the left pan sink, and how many would make it rise.
#[derive(Clone, Copy)]
struct Tilts {
    sinking: u32,
    rising: u32,
}

impl Tilts {
    fn total(self) -> u32 {
        self.sinking + self.rising
    }
}

/// The weighings that leave at most `room` of the `runs` after each outcome, most even first.
/// Swapping the pans changes nothing, so a weighing is listed only if the left pan rises in no more
/// cases than it sinks.
fn splits(counts: Counts, runs: u32, room: u32) -> impl Iterator<Item = Split> {
    let third = runs.div_ceil(3).min(room);
    let outward_from_a_third = (third..=room).interleave((1..third).rev());

    outward_from_a_third.flat_map(move |sinking| {
        // The cases in which the pans balance must also number at most `room`.
        let to_fit_the_rest = runs.saturating_sub(room + sinking);
        // An unknown ball adds one case to each tilt, so `sinking` can exceed `rising` only by the
        // number of maybe-heavy and maybe-light balls.
        let within_reach = sinking.saturating_sub(counts.heavy + counts.light);
        (to_fit_the_rest.max(within_reach)..=sinking)
            .rev()
            .flat_map(move |rising| splits_with(counts, Tilts { sinking, rising }))
    })
}

/// The weighings in which the left pan sinks and rises in the given numbers of `cases`. Those with
/// the most unknown balls come first.
fn splits_with(counts: Counts, cases: Tilts) -> impl Iterator<Item = Split> {
    let fewest_unknown = cases
        .total()
        .saturating_sub(counts.heavy + counts.light)
        .div_ceil(2);
    let most_unknown = cases.rising.min(counts.unknown);
    let can_be_even = move |&unknown: &u32| {
        // `cases` counts each unknown ball twice, once for each tilt.
        let suspects_weighed = cases.total() - unknown;
        counts.good > 0 || suspects_weighed.is_multiple_of(2)
    };

    (fewest_unknown..=most_unknown)
        .rev()
        .filter(can_be_even)
        .flat_map(move |unknown| {
            let directed = Tilts {
                sinking: cases.sinking - unknown,
                rising: cases.rising - unknown,
            };
            let fewest_heavy = directed.total().saturating_sub(counts.light);
            let most_heavy = directed.total().min(counts.heavy);
            (fewest_heavy..=most_heavy)
                .rev()
                .map(move |heavy| {
                    Suspects {
                        unknown,
                        directed,
                        heavy,
                    }
                    .most_level()
                })
                .filter(move |split| split.good_balls() <= counts.good)
        })
}

/// The suspects that go on the balance, before they are shared between the pans.
#[derive(Clone, Copy)]
struct Suspects {
    unknown: u32,
    /// The balls whose direction is known, by the way that each would tilt the left pan.
    directed: Tilts,
    /// How many of those may be heavy. The others may be light.
    heavy: u32,
}

impl Suspects {
    /// The sharing that needs the fewest good balls to even the pans.
    fn most_level(self) -> Split {
        // To keep the tilts, a maybe-heavy ball can move to the left pan only together with a
        // maybe-light ball. Each such pair changes the difference between the pans by four balls.
        let level =
            (2 * self.heavy + self.directed.sinking).saturating_sub(self.directed.rising) / 4;
        std::cmp::min_by_key(
            self.with_heavy_on_left(level),
            self.with_heavy_on_left(level + 1),
            |split| split.good_balls(),
        )
    }

    /// The sharing with as near to `wanted` maybe-heavy balls on the left as the tilts allow.
    fn with_heavy_on_left(self, wanted: u32) -> Split {
        let Tilts { sinking, rising } = self.directed;
        let mut left = Counts::default();
        let mut right = Counts::default();
        let size = |pan: Counts| pan.total() as u32;

        left.heavy = wanted.clamp(self.heavy.saturating_sub(rising), self.heavy.min(sinking));
        right.heavy = self.heavy - left.heavy;
        left.light = rising - right.heavy;
        right.light = sinking - left.heavy;

        // The unknown balls make up as much of the difference as they can, and good ones the rest.
        let to_even_out = (self.unknown + size(right)).saturating_sub(size(left));
        left.unknown = to_even_out.div_ceil(2).min(self.unknown);
        right.unknown = self.unknown - left.unknown;

        let fuller = size(left).max(size(right));
        left.good = fuller - size(left);
        right.good = fuller - size(right);
        Split { left, right }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    /// Tries every weighing, with no pruning and no order, and with its own rule for the outcomes.
    struct BruteForce {
        goal: Goal,
        memory: FxHashMap<Task, bool>,
    }

    impl BruteForce {
        fn can_do(&mut self, task: Task) -> bool {
            let counts = task.state.counts;
            let answers = counts.suspects() + u64::from(task.state.maybe_none);
            if answers <= 1 && (self.goal == Goal::Find || counts.unknown == 0) {
                return true;
            }
            if task.weighings == 0 {
                return false;
            }
            if let Some(&known) = self.memory.get(&task) {
                return known;
            }

            let weighings = task.weighings - 1;
            let can_do = every_split(counts).any(|split| {
                states_after(task.state, split)
                    .into_iter()
                    .all(|state| self.can_do(Task { state, weighings }))
            });
            self.memory.insert(task, can_do);
            can_do
        }
    }

    fn every_split(counts: Counts) -> impl Iterator<Item = Split> {
        let pans = iproduct!(0..=counts.unknown, 0..=counts.heavy, 0..=counts.light).map(
            |(unknown, heavy, light)| Counts {
                unknown,
                heavy,
                light,
                good: 0,
            },
        );
        iproduct!(pans.clone(), pans)
            .filter(move |(left, right)| {
                left.unknown + right.unknown <= counts.unknown
                    && left.heavy + right.heavy <= counts.heavy
                    && left.light + right.light <= counts.light
                    && left.total().abs_diff(right.total()) <= counts.good.into()
            })
            .map(|(left, right)| Split { left, right })
    }

    fn states_after(state: State, Split { left, right }: Split) -> [State; 3] {
        let before = state.counts;
        let with_the_rest_good = |unknown, heavy, light| Counts {
            unknown,
            heavy,
            light,
            good: before.total() as u32 - unknown - heavy - light,
        };
        let tilted = |lower: Counts, higher: Counts| State {
            counts: with_the_rest_good(
                0,
                lower.unknown + lower.heavy,
                higher.unknown + higher.light,
            ),
            maybe_none: false,
        };
        let counts = with_the_rest_good(
            before.unknown - left.unknown - right.unknown,
            before.heavy - left.heavy - right.heavy,
            before.light - left.light - right.light,
        );
        [
            tilted(right, left),
            State { counts, ..state },
            tilted(left, right),
        ]
    }

    #[test]
    fn every_small_state_agrees_with_brute_force() {
        for goal in [Goal::Name, Goal::Find] {
            let mut search = CountSearch::new(goal);
            let mut oracle = BruteForce {
                goal,
                memory: FxHashMap::default(),
            };
            for (unknown, heavy, light, good, maybe_none) in
                iproduct!(0..7, 0..6, 0..6, 0..3, [false, true])
            {
                let counts = Counts {
                    unknown,
                    heavy,
                    light,
                    good,
                };
                let state = State { counts, maybe_none };
                let expected = (0..6).find(|&weighings| oracle.can_do(Task { state, weighings }));
                assert_eq!(search.fewest(state), expected, "{state:?} {goal:?}");
            }
        }
    }

    #[test]
    fn a_weighing_can_need_two_good_balls() {
        let state = State {
            counts: Counts {
                unknown: 1,
                heavy: 3,
                light: 5,
                good: 1,
            },
            maybe_none: false,
        };
        assert_eq!(CountSearch::new(Goal::Find).fewest(state), Some(2));
    }
}
