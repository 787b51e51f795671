//! A text that is too free for strict reading, made ready for the user to say where each of its
//! weighings belongs.

use std::collections::BTreeSet;

use super::balls::BallList;
use super::cursor::Cursor;
use super::dialect::{Alphabet, Dialect};
use super::error::{Cause, ReadError, Words};
use super::finder::{self, Find};
use super::label::LeadIn;
use super::layout::{self, Line};
use super::lexer::{self, Token};
use super::name::{Name, Spare};
use super::pans::{self, Pans};
use super::roster::{Roster, RosterBuilder};
use super::submission::Submission;
use super::vocabulary::Meaning;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::PlanKind;
use crate::oddball::solving::open_weighing::OpenWeighing;

/// A weighing that was found, in the text's own labels.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Listed {
    pub line: usize,
    /// A pan has the label "good" for each ball that the text only calls a good one.
    pub left: Vec<String>,
    pub right: Vec<String>,
}

pub struct Guide {
    pub problem: Problem,
    pub labels: Labels,
    /// The kind of plan that the text looks like. The user can choose the other.
    pub likely_kind: PlanKind,
    pub paragraphs: Vec<Paragraph>,
    /// Each weighing that was found, or why it can't be made in this puzzle.
    pub weighings: Vec<Result<OpenWeighing, Cause>>,
    pub text: String,
    roster: Roster,
    /// The puzzle as it was given, without any text.
    puzzle: Submission,
}

/// One line of the text, without its Markdown and LaTeX.
pub struct Paragraph {
    /// Its indentation, in characters.
    pub indent: u32,
    pub passages: Vec<Passage>,
}

pub struct Passage {
    pub text: String,
    pub is_bold: bool,
    /// The index of the weighing that it states, or states a part of.
    pub weighing: Option<usize>,
}

/// The weighings in the text of `submission`.
pub fn weighings_in(submission: &Submission) -> Vec<Listed> {
    let all = lexer::tokens(&submission.text, &submission.leave_out);
    let tokens = layout::running_text(&layout::lines(&all));
    let dialect = Dialect::for_puzzle(submission, &tokens);

    let labels = |pan: &BallList| {
        let named = pan.names().map(|name| name.label(dialect.spare));
        named
            .chain(std::iter::repeat_n("good".to_owned(), pan.good))
            .collect()
    };
    let listed = |find: Find| Listed {
        line: tokens[find.tokens.start].line as usize,
        left: labels(&find.pans.left),
        right: labels(&find.pans.right),
    };
    finder::weighings(&tokens, dialect)
        .into_iter()
        .map(listed)
        .collect()
}

impl Guide {
    /// A guide to `text`, in the puzzle of `submission`.
    pub fn to(text: &str, submission: &Submission) -> Result<Self, ReadError> {
        let all = lexer::tokens(text, &BTreeSet::new());
        let lines = layout::lines(&all);
        let tokens = layout::running_text(&lines);
        let finds = finder::weighings(&tokens, Dialect::for_puzzle(submission, &tokens));

        let roster = roster_of(&finds, submission)?;
        let weighing = |find: &Find| loading(&find.pans, &roster, submission);
        Ok(Self {
            problem: roster.problem(submission)?,
            labels: roster.labels(),
            likely_kind: likely_kind(&tokens, &finds),
            paragraphs: paragraphs(&lines, &finds),
            weighings: finds.iter().map(weighing).collect(),
            text: text.to_owned(),
            roster,
            puzzle: Submission {
                text: String::new(),
                source: None,
                ..submission.clone()
            },
        })
    }

    /// How many balls the marked weighings name, without the spare.
    pub fn balls_named(&self) -> usize {
        self.roster.named
    }

    /// The one weighing that the user has `typed`, with the text's names for the balls.
    pub fn read(&self, typed: &str) -> Result<OpenWeighing, Cause> {
        let tokens = lexer::tokens(typed, &BTreeSet::new());
        let mut dialect = Dialect::for_puzzle(&self.puzzle, &tokens);
        if self.labels.ball(0).parse::<u32>().is_err() {
            dialect.alphabet = Alphabet::Letters;
            dialect.is_mnemonic = !tokens.iter().any(|token| token.is(Meaning::Good));
        }

        let mut cursor = Cursor(&tokens);
        let pans = pans::mnemonic(&mut cursor, dialect)
            .or_else(|| pans::weighing(&mut cursor, dialect, LeadIn::default()))
            .filter(|_| cursor.is_at_end())
            .ok_or_else(|| Cause::NotUnderstood(Words::of(&tokens)))?;
        pans.check(dialect)?;
        loading(&pans, &self.roster, &self.puzzle)
    }
}

fn loading(pans: &Pans, roster: &Roster, puzzle: &Submission) -> Result<OpenWeighing, Cause> {
    let found = pans.left.len();
    match puzzle.twists.pan_limit() {
        Some(most) if found > most as usize => Err(Cause::PanTooFull { most, found }),
        _ => roster.loading(pans),
    }
}

