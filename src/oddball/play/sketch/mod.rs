//! A plan in the making, which is changed one weighing at a time.

mod changing;
mod finishing;
mod order;
mod repeating;
mod size;

pub use changing::{Change, Revision};
pub use order::BranchOrder;
pub use size::TooLargeToSketch;

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::control::Control;
use crate::oddball::checking::review::Review;
use crate::oddball::harder::{Effort, Progress};
use crate::oddball::play::game::{Game, Turn};
use crate::oddball::play::prospect::Prospect;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::{PlanKind, Question};
use crate::oddball::solving::adviser::Adviser;
use crate::oddball::solving::knowledge::Knowledge;
use crate::oddball::solving::needed::Needed;

/// They are keyed by [`Sketch::key`], and their pans are sorted.
type Weighings = BTreeMap<Outcomes, Weighing>;

#[derive(Debug, Clone)]
pub struct Sketch {
    problem: Problem,
    labels: Labels,
    kind: PlanKind,
    at_most: Option<u32>,
    weighings: Weighings,
    /// The branches for which the user has said that their text gives no weighing.
    ended: Vec<Outcomes>,
    /// Every run of outcomes that can happen.
    branches: BTreeMap<Outcomes, Branch>,
    /// The weighings allowed. With no limit given, that is those of the best plan found, or as many
    /// as this plan takes. It is `None` if a short search has found no plan.
    limit: Option<u32>,
}

#[derive(Debug, Clone)]
struct Branch {
    known: Knowledge,
    /// The further weighings, each chosen in the light of the last.
    needed: Needed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Settled(Conclusion),
    /// Nothing shows that an adaptive plan can't win from here. A fixed plan may not.
    Open(Prospect),
    Lost(Prospect),
}

impl Sketch {
    pub fn empty(problem: Problem, labels: Labels, kind: PlanKind, at_most: Option<u32>) -> Self {
        Self::unsurveyed(problem, labels, kind, at_most).surveyed(&Control::unlimited())
    }

    fn unsurveyed(problem: Problem, labels: Labels, kind: PlanKind, at_most: Option<u32>) -> Self {
        Self {
            problem,
            labels,
            kind,
            at_most,
            weighings: BTreeMap::new(),
            ended: Vec::new(),
            branches: BTreeMap::new(),
            limit: None,
        }
    }

