//! The balls of a text: those that it names, in order, and any that the user's count adds.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::balls::BallList;
use super::error::{At, Cause, Fault, ReadError};
use super::name::{Name, Spare};
use super::pans::Pans;
use super::submission::Submission;
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::Ball;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::problem::{MAX_BALLS, Problem, ProblemError};
use crate::oddball::solving::open_weighing::OpenWeighing;

pub struct Roster {
    /// The keys are folded names.
    balls: BTreeMap<Name, Ball>,
    /// The label of each ball as it was first written, with the spare last.
    labels: Vec<String>,
    /// How many of the balls the text names, without the spare.
    pub named: usize,
    has_spare: bool,
}

impl Roster {
    pub fn ball(&self, name: Name) -> Option<Ball> {
        self.balls.get(&name.folded()).copied()
    }

    /// Refuses `pans` that name a ball which is not on the roster.
    pub fn loading(&self, pans: &Pans) -> Result<OpenWeighing, Cause> {
        let ball = |name: Name| {
            self.ball(name).ok_or_else(|| Cause::NoSuchBall {
                label: name.label(Spare(None)),
                count: self.balls_without_spare(),
            })
        };
        let balls = |list: &BallList| list.names().map(ball).try_collect();
        Ok(OpenWeighing {
            named: Weighing {
                left: balls(&pans.left)?,
                right: balls(&pans.right)?,
            },
            good_on_left: pans.left.good,
            good_on_right: pans.right.good,
        })
    }

    pub fn balls_without_spare(&self) -> usize {
        self.labels.len() - usize::from(self.has_spare)
    }

    pub fn problem(&self, submission: &Submission) -> Result<Problem, ReadError> {
        Ok(submission.problem(self.balls_without_spare() as u64)?)
    }

    pub fn labels(&self) -> Labels {
        Labels::Own(self.labels.clone())
    }
}

pub struct RosterBuilder<'a> {
    submission: &'a Submission,
    count: Option<u64>,
    spare: Spare<'a>,
    /// Each name as it was first written, by its folded form. The spare is not among them.
    named: BTreeMap<Name, At<Name>>,
    /// The first weighing that may be digits run together, such as `12 v 34`, by its highest number.
    run_together: Option<(usize, u32)>,
    faults: Vec<Fault>,
}

impl<'a> RosterBuilder<'a> {
    /// `count` is the number of balls, if it is known.
    pub fn new(submission: &'a Submission, count: Option<u64>) -> Result<Self, ReadError> {
        let spare = Spare(submission.spare.as_deref());
        if !spare.can_be_written() {
            return Err(ReadError::SpareLabel);
        }
        Ok(Self {
            submission,
            count,
            spare,
            named: BTreeMap::new(),
            run_together: None,
            faults: Vec::new(),
        })
    }

    pub fn add_weighings(&mut self, weighings: &[&At<Pans>]) {
        let limit = self.submission.twists.pan_limit();
        for &&At { line, ref said } in weighings {
            let found = said.left.len();
            if let Some(most) = limit.filter(|&most| found > most as usize) {
                self.faults
                    .push(Cause::PanTooFull { most, found }.in_line(line));
            }
            if self.run_together.is_none() {
                self.run_together = highest_if_run_together(said).map(|number| (line, number));
            }
            self.add_names(line, said.names());
        }
    }

    pub fn add_names(&mut self, line: usize, names: impl IntoIterator<Item = Name>) {
        for name in names.into_iter().filter(|&it| !self.spare.is_called(it)) {
            let first = self.named.entry(name.folded());
            let first = first.or_insert(At::new(line, name));
            first.line = first.line.min(line);
        }
    }

    pub fn finish(mut self) -> Result<Roster, ReadError> {
        let count = self.count.unwrap_or(self.named.len() as u64);
        if count > MAX_BALLS.into() {
            return Err(ReadError::Puzzle(ProblemError::Balls(count).into()));
        }
        let count = count as usize;

        if let Some((line, number)) = self.run_together
            && self.count.is_none()
            && number as usize > count + 1
        {
            self.faults
                .push(Cause::DigitsOrNumber(number).in_line(line));
        }
        let names = self.all_names(count);
        for (name, mention) in &self.named {
            if !names.contains_key(name) {
                let label = mention.said.label(self.spare);
                self.faults
                    .push(Cause::NoSuchBall { label, count }.in_line(mention.line));
            }
        }
        ReadError::unless_sound(self.faults)?;

        let spare = self.spare.name();
        Ok(Roster {
            labels: names
                .values()
                .map(|name| name.label(self.spare))
                .chain(self.spare.0.map(str::to_owned))
                .collect(),
            balls: names.into_keys().chain(spare).zip(0..).collect(),
            named: self.named.len(),
            has_spare: spare.is_some(),
        })
    }

    /// The names of so many balls, by their folded forms. Any that the text names and that are not
    /// among them are mistakes.
    fn all_names(&self, count: usize) -> BTreeMap<Name, Name> {
        let as_written = self.named.values().sorted_by_key(|mention| mention.line);
        let as_written = as_written.map(|mention| mention.said);
        let numbers_from = |first: u32| (first..=u32::MAX).map(Name::Number);
        let from_zero = self.submission.numbers_from_zero;

        let lowest = self.named.values().next().map(|first| first.said);
        let candidates: Box<dyn Iterator<Item = Name>> = match lowest {
            _ if self.count.is_none() => Box::new(as_written),
            Some(Name::Number(lowest)) => Box::new(numbers_from(self.first_number(lowest, count))),
            Some(Name::Letter(letter)) => {
                let first = if letter.is_lowercase() { 'a' } else { 'A' };
                let alphabet = (first..).take(26).map(Name::Letter);
                Box::new(as_written.chain(alphabet).chain(numbers_from(1)))
            }
            Some(Name::Spare) | None => Box::new(numbers_from(u32::from(!from_zero))),
        };
        candidates
            .filter(|&name| !self.spare.is_called(name))
            .unique_by(|name| name.folded())
            .take(count)
            .map(|name| (name.folded(), name))
            .collect()
    }

    /// Where the run of so many numbers starts. That is at 0 or 1, unless the text clearly has a
    /// numbering of its own, as in 101 to 112.
    fn first_number(&self, lowest: u32, count: usize) -> u32 {
        let has = |number: usize| self.named.contains_key(&Name::Number(number as u32));
        let is_whole_run = (lowest as usize..).take(count).all(has);
        if lowest == 0 || lowest as usize > count || is_whole_run {
            return lowest;
        }
        u32::from(!self.submission.numbers_from_zero || has(count))
    }
}

/// The highest number on the `pans`, if they would also be a weighing with each digit as a ball.
fn highest_if_run_together(pans: &Pans) -> Option<u32> {
    const DIGITS: usize = 10;
    if pans.len() > DIGITS {
        return None;
    }
    let digits_of = |list: &BallList| list.names().map(|name| name.label(Spare(None))).join("");
    let left = digits_of(&pans.left);
    let right = digits_of(&pans.right);
    let could_be = left.len() == right.len()
        && left.len() > pans.left.len()
        && left.bytes().chain(right.bytes()).all_unique();
    match pans.names().max()? {
        Name::Number(highest) if could_be => Some(highest),
        _ => None,
    }
}
