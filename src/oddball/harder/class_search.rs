//! The search for the harder variants.
//!
//! Balls that can change places without changing what is known form a *class*. What is known is
//! then a short list of groups of cases, and a weighing is a count from each class
//! for each pan. A case's *volume* is the number of runs of outcomes that it needs: one, and two
//! more for each weighing that may yet lie. A volume above 3^w is lost in w weighings.
//!
//! The search tries the most even weighings first. It gets them from `listing.rs` where they are
//! few, and from `climbing.rs` where they are not. Its effort is counted in steps and its random
//! numbers have a fixed seed, so it gives the same plan on every run and machine.
//!
//! It goes depth first and tries only the most even weighings, and more of them each time that
//! it fails. A failure is a proof only if nothing was left untried.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::climbing::Climber;
use super::effort::{Effort, Progress};
use super::members::Classes;
use super::state::{ClassState, Share};
use super::tally::{Pans, Tally};
use super::tidying::tidy;
use super::{listing, pan_bound};
use crate::control::Control;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::room::room_in;
use crate::oddball::solving::needed::Needed;

/// How many weighings of a state the first pass tries.
const FIRST_WIDTH: u32 = 4;
/// The weighings of a state are listed at once if they are no more than this for each one tried.
const LISTED_FIRST: u64 = 50;
/// They are listed after climbing has failed if they are no more than this for each one tried.
const LISTED_LAST: u64 = 2_000;
/// Listing is never begun on more than this, since it can't be interrupted.
const MOST_LISTED: u64 = 3_000_000;
/// The moves of one climb: this many, and more for each unit of volume.
const LEAST_MOVES: u64 = 300;
const MOVES_A_VOLUME: u64 = 8;
const MOST_MOVES: u64 = 1_000_000;
/// What it costs to work out one group after one outcome, in steps.
const STEPS_TO_CUT: u64 = 40;
/// What the bound for small pans costs for each ball.
const STEPS_TO_BOUND: u64 = 8;
const STEPS_BETWEEN_REPORTS: u64 = 2_000_000;
/// Memory is bounded by giving up at this many states.
const MOST_STATES: usize = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Attempt {
    /// With a plan of so many weighings.
    Solved(u32),
    Refuted,
    Undecided,
}

/// What has been learnt of one state.
struct Entry {
    at_least: u32,
    /// The weighings of the best plan, and the first of them.
    best: Option<(u32, Vec<Share>)>,
    /// The most weighings, and the width, with which the search was last undecided.
    undecided: Option<(u32, u32)>,
}

pub struct ClassSearch {
    problem: Problem,
    effort: Effort,
    control: Control<Progress>,
    entries: FxHashMap<ClassState, Entry>,
    random: ChaCha8Rng,
    width: u32,
    progress: Progress,
    steps: u64,
    /// The count of steps at which the present attempt is given up, and the next report is due.
    last_step: u64,
    next_report: u64,
}

impl ClassSearch {
    pub fn new(problem: &Problem, effort: Effort, control: Control<Progress>) -> Self {
        Self {
            problem: *problem,
            effort,
            control,
            entries: FxHashMap::default(),
            random: ChaCha8Rng::seed_from_u64(0),
            width: FIRST_WIDTH,
            progress: Progress {
                weighings: 0,
                share_done: 0.0,
            },
            steps: 0,
            last_step: 0,
            next_report: 0,
        }
    }

    /// Whether it has done all that its effort allows. A full search goes on until it is stopped.
    pub fn is_worn_out(&self) -> bool {
        const ATTEMPTS: u64 = 2;

        let is_spent = self.effort != Effort::Full && self.steps > ATTEMPTS * self.effort.steps();
        is_spent || self.control.should_stop()
    }

    /// Narrows down the weighings that settle `known`. It looks for no plan of more than `most`.
    pub fn needed(&mut self, known: &Classes, most: u32) -> Needed {
        let state = &known.state;
        let Needed::Between { at_least, .. } = self.raise_bound(known, most) else {
            return self.bounds(known);
        };

        // The least is neither met nor refuted, so come down from a plan that is easy to find.
        let mut target = most;
        while target > at_least
            && self.enough(state).is_none_or(|enough| enough > target)
            && !self.is_worn_out()
            && let Attempt::Solved(weighings) = self.persist(state, target)
        {
            target = weighings - 1;
        }
        self.bounds(known)
    }

