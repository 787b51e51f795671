//! An egg-drop question and its answer in words.

use itertools::Itertools;

use super::EggDocument;
use crate::document::{Summary, Tone};
use crate::eggdrop::{Answer, Average, OwnPlan, Question, Verdict, reach};
use crate::words::{agree, counted, grouped, listed};

const NOUNS: [&str; 3] = ["egg", "floor", "drop"];

impl EggDocument {
    pub fn summary(&self) -> Summary {
        let answer = match &self.verdict {
            Verdict::Solved(answer) => answer,
            Verdict::Impossible(reason) => {
                return Summary::new(format!("{} can't be done", self.given()), reason)
                    .badge(Tone::Bad, "Impossible");
            }
        };
        if let Some(own) = &self.own {
            return own_summary(own, answer);
        }
        let (found, why) = self.finding(answer);
        let start = answer.strategy.next_floor(answer.strategy.start());
        let start = start.map_or("There is nothing to drop.".to_owned(), |floor| {
            format!("Start at floor {}.", grouped(floor))
        });
        let summary = Summary::new(format!("{} {found}", self.given()), why + &start);
        match answer.played {
            Some(_) => summary.all_checked(answer.floors() + 1),
            None => summary.badge(Tone::Good, "Proven by counting"),
        }
    }

    /// The plan's average where it was measured, and the best there is.
    pub fn averages(&self) -> Option<String> {
        let answer = self.answer()?;
        let in_words = |average: Average| match average.fraction() {
            // Commas and spaces let a long fraction wrap.
            (total, cases @ 1_000_000..) => {
                format!(
                    "{} drops, or {} / {}",
                    average.decimal(),
                    grouped(total),
                    grouped(cases)
                )
            }
            _ => format!("{} drops ({average})", average.decimal()),
        };
        let best = answer.best_average();
        let averages = match self.own.as_ref().map(OwnPlan::average).or(answer.played) {
            Some(own) if own == best => {
                format!("this plan averages {}, the best there is", in_words(own))
            }
            Some(own) => {
                format!(
                    "this plan averages {}, and the best {}",
                    in_words(own),
                    in_words(best)
                )
            }
            None => format!("the best average is {}", in_words(best)),
        };
        Some(format!("With all cases equally likely, {averages}."))
    }

    /// A user's plan as it was read, naming no more than `most` floors.
    pub fn own_floors(&self, most: usize) -> Option<String> {
        let own = self.own.as_ref()?;
        let rest = if own.list().last() < Some(&own.floors) {
            ", then one floor at a time"
        } else {
            ""
        };
        Some(format!(
            "The first egg drops from {}{rest}.",
            first_few(own.list().iter().map(u64::to_string).collect(), most, "and")
        ))
    }

    /// `2 eggs and 100 floors`.
    pub fn given(&self) -> String {
        self.question
            .given()
            .into_iter()
            .zip(NOUNS)
            .filter_map(|(number, noun)| Some(counted(number?, noun)))
            .join(" and ")
    }

    /// The rest of the headline, and why no better number will do.
    fn finding(&self, answer: &Answer) -> (String, String) {
        let (eggs, drops) = (answer.eggs(), answer.drops());
        let cover = |count: u64, noun, floors: u128| {
            format!(
                "{} {} only {}",
                counted(count, noun),
                agree(count, "covers", "cover"),
                counted(floors, "floor")
            )
        };
        match self.question {
            Question::Drops { .. } => {
                let why = drops
                    .checked_sub(1)
                    .map(|fewer| cover(fewer, "drop", reach(fewer, eggs)));
                let enough = format!(
                    ", and {} cover {}",
                    grouped(drops),
                    grouped(reach(drops, eggs))
                );
                let ending = if answer.played.is_some() { "" } else { &enough };
                (
                    format!("need {}", counted(drops, "drop")),
                    why.map(|why| format!("{why}{ending}. "))
                        .unwrap_or_default(),
                )
            }
            Question::Eggs { .. } => {
                let why = eggs
                    .checked_sub(1)
                    .map(|fewer| cover(fewer, "egg", reach(drops, fewer)) + ". ");
                (
                    format!("need {}", counted(eggs, "egg")),
                    why.unwrap_or_default(),
                )
            }
            Question::Floors { .. } if answer.floors_capped() => (
                "cover more than 2^64 − 1 floors".to_owned(),
                "The plan is for that many, the most that Oddments counts. ".to_owned(),
            ),
            Question::Floors { .. } => {
                let why = format!(
                    "The drops can turn out in only {}, one for each case. ",
                    counted(u128::from(answer.floors()) + 1, "way")
                );
                (format!("cover {}", counted(answer.floors(), "floor")), why)
            }
        }
    }

    pub fn file_stem(&self) -> String {
        let given = self
            .question
            .given()
            .into_iter()
            .zip(NOUNS)
            .filter_map(|(number, noun)| Some(format!("{}-{noun}s", number?)));
        format!(
            "eggdrop-{}{}",
            given.format("-"),
            if self.own.is_some() { "-checked" } else { "" }
        )
    }
}

fn first_few(mut items: Vec<String>, most: usize, conjunction: &str) -> String {
    if let Some(more @ 2..) = items.len().checked_sub(most) {
        items.truncate(most);
        items.push(format!("{} more", grouped(more as u64)));
    }
    listed(&items, conjunction)
}

fn own_summary(own: &OwnPlan, best: &Answer) -> Summary {
    let (worst, fewest, cases) = (own.worst(), best.strategy.drops, own.worst_cases());
    let floors: Vec<String> = cases
        .iter()
        .filter_map(|case| case.floor())
        .map(grouped)
        .collect();
    let from = (!floors.is_empty())
        .then(|| format!("eggs break from floor {}", first_few(floors, 4, "or")));
    let never = cases
        .iter()
        .any(|case| case.floor().is_none())
        .then(|| "no floor breaks them".to_owned());
    let reason = format!(
        "That is when {}. The best plan for {} takes {}.",
        from.into_iter().chain(never).join(", or when "),
        counted(own.floors, "floor"),
        grouped(fewest)
    );
    let summary = Summary::new(
        format!("Your plan takes {} at worst", counted(worst, "drop")),
        reason,
    );
    match worst - fewest {
        0 => summary.badge(Tone::Good, "The best worst case"),
        more => summary.badge(Tone::Bad, format!("Longer by {}", counted(more, "drop"))),
    }
}