    /// If `control` stops it, the sketch says less about which branches can be won.
    pub fn of(review: &Review, control: &Control<Progress>) -> Self {
        let played = &review.played;
        let mut sketch = Self::unsurveyed(
            *played.problem(),
            review.labels.clone(),
            played.kind(),
            review.submission.at_most,
        );
        if let Some(source) = &review.submission.source {
            sketch.ended.clone_from(&source.silent_after);
        }

        let mut branches = vec![Outcomes::NONE];
        while let Some(outcomes) = branches.pop() {
            if let Some(weighing) = played.weighing_after(outcomes) {
                sketch.weighings.insert(outcomes, weighing.clone().sorted());
                let next = Outcome::ALL.map(|outcome| outcomes.then(outcome));
                let is_own_key = |&outcomes: &Outcomes| sketch.key(outcomes) == outcomes;
                branches.extend(next.into_iter().filter(is_own_key));
            }
        }
        sketch.surveyed(control)
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    pub fn kind(&self) -> PlanKind {
        self.kind
    }

    pub fn limit(&self) -> Option<u32> {
        self.limit
    }

    fn weighings_left(&self, outcomes: Outcomes) -> u32 {
        let limit = self.limit.unwrap_or(MAX_WEIGHINGS as u32);
        limit.saturating_sub(outcomes.len() as u32)
    }

    /// Up to its second weighing, a plan is of both kinds.
    pub fn can_change_kind(&self) -> bool {
        self.weighings.len() <= 1
    }

    pub fn prefer(&mut self, kind: PlanKind) {
        if self.can_change_kind() {
            self.kind = kind;
        }
    }

    /// All branches of one length share a fixed plan's weighing, so they share a key.
    fn key(&self, outcomes: Outcomes) -> Outcomes {
        match self.kind {
            PlanKind::Fixed => outcomes.iter().map(|_| Outcome::Balanced).collect(),
            PlanKind::Adaptive => outcomes,
        }
    }

    pub fn weighing_at(&self, outcomes: Outcomes) -> Option<&Weighing> {
        self.weighings.get(&self.key(outcomes))
    }

    /// Whether two branches have one weighing between them, as in a fixed plan.
    pub fn is_same_branch(&self, one: Outcomes, other: Outcomes) -> bool {
        self.key(one) == self.key(other)
    }

    /// Whether the user has said that their text gives no weighing after `outcomes`.
    pub fn is_ended(&self, outcomes: Outcomes) -> bool {
        self.ended
            .iter()
            .any(|&it| self.is_same_branch(it, outcomes))
    }

    /// What the choice of the weighing after `outcomes` may rest on. A fixed plan's weighings are all
    /// chosen at the start. Panics if `outcomes` can't happen.
    pub fn known_for_choosing(&self, outcomes: Outcomes) -> &Knowledge {
        match self.kind {
            PlanKind::Fixed => &self.branches[&Outcomes::NONE].known,
            PlanKind::Adaptive => &self.branches[&outcomes].known,
        }
    }

    /// The branches as an outline lists them: each is followed by those that it leads to. A fixed
    /// plan has one for each weighing, and one more if it needs another.
    pub fn outline(&self) -> Vec<Outcomes> {
        if self.kind == PlanKind::Fixed {
            let made = self
                .branches
                .keys()
                .filter(|outcomes| outcomes.len() < self.weighings.len());
            let branches = made.copied().chain(self.loose_ends());
            return branches
                .unique_by(|outcomes| outcomes.len())
                .sorted_by_key(|outcomes| outcomes.len())
                .collect();
        }

        let mut branches = Vec::new();
        let mut waiting = vec![Outcomes::NONE];
        while let Some(outcomes) = waiting.pop() {
            branches.push(outcomes);
            if self.weighing_at(outcomes).is_some() {
                let next = Outcome::LEFT_TO_RIGHT.map(|outcome| outcomes.then(outcome));
                waiting.extend(next.into_iter().rev().filter(|&it| self.can_happen(it)));
            }
        }
        branches
    }

    pub fn is_empty(&self) -> bool {
        self.weighing_at(Outcomes::NONE).is_none()
    }

    /// Whether the plan stops after `outcomes` without an answer.
    pub fn is_loose_end(&self, outcomes: Outcomes) -> bool {
        self.weighing_at(outcomes).is_none()
            && !matches!(self.standing(outcomes), Standing::Settled(_))
    }

    /// Whether the branch at `outcomes` is a loose end that the user has yet to go on with.
    pub fn is_open(&self, outcomes: Outcomes) -> bool {
        self.is_loose_end(outcomes) && !self.is_ended(outcomes)
    }

    pub fn can_happen(&self, outcomes: Outcomes) -> bool {
        self.branches.contains_key(&outcomes)
    }

    /// The branches at which the plan stops without an answer.
    pub fn loose_ends(&self) -> impl Iterator<Item = Outcomes> {
        self.branches
            .keys()
            .copied()
            .filter(|&outcomes| self.is_loose_end(outcomes))
    }

    /// Panics if `outcomes` can't happen.
    pub fn standing(&self, outcomes: Outcomes) -> Standing {
        let Branch { known, needed } = &self.branches[&outcomes];
        let goal = self.problem.variant().goal;
        let weighings_left = self.weighings_left(outcomes);
        let prospect = Prospect {
            cases: known.case_count(),
            volume: known.volume(goal, weighings_left),
            weighings_left,
        };
        match known.conclusion(goal) {
            Some(answer) => Standing::Settled(answer),
            None if !needed.exceeds(weighings_left) => Standing::Open(prospect),
            None => Standing::Lost(prospect),
        }
    }

    /// Whether an adaptive plan is shown to win from every loose end.
    pub fn can_win(&self) -> bool {
        self.loose_ends().all(|outcomes| {
            self.branches[&outcomes]
                .needed
                .is_within(self.weighings_left(outcomes))
        })
    }

    /// The puzzle as it stands after `outcomes`.
    pub fn game_at(&self, outcomes: Outcomes) -> Game {
        let question = Question::new(
            self.problem,
            self.kind,
            Some(self.weighings_left(Outcomes::NONE)),
        );
        let turn = |(made, outcome)| Turn {
            weighing: self
                .weighing_at(outcomes.first(made))
                .cloned()
                .unwrap_or_default(),
            outcome,
        };
        Game::through(&question, outcomes.iter().enumerate().map(turn))
    }

    /// Every run of outcomes that can happen with these `weighings`, and what is known after it.
    fn walk(&self, weighings: &Weighings) -> impl Iterator<Item = (Outcomes, Knowledge)> {
        let mut waiting = vec![(Outcomes::NONE, Knowledge::start_of(&self.problem))];
        std::iter::from_fn(move || {
            let (outcomes, known) = waiting.pop()?;
            if let Some(weighing) = weighings.get(&self.key(outcomes)) {
                let after = known.after_each(weighing);
                for outcome in Outcome::ALL {
                    if after[outcome].cases().next().is_some() {
                        waiting.push((outcomes.then(outcome), after[outcome].clone()));
                    }
                }
            }
            Some((outcomes, known))
        })
    }

    /// Works out the branches and the limit from the weighings, which takes a search.
    fn surveyed(mut self, control: &Control<Progress>) -> Self {
        let mut adviser = Adviser::under(&self.problem, Effort::Brief, control.clone());
        let branch = |(outcomes, known)| {
            let needed = adviser.needed(&known);
            (outcomes, Branch { known, needed })
        };
        self.branches = self.walk(&self.weighings).map(branch).collect();

        let depth = self
            .branches
            .keys()
            .map(|outcomes| outcomes.len() as u32)
            .max();
        let needed = self.branches[&Outcomes::NONE].needed;
        let fair = match needed {
            Needed::Never => depth,
            _ => needed.enough().map(|enough| enough.max(depth.unwrap_or(0))),
        };
        self.limit = self
            .at_most
            .or(fair)
            .map(|limit| limit.min(MAX_WEIGHINGS as u32));
        self
    }
}

#[cfg(test)]
mod tests;
