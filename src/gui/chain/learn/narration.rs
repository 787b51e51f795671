//! What the walkthrough says on each page.

use super::page::{Chapter, Page};
use crate::chain::Marbles;
use crate::chain::stages::Route;
use crate::wording::Summary;
use crate::wording::chain::method::{phase_of, why_these_marbles, why_this_trick};
use crate::words::counted;

pub fn heading(page: Page, route: &Route, marbles: &Marbles) -> Summary {
    match (page.chapter, route.part_at(page.made)) {
        (Chapter::Trade, _) => Summary::new(
            "First trick: the trade",
            "Twist away (T), slide the upright ring by one place (U), and twist back (T'). \
             One marble of each ring crosses over to the other ring.",
        ),
        (Chapter::Hop, _) => Summary::new(
            "Second trick: the hop",
            "A hop takes one marble forward past its neighbours, and keeps all the others in order. \
             Each ring has a long hop and a short hop of its own. \
             Here a red marble hops to the run, which is the group of reds ahead of it.",
        ),
        (Chapter::Route, Some((part, _))) => Summary::new(
            why_this_trick(part, marbles),
            why_these_marbles(part, marbles),
        ),
        (Chapter::Route, None) if route.parts.is_empty() => Summary::new(
            "Solved already",
            "Scramble it, or enter your own puzzle, to see the method at work.",
        ),
        (Chapter::Route, None) => Summary::new(
            format!("Solved in {}", counted(route.steps().len(), "step")),
            "Two tricks were enough. Solution shows a much shorter way, but it works only for \
             this position.",
        ),
    }
}

/// The sentence for the playback bar.
pub fn sentence(page: Page, hop_example: &Route, route: &Route) -> String {
    let phase_in = |route: &Route, at_the_end: &str| match route.part_at(page.made) {
        Some((part, made)) => phase_of(part, made),
        None => at_the_end.to_owned(),
    };
    match page.chapter {
        Chapter::Trade => match page.made {
            0 => "Watch the two marked marbles. They stand at the trading places.",
            1 => {
                "The twist has joined the halves in a new way, with both marked marbles in the \
                 upright one."
            }
            2 => "The slide has taken each marked marble across the seam.",
            _ => "The marked marbles have changed rings, and no others have.",
        }
        .to_owned(),
        Chapter::Hop => phase_in(
            hop_example,
            "The marble has passed 4 others and joined its run. Now for your puzzle.",
        ),
        Chapter::Route => phase_in(route, "The puzzle is solved."),
    }
}
