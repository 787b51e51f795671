//! The method for people, in the same words on screen, in hints and on paper.

use itertools::Itertools;

use crate::chain::stages::{ColourChoice, Hop, Part, PlannedHop, Purpose, Stage, TRADE};
use crate::chain::{MARBLES_PER_COLOUR, Marbles, MoveGroup, Ring, Shape};
use crate::words::listed;

pub const FORWARD: &str = "Forward is the way that F' moves the flat ring, and U the upright ring.";

pub const WHICH_HOP: &str = "Count the places from the marble to the front of the run. \
    If there are four or more, make the long hop. If not, make the short hop. \
    It is fine for the marble to land inside the run.";

pub fn stage_title(stage: Stage) -> &'static str {
    match stage {
        Stage::Link => "Link the rings",
        Stage::Trades => "Three colours to each ring",
        Stage::FlatRing => "Order the flat ring",
        Stage::UprightRing => "Order the upright ring",
    }
}

pub fn stage_rule(stage: Stage) -> &'static str {
    match stage {
        Stage::Link => {
            "If one ring lies inside the other, make a quarter twist either way. That links them."
        }
        Stage::Trades => {
            "The flat ring keeps the three colours that it has most of. On each ring, slide a marble \
             that belongs on the other ring to the trading place. Trade the two, and repeat until each ring has three colours."
        }
        Stage::FlatRing => {
            "Pick the colour that is closest together. Its run starts as its front marble, \
             with any of that colour that touch it. \
             Hop the nearest marble of that colour behind the run forward until it joins the run. \
             When all five are together, do the same for the colour right behind them."
        }
        Stage::UprightRing => {
            "Gather the upright ring's colours in the same way, with that ring's own two hops. \
             They leave the flat ring in order."
        }
    }
}

pub fn hop_name(hop: Hop) -> &'static str {
    match hop {
        Hop::Long => "long hop",
        Hop::Short => "short hop",
    }
}

/// `at the back, just right of the seam`.
pub fn starting_place(hop: Hop, ring: Ring) -> String {
    Shape::Asymmetric.place_in_ring(hop.starting_place(ring))
}

/// A short name for a list, without a full stop.
pub fn part_title(part: &Part, marbles: &Marbles) -> String {
    let name_in = |slot: usize| marbles.name(part.start.marbles()[slot]);
    match part.purpose {
        Purpose::Link => stage_title(Stage::Link).to_owned(),
        Purpose::Trade(trade) => {
            format!(
                "Trade {} for {}",
                name_in(trade.leaving),
                name_in(trade.arriving)
            )
        }
        Purpose::Hop(planned) => {
            let passed = planned.hop.passes();
            format!("Hop {} past {passed} marbles", name_in(planned.marble))
        }
    }
}

/// Which colours the part is about, and why those.
pub fn which_colour(part: &Part, marbles: &Marbles) -> String {
    match part.purpose {
        Purpose::Link => "One ring lies inside the other, so they need to be linked.".to_owned(),
        Purpose::Trade(trade) => {
            let kept = listed(&trade.kept.map(|colour| marbles.name(colour)), "and");
            format!("The flat ring has most of {kept}, so it keeps those colours.")
        }
        Purpose::Hop(planned) => {
            let colour = marbles.name(planned.run.colour());
            match planned.choice {
                ColourChoice::ClosestTogether => {
                    format!("No colour is closer together than {colour}, so gather it first.")
                }
                ColourChoice::RightBehind { finished } => format!(
                    "Gather {colour} next, because it stands right behind the finished {} run.",
                    marbles.name(finished)
                ),
                ColourChoice::BegunAlready => format!(
                    "The {colour} run has {} of its {MARBLES_PER_COLOUR} marbles so far.",
                    planned.run.slots().len()
                ),
            }
        }
    }
}

/// Which marbles the part moves and with which trick, and why those.
pub fn which_marble(part: &Part, marbles: &Marbles) -> String {
    let name_in = |slot: usize| marbles.name(part.start.marbles()[slot]);
    match part.purpose {
        Purpose::Link => "One twist does it.".to_owned(),
        Purpose::Trade(trade) => format!(
            "The marked {} and {} marbles are on the wrong rings, so trade them.",
            name_in(trade.leaving),
            name_in(trade.arriving)
        ),
        Purpose::Hop(planned) => {
            let colour = name_in(planned.marble);
            let marble = if planned.is_of_nearest_marble() {
                format!("The marked marble is the nearest {colour} one behind the run.")
            } else {
                format!("The marked marble is the {colour} one that you chose.")
            };
            format!("{marble} {}", which_hop(planned))
        }
    }
}

fn which_hop(planned: PlannedHop) -> String {
    let ahead = planned.marbles_to_front();
    match planned.hop {
        Hop::Long => {
            format!("The run's front is {ahead} places ahead, so it makes the long hop, past 4.")
        }
        Hop::Short if Hop::within(ahead) == Hop::Short => {
            format!(
                "The run's front is only {ahead} places ahead, so it makes the short hop, past 2."
            )
        }
        Hop::Short => "It makes the short hop, past 2.".to_owned(),
    }
}

pub fn reason_for(part: &Part, marbles: &Marbles) -> String {
    format!(
        "{} {}",
        which_colour(part, marbles),
        which_marble(part, marbles)
    )
}

/// What the next step is for, when `made` of the part's moves are made.
pub fn phase_of(part: &Part, made: usize) -> String {
    let planned = match part.purpose {
        Purpose::Link => return "Twist once to link the rings.".to_owned(),
        Purpose::Trade(trade) if made < trade.approach().len() => {
            return "Slide each marked marble to the trading place of its ring.".to_owned();
        }
        Purpose::Trade(_) => return "Trade the marked marbles, with T U T'.".to_owned(),
        Purpose::Hop(planned) => planned,
    };

    let (approach, trick) = part.moves.split_at(planned.approach().len());
    let (trade_away, rest) = trick.split_at(TRADE.len());
    let (slide, trade_back) = rest.split_at(rest.len() - TRADE.len());
    let notation = |moves| MoveGroup::all_in(moves).iter().join(" ");
    match made.checked_sub(approach.len()) {
        None => format!(
            "Slide the marked marble to where the {} starts: {}.",
            hop_name(planned.hop),
            starting_place(planned.hop, planned.run.ring())
        ),
        Some(made) if made < trade_away.len() => {
            format!(
                "Trade the marked marble to the other ring, with {}.",
                notation(trade_away)
            )
        }
        Some(made) if made < trade_away.len() + slide.len() => {
            format!(
                "While it waits there, slide its own ring, with {}.",
                notation(slide)
            )
        }
        Some(_) => format!(
            "Trade it back into its new place, with {}.",
            notation(trade_back)
        ),
    }
}
