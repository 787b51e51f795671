//! The last pass over a plan, which turns its outline into a procedure. It copies the branches that
//! "otherwise" and "symmetric" stand for, and chooses a ball wherever the text says "a good ball".

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::balls::BallList;
use super::claim::{Claim, Stated};
use super::condition::Covered;
use super::error::{At, Cause, Fault, MOST_COPIES, Mentions};
use super::name::Spare;
use super::outline::{Branch, Instruction, Outline};
use super::pans::Pans;
use super::remark::{Accused, Remark};
use super::roster::Roster;
use super::statement::Twin;
use crate::oddball::plan::procedure::{Procedure, Tree};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::{Ball, OddBalls};
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::{ByOutcome, MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::suspicion::Suspicion;
use crate::oddball::solving::knowledge::Knowledge;
use crate::oddball::solving::open_weighing::OpenWeighing;

pub struct Unfolding<'a> {
    outline: &'a Outline<'a>,
    roster: &'a Roster,
    problem: &'a Problem,
    // These three become the fields of the same names in a `Reading`.
    pub lines: FxHashMap<Outcomes, usize>,
    pub stated: Vec<Stated>,
    pub ends: FxHashSet<Outcomes>,
    mentions: Mentions,
}

/// A point in the plan that is being unfolded.
struct Point {
    outcomes: Outcomes,
    /// Whether the branch is a copy in which heavy and light are exchanged.
    is_mirrored: bool,
    /// What is known there. It is only worked out for a plan whose reading depends on it.
    known: Option<Knowledge>,
}

impl<'a> Unfolding<'a> {
    pub fn new(outline: &'a Outline<'a>, roster: &'a Roster, problem: &'a Problem) -> Self {
        Self {
            outline,
            roster,
            problem,
            lines: FxHashMap::default(),
            stated: Vec::new(),
            ends: FxHashSet::default(),
            mentions: Mentions::default(),
        }
    }

    pub fn procedure(&mut self) -> Result<Procedure, Fault> {
        let needs_knowledge = self.outline.branches.iter().any(|it| match &it.step {
            Instruction::Weigh(pans) => pans.said.has_good_balls(),
            Instruction::Mirror(_) => true,
            Instruction::Unsaid | Instruction::End(_) => false,
        });
        let known = needs_knowledge.then(|| Knowledge::start_of(self.problem));

        if self.outline.is_adaptive() {
            let start = Point {
                outcomes: Outcomes::NONE,
                is_mirrored: false,
                known,
            };
            let root = self.tree(&self.outline.branches[0], start)?;
            let root = root.expect("an outcome follows a weighing");
            return Ok(Procedure::Adaptive(root));
        }

        // A fixed plan doesn't depend on outcomes, so only a spare ball is known to be good in it.
        let mut outcomes = Outcomes::NONE;
        let mut weighings = Vec::new();
        for pans in self.outline.weighings() {
            weighings.push(self.weighing(pans, outcomes, known.as_ref())?);
            outcomes = outcomes.then(Outcome::Balanced);
        }
        Ok(Procedure::Fixed(weighings))
    }

    fn tree(&mut self, branch: &Branch, point: Point) -> Result<Option<Tree>, Fault> {
        if self.lines.len() + self.stated.len() > 2 * self.outline.branches.len() + MOST_COPIES {
            return Err(Cause::TooManyCopies.in_line(branch.line));
        }
        for remark in &branch.remarks {
            self.state(remark, point.outcomes, point.is_mirrored)?;
        }
        if matches!(branch.step, Instruction::End(_)) {
            self.ends.insert(point.outcomes);
        }
        let Some(pans) = branch.weighing() else {
            return Ok(None);
        };
        let weighing = self.weighing(pans, point.outcomes, point.known.as_ref())?;
        let known_after = point
            .known
            .as_ref()
            .map(|known| known.after_each(&weighing.clone().sorted()));

        let mut after = ByOutcome::from_fn(|_| None);
        for written in Outcome::ALL {
            let Some(mut child) = self.child(branch, written) else {
                continue;
            };
            let outcome = written.mirrored_if(point.is_mirrored);
            let mut next = Point {
                outcomes: point.outcomes.then(outcome),
                is_mirrored: point.is_mirrored,
                known: known_after.as_ref().map(|known| known[outcome].clone()),
            };
            if let Instruction::Mirror(twin) = &child.step {
                if !point.known.iter().any(Knowledge::is_its_own_mirror) {
                    return Err(Cause::DirectionKnown.in_line(twin.line));
                }
                for remark in &child.remarks {
                    self.state(remark, next.outcomes, next.is_mirrored)?;
                }
                child = self
                    .twin(branch, written, &twin.said)
                    .ok_or(Cause::NoTwin.in_line(twin.line))?;
                next.is_mirrored = !next.is_mirrored;
            }
            after[outcome] = self.tree(child, next)?;
        }
        Ok(Some(Tree::weigh(weighing, after)))
    }

