//! The Chain Puzzle's course, which follows the method that Learn teaches.

use super::Rung;
use crate::chain::stages::{Route, Stage};
use crate::chain::{Move, Position};

pub struct Challenge {
    pub rung: Rung,
    /// What to do, in a sentence or two.
    pub task: &'static str,
    /// The one stage of the method that it takes. `None` if it takes them all.
    stage: Option<Stage>,
    code: &'static str,
}

pub static CHALLENGES: [Challenge; 6] = [
    Challenge {
        rung: Rung {
            id: "twist",
            name: "One step from solved",
            idea: "A twist joins each left half-ring to a different right half-ring. Only twists \
                   move marbles from one ring to the other.",
        },
        task: "One twist links the rings and puts the marbles of each colour side by side. Which \
               way must it go?",
        stage: Some(Stage::Link),
        code: "SVVWcZHIOOGAAdjj",
    },
    Challenge {
        rung: Rung {
            id: "trade",
            name: "Trade two marbles",
            idea: "Twist, slide by one, and twist back. That trades one marble of each ring, and \
                   every other marble stays on its own ring.",
        },
        task: "Each ring has one marble that belongs on the other. Trade them.",
        stage: Some(Stage::Trades),
        code: "AAAKHHOOPVVccjje",
    },
    Challenge {
        rung: Rung {
            id: "set-up",
            name: "Slide, and then trade",
            idea: "A trade always works at the same two places, so first slide the marbles that \
                   you want to those places.",
        },
        task: "Each ring has one marble that belongs on the other. Slide both to the trading \
               places, and then trade them.",
        stage: Some(Stage::Trades),
        code: "AOMABZHIRDVVccjj",
    },
    Challenge {
        rung: Rung {
            id: "hop",
            name: "Make a marble hop",
            idea: "Send a marble to the other ring, slide its own ring on, and bring it back. It \
                   has hopped past its neighbours.",
        },
        task: "On the flat ring, the marble at L is apart from its colour. Make the long hop. A \
               number repeats a move, so F5' is F' five times.",
        stage: Some(Stage::FlatRing),
        code: "AHHMOOAAJVVccdjj",
    },
    Challenge {
        rung: Rung {
            id: "ring",
            name: "Put one ring in order",
            idea: "Gather one colour at a time. A hop leaves the order of the other marbles \
                   alone, so what you have done stays done.",
        },
        task: "Gather each colour of the upright ring, by sliding a marble to L or S and making it \
               hop. Never hop past the front of the marbles that you have gathered.",
        stage: Some(Stage::UprightRing),
        code: "AHHLjjAADQbbcPUO",
    },
    Challenge {
        rung: Rung {
            id: "whole",
            name: "The whole puzzle",
            idea: "Two tricks solve any position. Trades give each ring three colours, and hops \
                   put each ring in order.",
        },
        task: "Link the rings, trade until each has three colours, and then hop until the flat \
               ring and the upright ring are in order.",
        stage: None,
        code: "SaHFSIUbUfYiQTFF",
    },
];

impl Challenge {
    pub fn start(&self) -> Position {
        self.code.parse().expect("the courses are tested")
    }

    /// The stage that someone is working on who has been in these `positions`.
    pub fn stage_after(&self, positions: &[Position]) -> Stage {
        self.stage.unwrap_or_else(|| Stage::reached_in(positions))
    }

    /// The route for a hint after `moves`. Where one trick solves the challenge, a player who has
    /// gone astray is led back to it, and not on through many others.
    pub fn route_after(&self, moves: &[Move]) -> Route {
        let start = self.start();
        let stage = self.stage_after(&start.positions_along(moves));
        let resumed = Route::resuming(start, moves, stage);

        let own = Route::solving(start);
        let retreat = start.after(moves).after(&own.way_back(start, moves));
        let is_better = own.parts.len() == 1 && resumed.parts.len() > 1;
        if is_better && own.part_through(retreat).is_some() {
            own
        } else {
            resumed
        }
    }
}

/// The index of the challenge that starts at `position`.
pub fn starting_at(position: Position) -> Option<usize> {
    CHALLENGES
        .iter()
        .position(|challenge| challenge.start() == position)
}
