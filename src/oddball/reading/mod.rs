//! Plans and results as people write them.
//!
//! *Strict reading* gives a plan only when it has accounted for every word that could matter, and
//! otherwise refuses. *Guided reading* takes any other text: the [finder] finds its weighings, and
//! the [guide] lets the user say where each belongs. So nothing here has to guess.
//!
//! Both work on the tokens of one [lexer], whose words come from one [vocabulary]. Each file that
//! reads a part of the grammar starts with that part.
//!
//! | Step of strict reading | Files |
//! |---|---|
//! | Take the margin off each line | [layout] |
//! | Settle how the text names its balls | [dialect] |
//! | Read each line by itself | [script], with [title], [statement], [grid], [columns] and [key] |
//! | Give each line its place | [outline] |
//! | Refuse what only looks like one list of weighings | [sequence], [lookalikes] |
//! | Number the balls | [roster] |
//! | Make the procedure | [unfolding] |
//!
//! A statement is made of a [label], a [condition], the [pans] of a weighing and a [remark], which
//! all name [balls]. [results] puts the same parts together in another way.

mod balls;
pub(super) mod claim;
mod columns;
mod condition;
mod cursor;
mod dialect;
mod error;
mod finder;
mod grid;
mod guide;
mod key;
mod label;
mod layout;
mod lexer;
mod lookalikes;
mod name;
mod outline;
mod pans;
mod preamble;
mod remark;
mod results;
mod roster;
pub mod rule_table;
mod script;
mod sequence;
mod statement;
pub(super) mod submission;
mod title;
mod unfolding;
mod vocabulary;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::oddball::plan::procedure::Procedure;
use crate::oddball::play::game::Turn;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::outcome::Outcomes;
use crate::oddball::rules::problem::Problem;
use balls::BallList;
use claim::Stated;
use dialect::{Alphabet, Dialect};
use layout::Line;
use lexer::Token;
use name::Name;
use outline::Outline;
use pans::Split;
use results::Form;
use roster::RosterBuilder;
use submission::Submission;
use title::{Subject, Title};
use unfolding::Unfolding;

pub use error::{At, Cause, ReadError};
pub use guide::{Guide, Listed, Paragraph, weighings_in};
pub use lexer::numbered_lines;
pub(super) use preamble::with_stated_puzzle;

/// The largest plan file, in megabytes.
pub const PLAN_LIMIT_MB: u64 = 10;

/// A text's dialect is settled from so many lines at its start.
const LINES_SAMPLED: usize = 200;

/// A plan as it was understood.
pub struct Reading {
    pub problem: Problem,
    pub procedure: Procedure,
    pub labels: Labels,
    /// The harmless words above the first weighing.
    pub titles: Vec<At<String>>,
    /// Whether those say how many balls there are.
    pub counts_balls: bool,
    /// The lines of an answer key that could not be checked.
    pub unchecked: Vec<usize>,
    /// The line of the weighing after each run of outcomes. In a fixed plan, the runs are those in
    /// which every earlier weighing has balanced.
    pub lines: FxHashMap<Outcomes, usize>,
    pub stated: Vec<Stated>,
    /// The runs of outcomes after which the text gives an answer, or says that the plan is done.
    pub ends: FxHashSet<Outcomes>,
}

/// A weighing with its outcome, and the line that it was written on.
#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    pub line: usize,
    pub turn: Turn,
}

/// Results as they were understood.
pub struct ResultsReading {
    pub problem: Problem,
    pub labels: Labels,
    pub observations: Vec<Observation>,
    pub titles: Vec<At<String>>,
    /// Whether the balls are just those that are named, since nothing gave their number.
    pub assumes_count: bool,
    pub speaks_of_right_pan: bool,
}

