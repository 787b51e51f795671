//! The answer to a harder variant, in words. It says "need" and "can't" only of what is proven.

use crate::document::{Summary, Tone};
use crate::oddball::{Needed, Obstacle, Problem, Question, Searched, room_in};
use crate::words::{agree, counted, grouped};

pub fn summary(question: &Question, searched: &Searched) -> Summary {
    let problem = &question.problem;
    let subject = problem.subject();
    let within = question
        .at_most
        .map(|limit| format!(" in {}", counted(limit, "weighing")))
        .unwrap_or_default();
    let reason = reason(question, searched);
    match &searched.played {
        None if searched.is_impossible(question) => {
            Summary::new(format!("{subject} can't be done{within}"), reason)
                .badge(Tone::Bad, "impossible")
        }
        None => Summary::new(format!("No verdict on {subject}{within}"), reason),
        Some(played) => {
            let weighings = counted(played.weighings(), "weighing");
            let headline = match searched.needed {
                Needed::Exactly(_) => format!(
                    "{subject} {} {weighings}",
                    agree(problem.balls(), "needs", "need")
                ),
                _ => format!("A plan for {subject} in {weighings}"),
            };
            Summary::new(headline, reason).all_played(played)
        }
    }
}

pub fn reason(question: &Question, searched: &Searched) -> String {
    let problem = &question.problem;
    let Some(at_least) = searched.needed.at_least() else {
        return format!(
            "{} A spare good ball would make it possible.",
            why_never(problem)
        );
    };
    if let Some(limit) = question.at_most.filter(|&limit| limit < at_least) {
        return format!(
            "{} It takes at least {at_least}.",
            why_too_few(problem, limit)
        );
    }
    let Some(too_few) = at_least.checked_sub(1) else {
        return "The answer is known from the start.".to_owned();
    };

    let why = why_too_few(problem, too_few);
    match searched.needed.enough() {
        Some(enough) if enough == at_least && too_few == 0 => why,
        Some(enough) if enough == at_least => format!("{too_few} can't do it. {why}"),
        Some(enough) => format!(
            "The fewest lies between {at_least} and {enough}: the search ended before it settled which. {why}"
        ),
        None => format!(
            "The search ended with no plan, and no proof that there is none. It takes at least {}.",
            counted(at_least, "weighing")
        ),
    }
}

fn why_never(problem: &Problem) -> &'static str {
    match (problem.balls(), problem.twists().has_two_odd()) {
        (1, _) => "A single ball has nothing to be weighed against.",
        (2, true) => "Two balls that weigh the same always balance, heavy or light.",
        (2, false) => "When two balls differ, the balance can't say which of them is the odd one.",
        _ => {
            "Two heavy balls of four tip the balance just as the other two would if they were light."
        }
    }
}

/// Why `weighings` can't settle `problem`, given that they can't.
fn why_too_few(problem: &Problem, weighings: u32) -> String {
    let cases = counted(problem.cases_among(problem.balls()), "case");
    let unit = problem.twists().unit();
    match Obstacle::to(problem, weighings) {
        Obstacle::Volume(_) if weighings == 0 => {
            format!("Without weighing, {cases} stay possible.")
        }
        Obstacle::Volume(load) => {
            let with_lie = if problem.twists().has_lie() {
                format!(", which with the lie need {} ways", grouped(load))
            } else {
                String::new()
            };
            format!(
                "There are {cases}{with_lie}, but only {} ways for {} to fall.",
                grouped(room_in(weighings)),
                counted(weighings, "weighing")
            )
        }
        Obstacle::Pans {
            made,
            untouched,
            load,
        } => format!(
            "If the pans balance {}, at least {} {} yet to be weighed: {}, with room for {}.",
            times(made),
            counted(untouched, "ball"),
            agree(untouched, "has", "have"),
            counted(load, unit),
            grouped(room_in(weighings - made))
        ),
        Obstacle::Placings => {
            "If the pans keep balancing, they are too small to weigh the balls often enough."
                .to_owned()
        }
        Obstacle::Search => format!(
            "Counting would allow {weighings}, but a complete search rules out every such plan."
        ),
    }
}

fn times(count: u32) -> String {
    if count == 1 {
        "at first".to_owned()
    } else {
        format!("{count} times")
    }
}
