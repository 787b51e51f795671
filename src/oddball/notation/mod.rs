//! Plans and results as people write them. What isn't fully understood is refused.
//!
//! The text is cut into [lines](mod@line), and each line into words by one [vocabulary]. The
//! [frame] round the plan is taken off, and a [grid] is rewritten as plain lines. Each line is then
//! a [condition] and a [clause], and gets its place in the [outline]. A clause names the two [pans]
//! of a weighing, or is the [claim] of an answer. Only when all the names are known does the
//! [roster] number the balls.

mod claim;
mod clause;
mod condition;
mod error;
mod frame;
mod grid;
mod line;
mod name;
mod outline;
mod pans;
mod preamble;
mod results;
mod roster;
mod token;
mod vocabulary;

use rustc_hash::FxHashMap;

use super::balance::Weighing;
use super::case::OddBalls;
use super::conclusion::Conclusion;
use super::game::Turn;
use super::labels::Labels;
use super::outcome::{ByOutcome, Outcome, Outcomes};
use super::problem::PlanKind;
use super::procedure::{Procedure, Tree};
use super::submission::Submission;
use claim::Claim;
use name::Spare;
use outline::Statements;
use pans::Style;
use roster::{Roster, RosterBuilder};

pub use error::ReadError;
pub(super) use preamble::with_stated_puzzle;

/// The largest plan file, in megabytes.
pub const PLAN_LIMIT_MB: u64 = 10;

/// A plan as it was understood.
pub struct Reading {
    pub procedure: Procedure,
    /// The number of balls, without the spare.
    pub balls: usize,
    pub labels: Labels,
    /// The lines of which a part or all was passed over, in order.
    pub passed_over: Vec<usize>,
    pub lines: LineNumbers,
    pub stated: Vec<StatedAnswer>,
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

/// An answer that an outline gives at the end of a branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StatedAnswer {
    pub line: usize,
    pub after: Outcomes,
    pub conclusion: Conclusion,
}

/// A weighing with its outcome, and the line that it was written on.
#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    pub line: usize,
    pub turn: Turn,
}

/// Results as they were understood.
pub struct ResultsReading {
    pub observations: Vec<Observation>,
    /// The number of balls, without the spare.
    pub balls: usize,
    pub labels: Labels,
    pub speaks_of_right_pan: bool,
}

pub fn read(submission: &Submission) -> Result<Reading, ReadError> {
    let mut lines = line::split(&submission.text);
    let columns = grid::rewrite(&mut lines);
    let style = Style::of(&lines, submission);
    let mut passed_over = frame::remove_opening(&mut lines, style);
    passed_over.extend(frame::remove_key(&mut lines));

    let no_weighing =
        || ReadError::whole("The plan has no weighing. Write one a line, such as 1 2 v 3 4.");
    let first_line = lines.first().ok_or_else(no_weighing)?;
    let statements = outline::read(&lines, style)?;
    if statements.weighings.is_empty() {
        return Err(no_weighing());
    }

    let mut roster = RosterBuilder::new(style.spare, submission.twists.pan_limit())?;
    roster.add_names(
        first_line,
        columns
            .into_iter()
            .filter(|&name| !style.spare.is_called(name)),
    )?;
    let roster = statements.roster(roster, style.spare, submission)?;

    passed_over.extend(&statements.passed_over);
    passed_over.sort_unstable();
    passed_over.dedup();
    let by_route = statements
        .weighings
        .iter()
        .map(|weighing| (weighing.route, weighing.line.number));
    Ok(Reading {
        procedure: statements.procedure(&roster),
        stated: statements.stated_answers(&roster)?,
        lines: LineNumbers {
            kind: statements.kind,
            by_route: by_route.collect(),
        },
        balls: roster.balls_without_spare(),
        labels: roster.into_labels(),
        passed_over,
    })
}

