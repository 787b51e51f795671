//! What the parts of the oddball puzzle are called.

use itertools::Itertools;

use crate::oddball::{
    Ball, Case, Conclusion, Direction, Labels, Needed, Odd, Outcome, Outcomes, PlanKind, Played,
    Problem, Progress, Suspicion, TruthTable, Unit,
};
use crate::words::{agree, capitalised, counted, grouped, listed, listed_in_part};

/// What the signs on balls mean, wherever balls are drawn with them.
pub fn key_to_balls(problem: &Problem) -> &'static str {
    match problem.variant().odd {
        Odd::Either => {
            "A ball marked + may be heavy, one marked − may be light, and a faded one is good."
        }
        Odd::Heavy | Odd::Light => "A faded ball is good.",
    }
}

/// What the signs for outcomes mean, where there is no little balance to show it.
pub const OUTCOME_SIGNS: &str = "The sign > means that the left pan goes down, = that the pans \
                                 balance, and < that the right pan goes down.";

impl Problem {
    /// `13 balls with two heavy and one lie`.
    pub(crate) fn subject(&self) -> String {
        let twists = self.twists();
        let two = match self.variant().odd {
            Odd::Either => "two odd",
            Odd::Heavy => "two heavy",
            Odd::Light => "two light",
        };
        let parts = [
            twists.has_two_odd().then(|| two.to_owned()),
            twists.has_lie().then(|| "one lie".to_owned()),
            self.spare().map(|_| "a spare".to_owned()),
            twists
                .pan_limit()
                .map(|limit| format!("pans that hold {}", grouped(limit))),
        ];
        let balls = counted(self.balls(), "ball");
        match Vec::from_iter(parts.into_iter().flatten()).as_slice() {
            [] => balls,
            parts => format!("{balls} with {}", listed(parts, "and")),
        }
    }
}

impl Unit {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Case => "possibility",
            Self::Way => "way",
        }
    }
}

impl Outcome {
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::LeftLighter => "right pan goes down",
            Self::Balanced => "pans balance",
            Self::LeftHeavier => "left pan goes down",
        }
    }

    pub(crate) fn in_words(self) -> String {
        capitalised(self.phrase())
    }

    /// For a label in a picture.
    pub(crate) fn in_brief(self) -> &'static str {
        match self {
            Self::LeftLighter => "right pan down",
            Self::Balanced => "pans balance",
            Self::LeftHeavier => "left pan down",
        }
    }
}

impl Suspicion {
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Unknown => "may be heavy or light",
            Self::Heavy => "may be heavy",
            Self::Light => "may be light",
            Self::Good => "good",
        }
    }
}

impl Labels {
    /// `ball 7 is heavy`.
    pub fn phrase(&self, conclusion: impl Into<Conclusion>) -> String {
        let Conclusion::Odd(balls, direction) = conclusion.into() else {
            return "no ball is odd".to_owned();
        };
        let names: Vec<String> = balls
            .as_slice()
            .iter()
            .map(|&ball| self.ball(ball))
            .collect();
        let noun = agree(names.len(), "ball", "balls");
        let verb = agree(names.len(), "is", "are");
        let state = match direction {
            Some(Direction::Heavy) => "heavy",
            Some(Direction::Light) => "light",
            None => "odd",
        };
        format!("{noun} {} {verb} {state}", listed(&names, "and"))
    }

    /// `Ball 7 is heavy`.
    pub fn in_words(&self, conclusion: impl Into<Conclusion>) -> String {
        capitalised(&self.phrase(conclusion))
    }

    /// `Ball 7 is heavy, and weighing 2 lied`, if the `outcomes` settle the case.
    pub fn ending(&self, table: &TruthTable, outcomes: Outcomes) -> Option<String> {
        let answer = self.in_words(table.conclusion(outcomes)?);
        Some(match table.lie_found(outcomes) {
            Some(lie) => format!("{answer}, and weighing {} lied", lie + 1),
            None => answer,
        })
    }

    /// `7+` or `7−`, with a real minus sign as on the balls.
    pub fn signed(&self, conclusion: impl Into<Conclusion>) -> String {
        match conclusion.into() {
            Conclusion::Odd(balls, direction) => self.with_signs(balls.as_slice(), direction, " "),
            none @ Conclusion::AllGood => self.short(none),
        }
    }

    /// The `balls`, each with the sign of any `direction`, and with a `joint` between them.
    pub fn with_signs(&self, balls: &[Ball], direction: Option<Direction>, joint: &str) -> String {
        let sign = match direction {
            Some(Direction::Heavy) => "+",
            Some(Direction::Light) => "−",
            None => "",
        };
        itertools::join(balls.iter().map(|&ball| self.ball(ball) + sign), joint)
    }

    /// `3+, 5− or 6−`, naming no more than `most`.
    pub fn cases(&self, cases: &[Played], conjunction: &str, most: usize) -> String {
        first_cases(cases, conjunction, most, |case| self.signed(case))
    }

    /// The same in ASCII, for files that programs read.
    pub fn plain_cases(&self, cases: &[Played], conjunction: &str, most: usize) -> String {
        first_cases(cases, conjunction, most, |case| self.short(case))
    }
}

fn first_cases(
    cases: &[Played],
    conjunction: &str,
    most: usize,
    name: impl Fn(Case) -> String,
) -> String {
    let named = cases.iter().take(most).map(|played| played.case).sorted();
    listed_in_part(named.map(name).collect(), cases.len(), conjunction)
}

impl PlanKind {
    /// How the weighings of such a plan are chosen.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Fixed => "in advance",
            Self::Adaptive => "as you go",
        }
    }
}

impl Needed {
    /// `3 weighings`, `3 to 5 weighings`, or `at least 3 weighings`.
    pub fn phrase(self) -> String {
        match self {
            Self::Exactly(fewest) => counted(fewest, "weighing"),
            Self::Between {
                at_least,
                enough: Some(enough),
            } => format!("{} to {}", grouped(at_least), counted(enough, "weighing")),
            Self::Between {
                at_least,
                enough: None,
            } => format!("at least {}", counted(at_least, "weighing")),
            Self::Never => "more weighings than any plan can have".to_owned(),
        }
    }
}

impl Progress {
    pub(crate) fn in_words(self) -> String {
        format!(
            "Looking for a plan with {} ({:.0} % done)",
            counted(self.weighings(), "weighing"),
            100.0 * self.share_done()
        )
    }
}
