//! The verdict on a plan that a user wrote.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::control::Control;
use crate::oddball::harder::{Effort, Progress};
use crate::oddball::plan::playthrough::Playthrough;
use crate::oddball::plan::procedure::{Procedure, Tree};
use crate::oddball::reading::claim::Stated;
use crate::oddball::reading::submission::Submission;
use crate::oddball::reading::{self, At, ReadError, Reading};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::Case;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::outcome::{ByOutcome, Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::{PlanKind, Question};
use crate::oddball::solving::adviser::Adviser;
use crate::oddball::solving::knowledge::Knowledge;
use crate::oddball::solving::needed::Needed;

/// A lie multiplies a plan's branches, so the point at which it is lost is sought among this many.
const MOST_BRANCHES_WITH_A_LIE: usize = 2_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub submission: Submission,
    pub played: Playthrough,
    pub labels: Labels,
    /// The harmless words above the first weighing, which were passed over.
    pub titles: Vec<At<String>>,
    /// The runs of outcomes after which the text gives an answer, or says that the plan is done.
    ends: FxHashSet<Outcomes>,
    /// The lines of an answer key that could not be checked.
    pub unchecked_lines: Vec<usize>,
    /// Whether the plan is a file's, and its text would now be read differently.
    pub is_outdated: bool,
    /// The weighings that an adaptive plan takes.
    pub needed: Needed,
    pub lost: Option<Lost>,
    pub wrong_answers: Vec<WrongAnswer>,
    /// The lines with wrong answers. For an outdated review, these are the file's word.
    pub wrong_answer_lines: Vec<usize>,
}

/// Something that a plan says of a branch, and a case on that branch of which it is false.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrongAnswer {
    pub stated: Stated,
    pub counterexample: Case,
}

/// A review as a file has it.
pub struct Stored {
    pub procedure: Procedure,
    pub labels: Labels,
    /// The line of the weighing after which the plan was lost.
    pub lost_line: Option<usize>,
    pub unchecked_lines: Vec<usize>,
    pub wrong_answer_lines: Vec<usize>,
}

/// The first point in a plan after which it is shown that no choice of weighings is sure to settle
/// the puzzle in time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lost {
    pub after: Outcomes,
    /// The line of the weighing that gave the last of those outcomes.
    pub line: usize,
    /// The total number of weighings that the plan was allowed in this judgement.
    pub within: u32,
}

impl Review {
    /// If `control` stops it, the review says less about what a better plan could do.
    pub fn of(submission: Submission, control: &Control<Progress>) -> Result<Self, ReadError> {
        let submission = reading::with_stated_puzzle(submission)?;
        let Reading {
            problem,
            procedure,
            labels,
            titles,
            unchecked,
            lines,
            stated,
            ends,
            ..
        } = reading::read(&submission)?;
        let kind = procedure.kind();
        let line_of_last = |after: Outcomes| match (kind, after.without_last()) {
            (PlanKind::Fixed, before) => lines[&before.iter().map(|_| Outcome::Balanced).collect()],
            (PlanKind::Adaptive, before) => lines[&before],
        };
        let review = Self::judging(
            submission,
            &problem,
            procedure,
            labels,
            line_of_last,
            control,
        )?;

        let if_wrong = |stated: Stated| {
            Some(WrongAnswer {
                counterexample: stated.counterexample(&review.played)?,
                stated,
            })
        };
        let mut wrong_answers = stated.into_iter().filter_map(if_wrong).collect_vec();
        wrong_answers.sort_by_key(|wrong| wrong.stated.line);
        Ok(Self {
            titles,
            ends,
            unchecked_lines: unchecked,
            wrong_answer_lines: wrong_answers
                .iter()
                .map(|wrong| wrong.stated.line)
                .collect(),
            wrong_answers,
            ..review
        })
    }

