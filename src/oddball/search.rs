//! The search behind adaptive plans. It works on counts of balls, never on the balls themselves.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::case::Outcome;
use super::problem::{Counts, Goal, Problem};

/// All that matters of what is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub counts: Counts,
    /// All the balls may still be good.
    pub maybe_none: bool,
}

impl State {
    pub fn start_of(problem: &Problem) -> Self {
        Self {
            counts: problem.counts(),
            maybe_none: problem.variant().maybe_none,
        }
    }

    pub fn cases(self) -> u32 {
        let Counts {
            unknown,
            heavy,
            light,
            ..
        } = self.counts;
        2 * unknown + heavy + light + u32::from(self.maybe_none)
    }

    /// How many different runs of outcomes a plan needs. One ball can be found without learning
    /// its direction, by never weighing it, unless that run already means "no ball is odd".
    pub fn runs_needed(self, goal: Goal) -> u32 {
        self.cases() - u32::from(goal == Goal::Find && self.counts.unknown > 0 && !self.maybe_none)
    }
}

/// A weighing, as the number of balls of each kind on each pan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Split {
    pub left: Counts,
    pub right: Counts,
}

impl Split {
    fn after(self, state: State, outcome: Outcome) -> State {
        let (Self { left, right }, before) = (self, state.counts);
        let (unknown, heavy, light) = match outcome {
            Outcome::LeftHeavier => (0, left.unknown + left.heavy, right.unknown + right.light),
            Outcome::LeftLighter => (0, right.unknown + right.heavy, left.unknown + left.light),
            Outcome::Balanced => (
                before.unknown - left.unknown - right.unknown,
                before.heavy - left.heavy - right.heavy,
                before.light - left.light - right.light,
            ),
        };
        let good = before.total() as u32 - unknown - heavy - light;
        let maybe_none = state.maybe_none && outcome == Outcome::Balanced;
        State {
            counts: Counts {
                unknown,
                heavy,
                light,
                good,
            },
            maybe_none,
        }
    }
}

/// A search that remembers the states it has settled.
#[derive(Debug, Clone)]
pub struct Search {
    goal: Goal,
    best: FxHashMap<(State, u32), Option<Split>>,
}

impl Search {
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            best: FxHashMap::default(),
        }
    }

    /// The fewest weighings that settle `state`, or `None` if no number is enough.
    pub fn fewest(&mut self, state: State) -> Option<u32> {
        let by_counting = state
            .runs_needed(self.goal)
            .saturating_sub(1)
            .checked_ilog(3)
            .map_or(0, |w| w + 1);
        // One weighing more than counting demands yields a good ball, and with it counting is
        // exact. What two more can't settle has under three balls and can never be settled.
        (by_counting..=by_counting + 2).find(|&weighings| self.can_settle(state, weighings))
    }

    /// The first weighing of a shortest plan, unless `state` is settled or hopeless.
    pub fn best_split(&mut self, state: State) -> Option<Split> {
        let weighings = self.fewest(state).filter(|&weighings| weighings > 0)?;
        self.split_within(state, weighings)
    }

    fn can_settle(&mut self, state: State, weighings: u32) -> bool {
        let runs = state.runs_needed(self.goal);
        runs <= 1 || (runs <= 3u32.pow(weighings) && self.split_within(state, weighings).is_some())
    }

    fn split_within(&mut self, state: State, weighings: u32) -> Option<Split> {
        if let Some(&known) = self.best.get(&(state, weighings)) {
            return known;
        }
        let runs = state.runs_needed(self.goal);
        let found = splits(state.counts, runs, 3u32.pow(weighings - 1)).find(|split| {
            Outcome::ALL
                .iter()
                .all(|&o| self.can_settle(split.after(state, o), weighings - 1))
        });
        self.best.insert((state, weighings), found);
        found
    }
}

/// The weighings that leave at most `room` of the `runs` after each outcome, most even first.
/// They are listed by the cases left when the left pan sinks and when it rises; by symmetry the
/// first is never the smaller.
fn splits(counts: Counts, runs: u32, room: u32) -> impl Iterator<Item = Split> {
    let even = runs.div_ceil(3).min(room);
    let sink_counts = (even..=room).interleave((1..even).rev());
    sink_counts.flat_map(move |sinks| {
        let fewest_rises = runs
            .saturating_sub(room + sinks)
            .max(sinks.saturating_sub(counts.heavy + counts.light));
        (fewest_rises..=sinks)
            .rev()
            .flat_map(move |rises| splits_leaving(counts, sinks, rises))
    })
}

