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
//! | Read each line by itself | [script], with [opening], [statement], [grid], [columns] and [key] |
//! | Give each line its place | [outline] |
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
mod name;
mod opening;
mod outline;
mod pans;
mod preamble;
mod remark;
mod results;
mod roster;
pub mod rule_table;
mod script;
mod statement;
pub(super) mod submission;
mod unfolding;
mod vocabulary;

use rustc_hash::FxHashMap;

use crate::oddball::plan::procedure::Procedure;
use crate::oddball::play::game::Turn;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::outcome::{Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::PlanKind;
use balls::BallList;
use claim::Stated;
use dialect::{Alphabet, Dialect};
use name::Name;
use outline::{At, Outline};
use roster::{Roster, RosterBuilder};
use submission::Submission;
use unfolding::Unfolding;

pub use error::{Cause, ReadError};
pub use guide::{Guide, Listed, Paragraph, weighings_in};
pub(super) use preamble::with_stated_puzzle;

/// The largest plan file, in megabytes.
pub const PLAN_LIMIT_MB: u64 = 10;

/// A plan as it was understood.
pub struct Reading {
    pub problem: Problem,
    pub procedure: Procedure,
    pub labels: Labels,
    /// The lines before the first weighing, of which a part or all was passed over.
    pub passed_over: Vec<usize>,
    /// The lines of an answer key that could not be checked.
    pub unchecked: Vec<usize>,
    pub lines: LineNumbers,
    pub stated: Vec<Stated>,
}

/// The line at which each weighing was written.
pub struct LineNumbers {
    kind: PlanKind,
    by_route: FxHashMap<Outcomes, usize>,
}

impl LineNumbers {
    /// The line of the weighing made after the outcomes `so_far`. Panics if there is none.
    pub fn of_weighing_after(&self, so_far: Outcomes) -> usize {
        let route = match self.kind {
            // A fixed plan's lines are stored as if every earlier weighing had balanced.
            PlanKind::Fixed => so_far.iter().map(|_| Outcome::Balanced).collect(),
            PlanKind::Adaptive => so_far,
        };
        self.by_route[&route]
    }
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
    /// Whether the balls are just those that are named, since nothing gave their number.
    pub assumes_count: bool,
    pub speaks_of_right_pan: bool,
}

pub fn read(submission: &Submission) -> Result<Reading, ReadError> {
    let mut roster = RosterBuilder::new(submission)?;
    let tokens = lexer::tokens(&submission.text);
    let lines = layout::lines(&tokens);
    let grid = grid::find(&lines);
    let mut dialect = Dialect::for_puzzle(submission, &tokens);
    match grid.as_ref().map(|grid| grid.names[0]) {
        Some(Name::Letter(_)) => dialect.alphabet = Alphabet::Letters,
        Some(_) => {}
        None => dialect = dialect.fitted_to(&lines, script::holds_a_weighing),
    }

    let script = script::read(&lines, grid.as_ref(), dialect)?;
    let outline = Outline::of(script.statements, dialect)?;
    if outline.weighings().next().is_none() {
        return Err(ReadError::NoWeighing);
    }
    let key = script
        .key
        .into_iter()
        .map(|(line, outcomes, said)| (outcomes, At { line, said }));
    let key: Vec<_> = key.collect();

    let roster = match &submission.source {
        Some(source) => guide::roster_for(&source.text, submission)?,
        None => {
            if let Some(grid) = &grid {
                roster.add_names(lines[grid.lines.start].number, grid.names.iter().copied());
            }
            for weighing in outline.weighings() {
                roster.add_weighing(weighing.line, &weighing.said);
            }
            for aside in outline.set_aside() {
                roster.add_names(aside.line, aside.said.names());
            }
            let remarks = outline.branches.iter().flat_map(|branch| &branch.remarks);
            for remark in remarks.chain(key.iter().map(|(_, remark)| remark)) {
                roster.add_names(remark.line, remark.said.lists().flat_map(BallList::names));
            }
            roster.finish()?
        }
    };

    let problem = problem_of(&roster, submission)?;
    let mut unfolding = Unfolding::new(&outline, &roster, &problem);
    let procedure = unfolding.procedure()?;
    for (outcomes, remark) in &key {
        unfolding.state(remark, *outcomes, false)?;
    }
    Ok(Reading {
        problem,
        labels: roster.labels(),
        passed_over: script.passed_over,
        unchecked: script.unchecked,
        lines: LineNumbers {
            kind: procedure.kind(),
            by_route: unfolding.lines,
        },
        stated: unfolding.stated,
        procedure,
    })
}

/// With no result in the text, the balls are those of the count.
pub fn read_results(submission: &Submission) -> Result<ResultsReading, ReadError> {
    let tokens = lexer::tokens(&submission.text);
    let lines = layout::lines(&tokens);
    // The outcome shows that a line is a weighing, so any line may be halved.
    let dialect = Dialect {
        halves: true,
        ..Dialect::for_puzzle(submission, &tokens)
    };
    let dialect = dialect.fitted_to(&lines, results::holds_a_result);

    let written = results::read(&lines, dialect)?;
    if written.results.is_empty() && (submission.balls.is_none() || !lines.is_empty()) {
        return Err(ReadError::NoResult);
    }
    if let Some((stated, given)) = written.balls.zip(submission.balls)
        && stated != given
    {
        return Err(Cause::OtherCount { stated, given }
            .in_line(lines[0].number)
            .into());
    }
    let counted = Submission {
        text: String::new(),
        balls: submission.balls.or(written.balls),
        ..submission.clone()
    };

    let mut roster = RosterBuilder::new(&counted)?;
    for result in &written.results {
        roster.add_weighing(result.line, &result.pans);
    }
    let roster = roster.finish()?;
    let problem = problem_of(&roster, submission)?;
    let observation = |result: &results::WrittenResult| {
        let weighing = roster
            .loading(&result.pans)
            .and_then(|pans| pans.completed(&problem, None).ok_or(Cause::UnnamedBall));
        Ok(Observation {
            line: result.line,
            turn: Turn {
                weighing: weighing
                    .map_err(|cause| cause.in_line(result.line))?
                    .sorted(),
                outcome: result.outcome,
            },
        })
    };
    Ok(ResultsReading {
        problem,
        labels: roster.labels(),
        observations: written
            .results
            .iter()
            .map(observation)
            .collect::<Result<_, ReadError>>()?,
        assumes_count: counted.balls.is_none(),
        speaks_of_right_pan: written.results.iter().any(|result| result.is_of_right_pan),
    })
}

/// The labels of the balls, if the text is a plan that strict reading understands.
pub fn labels_of(submission: &Submission) -> Result<Labels, ReadError> {
    Ok(read(&with_stated_puzzle(submission.clone())?)?.labels)
}

/// The puzzle of a text that is a list of weighings with their outcomes. The count of balls is
/// dropped if the text doesn't fit it.
pub fn problem_of_results(submission: &Submission) -> Option<Problem> {
    let uncounted = Submission {
        balls: None,
        ..submission.clone()
    };
    [submission, &uncounted]
        .into_iter()
        .filter_map(|candidate| read_results(candidate).ok())
        .find(|read| !read.observations.is_empty() && read.labels.are_unbroken())
        .map(|read| read.problem)
}

fn problem_of(roster: &Roster, submission: &Submission) -> Result<Problem, ReadError> {
    let balls = roster.balls_without_spare() as u64;
    submission.problem(balls).map_err(ReadError::Puzzle)
}

#[cfg(test)]
mod tests;