    fn child(&self, parent: &Branch, outcome: Outcome) -> Option<&'a Branch> {
        Some(&self.outline.branches[parent.child(outcome)?])
    }

    /// The branch for the opposite of `tip`, if it is written out and is the one that is `named`.
    fn twin(&self, parent: &Branch, tip: Outcome, named: &Twin) -> Option<&'a Branch> {
        let opposite = tip.mirrored();
        let twin = self.child(parent, opposite)?;
        let is_the_one = match named {
            Twin::Unnamed => true,
            Twin::Previous => {
                let pair = (parent.child(opposite)?, parent.child(tip)?);
                let children = parent.children.iter().map(|&(_, index)| index);
                children.tuple_windows::<(_, _)>().contains(&pair)
            }
            Twin::Case(number) => twin.case.as_ref() == Some(number),
            Twin::After(condition) => {
                condition.after(&parent.weighing()?.said)? == Covered::Only(opposite)
            }
        };
        (is_the_one && !matches!(twin.step, Instruction::Mirror(_))).then_some(twin)
    }

    fn weighing(
        &mut self,
        pans: &At<Pans>,
        outcomes: Outcomes,
        known: Option<&Knowledge>,
    ) -> Result<Weighing, Fault> {
        if outcomes.len() == MAX_WEIGHINGS {
            return Err(Cause::TooManyWeighings.in_line(pans.line));
        }
        self.mentions.add(pans.said.len(), pans.line)?;
        self.lines.insert(outcomes, pans.line);

        for &name in pans.said.called_good() {
            let is_good =
                |(ball, known): (Ball, &Knowledge)| known.suspicion(ball) == Suspicion::Good;
            if !self.roster.ball(name).zip(known).is_some_and(is_good) {
                return Err(Cause::NotKnownGood(name.label(Spare(None))).in_line(pans.line));
            }
        }
        let completed =
            |open: OpenWeighing| open.completed(self.problem, known).ok_or(Cause::NoGoodBall);
        let weighing = self.roster.loading(&pans.said).and_then(completed);
        weighing.map_err(|cause| cause.in_line(pans.line))
    }

    /// Records what `remark` says of the point after `outcomes`.
    pub fn state(
        &mut self,
        remark: &At<Remark>,
        outcomes: Outcomes,
        is_mirrored: bool,
    ) -> Result<(), Fault> {
        self.mentions.add(remark.said.len(), remark.line)?;
        let roster = self.roster;
        let balls_of = |list: &BallList| -> Vec<Ball> {
            list.names().filter_map(|name| roster.ball(name)).collect()
        };
        let direction_of = |accused: &Accused| match accused.direction {
            Some(direction) if is_mirrored => Some(direction.opposite()),
            direction => direction,
        };

        let claim = match &remark.said {
            Remark::Answer { accused, .. } => {
                self.ends.insert(outcomes);
                let odd = match balls_of(&accused.balls)[..] {
                    [ball] => OddBalls::One(ball),
                    [one, other] => OddBalls::pair(one, other),
                    _ => return Err(Cause::AnswerWithoutOutcome.in_line(remark.line)),
                };
                if matches!(self.problem.spare(), Some(spare) if odd.as_slice().contains(&spare)) {
                    return Err(Cause::AnswerIsSpare.in_line(remark.line));
                }
                Claim::Answer(Conclusion::Odd(odd, direction_of(accused)))
            }
            Remark::NoBallIsOdd => Claim::Answer(Conclusion::AllGood),
            Remark::Suspects(groups) => {
                let suspects = groups.iter().flat_map(|group| {
                    let direction = direction_of(group);
                    balls_of(&group.balls)
                        .into_iter()
                        .map(move |ball| (ball, direction))
                });
                Claim::Suspects(suspects.collect())
            }
            Remark::Good(balls) => Claim::Good(balls_of(balls).into_iter().collect()),
            Remark::Impossible => Claim::Impossible,
        };
        self.stated.push(Stated {
            line: remark.line,
            after: outcomes,
            claim,
        });
        Ok(())
    }
}
