//! Goes on from what a user has done, and keeps to any sound choice of theirs.
//!
//! A position alone doesn't show which colour is being gathered, or which trick is half done. So
//! this reads the user's moves. It finds the last point at which they stood between two tricks,
//! and the route starts there.

use super::gathering::{ColourChoice, PlannedHop, Run};
use super::hop::Hop;
use super::places::{RING_SIZE, ahead, followed};
use super::route::Route;
use super::stage::Stage;
use crate::chain::{Move, Position, Ring, Shape};

/// A user who has gone more moves astray than this is better off starting afresh.
const MOST_MOVES_TAKEN_BACK: usize = 30;

impl Stage {
    /// The furthest stage that could start at any of the latest `positions`. In the middle of a
    /// trick, the position alone would seem to be at an earlier one.
    pub fn reached_in(positions: &[Position]) -> Self {
        let recent = || positions.iter().rev().take(MOST_MOVES_TAKEN_BACK + 1);
        let is_reached = |stage: &Self| recent().any(|&position| stage.can_start_at(position));
        Self::ALL
            .into_iter()
            .rfind(is_reached)
            .unwrap_or(Self::Link)
    }
}

impl Route {
    /// The route for someone who is working on `stage`, and has made `moves` from `start`. It
    /// starts at a position that they have been in. If they have gone wrong since, it doesn't pass
    /// through the one that they are in now.
    pub fn resuming(start: Position, moves: &[Move], stage: Stage) -> Self {
        let positions = start.positions_along(moves);
        let is_between_tricks = |&made: &usize| stage.can_start_at(positions[made]);
        let mut recent = (0..=moves.len()).rev().take(MOST_MOVES_TAKEN_BACK + 1);
        let Some(rest) = recent.find(is_between_tricks) else {
            return Self::solving(positions[moves.len()]);
        };

        let by_the_rule = Self::solving(positions[rest]);
        let Some(usual) = by_the_rule
            .parts
            .first()
            .and_then(|part| part.planned_hop())
        else {
            return by_the_rule;
        };
        let ring = usual.run.ring();
        let (before, since) = moves.split_at(rest);
        let begun = hop_that_would_follow(&positions[..=rest], before, ring);

        let chosen = if !since.is_empty() {
            hop_under_way(begun.unwrap_or(usual), since)
        } else if before.last().is_some_and(|last| last.ring() == Some(ring)) {
            hop_set_up(begun.unwrap_or(usual))
        } else {
            None
        };
        chosen.or(begun).map_or(by_the_rule, Self::starting_with)
    }

    /// The moves that take the last of `moves` back, as far as a position on this route.
    pub fn way_back(&self, start: Position, moves: &[Move]) -> Vec<Move> {
        let mut position = start.after(moves);
        let mut way = Vec::new();
        for step in moves.iter().rev().take(MOST_MOVES_TAKEN_BACK) {
            if position == self.start || self.part_through(position).is_some() {
                break;
            }
            way.push(step.inverse());
            position = position.after_move(step.inverse());
        }
        way
    }
}

/// The next hop for the colour that the user's last hops on `ring` were gathering, if they were.
fn hop_that_would_follow(positions: &[Position], moves: &[Move], ring: Ring) -> Option<PlannedHop> {
    let is_between_tricks = |&made: &usize| Stage::ordering(ring).can_start_at(positions[made]);
    let rests: Vec<usize> = (0..positions.len()).filter(is_between_tricks).collect();

    let mut next: Option<PlannedHop> = None;
    for &[from, to] in rests.array_windows() {
        let stretch = &moves[from..to];
        let leads_there = |hop: &Hop| positions[from].after(&hop.moves(ring)) == positions[to];
        next = if stretch.len() == 1 {
            next.map(|planned| after_slide(planned, stretch))
        } else if positions[from] == positions[to] {
            next
        } else {
            let hop = Hop::BOTH.into_iter().find(leads_there);
            let made = hop.and_then(|hop| read_as_sound(positions[from], ring, hop, next));
            made.and_then(|made| made.next())
        };
    }
    next
}

fn after_slide(planned: PlannedHop, slide: &[Move]) -> PlannedHop {
    PlannedHop {
        run: planned.run.after(slide),
        marble: followed(planned.marble, Shape::Asymmetric, slide),
        ..planned
    }
}

/// `hop`, made with no slide first, as a hop toward some run. The run of the `expected` hop is
/// preferred, then the one that the rule gives the colour, and then the next one ahead.
fn read_as_sound(
    position: Position,
    ring: Ring,
    hop: Hop,
    expected: Option<PlannedHop>,
) -> Option<PlannedHop> {
    let marble = hop.starting_place(ring);
    if let Some(expected) = expected
        && (expected.marble, expected.hop) == (marble, hop)
    {
        return Some(expected);
    }

    let colour = position.marbles()[marble];
    let runs_ahead = (1..RING_SIZE).map(|places| Run::around(position, ahead(marble, places)));
    let next_ahead = runs_ahead
        .into_iter()
        .find(|run| run.stragglers().contains(&marble));
    let runs = [
        expected.map(|expected| expected.run),
        Some(Run::foremost(position, ring, colour)),
        next_ahead,
    ];
    let choice = ColourChoice::BegunAlready;
    runs.into_iter()
        .flatten()
        .map(|run| PlannedHop {
            run,
            choice,
            marble,
            hop,
        })
        .find(PlannedHop::is_sound)
}

/// The sound hop that `moves` are the start of, from where the `expected` one would start.
fn hop_under_way(expected: PlannedHop, moves: &[Move]) -> Option<PlannedHop> {
    let (position, ring) = (expected.run.position(), expected.run.ring());
    let merit = |planned: &PlannedHop| {
        let own = planned.hop.moves(ring);
        let agreeing = std::iter::zip(&own, moves).take_while(|(own, made)| own == made);
        (
            agreeing.count(),
            *planned == expected,
            planned.run == expected.run,
        )
    };
    Hop::BOTH
        .into_iter()
        .filter_map(|hop| read_as_sound(position, ring, hop, Some(expected)))
        .filter(|planned| merit(planned).0 > 0)
        .max_by_key(merit)
}

/// The hop that the user seems to have slid a marble into place for. They may only have turned the
/// ring to look at it, so this asks more of the hop than that it be sound.
fn hop_set_up(expected: PlannedHop) -> Option<PlannedHop> {
    let (position, ring) = (expected.run.position(), expected.run.ring());
    let is_free_to_choose = expected.choice == ColourChoice::ClosestTogether;
    let follows_the_rule = |planned: &PlannedHop| {
        let is_fair_start = is_free_to_choose
            && planned.is_of_nearest_marble()
            && planned.run == Run::foremost(position, ring, planned.run.colour());
        planned.hop == Hop::within(planned.marbles_to_front())
            && (planned.run == expected.run || is_fair_start)
    };
    Hop::BOTH
        .into_iter()
        .filter_map(|hop| read_as_sound(position, ring, hop, Some(expected)))
        .filter(follows_the_rule)
        .max_by_key(|planned| *planned == expected)
}
