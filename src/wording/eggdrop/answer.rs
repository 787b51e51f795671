//! An egg-drop question and its answer in words.

use itertools::Itertools;

use crate::eggdrop::{Answer, Average, Obstacle, OwnPlan, Question, reach};
use crate::wording::{Summary, Tone};
use crate::words::{counted, grouped};

pub fn why_impossible(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::NoEgg => "With no egg there is nothing to drop. One egg would be enough, if you \
                            tried each floor in turn."
            .to_owned(),
        Obstacle::TooFewDrops {
            drops,
            covered,
            needed,
        } => format!(
            "However many eggs there are, {} can test at most {}. It takes at least {}.",
            counted(drops, "drop"),
            counted(covered, "floor"),
            counted(needed, "drop"),
        ),
    }
}

pub fn impossible_summary(question: Question, reason: &str) -> Summary {
    let headline = format!("{} can't be done", given(question));
    Summary::new(headline, reason)
        .in_short("It can't be done")
        .badge(Tone::Bad, "impossible")
}

pub fn summary(question: Question, answer: &Answer) -> Summary {
    let headline = format!("{} {}", given(question), found(question, answer));
    let start = match answer.strategy.next_floor(answer.strategy.start()) {
        Some(floor) => format!(
            "The plan makes its first drop from floor {}.",
            grouped(floor)
        ),
        None => "There is nothing to drop.".to_owned(),
    };
    let reason = match why_no_better(question, answer) {
        Some(why) => format!("{why} {start}"),
        None => start,
    };

    let reason = match answer.played_average.filter(|_| answer.floors() > 0) {
        Some(_) => format!(
            "{reason} Each floor is one possibility, and an egg that never breaks is one more."
        ),
        None => reason,
    };

    let summary = Summary::new(headline, reason).in_short(found_in_short(question, answer));
    if answer.played_average.is_some() {
        summary.all_checked(answer.floors() + 1)
    } else {
        summary.badge(Tone::Good, "proven by counting")
    }
}

/// `2 eggs and 100 floors`.
pub fn given(question: Question) -> String {
    given_numbers(question)
        .map(|(number, noun)| counted(number, noun))
        .join(" and ")
}

pub fn given_numbers(question: Question) -> impl Iterator<Item = (u64, &'static str)> {
    let given = question.given();
    [
        (given.eggs, "egg"),
        (given.floors, "floor"),
        (given.drops, "drop"),
    ]
    .into_iter()
    .filter_map(|(number, noun)| Some((number?, noun)))
}

/// `need 14 drops`.
fn found(question: Question, answer: &Answer) -> String {
    match question {
        Question::Drops { .. } => format!("need {}", counted(answer.drops(), "drop")),
        Question::Eggs { .. } => format!("need {}", counted(answer.eggs(), "egg")),
        Question::Floors { .. } if answer.floors_capped() => {
            "can test more than 2⁶⁴ − 1 floors".to_owned()
        }
        Question::Floors { .. } => format!("can test {}", counted(answer.floors(), "floor")),
    }
}

fn found_in_short(question: Question, answer: &Answer) -> String {
    match question {
        Question::Drops { .. } => {
            let takes = format!("It takes {}", counted(answer.drops(), "drop"));
            match answer.strategy.next_floor(answer.strategy.start()) {
                Some(floor) => format!("{takes}, starting from floor {}", grouped(floor)),
                None => takes,
            }
        }
        Question::Eggs { .. } => format!("It takes {}", counted(answer.eggs(), "egg")),
        Question::Floors { .. } if answer.floors_capped() => {
            "It can have more than 2⁶⁴ − 1 floors".to_owned()
        }
        Question::Floors { .. } => format!("It can have {}", counted(answer.floors(), "floor")),
    }
}

/// Why no better number than the one found will do. An answer of 0 needs no reason.
pub fn why_no_better(question: Question, answer: &Answer) -> Option<String> {
    let eggs = answer.eggs();
    let drops = answer.drops();
    Some(match question {
        Question::Drops { .. } => {
            let fewer = drops.checked_sub(1)?;
            let too_few = covers_only(fewer, "drop", reach(fewer, eggs));
            if answer.played_average.is_some() {
                format!("{too_few}.")
            } else {
                // No case was played, so the count must also show that the drops are enough.
                let covered = grouped(reach(drops, eggs));
                format!(
                    "{too_few}. With {}, you can test {covered}.",
                    grouped(drops)
                )
            }
        }
        Question::Eggs { .. } => {
            let fewer = eggs.checked_sub(1)?;
            format!("{}.", covers_only(fewer, "egg", reach(drops, fewer)))
        }
        Question::Floors { .. } if answer.floors_capped() => {
            "The plan is for that many, the most that Oddments counts.".to_owned()
        }
        Question::Floors { .. } => {
            let ways = counted(u128::from(answer.floors()) + 1, "way");
            format!(
                "The drops can turn out in only {ways}, and each floor needs a way of its own. So \
                 does an egg that never breaks."
            )
        }
    })
}

/// The plan's average where it is known, and the best there is.
pub fn averages(answer: &Answer, own: Option<&OwnPlan>) -> String {
    let best = answer.best_average();
    let this_plan = own.map(OwnPlan::average).or(answer.played_average);

    let averages = match this_plan {
        Some(average) if average == best => {
            format!(
                "this plan takes {} on average, and no plan takes fewer",
                in_drops(best)
            )
        }
        Some(average) => format!(
            "this plan takes {} on average, and the best plan takes {}",
            in_drops(average),
            in_drops(best)
        ),
        None => format!("the best average is {}", in_drops(best)),
    };
    format!("If all the possibilities are equally likely, {averages}.")
}

/// `With 13 drops, you can test only 91 floors`.
fn covers_only(count: u64, noun: &str, floors: u128) -> String {
    format!(
        "With {}, you can test only {}",
        counted(count, noun),
        counted(floors, "floor")
    )
}

/// `10.35 drops (1045/101)`.
fn in_drops(average: Average) -> String {
    /// A fraction with at least this denominator gets commas, and spaces that let it wrap.
    const LONG_DENOMINATOR: u128 = 1_000_000;

    let decimal = average.decimal();
    let (numerator, denominator) = average.fraction();
    if denominator >= LONG_DENOMINATOR {
        format!(
            "{decimal} drops, or {} / {}",
            grouped(numerator),
            grouped(denominator)
        )
    } else {
        format!("{decimal} drops ({average})")
    }
}

/// Why the two plans with the best worst case are not the same.
pub const TWO_PLANS: &str = "Both plans have the same worst case. The textbook plan always goes \
                             as high as it can afford, even when it has drops to spare. Best \
                             average then takes a smaller step, so that a break leaves fewer \
                             floors to test.";
