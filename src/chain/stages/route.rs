//! A solution by the method, with the purpose of each part.

use super::gathering::{ColourChoice, PlannedHop, Run};
use super::hop::Hop;
use super::places::followed;
use super::stage::{Stage, StageEnd};
use super::trading::{PlannedTrade, colours_to_keep};
use crate::chain::{Fewest, Move, MoveGroup, Position, Ring, Solution};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub start: Position,
    pub parts: Vec<Part>,
}

/// One trick, with the slides that set it up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub purpose: Purpose,
    pub start: Position,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Link,
    Trade(PlannedTrade),
    Hop(PlannedHop),
}

impl Part {
    pub fn stage(&self) -> Stage {
        match self.purpose {
            Purpose::Link => Stage::Link,
            Purpose::Trade(_) => Stage::Trades,
            Purpose::Hop(planned) => Stage::ordering(planned.run.ring()),
        }
    }

    pub fn planned_hop(&self) -> Option<PlannedHop> {
        match self.purpose {
            Purpose::Hop(planned) => Some(planned),
            Purpose::Link | Purpose::Trade(_) => None,
        }
    }

    pub fn end(&self) -> Position {
        self.start.after(&self.moves)
    }

    /// The slots of the marbles that trade or hop, after `made` of its moves.
    pub fn marked_after(&self, made: usize) -> Vec<usize> {
        let slots = match self.purpose {
            Purpose::Link => Vec::new(),
            Purpose::Trade(trade) => vec![trade.leaving, trade.arriving],
            Purpose::Hop(planned) => vec![planned.marble],
        };
        self.followed(slots, made)
    }

    /// The slots of the run that a hop heads for, after `made` of its moves.
    pub fn run_after(&self, made: usize) -> Vec<usize> {
        let slots = self.planned_hop().map(|planned| planned.run.slots());
        self.followed(slots.unwrap_or_default(), made)
    }

    fn followed(&self, slots: Vec<usize>, made: usize) -> Vec<usize> {
        let follow = |slot| followed(slot, self.start.shape(), &self.moves[..made]);
        slots.into_iter().map(follow).collect()
    }
}

impl Route {
    pub fn solving(start: Position) -> Self {
        let mut route = Self::empty(start);
        if !Stage::Link.is_done(start) {
            route.add(Purpose::Link, vec![Move::TwistAway]);
        }
        let kept = colours_to_keep(route.end());
        while let Some(trade) = PlannedTrade::nearest(route.end(), kept) {
            route.add(Purpose::Trade(trade), trade.moves());
        }
        route.order_rings();
        route
    }

    /// Makes the `first` hop and finishes its colour, and then goes on by the rule.
    pub(super) fn starting_with(first: PlannedHop) -> Self {
        let mut route = Self::empty(first.run.position());
        route.gather(Some(first));
        route.order_rings();
        route
    }

    /// The route that makes exactly these `moves`, if the method has one. Its first hop may be any
    /// that a user could have chosen.
    pub fn making(start: Position, moves: &[Move]) -> Option<Self> {
        let by_the_rule = Self::solving(start);
        if by_the_rule.moves() == moves {
            return Some(by_the_rule);
        }

        let ring = by_the_rule.parts.first()?.planned_hop()?.run.ring();
        let mut first_hops = Vec::new();
        for run in Run::all_on(start, ring) {
            for (marble, hop) in itertools::iproduct!(run.stragglers(), Hop::BOTH) {
                let choice = ColourChoice::BegunAlready;
                first_hops.push(PlannedHop {
                    run,
                    choice,
                    marble,
                    hop,
                });
            }
        }
        first_hops
            .into_iter()
            .filter(|first| first.is_sound() && moves.starts_with(&first.moves()))
            .map(Self::starting_with)
            .find(|route| route.moves() == moves)
    }

    fn empty(start: Position) -> Self {
        Self {
            start,
            parts: Vec::new(),
        }
    }

    fn order_rings(&mut self) {
        for ring in Ring::BOTH {
            while let Some((run, choice)) = Run::chosen_on(self.end(), ring) {
                self.gather(run.next_hop(choice));
            }
        }
    }

    fn gather(&mut self, first: Option<PlannedHop>) {
        for planned in std::iter::successors(first, PlannedHop::next) {
            self.add(Purpose::Hop(planned), planned.moves());
        }
    }

    fn add(&mut self, purpose: Purpose, moves: Vec<Move>) {
        let start = self.end();
        self.parts.push(Part {
            purpose,
            start,
            moves,
        });
    }

    fn end(&self) -> Position {
        self.parts.last().map_or(self.start, Part::end)
    }

    pub fn moves(&self) -> Vec<Move> {
        let parts = self.parts.iter();
        parts.flat_map(|part| part.moves.iter().copied()).collect()
    }

    /// The steps, of which none reaches from one trick into the next.
    pub fn steps(&self) -> Vec<MoveGroup> {
        let mut made = 0;
        let ends = self.parts.iter().map(|part| {
            made += part.moves.len();
            made
        });
        MoveGroup::all_within(&self.moves(), ends)
    }

    /// The moves, replayed. The method says nothing of how few would do.
    pub fn solution(&self) -> Solution {
        Solution::replayed(self.start, self.moves(), Fewest::Moves, 0)
            .expect("the last stage ends only when it is solved")
    }

    /// Every stage, even one that takes no move.
    pub fn stage_ends(&self) -> Vec<StageEnd> {
        let end_of = |name: Stage| {
            let so_far = self.parts.iter().filter(|part| part.stage() <= name);
            StageEnd {
                name,
                ends_after: so_far.map(|part| part.moves.len()).sum(),
            }
        };
        Stage::ALL.map(end_of).into()
    }

    /// The part that the move after `made` others is in, and how many of its moves are made.
    pub fn part_at(&self, mut made: usize) -> Option<(&Part, usize)> {
        for part in &self.parts {
            if made < part.moves.len() {
                return Some((part, made));
            }
            made -= part.moves.len();
        }
        None
    }

    /// The same for the last time that the route goes on from `position`.
    pub fn part_through(&self, position: Position) -> Option<(&Part, usize)> {
        self.parts.iter().rev().find_map(|part| {
            let positions = part.start.positions_along(&part.moves);
            let made = (0..part.moves.len()).rfind(|&made| positions[made] == position)?;
            Some((part, made))
        })
    }
}
