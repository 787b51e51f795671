//! The rule that puts a ring in order: which colour, which marble, which hop.
//!
//! A colour is gathered at its foremost marble. The marbles of that colour that stand together there
//! are its *run*. The others hop forward to join it, one at a time. That changes the order of no
//! other colours, so a run that is finished stays finished.

use itertools::Itertools;

use super::hop::Hop;
use super::places::{RING_SIZE, ahead, behind, distance, followed, ring_of, slide_between};
use crate::chain::{Colour, MARBLES_PER_COLOUR, Move, Position, Ring, Shape};

/// One colour's run, in a position whose rings are linked and have three colours each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    position: Position,
    /// The slot of its foremost marble.
    front: usize,
}

/// Why it is this colour that is gathered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColourChoice {
    ClosestTogether,
    RightBehind { finished: Colour },
    BegunAlready,
}

/// A hop that brings `marble` nearer to `run`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlannedHop {
    pub run: Run,
    pub choice: ColourChoice,
    pub marble: usize,
    pub hop: Hop,
}

impl Run {
    /// The marble in `slot`, with the neighbours of its colour.
    pub fn around(position: Position, slot: usize) -> Self {
        let marbles = position.marbles();
        let mut front = slot;
        while marbles[ahead(front, 1)] == marbles[slot] {
            front = ahead(front, 1);
        }
        Self { position, front }
    }

    /// All the runs on `ring`, however short.
    pub fn all_on(position: Position, ring: Ring) -> Vec<Self> {
        let slots = Shape::Asymmetric.slots(ring);
        let runs = slots.map(|slot| Self::around(position, slot));
        runs.unique_by(|run| run.front).collect()
    }

    /// The run at which `colour` is gathered: the one with the widest gap ahead of it.
    pub fn foremost(position: Position, ring: Ring, colour: Colour) -> Self {
        Self::all_on(position, ring)
            .into_iter()
            .filter(|run| run.colour() == colour)
            .max_by_key(|run| {
                (
                    run.gap_ahead(),
                    run.next_ahead().is_finished(),
                    run.tie_breaker(),
                )
            })
            .expect("the colour is on this ring")
    }

    /// The run that the rule starts on next, or `None` if `ring` is in order.
    pub fn chosen_on(position: Position, ring: Ring) -> Option<(Self, ColourChoice)> {
        let (finished, unfinished): (Vec<Self>, Vec<Self>) = Self::all_on(position, ring)
            .into_iter()
            .partition(Self::is_finished);
        if finished.is_empty() {
            // The wider the gap round the rest of the ring, the closer together the marbles are.
            let closest = unfinished
                .into_iter()
                .max_by_key(|run| (run.gap_ahead(), run.tie_breaker()))?;
            return Some((closest, ColourChoice::ClosestTogether));
        }

        let next = (unfinished.into_iter()).find(|run| run.next_ahead().is_finished())?;
        let finished = next.next_ahead().colour();
        Some((next, ColourChoice::RightBehind { finished }))
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn colour(&self) -> Colour {
        self.position.marbles()[self.front]
    }

    pub fn ring(&self) -> Ring {
        ring_of(self.front)
    }

    pub fn front(&self) -> usize {
        self.front
    }

    /// Its slots, from the front backward.
    pub fn slots(&self) -> Vec<usize> {
        let backward = (0..RING_SIZE).map(|places| behind(self.front, places));
        backward
            .take_while(|&slot| self.has_colour_in(slot))
            .collect()
    }

    pub fn is_finished(&self) -> bool {
        self.slots().len() == MARBLES_PER_COLOUR
    }

    /// The slots of the colour's other marbles, starting with the nearest one behind the run.
    pub fn stragglers(&self) -> Vec<usize> {
        let backward = (self.slots().len()..RING_SIZE).map(|places| behind(self.front, places));
        backward.filter(|&slot| self.has_colour_in(slot)).collect()
    }

    /// The same run after `moves` that keep it on its ring.
    pub fn after(&self, moves: &[Move]) -> Self {
        let front = followed(self.front, Shape::Asymmetric, moves);
        Self::around(self.position.after(moves), front)
    }

    /// The hop that the rule gives to `marble`: the longest that won't take it past the run.
    pub fn hop_for(self, marble: usize, choice: ColourChoice) -> PlannedHop {
        PlannedHop {
            run: self,
            choice,
            marble,
            hop: Hop::within(distance(marble, self.front)),
        }
    }

    /// The hop of the nearest marble behind the run, or `None` if the run is finished.
    pub fn next_hop(self, choice: ColourChoice) -> Option<PlannedHop> {
        Some(self.hop_for(*self.stragglers().first()?, choice))
    }

    fn has_colour_in(&self, slot: usize) -> bool {
        self.position.marbles()[slot] == self.colour()
    }

    /// How many marbles of other colours stand between this run and the next of its colour.
    fn gap_ahead(&self) -> usize {
        let forward = (1..RING_SIZE).map(|places| ahead(self.front, places));
        forward
            .take_while(|&slot| !self.has_colour_in(slot))
            .count()
    }

    /// The longer run wins, and then the ring's colours decide, read forward from the front. Unlike
    /// a slot's number these are the same after any slide, so turning the ring changes no advice.
    fn tie_breaker(&self) -> (usize, [usize; RING_SIZE]) {
        let colour_at = |places| self.position.marbles()[ahead(self.front, places)].index();
        (self.slots().len(), std::array::from_fn(colour_at))
    }

    fn next_ahead(&self) -> Self {
        Self::around(self.position, ahead(self.front, 1))
    }
}

impl PlannedHop {
    /// How many marbles stand ahead of the hopping one, as far as the front of the run.
    pub fn marbles_to_front(&self) -> usize {
        distance(self.marble, self.run.front)
    }

    pub fn is_of_nearest_marble(&self) -> bool {
        self.run.stragglers().first() == Some(&self.marble)
    }

    /// Whether the marble is outside the run, and won't land beyond it.
    pub fn is_sound(&self) -> bool {
        self.run.stragglers().contains(&self.marble) && self.hop.passes() <= self.marbles_to_front()
    }

    /// The slide that brings the marble to the hop's starting place.
    pub fn approach(&self) -> Vec<Move> {
        slide_between(self.marble, self.hop.starting_place(self.run.ring()))
    }

    pub fn moves(&self) -> Vec<Move> {
        [self.approach(), self.hop.moves(self.run.ring())].concat()
    }

    /// The next hop for this colour. A marble that is on its way hops on until it has arrived.
    pub fn next(&self) -> Option<Self> {
        let moves = self.moves();
        let run = self.run.after(&moves);
        let marble = followed(self.marble, Shape::Asymmetric, &moves);
        if run.stragglers().contains(&marble) {
            Some(run.hop_for(marble, ColourChoice::BegunAlready))
        } else {
            run.next_hop(ColourChoice::BegunAlready)
        }
    }
}
