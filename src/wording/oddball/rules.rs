//! An oddball question in words, as a teacher would set it. The sentences of the text output are in
//! [`Rule`]'s table, because the reader of plans needs them too.

use itertools::Itertools;

use crate::oddball::{Ball, Dash, Goal, Labels, Odd, Problem, Question, Rule, Suspicion, Twists};
use crate::words::{agree, counted, grouped, listed};

/// The puzzle as a title that gives nothing away.
pub fn title(problem: &Problem) -> String {
    if problem.is_harder() {
        return problem.subject();
    }
    format!("{} and a balance", counted(problem.balls(), "ball"))
}

/// The question as it is put to a person, on screen and on paper.
pub fn posed(question: &Question, labels: &Labels) -> String {
    let problem = &question.problem;
    let mut sentences = vec![situation(problem)];

    if problem.state().is_some() {
        sentences.extend(groups_at_start(problem, labels));
    }
    if let Some(spare) = problem.spare() {
        let spare = labels.ball(spare);
        sentences.push(format!(
            "You also have a spare ball, {spare}, that is known to be good."
        ));
    }
    // After a sentence about other balls, "it" would be one of those.
    let wanted = match sentences.len() {
        1 => agree(problem.odd_balls(), "it", "them"),
        _ => agree(problem.odd_balls(), "the odd ball", "the odd balls"),
    };
    sentences.push(what_to_do(question, wanted));
    if problem.twists().has_lie() {
        sentences.push("The balance may lie once, by showing a wrong outcome.".to_owned());
    }
    if let Some(limit) = problem.twists().pan_limit() {
        sentences.push(Rule::PanLimit.sentence(&counted(limit, "ball")));
    }
    sentences.join(" ")
}

fn situation(problem: &Problem) -> String {
    let balls = counted(problem.balls(), "ball");
    let differs = match problem.variant().odd {
        Odd::Either => "heavier or lighter",
        Odd::Heavy => "heavier",
        Odd::Light => "lighter",
    };

    if problem.balls() == 1 {
        let is = if problem.variant().maybe_none {
            "may be"
        } else {
            "is"
        };
        format!("The only ball {is} {differs} than it should be.")
    } else if problem.twists().has_two_odd() {
        format!("Two of {balls} weigh the same as each other, and are {differs} than the rest.")
    } else if problem.variant().maybe_none {
        format!("One of {balls} may be {differs} than the rest, or they may all be good.")
    } else {
        format!("One of {balls} is {differs} than the rest.")
    }
}

fn groups_at_start(problem: &Problem, labels: &Labels) -> Vec<String> {
    let sentence = |alike: Vec<Ball>| {
        let names = labels.ranges(&alike, Dash::Typeset).join(" and ");
        let known = match problem.suspicion(alike[0]) {
            Suspicion::Good => agree(alike.len(), "is good", "are good"),
            suspicion => suspicion.phrase(),
        };
        format!("{} {names} {known}.", agree(alike.len(), "Ball", "Balls"))
    };
    alike_at_start(problem).into_iter().map(sentence).collect()
}

fn what_to_do(question: &Question, wanted: &str) -> String {
    let variant = question.problem.variant();
    let odd_balls = question.problem.odd_balls();

    let finding = match question.at_most {
        Some(limit) => format!(
            "Find {wanted} with a balance in at most {}",
            counted(limit, "weighing")
        ),
        None => format!("Find {wanted} with a balance"),
    };
    if variant.odd == Odd::Either && variant.goal == Goal::Name {
        let they_are = agree(odd_balls, "it is", "they are");
        format!("{finding}, and say whether {they_are} heavy or light.")
    } else if variant.odd == Odd::Either {
        format!("{finding}. You need not say heavy or light.")
    } else {
        format!("{finding}.")
    }
}