/// The balls of a plan whose weighings are taken from `text`.
pub fn roster_for(text: &str, submission: &Submission) -> Result<Roster, ReadError> {
    let all = lexer::tokens(text, &BTreeSet::new());
    let tokens = layout::running_text(&layout::lines(&all));
    let finds = finder::weighings(&tokens, Dialect::for_puzzle(submission, &tokens));
    roster_of(&finds, submission)
}

/// The balls of the `finds`. A saved plan may have weighings that are no longer marked, and keeps
/// their balls too.
fn roster_of(finds: &[Find], submission: &Submission) -> Result<Roster, ReadError> {
    let found = || finds.iter().flat_map(|find| find.pans.names());
    let placed = match submission.source {
        Some(_) => lexer::tokens(&submission.text, &BTreeSet::new()),
        None => Vec::new(),
    };
    let placed = placed.iter().filter_map(|token| Name::of(token.text));

    match roster_with(found(), submission) {
        Ok(roster) if placed.clone().all(|name| roster.ball(name).is_some()) => Ok(roster),
        _ => roster_with(found().chain(placed), submission),
    }
}

/// Any find may be false, so none is allowed to contradict the count: it is just left unusable.
fn roster_with(
    all_names: impl Iterator<Item = Name>,
    submission: &Submission,
) -> Result<Roster, ReadError> {
    let spare = Spare(submission.spare.as_deref());
    let mut names: Vec<Name> = all_names.filter(|&name| !spare.is_called(name)).collect();
    names.sort_by_key(|name| name.folded());
    names.dedup_by_key(|name| name.folded());

    let has_zero = names.first() == Some(&Name::Number(0));
    let highest_near_the_rest = names.iter().rev().find_map(|&name| match name {
        Name::Number(number) if number as usize <= 2 * names.len() => Some(u64::from(number)),
        _ => None,
    });
    let count = submission
        .balls
        .or(highest_near_the_rest.map(|highest| highest + u64::from(has_zero)))
        .or((!names.is_empty()).then_some(names.len() as u64))
        .ok_or(ReadError::NoCount)?;

    let is_in_range = |name: &Name| match *name {
        Name::Number(number) => u64::from(number) + u64::from(has_zero) <= count,
        _ => true,
    };
    let mut roster = RosterBuilder::new(submission, Some(count))?;
    roster.add_names(
        1,
        names.into_iter().filter(is_in_range).take(count as usize),
    );
    roster.finish()
}

/// A text with no word of an outcome between its weighings is taken for a fixed plan.
fn likely_kind(tokens: &[Token], finds: &[Find]) -> PlanKind {
    let [first, .., last] = finds else {
        return PlanKind::Adaptive;
    };
    let branches = tokens[first.tokens.end..last.tokens.start]
        .iter()
        .any(|token| {
            matches!(token.kind, lexer::Kind::Sign(_) | lexer::Kind::Differs)
                || token.meaning().is_some_and(Meaning::speaks_of_an_outcome)
        });
    let has_single_pair = finds.iter().any(|find| find.pans.len() == 2);
    if branches || has_single_pair {
        PlanKind::Adaptive
    } else {
        PlanKind::Fixed
    }
}

fn paragraphs(lines: &[Line], finds: &[Find]) -> Vec<Paragraph> {
    // The finds count the tokens of the running text, which has no margins.
    let mut index = 0;
    let mut paragraphs = Vec::new();
    for line in lines {
        let mut paragraph = Paragraph {
            indent: line.whole[0].column,
            passages: Vec::new(),
        };
        let margin = &line.whole[..line.whole.len() - line.tokens.len()];
        for token in margin.iter().filter(|token| !token.is('#')) {
            paragraph.add(token, line.hashes > 0, None);
        }
        for token in line.tokens {
            let next = finds.partition_point(|find| find.tokens.end <= index);
            let is_inside = finds
                .get(next)
                .is_some_and(|find| find.tokens.contains(&index));
            paragraph.add(token, line.hashes > 0, is_inside.then_some(next));
            index += 1;
        }
        paragraphs.push(paragraph);
    }
    paragraphs
}

impl Paragraph {
    fn add(&mut self, token: &Token, is_heading: bool, weighing: Option<usize>) {
        let is_bold = weighing.is_none() && (token.is_bold || is_heading);
        let is_first = self.passages.is_empty();
        if !is_first && !token.is_attached() {
            // The space before a weighing is no part of it, so that it isn't highlighted.
            let goes_on = self
                .passages
                .last()
                .is_some_and(|it| it.weighing == weighing);
            self.append(" ", is_bold, weighing.filter(|_| goes_on));
        }
        let is_bullet = is_first && token.is('*');
        self.append(if is_bullet { "•" } else { token.text }, is_bold, weighing);
    }

    fn append(&mut self, text: &str, is_bold: bool, weighing: Option<usize>) {
        match self.passages.last_mut() {
            Some(last) if last.weighing == weighing && last.is_bold == is_bold => last.text += text,
            _ => self.passages.push(Passage {
                text: text.to_owned(),
                is_bold,
                weighing,
            }),
        }
    }
}
