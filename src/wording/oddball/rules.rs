//! An oddball question in words, as a teacher would set it. The sentences themselves are in
//! [`Rule`]'s table, because the reader of plans needs them too.

use itertools::Itertools;

use crate::oddball::{Ball, Dash, Goal, Labels, Odd, Problem, Question, Rule, Twists};
use crate::words::counted;

/// The puzzle as a title that gives nothing away.
pub fn title(problem: &Problem) -> String {
    if problem.is_harder() {
        return problem.subject();
    }
    format!("{} and a balance", counted(problem.balls(), "ball"))
}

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
pub fn of_the_balance(twists: Twists) -> impl Iterator<Item = String> {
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
    let sentence = |alike: &[Ball]| {
        let rule = match alike {
            [_] => Rule::KnownOfOne,
            _ => Rule::KnownOfSeveral,
        };
        let names = labels.ranges(alike, Dash::Typeset).join(" and ");
        rule.sentence(&format!(
            "{names}: {}",
            problem.suspicion(alike[0]).phrase()
        ))
    };
    let balls: Vec<Ball> = (0..problem.balls()).collect();
    balls
        .chunk_by(|&a, &b| problem.suspicion(a) == problem.suspicion(b))
        .map(sentence)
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