    /// Judges a `stored` plan for `problem`, whatever its text now says.
    pub fn of_stored(
        submission: Submission,
        problem: &Problem,
        stored: Stored,
        control: &Control<Progress>,
    ) -> Result<Self, ReadError> {
        let line_of_last = |_| stored.lost_line.unwrap_or(1);
        let review = Self::judging(
            submission,
            problem,
            stored.procedure,
            stored.labels,
            line_of_last,
            control,
        )?;
        Ok(Self {
            is_outdated: true,
            unchecked_lines: stored.unchecked_lines,
            wrong_answer_lines: stored.wrong_answer_lines,
            ..review
        })
    }

    fn judging(
        submission: Submission,
        problem: &Problem,
        procedure: Procedure,
        labels: Labels,
        line_of_last: impl Fn(Outcomes) -> usize,
        control: &Control<Progress>,
    ) -> Result<Self, ReadError> {
        let played = Playthrough::new(problem, procedure)?;
        // The verdict doesn't depend on the best possible figure, so it waits only for a short search.
        let mut adviser = Adviser::under(problem, Effort::Brief, control.clone());
        let mut needed = adviser.needed(&Knowledge::start_of(problem));
        let settles_every_case = played.table().settles_every_case();
        // The user may have done better than the search.
        if let Needed::Between { at_least, .. } = needed
            && settles_every_case
            && !needed.is_within(played.weighings())
        {
            needed = Needed::between(at_least, Some(played.weighings()));
        }

        let mut review = Self {
            submission,
            played,
            labels,
            titles: Vec::new(),
            ends: FxHashSet::default(),
            unchecked_lines: Vec::new(),
            is_outdated: false,
            needed,
            lost: None,
            wrong_answers: Vec::new(),
            wrong_answer_lines: Vec::new(),
        };

        // A puzzle that can't be won at all is not lost at any one point.
        let within = review.weighings_allowed();
        let wins = settles_every_case && review.played.weighings() <= within;
        if !wins
            && needed.is_within(within)
            && let Some(after) = first_lost(&review.played, within, &mut adviser)
        {
            review.lost = Some(Lost {
                after,
                line: line_of_last(after),
                within,
            });
        }
        Ok(review)
    }

    /// The limit that was given. With none, it is the fewest possible, or as many as the plan takes.
    pub fn weighings_allowed(&self) -> u32 {
        let fair = self
            .played
            .weighings()
            .max(self.needed.enough().unwrap_or(0));
        self.submission.at_most.unwrap_or(fair)
    }

    pub fn question(&self) -> Question {
        Question::new(
            *self.played.problem(),
            self.played.kind(),
            self.submission.at_most,
        )
    }

    pub fn is_valid(&self) -> bool {
        let is_short_enough = self
            .submission
            .at_most
            .is_none_or(|limit| self.played.weighings() <= limit);
        let settles_every_case = self.played.table().settles_every_case();
        is_short_enough && settles_every_case && self.wrong_answer_lines.is_empty()
    }

    /// Whether the plan leaves several answers open on a branch that its author has yet to go on with.
    pub fn is_unfinished(&self) -> bool {
        let can_go_on = |outcomes: Outcomes| match (&self.submission.source, self.played.kind()) {
            // Guided reading asks about each branch until the user says that the text is silent.
            (Some(source), PlanKind::Fixed) => source.silent_after.is_empty(),
            (Some(source), PlanKind::Adaptive) => !source.silent_after.contains(&outcomes),
            (None, _) => {
                outcomes.len() < self.weighings_allowed() as usize && !self.ends.contains(&outcomes)
            }
        };
        let mut open = self.played.table().confused();
        self.wrong_answer_lines.is_empty() && open.any(|group| can_go_on(group[0].outcomes))
    }

    /// The plan with its answers filled in, and without the branches that can't happen. A fixed
    /// plan is returned as it is.
    pub fn completed(&self) -> Procedure {
        if let Procedure::Adaptive(root) = self.played.procedure()
            && let Some(tree) = self.completed_branch(Some(root), Outcomes::NONE)
        {
            return Procedure::Adaptive(tree);
        }
        self.played.procedure().clone()
    }

