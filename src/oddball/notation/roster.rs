//! The balls of a written plan: those it names, in order, and any that the user's count adds.

use std::collections::BTreeMap;

use super::ReadError;
use super::line::Line;
use super::pans::Name;
use crate::oddball::{Ball, MAX_BALLS, ProblemError};
use crate::words::{counted, grouped};

pub struct Roster {
    balls: BTreeMap<Name, Ball>,
    /// The label of each ball as first written, with the spare last.
    pub labels: Vec<String>,
}

impl Roster {
    pub fn new<'a>(
        weighings: impl Iterator<Item = (&'a Line, &'a [Vec<Name>; 2])>,
        count: Option<u64>,
        spare: Option<&str>,
    ) -> Result<Self, ReadError> {
        let is_label = |label: &str| {
            let is_number =
                label.bytes().all(|byte| byte.is_ascii_digit()) && Name::of(label).is_some();
            (1..=12).contains(&label.chars().count())
                && (is_number || label.chars().all(char::is_alphabetic))
        };
        if !spare.is_none_or(is_label) {
            return Err(ReadError::Whole(
                "The spare ball's label must be a number, or up to 12 letters.".to_owned(),
            ));
        }
        let (mut named, mut run_together) = (BTreeMap::new(), None);
        for (line, pans) in weighings {
            for &name in pans.iter().flatten().filter(|&&name| name != Name::Spare) {
                named.entry(name.folded()).or_insert(name);
            }
            if let (Some(Name::Number(_)), Some(letter @ Name::Letter(_))) =
                (named.keys().next(), named.keys().next_back())
            {
                let letter = named[letter].label(None);
                return Err(line.fault(format!("the plan has both numbers and letters for balls, such as {letter}. If that is a spare ball, give it as the spare.")));
            }
            if named.len() > MAX_BALLS as usize {
                return Err(line.fault(format!(
                    "a plan may have at most {} balls.",
                    grouped(MAX_BALLS)
                )));
            }
            if let ([Name::Number(left @ 123..)], [Name::Number(right @ 123..)]) =
                (&pans[0][..], &pans[1][..])
            {
                run_together = run_together.or(Some((line, *left.max(right))));
            }
        }
        let count = count.unwrap_or(named.len() as u64);
        // "123 v 456" may be two balls or six, unless the plan really has that many.
        if let Some((line, number)) =
            run_together.filter(|&(_, number)| u64::from(number) > count + 1 && count < 100)
        {
            return Err(line.fault(format!(
                "is {number} one ball or several? Put spaces or commas between numbers."
            )));
        }
        if count < named.len() as u64 {
            return Err(ReadError::Whole(format!(
                "The plan names {}, which is more than the {count} given.",
                counted(named.len() as u64, "ball")
            )));
        }
        if count > MAX_BALLS.into() {
            return Err(ReadError::Whole(ProblemError::Balls(count).to_string()));
        }
        add_unweighed(&mut named, count as usize, spare.and_then(Name::of));
        named.extend(spare.map(|_| (Name::Spare, Name::Spare)));
        Ok(Self {
            labels: named.values().map(|name| name.label(spare)).collect(),
            balls: named.into_keys().zip(0..).collect(),
        })
    }

    pub fn ball(&self, name: &Name) -> Option<Ball> {
        self.balls.get(&name.folded()).copied()
    }
}

/// Takes the next unused labels of the plan's own kind, and numbers once the letters run out.
fn add_unweighed(named: &mut BTreeMap<Name, Name>, count: usize, spare: Option<Name>) {
    let letters = match named.values().next() {
        Some(Name::Letter(first)) if first.is_lowercase() => Some('a'..='z'),
        Some(Name::Letter(_)) => Some('A'..='Z'),
        _ => None,
    };
    for name in letters
        .into_iter()
        .flatten()
        .map(Name::Letter)
        .chain((1..).map(Name::Number))
    {
        if named.len() >= count {
            return;
        }
        if Some(name.folded()) != spare.map(Name::folded) {
            named.entry(name.folded()).or_insert(name);
        }
    }
}