pub fn read(submission: &Submission) -> Result<Reading, ReadError> {
    let mut roster = RosterBuilder::new(submission, submission.balls)?;
    let tokens = tokens_of(submission)?;
    let lines = layout::lines(&tokens);
    let grid = grid::find(&lines);
    let mut dialect = Dialect::for_puzzle(submission, &tokens);
    match grid.as_ref().map(|grid| grid.names[0]) {
        Some(Name::Letter(_)) => dialect.alphabet = Alphabet::Letters,
        Some(_) => {}
        None => dialect = dialect.fitted_to(&tokens, counting(&lines, script::holds_a_weighing)),
    }

    let script = script::read(&lines, grid.as_ref(), dialect)?;
    let outline = Outline::of(script.statements, dialect)?;
    let weighings = outline.weighings().collect_vec();
    match weighings[..] {
        [] => return Err(ReadError::NoWeighing),
        [only] if only.said.split == Split::Halved && !outline.is_adaptive() => {
            return Err(Cause::NoSeparator.in_line(only.line).into());
        }
        _ => lookalikes::refuse_pairs(&weighings)?,
    }
    lookalikes::refuse_words(&weighings, submission.balls)?;

    let roster = match &submission.source {
        Some(source) => guide::roster_for(&source.text, submission)?,
        None => {
            if let Some(grid) = &grid {
                roster.add_names(lines[grid.lines.start].number, grid.names.iter().copied());
            }
            roster.add_weighings(&weighings);
            for aside in outline.set_aside() {
                roster.add_names(aside.line, aside.said.names());
            }
            let remarks = outline.branches.iter().flat_map(|branch| &branch.remarks);
            for remark in remarks.chain(script.key.iter().map(|(_, remark)| remark)) {
                roster.add_names(remark.line, remark.said.lists().flat_map(BallList::names));
            }
            roster.finish()?
        }
    };

    let problem = roster.problem(submission)?;
    let mut unfolding = Unfolding::new(&outline, &roster, &problem);
    let procedure = unfolding.procedure()?;
    for (outcomes, remark) in &script.key {
        unfolding.state(remark, *outcomes, false)?;
    }
    let depth = unfolding
        .lines
        .keys()
        .map(|outcomes| outcomes.len() + 1)
        .max();
    let subject = Subject {
        problem,
        balls_named: roster.named,
        weighings: submission.at_most.unwrap_or(depth.unwrap_or(0) as u32),
    };
    Ok(Reading {
        problem,
        labels: roster.labels(),
        titles: agreeing(&script.titles, &subject)?,
        counts_balls: script.titles.iter().any(Title::counts_balls),
        unchecked: script.unchecked,
        lines: unfolding.lines,
        stated: unfolding.stated,
        ends: unfolding.ends,
        procedure,
    })
}

/// With no result in the text, the balls are those of the count.
pub fn read_results(submission: &Submission) -> Result<ResultsReading, ReadError> {
    let tokens = tokens_of(submission)?;
    let lines = layout::lines(&tokens);
    // The outcome shows that a line is a weighing, so any line may be halved.
    let dialect = Dialect {
        halves: true,
        ..Dialect::for_puzzle(submission, &tokens)
    };
    let dialect = dialect.fitted_to(&tokens, counting(&lines, results::holds_a_result));

    let written = results::read(&lines, dialect)?;
    if written.results.is_empty() && (submission.balls.is_none() || !lines.is_empty()) {
        return Err(ReadError::NoResult);
    }
    if let Some((count, given)) = written.balls.as_ref().zip(submission.balls)
        && count.said != given
    {
        let line = count.line;
        let stated = count.said;
        return Err(Cause::OtherCount { stated, given }.in_line(line).into());
    }
    let count = submission.balls.or(written.balls.map(|count| count.said));
    let weighings = written.results.iter().map(|it| &it.pans).collect_vec();
    lookalikes::refuse_words(&weighings, count)?;

    let mut roster = RosterBuilder::new(submission, count)?;
    roster.add_weighings(&weighings);
    let roster = roster.finish()?;
    let problem = roster.problem(submission)?;

    let mut observations = Vec::new();
    for result in &written.results {
        let line = result.pans.line;
        let outcome = result.outcome;
        let pans = roster.loading(&result.pans.said);
        let weighing =
            pans.and_then(|pans| pans.completed(&problem, None).ok_or(Cause::UnnamedBall));
        let weighing = weighing.map_err(|cause| cause.in_line(line))?.sorted();
        let turn = Turn { weighing, outcome };
        observations.push(Observation { line, turn });
    }
    let subject = Subject {
        problem,
        balls_named: problem.balls() as usize,
        weighings: observations.len() as u32,
    };
    Ok(ResultsReading {
        problem,
        labels: roster.labels(),
        titles: agreeing(&written.titles, &subject)?,
        observations,
        assumes_count: count.is_none(),
        speaks_of_right_pan: written.results.iter().any(|it| it.form == Form::OfRightPan),
    })
}

fn tokens_of(submission: &Submission) -> Result<Vec<Token<'_>>, ReadError> {
    let lines = 1..=numbered_lines(&submission.text).count();
    let mut left_out = submission.leave_out.iter();
    match left_out.find(|line| !lines.contains(line)) {
        Some(&line) => Err(ReadError::NoSuchLine(line)),
        None => Ok(lexer::tokens(&submission.text, &submission.leave_out)),
    }
}

/// Counts the first `lines` of which something `holds` in a dialect.
fn counting(lines: &[Line], holds: fn(&Line, Dialect) -> bool) -> impl Fn(Dialect) -> usize {
    let sample = &lines[..lines.len().min(LINES_SAMPLED)];
    move |dialect| sample.iter().filter(|line| holds(line, dialect)).count()
}

/// The words of the `titles`, if each agrees with `subject`.
fn agreeing(titles: &[Title], subject: &Subject) -> Result<Vec<At<String>>, ReadError> {
    let checked = titles.iter().map(|title| title.agreeing_with(subject));
    let (words, faults) = checked.partition_result();
    ReadError::unless_sound(faults)?;
    Ok(words)
}

#[cfg(test)]
mod tests;
