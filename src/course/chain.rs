//! The Chain Puzzle's course, which follows the method that Learn teaches.

use super::Rung;
use crate::chain::Position;

pub struct Challenge {
    pub rung: Rung,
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
        code: "SVVWcZHIOOGAAdjj",
    },
    Challenge {
        rung: Rung {
            id: "trade",
            name: "Trade two marbles",
            idea: "Twist, slide by one, and twist back. That trades one marble of each ring, and \
                   every other marble stays on its own ring.",
        },
        code: "AAAKHHOOPVVccjje",
    },
    Challenge {
        rung: Rung {
            id: "set-up",
            name: "Slide, and then trade",
            idea: "A trade always works at the same two places, so first slide the marbles that \
                   you want to those places.",
        },
        code: "AOMABZHIRDVVccjj",
    },
    Challenge {
        rung: Rung {
            id: "hop",
            name: "Make a marble hop",
            idea: "Send a marble to the other ring, slide its own ring on, and bring it back. It \
                   has hopped past its neighbours.",
        },
        code: "AHHMOOAAJVVccdjj",
    },
    Challenge {
        rung: Rung {
            id: "ring",
            name: "Put one ring in order",
            idea: "Gather one colour at a time. A hop leaves the order of the other marbles \
                   alone, so what you have done stays done.",
        },
        code: "AHHLjjAADQbbcPUO",
    },
    Challenge {
        rung: Rung {
            id: "whole",
            name: "The whole puzzle",
            idea: "Two tricks solve any position. Trades give each ring three colours, and hops \
                   put each ring in order.",
        },
        code: "SaHFSIUbUfYiQTFF",
    },
];

impl Challenge {
    pub fn start(&self) -> Position {
        self.code.parse().expect("the courses are tested")
    }
}

/// The index of the challenge that starts at `position`.
pub fn starting_at(position: Position) -> Option<usize> {
    CHALLENGES
        .iter()
        .position(|challenge| challenge.start() == position)
}