    /// Rules out ever more weighings, up to `most`, until some number is met or left undecided.
    pub fn raise_bound(&mut self, known: &Classes, most: u32) -> Needed {
        while let Needed::Between { at_least, .. } = self.bounds(known)
            && at_least <= most
            && self.refutes(known, at_least)
            && !self.is_worn_out()
        {}
        self.bounds(known)
    }

    /// What is established so far.
    pub fn bounds(&mut self, known: &Classes) -> Needed {
        if known.case_count() <= 1 {
            return Needed::Exactly(0);
        }
        Needed::between(self.entry(&known.state).at_least, self.enough(&known.state))
    }

    /// Looks for any plan of at most `most` weighings, under another `control`.
    pub fn settle_for(&mut self, known: &Classes, most: u32, control: Control<Progress>) {
        self.control = control;
        self.persist(&known.state, most);
    }

    /// Whether it can be shown that so many `weighings` don't settle `known`.
    pub fn refutes(&mut self, known: &Classes, weighings: u32) -> bool {
        self.persist(&known.state, weighings) == Attempt::Refuted
    }

    /// The first weighing of the best plan that has been found for `known`.
    pub fn planned_weighing(&self, known: &Classes) -> Option<Weighing> {
        let (_, split) = self.entries.get(&known.state)?.best.as_ref()?;
        Some(known.weighing_for(split))
    }

    /// A weighing that splits the volume evenly, with no promise that a plan follows from it.
    pub fn even_weighing(&mut self, known: &Classes) -> Option<Weighing> {
        let state = &known.state;
        let mut tally = Tally::new(state, state.least_by_volume().checked_sub(1)?);
        let pans = self.pans(state);
        let moves = (self.effort.steps() / (8 * (1 + tally.steps))).min(MOST_MOVES);
        let found = Climber {
            tally: &mut tally,
            pans,
            random: &mut self.random,
        }
        .climb(moves, u64::MAX, 0);
        Some(known.weighing_for(&found?.split))
    }

    fn enough(&mut self, state: &ClassState) -> Option<u32> {
        self.entry(state)
            .best
            .as_ref()
            .map(|&(weighings, _)| weighings)
    }

    fn entry(&mut self, state: &ClassState) -> &mut Entry {
        if !self.entries.contains_key(state) {
            let at_least = match self.problem.twists().pan_limit() {
                Some(_) => {
                    self.steps += STEPS_TO_BOUND
                        * (u64::from(state.suspects())
                            + (state.sizes.len() * state.groups.len()) as u64 / 8);
                    pan_bound::least_weighings(state, self.problem.pan_capacity())
                }
                None => state.least_by_volume(),
            };
            self.entries.insert(
                state.clone(),
                Entry {
                    at_least,
                    best: None,
                    undecided: None,
                },
            );
        }
        self.entries.get_mut(state).expect("it is there now")
    }

    fn pans(&self, state: &ClassState) -> Pans {
        Pans {
            good: self.problem.available() - state.suspects(),
            capacity: self.problem.pan_capacity(),
        }
    }

    /// Tries `state` ever more widely, until it is decided or the effort is spent.
    fn persist(&mut self, state: &ClassState, weighings: u32) -> Attempt {
        self.last_step = self.steps + self.effort.steps();
        self.next_report = self.steps;
        self.width = FIRST_WIDTH;
        loop {
            self.progress = Progress {
                weighings,
                share_done: 0.0,
            };
            let attempt = self.attempt(state, weighings, 1.0);
            if attempt != Attempt::Undecided || self.must_give_up() {
                return attempt;
            }
            let Some(wider) = self.width.checked_mul(2) else {
                return attempt;
            };
            self.width = wider;
        }
    }

    fn must_give_up(&mut self) -> bool {
        if self.steps >= self.next_report {
            self.next_report = self.steps + STEPS_BETWEEN_REPORTS;
            self.control.report(self.progress);
            if self.control.should_stop() || self.entries.len() > MOST_STATES {
                self.last_step = 0;
            }
        }
        self.steps >= self.last_step
    }

    /// The verdict on `state`, if no search is needed for it.
    fn recall(&mut self, state: &ClassState, weighings: u32) -> Option<Attempt> {
        if state.cases() <= 1 {
            return Some(Attempt::Solved(0));
        }
        let width = self.width;
        let entry = self.entry(state);
        match (&entry.best, entry.undecided) {
            _ if weighings < entry.at_least => Some(Attempt::Refuted),
            (&Some((enough, _)), _) if enough <= weighings => Some(Attempt::Solved(enough)),
            (_, Some((tried, as_wide))) if weighings <= tried && width <= as_wide => {
                Some(Attempt::Undecided)
            }
            _ => None,
        }
    }

