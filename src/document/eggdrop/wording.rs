//! An egg-drop question and its answer in words.

use itertools::Itertools;

use super::{EggDocument, own_plan_wording};
use crate::document::{Summary, Tone};
use crate::eggdrop::{Answer, Average, Question, Trace, Verdict, reach};
use crate::words::{agree, counted, grouped};

impl EggDocument {
    pub fn summary(&self) -> Summary {
        let answer = match &self.verdict {
            Verdict::Solved(answer) => answer,
            Verdict::Impossible(reason) => {
                let headline = format!("{} can't be done", self.given());
                return Summary::new(headline, reason).badge(Tone::Bad, "impossible");
            }
        };
        if let Some(own) = &self.own {
            return own_plan_wording::summary(own, answer);
        }

        let headline = format!("{} {}", self.given(), self.found(answer));
        let start = match answer.strategy.next_floor(answer.strategy.start()) {
            Some(floor) => format!("Start at floor {}.", grouped(floor)),
            None => "There is nothing to drop.".to_owned(),
        };
        let reason = match self.why_no_better(answer) {
            Some(why) => format!("{why} {start}"),
            None => start,
        };

        let summary = Summary::new(headline, reason);
        if answer.played_average.is_some() {
            summary.all_checked(answer.floors() + 1)
        } else {
            summary.badge(Tone::Good, "proven by counting")
        }
    }

    /// `2 eggs and 100 floors`.
    pub fn given(&self) -> String {
        self.given_numbers()
            .map(|(number, noun)| counted(number, noun))
            .join(" and ")
    }

    fn given_numbers(&self) -> impl Iterator<Item = (u64, &'static str)> {
        let given = self.question.given();
        [
            (given.eggs, "egg"),
            (given.floors, "floor"),
            (given.drops, "drop"),
        ]
        .into_iter()
        .filter_map(|(number, noun)| Some((number?, noun)))
    }

    /// `need 14 drops`.
    fn found(&self, answer: &Answer) -> String {
        match self.question {
            Question::Drops { .. } => format!("need {}", counted(answer.drops(), "drop")),
            Question::Eggs { .. } => format!("need {}", counted(answer.eggs(), "egg")),
            Question::Floors { .. } if answer.floors_capped() => {
                "cover more than 2^64 − 1 floors".to_owned()
            }
            Question::Floors { .. } => format!("cover {}", counted(answer.floors(), "floor")),
        }
    }

    /// Why no better number than the one found will do. An answer of 0 needs no reason.
    fn why_no_better(&self, answer: &Answer) -> Option<String> {
        let eggs = answer.eggs();
        let drops = answer.drops();
        Some(match self.question {
            Question::Drops { .. } => {
                let fewer = drops.checked_sub(1)?;
                let too_few = covers_only(fewer, "drop", reach(fewer, eggs));
                if answer.played_average.is_some() {
                    format!("{too_few}.")
                } else {
                    // No case was played, so the count must also show that the drops are enough.
                    let covered = grouped(reach(drops, eggs));
                    format!("{too_few}, and {} cover {covered}.", grouped(drops))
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
                format!("The drops can turn out in only {ways}, one for each case.")
            }
        })
    }

    /// The plan's average where it is known, and the best there is.
    pub fn averages(&self) -> Option<String> {
        let answer = self.answer()?;
        let best = answer.best_average();
        let this_plan = match &self.own {
            Some(own) => Some(own.average()),
            None => answer.played_average,
        };

        let averages = match this_plan {
            Some(average) if average == best => {
                format!("this plan averages {}, the best there is", in_drops(best))
            }
            Some(average) => format!(
                "this plan averages {}, and the best {}",
                in_drops(average),
                in_drops(best)
            ),
            None => format!("the best average is {}", in_drops(best)),
        };
        Some(format!("With all cases equally likely, {averages}."))
    }

    /// The heading of a trace. A trace never follows the user's plan, so if the document has such a
    /// plan, the heading adds that the trace follows the best plan.
    pub fn trace_title(&self, trace: &Trace) -> String {
        let whose = if self.own.is_some() {
            ", with the best plan"
        } else {
            ""
        };
        format!("{}{whose}", trace.truth.in_words())
    }

    pub fn file_stem(&self) -> String {
        let mut stem = "eggdrop".to_owned();
        for (number, noun) in self.given_numbers() {
            stem += &format!("-{number}-{noun}s");
        }
        if self.own.is_some() {
            stem += "-checked";
        }
        stem
    }
}

/// `13 drops cover only 91 floors`.
fn covers_only(count: u64, noun: &str, floors: u128) -> String {
    let verb = agree(count, "covers", "cover");
    format!(
        "{} {verb} only {}",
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