    fn completed_branch(&self, written: Option<&Tree>, so_far: Outcomes) -> Option<Tree> {
        let table = self.played.table();
        match written {
            Some(Tree::Weigh(decision)) if table.can_happen(so_far) => {
                let after = ByOutcome::from_fn(|outcome| {
                    self.completed_branch(decision.after[outcome].as_ref(), so_far.then(outcome))
                });
                Some(Tree::weigh(decision.weighing.clone(), after))
            }
            _ => table.conclusion(so_far).map(Tree::End),
        }
    }
}

/// The shortest run of outcomes whose cases can't be settled in a total of `within` weighings.
fn first_lost(played: &Playthrough, within: u32, adviser: &mut Adviser) -> Option<Outcomes> {
    let mut level = vec![(Outcomes::NONE, Knowledge::start_of(played.problem()))];
    for made in 1..=played.weighings().min(within) {
        let mut next_level = Vec::new();
        // A fixed plan's branches share one weighing, which is sorted only once.
        let mut sorted: Option<Weighing> = None;
        for (outcomes, known) in level {
            let Some(weighing) = played.weighing_after(outcomes) else {
                continue;
            };
            if played.kind() == PlanKind::Adaptive {
                sorted = None;
            }
            let after = known.after_each(sorted.get_or_insert_with(|| weighing.clone().sorted()));
            for outcome in Outcome::ALL
                .into_iter()
                .filter(|&outcome| after[outcome].case_count() > 1)
            {
                if adviser.rules_out(&after[outcome], within - made) {
                    return Some(outcomes.then(outcome));
                }
                next_level.push((outcomes.then(outcome), after[outcome].clone()));
            }
        }
        if played.problem().twists().has_lie() && next_level.len() > MOST_BRANCHES_WITH_A_LIE {
            break;
        }
        level = next_level;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review(text: &str, at_most: Option<u32>) -> Review {
        let submission = Submission {
            text: text.to_owned(),
            at_most,
            ..Submission::default()
        };
        Review::of(submission, &Control::unlimited()).unwrap()
    }

    #[test]
    fn the_first_hopeless_weighing_is_found() {
        let halves = review("My plan:\n1-6 v 7-12\n1-3 v 4-6\n1 v 2", None);
        let lost = halves.lost.unwrap();
        assert_eq!(lost.after.len(), 1);
        assert_eq!(lost.line, 2);
        assert_eq!(lost.within, 3);
    }

    #[test]
    fn an_unfinished_plan_is_not_yet_lost() {
        let unfinished = review("1 v 2\n < 1 v 3\n > 1 v 3", None);
        assert!(!unfinished.is_valid());
        assert_eq!(unfinished.lost, None);
    }

    #[test]
    fn a_plan_is_unfinished_while_a_branch_can_go_on() {
        for (text, is_unfinished) in [
            ("1-4 v 5-8\n = 9 10 v 11 12", true),
            ("1-6 v 7-12", true),
            ("1 v 2\n ≠ 1 v 3", true),
            ("1 v 2\n ≠ 1 v 3\n = done", false),
            ("1 v 2\n ≠ 1 v 3\n = ball 3", false),
            ("1-6 v 7-12\n1-3 v 4-6\n1 v 2", false),
            ("1 v 2\n1 v 3", false),
        ] {
            assert_eq!(review(text, None).is_unfinished(), is_unfinished, "{text}");
        }
    }

    #[test]
    fn a_right_plan_can_still_be_too_long() {
        let text = "1 v 2\n2 v 1\n1 v 3";
        assert!(review(text, None).is_valid());

        let limited = review(text, Some(2));
        assert!(!limited.is_valid());
        assert_eq!(limited.needed.fewest(), Some(2));
        assert_eq!(limited.lost.unwrap().line, 2);
    }

    #[test]
    fn a_stated_answer_must_be_the_true_one() {
        let ending_in = |answer| {
            let text = format!("1 v 2\n < 1 v 3\n > 1 v 3\n = 3 v 1\n  < {answer}");
            review(&text, None)
        };
        assert!(ending_in("3 light").is_valid());

        let wrong = ending_in("3+");
        assert!(!wrong.is_valid());
        assert_eq!(wrong.wrong_answer_lines[0], 5);
    }
}