    /// `share` is the part of the whole plan that `state` stands for.
    fn attempt(&mut self, state: &ClassState, weighings: u32, share: f32) -> Attempt {
        if let Some(known) = self.recall(state, weighings) {
            return known;
        }
        let attempt = self.try_weighings(state, weighings, share);
        let was_interrupted = self.steps >= self.last_step;
        let width = self.width;
        match attempt {
            Attempt::Refuted => self.entry(state).at_least = weighings + 1,
            Attempt::Undecided if !was_interrupted => {
                self.entry(state).undecided = Some((weighings, width))
            }
            Attempt::Undecided | Attempt::Solved(_) => {}
        }
        attempt
    }

    fn try_weighings(&mut self, state: &ClassState, weighings: u32, share: f32) -> Attempt {
        // With weighings to spare, a split is rated as if there were none, to keep the plan short.
        let tight = state.least_by_volume();
        let room = if tight == weighings {
            room_in(weighings - 1)
        } else {
            u64::MAX
        };
        let mut tally = Tally::new(state, tight - 1);
        let pans = self.pans(state);
        let choices = listing::count(state, pans);
        let width = u64::from(self.width);

        if choices > (LISTED_FIRST * width).min(MOST_LISTED) {
            let moves = (LEAST_MOVES + MOVES_A_VOLUME * tally.total()).min(MOST_MOVES);
            let good_enough = good_enough(tally.total(), room_in(tight - 1));
            for _ in 0..width {
                let affordable =
                    self.last_step.saturating_sub(self.steps) / (1 + state.groups.len() as u64);
                let found = Climber {
                    tally: &mut tally,
                    pans,
                    random: &mut self.random,
                }
                .climb(moves.min(affordable), room, good_enough);
                self.steps += std::mem::take(&mut tally.steps);
                if let Some(found) = found
                    && let solved @ Attempt::Solved(_) =
                        self.try_split(state, found.split, weighings, share)
                {
                    return solved;
                }
                if self.must_give_up() {
                    return Attempt::Undecided;
                }
            }
            if choices > (LISTED_LAST * width).min(MOST_LISTED) {
                return Attempt::Undecided;
            }
            tally = Tally::new(state, tight - 1);
        }

        let candidates = listing::all(&mut tally, pans, room);
        self.steps += tally.steps;
        let mut undecided = 0;
        for candidate in candidates {
            if undecided == width || self.must_give_up() {
                return Attempt::Undecided;
            }
            match self.try_split(state, candidate.split, weighings, share) {
                solved @ Attempt::Solved(_) => return solved,
                Attempt::Undecided => undecided += 1,
                Attempt::Refuted => {}
            }
        }
        if undecided == 0 {
            Attempt::Refuted
        } else {
            Attempt::Undecided
        }
    }

    fn try_split(
        &mut self,
        state: &ClassState,
        split: Vec<Share>,
        weighings: u32,
        share: f32,
    ) -> Attempt {
        let later = weighings - 1;
        // In a state that is its own mirror image, the plan for one tip serves for the other.
        let outcomes = &Outcome::ALL[usize::from(state.is_its_own_mirror())..];
        let mut branches = Vec::new();
        for &outcome in outcomes {
            let branch = tidy(&state.cut(&split, outcome)).state;
            self.steps += STEPS_TO_CUT * state.groups.len() as u64;
            match self.recall(&branch, later) {
                Some(failure @ (Attempt::Refuted | Attempt::Undecided)) => return failure,
                _ => branches.push(branch),
            }
        }
        // The fullest branch is the likeliest to fail.
        branches.sort_by_cached_key(|branch| std::cmp::Reverse(branch.volume(later)));

        let done_before = self.progress.share_done;
        let share = share / branches.len() as f32;
        let mut deepest = 0;
        for (index, branch) in branches.iter().enumerate() {
            self.progress.share_done = done_before + share * index as f32;
            match self.attempt(branch, later, share) {
                Attempt::Solved(depth) => deepest = deepest.max(depth),
                failure => {
                    self.progress.share_done = done_before;
                    return failure;
                }
            }
        }
        self.entry(state).best = Some((deepest + 1, split));
        Attempt::Solved(deepest + 1)
    }
}

/// A volume for the fullest outcome that leaves most of the spare `room` to the later weighings.
fn good_enough(total: u64, room: u64) -> u64 {
    let even = total.div_ceil(3);
    even + (room.saturating_sub(even) / 4).min(even / 16)
}
