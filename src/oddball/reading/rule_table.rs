//! The sentences with which our own text output states its puzzle.
//!
//! The writer and the reader both take them from here, so they can't drift apart. Exported texts
//! outlive a release. To reword a sentence, put the new row above the old one and keep both: the
//! first row for a rule is written, and every row is read.

use crate::oddball::rules::variant::{Goal, Odd};

/// The first line starts with one of these.
pub const SOLVING_FOR: &str = "Solving for ";
pub const CHECKING_FOR: &str = "Checking a plan for ";
/// The plan stands under one of these.
pub const SOLUTION_HEADING: &str = "Solution:";
pub const PLAN_HEADING: &str = "Plan:";
/// The last two lines start with these.
pub const CORRECT_TOTAL: &str = "Total correct results: ";
pub const INCORRECT_TOTAL: &str = "Total incorrect results: ";

/// What one sentence says of the puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    OneOdd(Odd),
    MaybeOneOdd(Odd),
    TwoOdd(Odd),
    /// Its blank holds one ball or several, with what is known of them at the start.
    KnownOfOne,
    KnownOfSeveral,
    /// Its blank holds the ball's label.
    Spare,
    Lie,
    /// Its blank holds a count of balls, such as "2 balls".
    PanLimit,
    /// A limit fills the blank with a count of weighings.
    Task {
        odd_balls: u32,
        goal: Goal,
        has_limit: bool,
    },
}

const BLANK: &str = "{}";

const fn task(odd_balls: u32, goal: Goal, has_limit: bool) -> Rule {
    Rule::Task {
        odd_balls,
        goal,
        has_limit,
    }
}

/// A sentence is read as the first row that it fits, so the loosest rows come last.
#[rustfmt::skip]
const TABLE: &[(Rule, &str)] = &[
    (Rule::OneOdd(Odd::Either), "One ball is heavier or lighter than the others."),
    (Rule::OneOdd(Odd::Heavy), "One ball is heavier than the others."),
    (Rule::OneOdd(Odd::Light), "One ball is lighter than the others."),
    (Rule::MaybeOneOdd(Odd::Either), "One ball may be heavier or lighter than the others."),
    (Rule::MaybeOneOdd(Odd::Heavy), "One ball may be heavier than the others."),
    (Rule::MaybeOneOdd(Odd::Light), "One ball may be lighter than the others."),
    (Rule::TwoOdd(Odd::Either), "Two balls of equal weight are both heavier or lighter than the others."),
    (Rule::TwoOdd(Odd::Heavy), "Two balls of equal weight are both heavier than the others."),
    (Rule::TwoOdd(Odd::Light), "Two balls of equal weight are both lighter than the others."),
    (Rule::Spare, "Ball {} is a spare, known to be good."),
    (Rule::Lie, "The balance may lie once."),
    (Rule::PanLimit, "A pan holds at most {}."),
    (task(1, Goal::Name, false), "Find the odd ball, and say whether it is heavy or light."),
    (task(1, Goal::Name, true), "Find the odd ball in at most {}, and say whether it is heavy or light."),
    (task(1, Goal::Find, false), "Find the odd ball."),
    (task(1, Goal::Find, true), "Find the odd ball in at most {}."),
    (task(2, Goal::Name, false), "Find the odd balls, and say whether they are heavy or light."),
    (task(2, Goal::Name, true), "Find the odd balls in at most {}, and say whether they are heavy or light."),
    (task(2, Goal::Find, false), "Find the odd balls."),
    (task(2, Goal::Find, true), "Find the odd balls in at most {}."),
    (Rule::KnownOfOne, "Ball {}."),
    (Rule::KnownOfSeveral, "Balls {}."),
];

impl Rule {
    /// The rule as a sentence, with `filling` in its blank if it has one.
    pub fn sentence(self, filling: &str) -> String {
        let row = TABLE.iter().find(|(rule, _)| *rule == self);
        let (_, template) = row.expect("every rule has a row");
        template.replace(BLANK, filling)
    }

    /// The rule that `sentence` states, and what stands in its blank.
    pub fn stated_by(sentence: &str) -> Option<(Self, &str)> {
        TABLE.iter().find_map(|&(rule, template)| {
            let filling = match template.split_once(BLANK) {
                Some((before, after)) => sentence.strip_prefix(before)?.strip_suffix(after)?,
                None => (sentence == template).then_some("")?,
            };
            Some((rule, filling))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read_as_its_own_rule() {
        for &(rule, template) in TABLE {
            let filling = if template.contains(BLANK) { "7" } else { "" };
            let sentence = template.replace(BLANK, filling);
            assert_eq!(Rule::stated_by(&sentence), Some((rule, filling)));
        }
    }
}
