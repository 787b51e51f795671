//! Completing the branches of a sketch that can still be won.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Sketch, Standing};
use crate::control::Control;
use crate::oddball::classic::fixed;
use crate::oddball::harder::Effort;
use crate::oddball::rules::outcome::MAX_WEIGHINGS;
use crate::oddball::solving::adviser::Adviser;
use crate::oddball::{Ball, Goal, Outcome, Outcomes, Place, PlanKind, Problem, Weighing};

/// The search for a fixed plan's last weighings looks at no more placings than this, since the
/// user waits for it.
const MOST_PLACINGS: usize = 1_000_000;

/// With more weighings than this, the placings of one ball alone would use up that allowance.
const MOST_FIXED_WEIGHINGS_ADDED: usize = 7;

impl Sketch {
    /// Whether there is an open branch to finish. A harder variant has no search for fixed plans.
    pub fn can_finish(&self) -> bool {
        let has_search = self.kind == PlanKind::Adaptive || !self.problem.is_harder();
        has_search
            && self
                .loose_ends()
                .any(|outcomes| matches!(self.standing(outcomes), Standing::Open(_)))
    }

    /// The plan with its open branches completed, if a search adds anything. `None` proves nothing.
    pub fn finished(mut self) -> Option<Self> {
        let before = self.weighings.len();
        match self.kind {
            PlanKind::Adaptive => self.finish_tree(),
            PlanKind::Fixed if self.can_finish() => self.finish_fixed(),
            PlanKind::Fixed => {}
        }
        (self.weighings.len() > before).then(|| self.surveyed(&Control::unlimited()))
    }

    /// The weighing that finishing the plan would make after `outcomes`, in place of any that is
    /// there. `None` proves nothing.
    pub fn suggestion(&self, outcomes: Outcomes) -> Option<Weighing> {
        if self.kind == PlanKind::Adaptive {
            let known = &self.branches.get(&outcomes)?.known;
            return Adviser::new(&self.problem, Effort::Brief).planned_weighing(known);
        }

        let mut begun = self.clone();
        begun.weighings.retain(|key, _| key.len() < outcomes.len());
        let finished = begun.surveyed(&Control::unlimited()).finished()?;
        finished.weighing_at(outcomes).cloned()
    }

    fn finish_tree(&mut self) {
        let mut adviser = Adviser::new(&self.problem, Effort::Brief);
        let mut waiting = self
            .loose_ends()
            .filter(|&outcomes| matches!(self.standing(outcomes), Standing::Open(_)))
            .map(|outcomes| (outcomes, self.branches[&outcomes].known.clone()))
            .collect_vec();
        while let Some((outcomes, known)) = waiting.pop() {
            if let Some(weighing) = adviser
                .planned_weighing(&known)
                .filter(|_| outcomes.len() < MAX_WEIGHINGS)
            {
                let after = known.after_each(&weighing);
                waiting.extend(
                    Outcome::ALL.map(|outcome| (outcomes.then(outcome), after[outcome].clone())),
                );
                self.weighings.insert(outcomes, weighing);
            }
        }
    }

    fn finish_fixed(&mut self) {
        let made = self.weighings.values().cloned().collect_vec();
        let needed = self
            .loose_ends()
            .filter_map(|outcomes| self.branches[&outcomes].needed.at_least())
            .max();
        let limit = self.weighings_left(Outcomes::NONE) as usize;
        let room = limit
            .saturating_sub(made.len())
            .min(MOST_FIXED_WEIGHINGS_ADDED);
        let Some(fewest) = needed else { return };
        let found = if made.is_empty() {
            fixed::build(&self.problem).filter(|plan| plan.len() <= limit)
        } else {
            (fewest as usize..=room).find_map(|more| Placer::complete(&self.problem, &made, more))
        };

        let mut key: Outcomes = made.iter().map(|_| Outcome::Balanced).collect();
        for weighing in found
            .into_iter()
            .flatten()
            .filter(|weighing| !weighing.is_empty())
        {
            self.weighings.insert(key, weighing);
            key = key.then(Outcome::Balanced);
        }
    }
}

/// Gives each ball in turn its places in the weighings to come, and backs up at a dead end.
struct Placer<'a> {
    problem: &'a Problem,
    made: &'a [Weighing],
    /// Every way to place one ball.
    choices: &'a [Vec<Place>],
    chosen: Vec<&'a [Place]>,
    /// The runs of outcomes that already have a case.
    taken: FxHashSet<Outcomes>,
    placings_left: usize,
}

impl Placer<'_> {
    fn complete(problem: &Problem, made: &[Weighing], more: usize) -> Option<Vec<Weighing>> {
        let choices = (0..more)
            .map(|_| Place::ALL)
            .multi_cartesian_product()
            .collect_vec();
        let all_balanced = (0..made.len() + more).map(|_| Outcome::Balanced).collect();
        let mut placer = Placer {
            problem,
            made,
            choices: &choices,
            chosen: Vec::new(),
            taken: problem
                .variant()
                .maybe_none
                .then_some(all_balanced)
                .into_iter()
                .collect(),
            placings_left: MOST_PLACINGS,
        };
        placer.place_next(&vec![0; more]).then(|| {
            let weighing =
                |index| Weighing::from_places(placer.chosen.iter().map(|places| places[index]));
            (0..more).map(weighing).collect()
        })
    }

    /// `surplus` is how many more balls each weighing has on the left than on the right.
    fn place_next(&mut self, surplus: &[i32]) -> bool {
        let ball = self.chosen.len() as Ball;
        let balls_left = self.problem.available() - ball;
        if surplus
            .iter()
            .any(|extra| extra.unsigned_abs() > balls_left)
        {
            return false;
        }
        if balls_left == 0 {
            return true;
        }
        let Some(placings_left) = self.placings_left.checked_sub(self.choices.len()) else {
            return false;
        };
        self.placings_left = placings_left;

        let most_even_first = self
            .choices
            .iter()
            .map(|places| (places, surplus_after(surplus, places)))
            .sorted_by_key(|(_, surplus)| surplus.iter().map(|extra| extra * extra).sum::<i32>());
        for (places, surplus) in most_even_first {
            let runs = self.runs(ball, places);
            let may_share = self.problem.variant().goal == Goal::Find;
            if runs.iter().any(|run| self.taken.contains(run))
                || !(may_share || runs.iter().all_unique())
            {
                continue;
            }
            self.taken.extend(&runs);
            self.chosen.push(places);
            if self.place_next(&surplus) {
                return true;
            }
            self.chosen.pop();
            for run in &runs {
                self.taken.remove(run);
            }
        }
        false
    }

    /// The outcomes of each case in which `ball` is odd.
    fn runs(&self, ball: Ball, later: &[Place]) -> Vec<Outcomes> {
        let earlier = self.made.iter().map(|weighing| weighing.place_of(ball));
        let places = earlier.chain(later.iter().copied());
        let run = |&direction| {
            places
                .clone()
                .map(|place| place.outcome(direction))
                .collect()
        };
        self.problem
            .suspicion(ball)
            .directions()
            .iter()
            .map(run)
            .collect()
    }
}

fn surplus_after(surplus: &[i32], places: &[Place]) -> Vec<i32> {
    let moved = |(extra, place): (&i32, &Place)| match place {
        Place::Left => extra + 1,
        Place::Right => extra - 1,
        Place::Aside => *extra,
    };
    surplus.iter().zip(places).map(moved).collect()
}