/// With no result in the text, the balls are those of the count.
pub fn read_results(submission: &Submission) -> Result<ResultsReading, ReadError> {
    let mut lines = line::split(&submission.text);
    // A heading, or a title that says nothing of an outcome.
    let is_title = |line: &line::Line| {
        line.is_heading
            || (line.number == 1
                && line.text.ends_with(':')
                && !line.text.contains(['<', '=', '>']))
    };
    lines.retain(|line| !is_title(line));
    if lines.is_empty() && submission.balls.is_none() {
        return Err(ReadError::whole(
            "There is no result. Write one a line, such as 1 2 < 3 4.",
        ));
    }
    let style = Style::of(&lines, submission);
    let written = results::read(&lines, style)?;

    let mut roster = RosterBuilder::new(style.spare, submission.twists.pan_limit())?;
    for result in &written {
        roster.add_weighing(result.line, &result.pans)?;
    }
    let roster = roster.finish(submission)?;
    let observation = |result: &results::WrittenResult| Observation {
        line: result.line.number,
        turn: Turn {
            weighing: roster.weighing(&result.pans).sorted(),
            outcome: result.outcome,
        },
    };
    Ok(ResultsReading {
        observations: written.iter().map(observation).collect(),
        balls: roster.balls_without_spare(),
        labels: roster.into_labels(),
        speaks_of_right_pan: written.iter().any(|result| result.is_of_right_pan),
    })
}

impl<'a> Statements<'a> {
    /// Numbers the balls, including any that are named only in an answer.
    fn roster(
        &self,
        mut roster: RosterBuilder<'a>,
        spare: Spare,
        submission: &Submission,
    ) -> Result<Roster, ReadError> {
        for weighing in &self.weighings {
            roster.add_weighing(weighing.line, &weighing.content)?;
        }
        for claim in &self.claims {
            roster.add_names(
                claim.line,
                claim.content.names().filter(|&name| !spare.is_called(name)),
            )?;
        }
        roster.finish(submission)
    }

    fn procedure(&self, roster: &Roster) -> Procedure {
        let weighings = self
            .weighings
            .iter()
            .map(|written| roster.weighing(&written.content));
        if self.kind == PlanKind::Fixed {
            return Procedure::Fixed(weighings.collect());
        }

        let routes = self.weighings.iter().map(|written| written.route);
        let mut unplaced: FxHashMap<Outcomes, Weighing> = routes.zip(weighings).collect();
        Procedure::Adaptive(
            grow(Outcomes::NONE, &mut unplaced).expect("the first line is a weighing"),
        )
    }

    fn stated_answers(&self, roster: &Roster) -> Result<Vec<StatedAnswer>, ReadError> {
        let mut stated = Vec::new();
        for claim in &self.claims {
            let ball = |name| {
                roster.ball(name).ok_or_else(|| {
                    claim
                        .line
                        .fault("the answer names the spare ball, which is good.")
                })
            };
            let conclusion = match claim.content {
                Claim::AllGood => Conclusion::AllGood,
                Claim::Odd(name, None, direction) => Conclusion::single(ball(name)?, direction),
                Claim::Odd(one, Some(other), direction) => {
                    Conclusion::Odd(OddBalls::pair(ball(one)?, ball(other)?), direction)
                }
            };
            stated.push(StatedAnswer {
                line: claim.line.number,
                after: claim.route,
                conclusion,
            });
        }
        Ok(stated)
    }
}

/// Takes the weighing at `route` and all that follow it out of `unplaced`, and makes a tree.
pub fn grow(route: Outcomes, unplaced: &mut FxHashMap<Outcomes, Weighing>) -> Option<Tree> {
    let weighing = unplaced.remove(&route)?;
    let after = ByOutcome::from_fn(|outcome| grow(route.then(outcome), unplaced));
    Some(Tree::weigh(weighing, after))
}

#[cfg(test)]
mod tests;

#[cfg(test)]
mod style_tests;
