//! Copying a branch to the one in which the balance tips the other way.

use rustc_hash::FxHashMap;

use super::Sketch;
use crate::oddball::{Ball, Outcome, Outcomes, PlanKind, Weighing};

/// What makes the two tips of a weighing alike.
enum Symmetry {
    /// No direction is known yet, so heavy and light can change places.
    OfDirections,
    /// The pans hold the same kinds of balls, so each ball can change places with its partner.
    OfPans(FxHashMap<Ball, Ball>),
}

impl Sketch {
    pub fn can_mirror(&self, route: Outcomes) -> bool {
        self.symmetry(self.original(route)).is_some()
    }

    /// Of the branch at `route` and its twin, the one to copy from.
    fn original(&self, route: Outcomes) -> Outcomes {
        match route.last() {
            Some(tip) if self.weighing_at(route).is_none() => {
                route.without_last().then(tip.mirrored())
            }
            _ => route,
        }
    }

    /// Replaces the twin of the branch at `route` with that branch's mirror image. An open branch
    /// is filled from its twin instead.
    pub fn mirror(&mut self, route: Outcomes) {
        let route = self.original(route);
        let Some((symmetry, tip)) = self.symmetry(route).zip(route.last()) else {
            return;
        };
        let twin = route.without_last().then(tip.mirrored());
        let branch = self
            .weighings
            .iter()
            .filter(|(key, _)| key.starts_with(route));
        let images = branch.map(|(key, weighing)| {
            let later = key
                .iter()
                .skip(route.len())
                .map(|outcome| symmetry.outcome(outcome));
            (
                twin.iter().chain(later).collect(),
                symmetry.weighing(weighing),
            )
        });
        let images: Vec<(Outcomes, Weighing)> = images.collect();

        self.weighings.retain(|key, _| !key.starts_with(twin));
        self.weighings.extend(images);
        self.survey();
    }

    fn symmetry(&self, route: Outcomes) -> Option<Symmetry> {
        if self.kind == PlanKind::Fixed || route.last()? == Outcome::Balanced {
            return None;
        }
        self.weighing_at(route)?;
        let parent = route.without_last();
        let known = &self.branches.get(&parent)?.known;
        if known.is_its_own_mirror() {
            return Some(Symmetry::OfDirections);
        }

        let weighing = self.weighing_at(parent)?;
        let mut partners = FxHashMap::default();
        let mut unmatched = weighing.right.clone();
        for &one in &weighing.left {
            let other = unmatched.remove(
                unmatched
                    .iter()
                    .position(|&other| known.are_alike(one, other))?,
            );
            partners.extend([(one, other), (other, one)]);
        }
        Some(Symmetry::OfPans(partners))
    }
}

impl Symmetry {
    fn outcome(&self, outcome: Outcome) -> Outcome {
        match self {
            Self::OfDirections => outcome.mirrored(),
            Self::OfPans(_) => outcome,
        }
    }

    fn weighing(&self, weighing: &Weighing) -> Weighing {
        let Self::OfPans(partners) = self else {
            return weighing.clone();
        };
        let image = |pan: &[Ball]| {
            pan.iter()
                .map(|ball| *partners.get(ball).unwrap_or(ball))
                .collect()
        };
        Weighing {
            left: image(&weighing.left),
            right: image(&weighing.right),
        }
        .sorted()
    }
}
