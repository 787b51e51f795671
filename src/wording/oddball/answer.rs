//! The answer to an oddball question in words. It says "need" and "can't" only of what is proven.

use std::cmp::Ordering;

use crate::oddball::{
    Impossibility, Needed, Obstacle, Planned, Playthrough, Problem, Question, Twins, room_in,
};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, grouped};

pub fn summary(question: &Question, planned: &Planned) -> Summary {
    let subject = subject_of(&question.problem);
    let limit = question.at_most.map(|limit| counted(limit, "weighing"));
    match planned {
        Planned::Plan { played, needed } => of_plan(question, played, *needed).all_played(played),
        Planned::Open { at_least } => {
            let headline = match limit {
                Some(limit) => format!("No verdict on {subject} in {limit}"),
                None => format!("No verdict on {subject}"),
            };
            Summary::new(headline, why_open(*at_least))
        }
        Planned::Impossible(facts) => {
            let headline = match limit {
                Some(limit) if facts.adaptive_would_do => {
                    format!("{subject} can't be done in {limit} with a fixed plan")
                }
                Some(limit) => format!("{subject} can't be done in {limit}"),
                None => format!("{subject} can't be done"),
            };
            Summary::new(headline, why_impossible(facts)).badge(Tone::Bad, "impossible")
        }
    }
}

/// Why there is no plan, or `None` if there is one.
pub fn why_no_plan(planned: &Planned) -> Option<String> {
    match planned {
        Planned::Plan { .. } => None,
        Planned::Open { at_least } => Some(why_open(*at_least)),
        Planned::Impossible(facts) => Some(why_impossible(facts)),
    }
}

/// What stands in the way, and what would work.
pub fn why_impossible(facts: &Impossibility) -> String {
    let remedy = match (facts.needed, facts.enough_with_a_spare) {
        (Needed::Never, _) => "A spare good ball would make it possible.".to_owned(),
        (Needed::Between { at_least, .. }, _) => format!("It takes at least {at_least}."),
        (Needed::Exactly(fewest), None) => format!("It takes {}.", counted(fewest, "weighing")),
        (Needed::Exactly(fewest), Some(fewer)) => format!(
            "It takes {}, or {fewer} with a spare good ball.",
            counted(fewest, "weighing")
        ),
    };
    format!("{} {remedy}", sentence_for(facts.obstacle))
}

fn why_open(at_least: u32) -> String {
    format!(
        "The search ended with no plan, and no proof that there is none. It takes at least {}.",
        counted(at_least, "weighing")
    )
}

/// `12 balls`, as the start of a headline.
fn subject_of(problem: &Problem) -> String {
    match problem.state() {
        Some(_) => format!("From what is known, {}", problem.subject()),
        None => problem.subject(),
    }
}

fn of_plan(question: &Question, played: &Playthrough, needed: Needed) -> Summary {
    let problem = &question.problem;
    let used = played.weighings();
    let weighings = counted(used, "weighing");
    let why_not_fewer_than = |fewest: u32| match fewest.checked_sub(1) {
        Some(too_few) => sentence_for(Obstacle::to(problem, too_few)),
        None => "The answer is known from the start.".to_owned(),
    };

    if needed != Needed::Exactly(used) {
        let reason = match needed {
            Needed::Between { at_least, .. } => format!(
                "The fewest lies between {at_least} and {used}: the search ended before it settled which. {}",
                why_not_fewer_than(at_least)
            ),
            _ => format!(
                "The fewest possible is {}.",
                needed.fewest().unwrap_or(used)
            ),
        };
        return Summary::new(
            format!("A plan for {} in {weighings}", problem.subject()),
            reason,
        );
    }

    let mut reasons = Vec::new();
    if let Some(limit) = question.at_most
        && limit > used
        && !problem.is_harder()
    {
        reasons.push(format!(
            "That is fewer than the {} allowed.",
            grouped(limit)
        ));
    }
    if used > 1 {
        reasons.push(format!("{} can't do it.", used - 1));
    }
    reasons.push(why_not_fewer_than(used));

    let verb = agree(problem.balls(), "needs", "need");
    Summary::new(
        format!("{} {verb} {weighings}", subject_of(problem)),
        reasons.join(" "),
    )
}

fn sentence_for(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Twins(twins) => why_alike(twins).to_owned(),
        Obstacle::TooManyCases {
            weighings,
            cases,
            ways,
        } => too_many_cases(weighings, cases, ways),
        Obstacle::UnevenFixedPlan { patterns } => format!(
            "A fixed plan would use all but one of the {} ways to weigh a ball, \
             which leaves some pan uneven. An adaptive plan can do it.",
            grouped(patterns)
        ),
        Obstacle::NoFirstWeighing { room } => format!(
            "No first weighing with even pans leaves at most {} after each outcome.",
            counted(room, "case")
        ),
        Obstacle::NoEvenSplit {
            pan,
            if_it_balances,
            if_a_fuller_one_tips,
            later,
        } => format!(
            "The first weighing can't split the cases evenly: {pan} against {pan} leaves {} if it \
             balances, one more a side leaves {} if it tips, and {} {} only {} apart.",
            grouped(if_it_balances),
            grouped(if_a_fuller_one_tips),
            counted(later, "more weighing"),
            agree(later, "tells", "tell"),
            grouped(room_in(later)),
            pan = grouped(pan),
        ),
        Obstacle::SmallPans {
            made,
            untouched,
            load,
            unit,
            later,
        } => {
            let how_often = match made {
                1 => "at first".to_owned(),
                _ => format!("{made} times"),
            };
            format!(
                "If the pans balance {how_often}, at least {} {} yet to be weighed: {}, with room for {}.",
                counted(untouched, "ball"),
                agree(untouched, "has", "have"),
                counted(load, unit.noun()),
                grouped(room_in(later))
            )
        }
        Obstacle::TooFewPlacings => {
            "If the pans keep balancing, they are too small to weigh the balls often enough."
                .to_owned()
        }
        Obstacle::RuledOutBySearch { weighings } => format!(
            "Counting would allow {weighings}, but a complete search rules out every such plan."
        ),
    }
}

fn why_alike(twins: Twins) -> &'static str {
    match twins {
        Twins::OneOfOne => "A single ball has nothing to be weighed against.",
        Twins::OneOfTwo => {
            "When two balls differ, the balance can't say which of them is the odd one."
        }
        Twins::TwoOfTwo => "Two balls that weigh the same always balance, heavy or light.",
        Twins::TwoOfFour => {
            "Two heavy balls of four tip the balance just as the other two would if they were light."
        }
    }
}

fn too_many_cases(weighings: u32, cases: u64, ways: u64) -> String {
    if weighings == 0 {
        return format!(
            "Without weighing, {} stay possible.",
            counted(cases, "case")
        );
    }
    let ways_against_cases = ways.cmp(&cases);
    let (cases, ways) = (counted(cases, "case"), grouped(ways));
    let room = grouped(room_in(weighings));
    let weighings = counted(weighings, "weighing");
    match ways_against_cases {
        Ordering::Less => format!(
            "There are {cases}, which count as {ways} since only the ball is wanted, \
             but only {room} ways for {weighings} to fall."
        ),
        Ordering::Equal => {
            format!("There are {cases}, but only {room} ways for {weighings} to fall.")
        }
        Ordering::Greater => format!(
            "There are {cases}, which with the lie need {ways} ways, \
             but only {room} ways for {weighings} to fall."
        ),
    }
}
