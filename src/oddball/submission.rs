//! What a user wrote, and the puzzle that it is meant for.

use super::notation::Preamble;
use super::problem::Problem;
use super::twists::Twists;
use super::variant::{Goal, Odd, Variant};
use crate::words::parse_count;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Submission {
    pub text: String,
    /// The number of balls, if there are more than the plan names.
    pub balls: Option<u64>,
    /// The most weighings allowed.
    pub at_most: Option<u32>,
    /// The label of a ball known to be good. It overrides `variant.spare`.
    pub spare: Option<String>,
    pub variant: Variant,
    pub twists: Twists,
    /// Whether the balls that the text doesn't name are numbered from 0.
    pub numbers_from_zero: bool,
}

impl Submission {
    /// Its puzzle with so many `balls`, or why there is none.
    pub fn problem(&self, balls: u64) -> Result<Problem, String> {
        Problem::posed(
            balls,
            Variant {
                spare: self.spare.is_some(),
                ..self.variant
            },
            None,
            self.twists,
        )
    }

    /// Our own text output opens by stating its puzzle. That fills in what the user has not given.
    #[must_use]
    pub fn with_stated_puzzle(mut self) -> Self {
        let Some(Preamble { balls, rules }) = Preamble::of(&self.text) else {
            return self;
        };
        self.balls = self.balls.or(balls);
        let spare = rules
            .split_once(" is a spare")
            .and_then(|(before, _)| before.rsplit(' ').next());
        self.spare = self.spare.or(spare.map(str::to_owned));
        self.twists = with_stated_twists(self.twists, &rules);
        if !rules.is_empty() {
            self.variant = with_stated_variant(self.variant, &rules);
        }
        self
    }
}

fn with_stated_twists(given: Twists, rules: &str) -> Twists {
    let pan_limit = rules
        .split_once("A pan holds at most ")
        .and_then(|(_, rest)| parse_count(rest.split(' ').next()?).ok())
        .and_then(|limit| limit.try_into().ok());
    Twists::default()
        .with_two_odd(given.has_two_odd() || rules.starts_with("Two"))
        .with_lie(given.has_lie() || rules.contains("may lie"))
        .with_pan_limit(given.pan_limit().or(pan_limit))
}

fn with_stated_variant(given: Variant, rules: &str) -> Variant {
    let odd = match (rules.contains("heavier"), rules.contains("lighter")) {
        (true, false) => Odd::Heavy,
        (false, true) => Odd::Light,
        _ => Odd::Either,
    };
    let asks_only_for_the_ball = odd == Odd::Either && !rules.contains("say whether");

    let mut variant = given;
    if given.odd == Odd::Either {
        variant.odd = odd;
    }
    if asks_only_for_the_ball {
        variant.goal = Goal::Find;
    }
    variant.maybe_none |= rules.starts_with("One ball may");
    variant
}
