//! The first weighings that an argument has to consider.

use itertools::Itertools;

use super::game::Game;
use super::splitting::Splitting;
use crate::oddball::classic::count_search::most_even_splits;
use crate::oddball::classic::state::{Split, State};
use crate::oddball::classic::suspects::Suspects;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::outcome::Outcome;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::{Counts, Suspicion};
use crate::oddball::solving::knowledge::Knowledge;

const MOST_SHOWN: usize = 7;

pub struct Openings {
    pub shown: Vec<Splitting>,
    pub extent: Extent,
}

/// How the weighings that are shown stand for the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Any other is one of these, with other balls or with the pans exchanged.
    Every,
    /// Neighbouring sizes of pan. A smaller one leaves more cases if the pans balance, and a
    /// larger one leaves more if they tip.
    MiddleSizes,
    /// These are among the most even, and nothing is claimed for the others.
    MostEven,
}

impl Openings {
    /// For a `game` that has not begun. The weighing that a plan has `chosen` is among them.
    pub fn of(game: &Game, chosen: Option<&Weighing>) -> Self {
        let known = Suspects::start_of(game.problem());
        let (weighings, extent) = match game.problem().state() {
            None if game.problem().is_harder() => most_even_sizes(game, &known, chosen),
            None => by_size(game, &known, chosen),
            Some(_) => {
                let splits = most_even_splits(known.state(), game.problem().variant().goal);
                let others = splits
                    .take(4 * MOST_SHOWN)
                    .map(|split| known.weighing_for(split));
                (
                    chosen.cloned().into_iter().chain(others).collect(),
                    Extent::MostEven,
                )
            }
        };
        let shown = weighings
            .into_iter()
            .map(|weighing| game.splitting(weighing))
            .unique_by(|splitting| (splitting.weighing.left.len(), splitting.volumes()))
            .take(MOST_SHOWN)
            .collect();
        Self { shown, extent }
    }

    /// The one whose worst outcome leaves the fewest cases.
    pub fn closest(&self) -> Option<&Splitting> {
        self.shown
            .iter()
            .min_by_key(|splitting| splitting.most_left())
    }
}

/// With all balls alike, a weighing is known by the number of suspects in it. An odd number needs
/// the spare.
fn by_size(game: &Game, known: &Suspects, chosen: Option<&Weighing>) -> (Vec<Weighing>, Extent) {
    let problem = game.problem();
    let kind = problem.suspicion(0);
    let sizes = sizes_of(problem).collect_vec();

    let most_left = |size: u32| {
        let after = |outcome| State::start_of(problem).after(split_of(kind, size), outcome);
        Outcome::ALL
            .map(|outcome| after(outcome).volume(problem.variant().goal))
            .into_iter()
            .max()
    };
    let is_suspect = |&(ball, _): &_| ball < problem.balls();
    let chosen_size = chosen.map(|weighing| weighing.placed().filter(is_suspect).count() as u32);
    let middle = match chosen_size {
        Some(size) => sizes.iter().position(|&other| other == size),
        None => sizes.iter().position_min_by_key(|&&size| most_left(size)),
    };

    let last_start = sizes.len().saturating_sub(MOST_SHOWN);
    let first = middle
        .unwrap_or(0)
        .saturating_sub(MOST_SHOWN / 2)
        .min(last_start);
    let weighing_of = |&size: &u32| match chosen {
        Some(weighing) if chosen_size == Some(size) => weighing.clone(),
        _ => known.weighing_for(split_of(kind, size)),
    };
    let weighings = sizes[first..]
        .iter()
        .take(MOST_SHOWN)
        .map(weighing_of)
        .collect();
    let extent = if last_start == 0 {
        Extent::Every
    } else {
        Extent::MiddleSizes
    };
    (weighings, extent)
}

/// So many `suspects` of one `kind`, shared as evenly as may be.
fn split_of(kind: Suspicion, suspects: u32) -> Split {
    let mut left = Counts::default();
    let mut right = Counts::default();
    *left.of_mut(kind) = suspects.div_ceil(2);
    *right.of_mut(kind) = suspects / 2;
    right.good = suspects % 2;
    Split { left, right }
}

/// In a harder variant, a larger pan need not leave less if it balances, so all sizes are compared.
fn most_even_sizes(
    game: &Game,
    suspects: &Suspects,
    chosen: Option<&Weighing>,
) -> (Vec<Weighing>, Extent) {
    let problem = game.problem();
    let known = Knowledge::start_of(problem);
    let later = game.weighings_left().saturating_sub(1) as u32;
    let most_left = |weighing: &Weighing| {
        let after = known.after_each(weighing);
        Outcome::ALL
            .map(|outcome| after[outcome].volume(problem.variant().goal, later))
            .into_iter()
            .max()
    };
    let mut weighings = sizes_of(problem)
        .map(|size| suspects.weighing_for(split_of(problem.suspicion(0), size)))
        .filter(|weighing| problem.has_room_for(weighing))
        .collect_vec();
    let extent = if weighings.len() <= MOST_SHOWN {
        Extent::Every
    } else {
        Extent::MostEven
    };

    weighings.sort_by_cached_key(|weighing| (Some(weighing) != chosen, most_left(weighing)));
    weighings.truncate(MOST_SHOWN);
    weighings.sort_by_key(|weighing| (weighing.left.len(), Some(weighing) != chosen));
    (weighings, extent)
}

/// The numbers of suspects that can be on the balance at once.
fn sizes_of(problem: &Problem) -> impl Iterator<Item = u32> {
    (1..=problem.balls()).filter(|size| size.is_multiple_of(2) || problem.variant().spare)
}
