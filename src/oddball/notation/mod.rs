//! Plans as people write them: one weighing a line, or an outline of outcomes.
//!
//! The text is cut into [lines](mod@line), without a [title] or [labels](label). Each line gets
//! its place in the [outline], and is read as the two [pans] of a weighing or as the [claim] of an
//! answer. Only when all the names are known does the [roster] number the balls.

mod claim;
mod error;
mod label;
mod line;
mod name;
mod outline;
mod pans;
mod roster;
mod title;
mod token;

use rustc_hash::FxHashMap;

use super::balance::Weighing;
use super::conclusion::Conclusion;
use super::labels::Labels;
use super::outcome::{ByOutcome, Outcome, Outcomes};
use super::problem::PlanKind;
use super::procedure::{Procedure, Tree};
use crate::words::grouped;
use claim::Claim;
use line::Line;
use name::Spare;
use pans::{LoneV, Pans};
use roster::{Roster, RosterBuilder};

pub use error::ReadError;

/// The largest plan file, in megabytes.
pub const PLAN_LIMIT_MB: u64 = 10;

/// The most balls put on the pans, summed over all weighings. It is needed because ranges let a
/// short text name very many balls.
const MOST_PLACINGS: usize = 3_000_000;

/// A plan as it was understood.
pub struct Reading {
    pub procedure: Procedure,
    /// The number of balls, without the spare.
    pub balls: usize,
    pub labels: Labels,
    pub title: Option<String>,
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

/// What a line says, and the outcomes that lead to it.
struct Statement<'a, T> {
    line: &'a Line,
    route: Outcomes,
    content: T,
}

/// A plan whose balls still have the user's names.
#[derive(Default)]
struct Statements<'a> {
    weighings: Vec<Statement<'a, Pans>>,
    claims: Vec<Statement<'a, Claim>>,
}

/// Reads `text`. `balls` is the total number of balls, which may exceed the number that the plan
/// names. `spare` is the label of a ball known to be good.
pub fn read(text: &str, balls: Option<u64>, spare: Option<&str>) -> Result<Reading, ReadError> {
    let spare = Spare(spare);
    let page = line::split(text, spare)?;
    if page.lines.is_empty() {
        return Err(ReadError::whole(
            "The plan has no weighing. Write one a line, such as 1 2 v 3 4.",
        ));
    }

    let kind = outline::kind_of(&page.lines);
    let statements = Statements::read(&page.lines, spare)?;
    let roster = statements.roster(balls, spare)?;

    let by_route = statements
        .weighings
        .iter()
        .map(|weighing| (weighing.route, weighing.line.number));
    Ok(Reading {
        procedure: statements.procedure(kind, &roster)?,
        stated: statements.stated_answers(&roster)?,
        lines: LineNumbers {
            kind,
            by_route: by_route.collect(),
        },
        balls: roster.balls_without_spare(),
        labels: roster.into_labels(),
        title: page.title,
    })
}

impl<'a> Statements<'a> {
    fn read(lines: &'a [Line], spare: Spare) -> Result<Self, ReadError> {
        let uses_separators = lines
            .iter()
            .any(|line| pans::has_separator(&line.body, spare));
        let lone_v = if uses_separators {
            LoneV::Separates
        } else {
            LoneV::MayBeABall
        };

        let mut statements = Self::default();
        let mut placings = 0;
        for (line, route) in lines.iter().zip(outline::routes(lines)?) {
            if line.outcome.is_some()
                && let Some(content) = Claim::read(&line.body)
            {
                statements.claims.push(Statement {
                    line,
                    route,
                    content,
                });
                continue;
            }

            let content =
                pans::read(&line.body, spare, lone_v).map_err(|cause| line.fault(cause))?;
            placings += content.left.len() + content.right.len();
            if placings > MOST_PLACINGS {
                return Err(line.fault(format!(
                    "the plan puts balls on the pans more than {} times.",
                    grouped(MOST_PLACINGS)
                )));
            }
            statements.weighings.push(Statement {
                line,
                route,
                content,
            });
        }
        Ok(statements)
    }

    /// Numbers the balls, including any that are named only in an answer.
    fn roster(&self, count: Option<u64>, spare: Spare) -> Result<Roster, ReadError> {
        let mut roster = RosterBuilder::new(spare)?;
        for weighing in &self.weighings {
            roster.add_weighing(weighing.line, &weighing.content)?;
        }
        for claim in &self.claims {
            if let Claim::Odd(name, _) = claim.content
                && !spare.is_called(name)
            {
                roster.add_names(claim.line, [name])?;
            }
        }
        roster.finish(count)
    }

    fn procedure(&self, kind: PlanKind, roster: &Roster) -> Result<Procedure, ReadError> {
        let weighings = self
            .weighings
            .iter()
            .map(|written| roster.weighing(&written.content));
        if kind == PlanKind::Fixed {
            return Ok(Procedure::Fixed(weighings.collect()));
        }

        let routes = self.weighings.iter().map(|written| written.route);
        let mut unplaced: FxHashMap<Outcomes, Weighing> = routes.zip(weighings).collect();
        let root = grow(Outcomes::NONE, &mut unplaced).expect("the first line is a weighing");

        let stray = self
            .weighings
            .iter()
            .find(|written| unplaced.contains_key(&written.route));
        match stray {
            Some(stray) => Err(stray
                .line
                .fault("it is indented under an answer, where the plan has ended.")),
            None => Ok(Procedure::Adaptive(root)),
        }
    }

    fn stated_answers(&self, roster: &Roster) -> Result<Vec<StatedAnswer>, ReadError> {
        let mut stated = Vec::new();
        for claim in &self.claims {
            let conclusion = match claim.content {
                Claim::AllGood => Conclusion::AllGood,
                Claim::Odd(name, direction) => {
                    let Some(ball) = roster.ball(name) else {
                        let cause = "the answer names the spare ball, which is good.";
                        return Err(claim.line.fault(cause));
                    };
                    Conclusion::single(ball, direction)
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
fn grow(route: Outcomes, unplaced: &mut FxHashMap<Outcomes, Weighing>) -> Option<Tree> {
    let weighing = unplaced.remove(&route)?;
    let after = ByOutcome::from_fn(|outcome| grow(route.then(outcome), unplaced));
    Some(Tree::weigh(weighing, after))
}

#[cfg(test)]
mod tests;
