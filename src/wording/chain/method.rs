//! The method for people, in the same words on screen, in hints and on paper.

use itertools::Itertools;

use crate::chain::stages::{ColourChoice, Hop, Part, PlannedHop, Purpose, Stage, TRADE};
use crate::chain::{MARBLES_PER_COLOUR, Marbles, MoveGroup, Ring};
use crate::words::{capitalised, counted, listed, unbroken};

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
            "The flat ring keeps the three colours that it has most of. On each ring, slide a \
             marble that belongs on the other ring to the trading place. Trade the two, and repeat \
             until each ring has three colours."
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

/// What the marks in a picture of `stage` mean.
pub fn key_to_marks(stage: Stage) -> Option<&'static str> {
    match stage {
        Stage::Link => None,
        Stage::Trades => Some("The diamonds mark the two marbles to trade."),
        Stage::FlatRing | Stage::UprightRing => Some(
            "The marble with the diamond hops toward those with a plain blue rim. While the rings \
             are linked, L and S mark where the long and the short hop start.",
        ),
    }
}

pub fn hop_name(hop: Hop) -> &'static str {
    match hop {
        Hop::Long => "long hop",
        Hop::Short => "short hop",
    }
}

/// The letter that marks where `hop` starts.
pub fn place_letter(hop: Hop) -> &'static str {
    match hop {
        Hop::Long => "L",
        Hop::Short => "S",
    }
}

pub struct Trick {
    pub name: &'static str,
    pub notation: &'static str,
    /// What it does, as the rest of a sentence about it.
    pub effect: String,
}

pub fn tricks_of(stage: Stage) -> Vec<Trick> {
    let hops_on = |ring| {
        let trick = |hop: Hop| Trick {
            name: hop_name(hop),
            notation: hop.notation(ring),
            effect: format!(
                "takes the marble at {} forward past {} others",
                place_letter(hop),
                hop.passes()
            ),
        };
        Hop::BOTH.map(trick).into()
    };
    match stage {
        Stage::Link => Vec::new(),
        Stage::Trades => vec![Trick {
            name: "trade",
            notation: "T U T'",
            effect: "sends the marble at each trading place to the other ring".to_owned(),
        }],
        Stage::FlatRing => hops_on(Ring::Flat),
        Stage::UprightRing => hops_on(Ring::Upright),
    }
}

impl Trick {
    pub fn in_words(&self) -> String {
        format!(
            "The {}, {}, {}.",
            self.name,
            unbroken(self.notation),
            self.effect
        )
    }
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
            format!("The flat ring has most of {kept}, so any other colour must leave it.")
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

/// Which marbles the part moves, with which trick, and why. It has no full stop.
pub fn why_this_trick(part: &Part, marbles: &Marbles) -> String {
    let name_in = |slot: usize| marbles.name(part.start.marbles()[slot]);
    let phrase = match part.purpose {
        Purpose::Link => "one twist links the rings".to_owned(),
        Purpose::Trade(trade) => format!(
            "{} and {} are on the wrong rings, so trade them",
            name_in(trade.leaving),
            name_in(trade.arriving)
        ),
        Purpose::Hop(planned) => why_this_hop(planned, &name_in(planned.marble)),
    };
    capitalised(&phrase)
}

fn why_this_hop(planned: PlannedHop, colour: &str) -> String {
    let hop = hop_name(planned.hop);
    let behind = planned.marbles_to_front();
    if planned.hop != Hop::within(behind) {
        return format!("{colour} makes the {hop} toward its run");
    }
    let places = counted(behind, "place");
    format!("{colour} is {places} behind its run's front, so make the {hop}")
}

/// Why the part is about its colours, and for a hop about its marble.
pub fn why_these_marbles(part: &Part, marbles: &Marbles) -> String {
    let colour = which_colour(part, marbles);
    match part.planned_hop() {
        Some(planned) if planned.is_of_nearest_marble() => {
            format!("{colour} The marked marble is the nearest one behind the run.")
        }
        Some(_) => format!("{colour} The marked marble is the one that you chose."),
        None => colour,
    }
}

pub fn reason_for(part: &Part, marbles: &Marbles) -> String {
    format!(
        "{} {}.",
        why_these_marbles(part, marbles),
        why_this_trick(part, marbles)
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
    let notation = |moves| unbroken(&MoveGroup::all_in(moves).iter().join(" "));
    match made.checked_sub(approach.len()) {
        None => format!(
            "Slide the marked marble to {}, where the {} starts.",
            place_letter(planned.hop),
            hop_name(planned.hop)
        ),
        Some(made) if made < trade_away.len() => {
            format!(
                "Trade the marked marble to the other ring, with {}.",
                notation(trade_away)
            )
        }
        Some(made) if made < trade_away.len() + slide.len() => {
            format!(
                "While it waits there, slide the {} ring, with {}.",
                planned.run.ring().name().to_lowercase(),
                notation(slide)
            )
        }
        Some(_) => format!(
            "Trade it back into its new place, with {}.",
            notation(trade_back)
        ),
    }
}
