//! How many weighings a puzzle needs, and why fewer can't do.

use super::fixed;
use super::problem::{Odd, PlanKind, Problem, Question};
use super::search::{Search, State};
use crate::words::{agree, counted, grouped};

/// The fewest weighings of any plan of this kind, or `None` if no number is enough.
pub fn fewest_weighings(problem: &Problem, kind: PlanKind) -> Option<u32> {
    match kind {
        PlanKind::Fixed => fixed::fewest_weighings(problem),
        PlanKind::Adaptive => Search::new(problem.variant().goal).fewest(State::start_of(problem)),
    }
}

/// Why `question` has no answer and what would work, or `None` if it has one.
pub fn impossibility(question: &Question) -> Option<String> {
    let Question {
        problem,
        kind,
        at_most,
    } = question;
    let Some(fewest) = fewest_weighings(problem, *kind) else {
        let cause = match problem.balls() {
            1 => "A single ball has nothing to be weighed against.",
            _ => "When two balls differ, the balance can't say which of them is the odd one.",
        };
        return Some(format!("{cause} A spare good ball would make it possible."));
    };
    let limit = at_most.filter(|&limit| limit < fewest)?;
    let mut remedy = format!("It takes {}", counted(fewest, "weighing"));
    let mut with_spare = State::start_of(problem);
    with_spare.counts.good += 1;
    if Search::new(problem.variant().goal).fewest(with_spare) <= Some(limit) {
        remedy += &format!(", or {limit} with a spare good ball");
    }
    Some(format!("{} {remedy}.", why_too_few(problem, limit)))
}

/// Why `weighings` can't settle `problem`, given that they can't.
pub fn why_too_few(problem: &Problem, weighings: u32) -> String {
    let state = State::start_of(problem);
    let (cases, runs) = (state.cases(), state.runs_needed(problem.variant().goal));
    let ways = 3u32.pow(weighings);
    if weighings == 0 {
        return format!(
            "Without weighing, {} stay possible.",
            counted(cases, "case")
        );
    }
    if runs > ways {
        let shared = if runs < cases {
            ", of which only two may share an outcome"
        } else {
            ""
        };
        let falling = counted(weighings, "weighing");
        return format!(
            "There are {} cases{shared}, but only {} ways for {falling} to fall.",
            grouped(cases),
            grouped(ways)
        );
    }
    let (room, rest) = (ways / 3, weighings - 1);
    if problem.variant().odd != Odd::Either {
        return format!(
            "A fixed plan would use all but one of the {} ways to weigh a ball, which leaves some pan uneven. An adaptive plan can do it.",
            grouped(ways - 1)
        );
    }
    if problem.state().is_some() || rest == 0 {
        return format!(
            "No first weighing with even pans leaves at most {} after each outcome.",
            counted(room, "case")
        );
    }
    let pan = room / 2;
    format!(
        "The first weighing can't split the cases evenly: {} against {} leaves {} if it balances, one more a side leaves {} if it tips, and {} {} only {} apart.",
        grouped(pan),
        grouped(pan),
        grouped(cases - 4 * pan),
        grouped(2 * pan + 2),
        counted(rest, "more weighing"),
        agree(rest, "tells", "tell"),
        grouped(room),
    )
}
