//! The balls of a written plan: those it names, in order, and any that the user's count adds.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::error::ReadError;
use super::line::Line;
use super::name::{Name, Spare, too_many_balls};
use super::pans::Pans;
use crate::oddball::balance::Weighing;
use crate::oddball::case::Ball;
use crate::oddball::labels::Labels;
use crate::oddball::problem::{MAX_BALLS, ProblemError};
use crate::oddball::submission::Submission;
use crate::words::counted;

const LONGEST_SPARE_LABEL: usize = 12;

/// The lowest number that looks like three balls run together.
const LOWEST_RUN_TOGETHER: u32 = 123;
/// From this many balls on, a long number is taken to be one ball and not several run together.
const MANY_BALLS: u64 = 100;

pub struct Roster {
    /// By folded name.
    balls: BTreeMap<Name, Ball>,
    /// The label of each ball as first written, with the spare last.
    labels: Vec<String>,
}

impl Roster {
    pub fn ball(&self, name: Name) -> Option<Ball> {
        self.balls.get(&name.folded()).copied()
    }

    pub fn weighing(&self, pans: &Pans) -> Weighing {
        let balls = |names: &[Name]| names.iter().filter_map(|&name| self.ball(name)).collect();
        Weighing {
            left: balls(&pans.left),
            right: balls(&pans.right),
        }
    }

    pub fn balls_without_spare(&self) -> usize {
        self.balls.len() - usize::from(self.balls.contains_key(&Name::Spare))
    }

    pub fn into_labels(self) -> Labels {
        Labels::Own(self.labels)
    }
}

/// A weighing such as `123 v 456`, which may be of two balls or of six.
#[derive(Clone, Copy)]
struct RunTogether<'a> {
    line: &'a Line,
    number: u32,
}

pub struct RosterBuilder<'a> {
    pan_limit: Option<u32>,
    spare: Spare<'a>,
    /// Each name as first written, by its folded form.
    named: BTreeMap<Name, Name>,
    first_run_together: Option<RunTogether<'a>>,
    /// The first weighing, while every weighing so far looks like `12 v 34`.
    all_in_pairs: Option<RunTogether<'a>>,
}

impl<'a> RosterBuilder<'a> {
    pub fn new(spare: Spare<'a>, pan_limit: Option<u32>) -> Result<Self, ReadError> {
        if !spare.0.is_none_or(is_fit_for_the_spare) {
            return Err(ReadError::whole(format!(
                "The spare ball's label must be a number, or up to {LONGEST_SPARE_LABEL} letters."
            )));
        }
        Ok(Self {
            pan_limit,
            spare,
            named: BTreeMap::new(),
            first_run_together: None,
            all_in_pairs: None,
        })
    }

    pub fn add_weighing(&mut self, line: &'a Line, pans: &Pans) -> Result<(), ReadError> {
        if let Some(limit) = self.pan_limit
            && pans.left.len() > limit as usize
        {
            return Err(line.fault(format!(
                "a pan holds at most {}, not {}.",
                counted(limit, "ball"),
                pans.left.len()
            )));
        }
        if let ([Name::Number(left)], [Name::Number(right)]) = (&pans.left[..], &pans.right[..])
            && *left.min(right) >= LOWEST_RUN_TOGETHER
        {
            let number = *left.max(right);
            self.first_run_together
                .get_or_insert(RunTogether { line, number });
        }
        match (&pans.left[..], &pans.right[..]) {
            (&[Name::Number(left)], &[Name::Number(right)]) if are_four_digits(left, right) => {
                if self.named.is_empty() {
                    self.all_in_pairs = Some(RunTogether {
                        line,
                        number: left.max(right),
                    });
                }
            }
            _ => self.all_in_pairs = None,
        }
        self.add_names(line, pans.names())
    }

    pub fn add_names(
        &mut self,
        line: &Line,
        names: impl IntoIterator<Item = Name>,
    ) -> Result<(), ReadError> {
        for name in names {
            if name != Name::Spare {
                self.named.entry(name.folded()).or_insert(name);
            }
        }

        // Numbers sort before letters, so a mixture shows at the two ends.
        if let Some(Name::Number(_)) = self.named.values().next()
            && let Some(Name::Letter(letter)) = self.named.values().next_back()
        {
            return Err(line.fault(format!(
                "the plan has both numbers and letters for balls, such as {letter}. \
                 If that is a spare ball, give it as the spare."
            )));
        }
        if self.named.len() > MAX_BALLS as usize {
            return Err(line.fault(too_many_balls()));
        }
        Ok(())
    }

    pub fn finish(mut self, submission: &Submission) -> Result<Roster, ReadError> {
        let named = self.named.len() as u64;
        let count = submission.balls.unwrap_or(named);

        if let Some(RunTogether { line, number }) = self.first_run_together.or(self.all_in_pairs)
            && count < MANY_BALLS
            && u64::from(number) > count + 1
        {
            return Err(line.fault(format!(
                "is {number} one ball or several? Put spaces or commas between numbers, or give the number of balls."
            )));
        }
        if count < named {
            let named = counted(named, "ball");
            return Err(ReadError::whole(format!(
                "The plan names {named}, which is more than the {count} given."
            )));
        }
        if count > MAX_BALLS.into() {
            return Err(ReadError::whole(ProblemError::Balls(count)));
        }

        self.add_unweighed(count as usize, submission.numbers_from_zero);
        if self.spare.0.is_some() {
            self.named.insert(Name::Spare, Name::Spare);
        }
        Ok(Roster {
            labels: self
                .named
                .values()
                .map(|name| name.label(self.spare))
                .collect(),
            balls: self.named.into_keys().zip(0..).collect(),
        })
    }

    /// Adds balls until there are `count`. They get the first unused letters if the plan uses
    /// letters, and otherwise, or once the letters run out, the first unused numbers.
    fn add_unweighed(&mut self, count: usize, from_zero: bool) {
        let letters: Vec<char> = match self.named.values().next() {
            Some(Name::Letter(first)) if first.is_lowercase() => ('a'..='z').collect(),
            Some(Name::Letter(_)) => ('A'..='Z').collect(),
            _ => Vec::new(),
        };
        let numbers = (u32::from(!from_zero)..).map(Name::Number);
        for name in letters.into_iter().map(Name::Letter).chain(numbers) {
            if self.named.len() >= count {
                return;
            }
            if !self.spare.is_called(name) {
                self.named.entry(name.folded()).or_insert(name);
            }
        }
    }
}

fn is_fit_for_the_spare(label: &str) -> bool {
    let is_number = label.bytes().all(|byte| byte.is_ascii_digit()) && Name::of(label).is_some();
    let is_word = label.chars().all(char::is_alphabetic);
    (1..=LONGEST_SPARE_LABEL).contains(&label.chars().count()) && (is_number || is_word)
}

/// Whether two numbers could be four different balls, two on each pan.
fn are_four_digits(left: u32, right: u32) -> bool {
    [left, right]
        .iter()
        .all(|number| (10..100).contains(number))
        && [left / 10, left % 10, right / 10, right % 10]
            .iter()
            .all_unique()
}