/// What could be odd, as a sentence.
pub fn what_could_be_odd(problem: &Problem) -> String {
    let counts = problem.counts();
    let balls = counted(problem.balls(), "ball");
    let mut kinds = match (problem.state(), problem.variant().odd) {
        (None, odd) if problem.twists().has_two_odd() => {
            let each = if odd == Odd::Either {
                ", and they could be heavy or light"
            } else {
                ""
            };
            format!(
                "Any of the {} × {} ÷ 2 pairs of balls could be the odd ones{each}.",
                grouped(problem.balls()),
                grouped(problem.balls() - 1)
            )
        }
        (None, Odd::Either) => {
            format!("Any of the {balls} could be the odd one, and it could be heavy or light.")
        }
        (None, Odd::Heavy) => format!("Any of the {balls} could be the heavy one."),
        (None, Odd::Light) => format!("Any of the {balls} could be the light one."),
        (Some(_), _) => {
            let parts = [
                (counts.unknown, "heavy or light"),
                (counts.heavy, "heavy"),
                (counts.light, "light"),
            ];
            let present = parts.into_iter().filter(|&(count, _)| count > 0);
            let worded: Vec<String> = present
                .map(|(count, how)| format!("{} may be {how}", grouped(count)))
                .collect();
            format!("Of the balls, {}.", listed(&worded, "and"))
        }
    };
    if problem.variant().maybe_none {
        kinds += " It is also possible that no ball is odd.";
    }
    kinds
}

/// The rules in our text output, from which the reader of plans recovers the puzzle.
pub fn in_full(question: &Question, labels: &Labels) -> String {
    let problem = &question.problem;
    let mut sentences = vec![premise(problem).sentence("")];
    if problem.state().is_some() {
        sentences.extend(known_at_start(problem, labels));
    }
    if let Some(spare) = problem.spare() {
        sentences.push(Rule::Spare.sentence(&labels.ball(spare)));
    }
    sentences.extend(of_the_balance(problem.twists()));
    sentences.push(task(question));
    sentences.join(" ")
}

/// The rules that concern the balance, a sentence each.
fn of_the_balance(twists: Twists) -> impl Iterator<Item = String> {
    let lie = twists.has_lie().then(|| Rule::Lie.sentence(""));
    let pans = (twists.pan_limit()).map(|limit| Rule::PanLimit.sentence(&counted(limit, "ball")));
    lie.into_iter().chain(pans)
}

fn premise(problem: &Problem) -> Rule {
    let variant = problem.variant();
    if problem.twists().has_two_odd() {
        Rule::TwoOdd(variant.odd)
    } else if variant.maybe_none {
        Rule::MaybeOneOdd(variant.odd)
    } else {
        Rule::OneOdd(variant.odd)
    }
}

/// A sentence for each kind of suspicion.
fn known_at_start(problem: &Problem, labels: &Labels) -> Vec<String> {
    let sentence = |alike: Vec<Ball>| {
        let rule = match alike[..] {
            [_] => Rule::KnownOfOne,
            _ => Rule::KnownOfSeveral,
        };
        let names = labels.ranges(&alike, Dash::Typeset).join(" and ");
        rule.sentence(&format!(
            "{names}: {}",
            problem.suspicion(alike[0]).phrase()
        ))
    };
    alike_at_start(problem).into_iter().map(sentence).collect()
}

fn alike_at_start(problem: &Problem) -> Vec<Vec<Ball>> {
    let balls: Vec<Ball> = (0..problem.balls()).collect();
    balls
        .chunk_by(|&a, &b| problem.suspicion(a) == problem.suspicion(b))
        .map(<[Ball]>::to_vec)
        .collect()
}

fn task(question: &Question) -> String {
    let variant = question.problem.variant();
    let rule = Rule::Task {
        odd_balls: question.problem.odd_balls(),
        goal: match variant.odd {
            Odd::Either => variant.goal,
            Odd::Heavy | Odd::Light => Goal::Find,
        },
        has_limit: question.at_most.is_some(),
    };
    let limit = question.at_most.map(|limit| counted(limit, "weighing"));
    rule.sentence(&limit.unwrap_or_default())
}
