//! How many weighings a puzzle needs, and why fewer can't do.

use super::fixed;
use super::problem::{PlanKind, Problem, Question};
use super::search::Search;
use super::state::State;
use super::variant::Odd;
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
    let problem = &question.problem;
    let Some(fewest) = fewest_weighings(problem, question.kind) else {
        return Some(why_never(problem));
    };
    let limit = question.at_most?;
    if limit >= fewest {
        return None;
    }

    let why = why_too_few(problem, limit);
    let needed = counted(fewest, "weighing");
    Some(if would_do_with_a_spare(problem, limit) {
        format!("{why} It takes {needed}, or {limit} with a spare good ball.")
    } else {
        format!("{why} It takes {needed}.")
    })
}

fn why_never(problem: &Problem) -> String {
    let cause = match problem.balls() {
        1 => "A single ball has nothing to be weighed against.",
        _ => "When two balls differ, the balance can't say which of them is the odd one.",
    };
    format!("{cause} A spare good ball would make it possible.")
}

fn would_do_with_a_spare(problem: &Problem, weighings: u32) -> bool {
    let mut state = State::start_of(problem);
    state.counts.good += 1;
    Search::new(problem.variant().goal)
        .fewest(state)
        .is_some_and(|fewest| fewest <= weighings)
}

/// Why `weighings` can't settle `problem`, given that they can't.
pub fn why_too_few(problem: &Problem, weighings: u32) -> String {
    let state = State::start_of(problem);
    let cases = state.cases();
    if weighings == 0 {
        return format!(
            "Without weighing, {} stay possible.",
            counted(cases, "case")
        );
    }

    let runs_needed = state.runs_needed(problem.variant().goal);
    let ways_to_fall = 3u32.pow(weighings);
    if runs_needed > ways_to_fall {
        let sharing = if runs_needed < cases {
            format!(
                ", which count as {} since only the ball is wanted",
                grouped(runs_needed)
            )
        } else {
            String::new()
        };
        return format!(
            "There are {} cases{sharing}, but only {} ways for {} to fall.",
            grouped(cases),
            grouped(ways_to_fall),
            counted(weighings, "weighing")
        );
    }

    if problem.variant().odd != Odd::Either {
        return format!(
            "A fixed plan would use all but one of the {} ways to weigh a ball, \
             which leaves some pan uneven. An adaptive plan can do it.",
            grouped(ways_to_fall - 1)
        );
    }
    why_no_first_weighing(problem, weighings - 1)
}

/// Why every first weighing leaves too many cases for the `later` weighings.
fn why_no_first_weighing(problem: &Problem, later: u32) -> String {
    let room = 3u32.pow(later);
    if problem.state().is_some() || later == 0 {
        return format!(
            "No first weighing with even pans leaves at most {} after each outcome.",
            counted(room, "case")
        );
    }

    // If the balance tips, each ball on it leaves one case. If the pans balance, each ball set
    // aside leaves two.
    let fullest_pan = room / 2;
    let if_it_balances =
        State::start_of(problem).runs_needed(problem.variant().goal) - 4 * fullest_pan;
    let if_a_fuller_one_tips = 2 * (fullest_pan + 1);
    format!(
        "The first weighing can't split the cases evenly: {pan} against {pan} leaves {} if it \
         balances, one more a side leaves {} if it tips, and {} {} only {} apart.",
        grouped(if_it_balances),
        grouped(if_a_fuller_one_tips),
        counted(later, "more weighing"),
        agree(later, "tells", "tell"),
        grouped(room),
        pan = grouped(fullest_pan),
    )
}