/// An unknown ball on the balance counts towards both tilts, and any other suspect towards one.
fn splits_leaving(counts: Counts, sinks: u32, rises: u32) -> impl Iterator<Item = Split> {
    let fewest_unknown = (sinks + rises)
        .saturating_sub(counts.heavy + counts.light)
        .div_ceil(2);
    let can_pair_up =
        move |unknown: &u32| counts.good > 0 || (sinks + rises - unknown).is_multiple_of(2);
    (fewest_unknown..=rises.min(counts.unknown))
        .rev()
        .filter(can_pair_up)
        .flat_map(move |unknown| {
            let (sinkers, risers) = (sinks - unknown, rises - unknown);
            let heavy_counts = (sinkers + risers).saturating_sub(counts.light)
                ..=counts.heavy.min(sinkers + risers);
            let balanced = heavy_counts
                .rev()
                .map(move |heavy| most_level(unknown, heavy, sinkers, risers));
            balanced.filter(move |split| split.left.good + split.right.good <= counts.good)
        })
}

/// Shares out the suspects so as to need the fewest good balls. Of those that are not unknown,
/// `heavy` may be heavy; `sinkers` would sink the left pan and `risers` would raise it.
fn most_level(unknown: u32, heavy: u32, sinkers: u32, risers: u32) -> Split {
    let (fewest, most) = (heavy.saturating_sub(risers), heavy.min(sinkers));
    // Each maybe-heavy ball moved to the left sends a maybe-light one after it: four places' tilt.
    let level = (2 * heavy + sinkers).saturating_sub(risers) / 4;
    let with_heavy_left = |heavy_left: u32| {
        let heavy_left = heavy_left.clamp(fewest, most);
        let heavy_right = heavy - heavy_left;
        let (light_left, light_right) = (risers - heavy_right, sinkers - heavy_left);
        let (on_left, on_right) = (heavy_left + light_left, heavy_right + light_right);
        let unknown_left = (unknown + on_right)
            .saturating_sub(on_left)
            .div_ceil(2)
            .min(unknown);
        let (on_left, on_right) = (on_left + unknown_left, on_right + unknown - unknown_left);
        let pan = |unknown, heavy, light, good| Counts {
            unknown,
            heavy,
            light,
            good,
        };
        Split {
            left: pan(
                unknown_left,
                heavy_left,
                light_left,
                on_right.saturating_sub(on_left),
            ),
            right: pan(
                unknown - unknown_left,
                heavy_right,
                light_right,
                on_left.saturating_sub(on_right),
            ),
        }
    };
    std::cmp::min_by_key(
        with_heavy_left(level),
        with_heavy_left(level + 1),
        |split| split.left.good + split.right.good,
    )
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    /// Tries every weighing, with no pruning and no order.
    fn brute_force(
        state: State,
        goal: Goal,
        weighings: u32,
        memory: &mut FxHashMap<(State, u32), bool>,
    ) -> bool {
        let Counts {
            unknown,
            heavy,
            light,
            good,
        } = state.counts;
        if unknown + heavy + light + u32::from(state.maybe_none) <= 1
            && (goal == Goal::Find || unknown == 0)
        {
            return true;
        }
        if let Some(&known) = memory.get(&(state, weighings)) {
            return known;
        }
        let shares = |n: u32| iproduct!(0..=n, 0..=n).filter(move |(a, b)| a + b <= n);
        let found = weighings > 0
            && iproduct!(shares(unknown), shares(heavy), shares(light)).any(|(u, h, l)| {
                let left = Counts {
                    unknown: u.0,
                    heavy: h.0,
                    light: l.0,
                    good: 0,
                };
                let right = Counts {
                    unknown: u.1,
                    heavy: h.1,
                    light: l.1,
                    good: 0,
                };
                let then = |outcome| Split { left, right }.after(state, outcome);
                left.total().abs_diff(right.total()) <= u64::from(good)
                    && Outcome::ALL
                        .iter()
                        .all(|&o| brute_force(then(o), goal, weighings - 1, memory))
            });
        memory.insert((state, weighings), found);
        found
    }

    #[test]
    fn every_small_state_agrees_with_brute_force() {
        for goal in [Goal::Name, Goal::Find] {
            let (mut search, mut memory) = (Search::new(goal), FxHashMap::default());
            for (unknown, heavy, light, good, maybe_none) in
                iproduct!(0..7, 0..6, 0..6, 0..3, [false, true])
            {
                let state = State {
                    counts: Counts {
                        unknown,
                        heavy,
                        light,
                        good,
                    },
                    maybe_none,
                };
                let expected = (0..6).find(|&w| brute_force(state, goal, w, &mut memory));
                assert_eq!(search.fewest(state), expected, "{state:?} {goal:?}");
            }
        }
    }

    #[test]
    fn a_weighing_can_need_two_good_balls() {
        let counts = Counts {
            unknown: 1,
            heavy: 3,
            light: 5,
            good: 1,
        };
        assert_eq!(
            Search::new(Goal::Find).fewest(State {
                counts,
                maybe_none: false
            }),
            Some(2)
        );
    }
}
