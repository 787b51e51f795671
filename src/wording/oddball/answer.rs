//! The answer to an oddball question in words. It says "need" and "can't" only of what is proven.

use std::cmp::Ordering;

use crate::oddball::{
    Impossibility, Needed, Obstacle, Planned, Playthrough, Problem, Question, Twins, room_in,
};
use crate::wording::{Summary, Tone};
use crate::words::{agree, counted, counted_in_words, grouped};

pub fn summary(question: &Question, planned: &Planned) -> Summary {
    let subject = subject_of(&question.problem);
    let limit = question.at_most.map(|limit| counted(limit, "weighing"));
    match planned {
        Planned::Plan { played, needed } => of_plan(question, played, *needed).all_played(played),
        Planned::Open { at_least } => {
            let headline = match limit {
                Some(limit) => format!("No answer was found for {subject} in {limit}"),
                None => format!("No answer was found for {subject}"),
            };
            Summary::new(headline, why_open(*at_least))
                .in_short("The search found no answer")
                .provisional()
        }
        Planned::Impossible(facts) => {
            let headline = match limit {
                Some(limit) if facts.adaptive_would_do => {
                    format!("{subject} can't be done in {limit} chosen in advance")
                }
                Some(limit) => format!("{subject} can't be done in {limit}"),
                None => format!("{subject} can't be done"),
            };
            let short = if facts.adaptive_would_do {
                "It can't be done in advance"
            } else {
                "It can't be done"
            };
            Summary::new(headline, why_impossible(facts))
                .in_short(short)
                .badge(Tone::Bad, "impossible")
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
        (Needed::Between { at_least, .. }, _) => {
            format!("It takes at least {}.", counted(at_least, "weighing"))
        }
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
                "It takes between {at_least} and {used} weighings. The search ended before it \
                 found out exactly how many. {}",
                why_not_fewer_than(at_least)
            ),
            _ => format!(
                "A shorter plan exists, with {}.",
                needed.fewest().unwrap_or(used)
            ),
        };
        return Summary::new(
            format!("A plan for {} in {weighings}", problem.subject()),
            reason,
        )
        .in_short(format!("It can be done in {weighings}"))
        .provisional();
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
        let too_few = counted_in_words(used - 1, "weighing");
        reasons.push(format!(
            "{too_few} {} not enough.",
            agree(used - 1, "is", "are")
        ));
    }
    reasons.push(why_not_fewer_than(used));

    let verb = agree(problem.balls(), "needs", "need");
    Summary::new(
        format!("{} {verb} {weighings}", subject_of(problem)),
        reasons.join(" "),
    )
    .in_short(format!("It takes {weighings}"))
}

pub fn sentence_for(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Twins(twins) => why_alike(twins).to_owned(),
        Obstacle::TooManyCases {
            weighings,
            cases,
            ways,
        } => too_many_cases(weighings, cases, ways),
        Obstacle::UnevenFixedPlan { patterns } => format!(
            "A plan made in advance would use all but one of the {} ways to place a ball, so one \
             pan would be a ball short. It can be done if you choose the weighings as you go.",
            grouped(patterns)
        ),
        Obstacle::NoFirstWeighing { room } => format!(
            "Every first weighing has an outcome that leaves more than {}, which is too many for \
             the weighings after it.",
            counted(room, "possibility")
        ),
        Obstacle::NoEvenSplit {
            pan,
            if_it_balances,
            if_a_fuller_one_tips,
            later,
        } => format!(
            "No first weighing works. With no more than {pan} on each pan, at least {} \
             possibilities are left if the pans balance. With more on each pan, at least {} are left if a pan goes down. But \
             {} can tell only {} apart.",
            grouped(if_it_balances),
            grouped(if_a_fuller_one_tips),
            counted(later, "more weighing"),
            grouped(room_in(later)),
            pan = grouped(pan),
        ),
        Obstacle::SmallPans {
            made,
            untouched,
            volume,
            unit,
            later,
        } => {
            let how_often = match made {
                1 => "at first".to_owned(),
                _ => format!("{made} times"),
            };
            format!(
                "If the pans balance {how_often}, at least {} {} yet to be weighed. That leaves \
                 {}, and the later weighings can tell only {} apart.",
                counted(untouched, "ball"),
                agree(untouched, "has", "have"),
                counted(volume, unit.noun()),
                grouped(room_in(later))
            )
        }
        Obstacle::TooFewPlacings => "If the pans keep balancing, they are too small to weigh the \
                                     balls often enough."
            .to_owned(),
        Obstacle::RuledOutBySearch { weighings } => format!(
            "Counting alone would allow {weighings}, but a search of every such plan shows that \
             none works."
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
            "Two heavy balls of four tip the balance just as the other two would if they were \
             light."
        }
    }
}

fn too_many_cases(weighings: u32, cases: u64, ways: u64) -> String {
    if weighings == 0 {
        return format!(
            "Without a weighing, {} are left.",
            counted(cases, "possibility")
        );
    }
    let ways_against_cases = ways.cmp(&cases);
    let (cases, ways) = (counted(cases, "possibility"), grouped(ways));
    let room = grouped(room_in(weighings));
    let weighings = counted(weighings, "weighing");
    match ways_against_cases {
        Ordering::Less => format!(
            "There are {cases}, which count as {ways} because only the ball is wanted. But \
             {weighings} can turn out in only {room} ways."
        ),
        Ordering::Equal => {
            format!("There are {cases}, but {weighings} can turn out in only {room} ways.")
        }
        Ordering::Greater => format!(
            "There are {cases}, and with the lie they can turn out in {ways} ways. But \
             {weighings} can turn out in only {room}."
        ),
    }
}
