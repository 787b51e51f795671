//! The verdict on a plan that a user wrote.

use itertools::Itertools;

use super::case::{Answer, Case, Outcome, Outcomes};
use super::labels::Labels;
use super::notation::{self, ReadError, StatedAnswer};
use super::plan::{Node, Plan};
use super::problem::{Counts, Problem, Question, Variant};
use super::search::{Search, State};
use super::truth_table::{Played, TruthTable};
use super::verify::{PlayedPlan, play};

/// A written plan, and the puzzle that it is meant for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Submission {
    pub text: String,
    /// The number of balls, if there are more than the plan names.
    pub balls: Option<u64>,
    pub at_most: Option<u32>,
    /// The label of a ball known to be good. It overrides `variant.spare`.
    pub spare: Option<String>,
    pub variant: Variant,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub submission: Submission,
    pub played: PlayedPlan,
    pub labels: Labels,
    /// A first line that was skipped.
    pub title: Option<String>,
    /// The weighings of the best plan, if any plan works.
    pub fewest: Option<u32>,
    pub lost: Option<Lost>,
    pub wrong_answers: Vec<StatedAnswer>,
}

/// The earliest point from which no way of going on can win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lost {
    pub after: Outcomes,
    /// The line of the weighing that gave the last of those outcomes.
    pub line: usize,
    /// The weighings in all that it is judged against.
    pub within: u32,
}

impl Review {
    pub fn of(submission: Submission) -> Result<Self, ReadError> {
        let whole = |cause: &dyn std::error::Error| ReadError::Whole(cause.to_string());
        let reading = notation::read(
            &submission.text,
            submission.balls,
            submission.spare.as_deref(),
        )?;
        let variant = Variant {
            spare: submission.spare.is_some(),
            ..submission.variant
        };
        let problem = Problem::new(reading.balls as u64, variant).map_err(|cause| whole(&cause))?;
        let played = play(&problem, reading.plan).map_err(|cause| whole(&cause))?;
        let is_wrong = |stated: &StatedAnswer| {
            let (table, after) = (played.table(), stated.after);
            // Where the outcomes settle nothing, the fault is the plan's and not the answer's.
            table.answer(after).is_some()
                && table
                    .left_after(after)
                    .iter()
                    .any(|played| !stated.answer.is_right_for(played.1, variant.goal))
        };
        let wrong_answers = reading.stated.into_iter().filter(is_wrong).collect();
        let mut search = Search::new(variant.goal);
        let fewest = search.fewest(State::start_of(&problem));
        let within = submission
            .at_most
            .unwrap_or(played.weighings().max(fewest.unwrap_or(0)));
        let winnable = fewest.is_some_and(|fewest| fewest <= within);
        let lost = winnable
            .then(|| first_lost(&played, within, &mut search))
            .flatten()
            .map(|after| {
                let before = after.first(after.len() - 1);
                let route = if matches!(played.plan(), Plan::Fixed(_)) {
                    before.iter().map(|_| Outcome::Balanced).collect()
                } else {
                    before
                };
                Lost {
                    after,
                    line: reading.lines.get(&route).copied().unwrap_or(0),
                    within,
                }
            });
        Ok(Self {
            submission,
            played,
            labels: reading.labels,
            title: reading.title,
            fewest,
            lost,
            wrong_answers,
        })
    }

    pub fn question(&self) -> Question {
        Question::new(
            *self.played.problem(),
            self.played.plan().kind(),
            self.submission.at_most,
        )
    }

    pub fn is_valid(&self) -> bool {
        self.played.table().confused().next().is_none()
            && self.wrong_answers.is_empty()
            && self
                .submission
                .at_most
                .is_none_or(|limit| self.played.weighings() <= limit)
    }

    /// The plan with the answers that it leaves to be worked out, and without branches that can't happen.
    pub fn completed_plan(&self) -> Plan {
        match self.played.plan() {
            Plan::Adaptive(root) => Plan::Adaptive(
                completed(Some(root), Outcomes::default(), self.played.table())
                    .unwrap_or_else(|| root.clone()),
            ),
            fixed => fixed.clone(),
        }
    }
}

fn completed(node: Option<&Node>, so_far: Outcomes, table: &TruthTable) -> Option<Node> {
    let Some(fork) = node
        .and_then(Node::fork)
        .filter(|_| !table.left_after(so_far).is_empty())
    else {
        return table.answer(so_far).map(Node::Leaf);
    };
    let after = Outcome::ALL.map(|outcome| {
        completed(
            fork.after[outcome as usize].as_ref(),
            so_far.then(outcome),
            table,
        )
    });
    Some(Node::Fork(Box::new(super::Fork {
        weighing: fork.weighing.clone(),
        after,
    })))
}

fn first_lost(played: &PlayedPlan, within: u32, search: &mut Search) -> Option<Outcomes> {
    let all = played.table().left_after(Outcomes::default());
    (1..=played.weighings().min(within)).find_map(|made| {
        let so_far = |played: &Played| played.0.first(made as usize);
        let mut groups = all
            .chunk_by(|a, b| so_far(a) == so_far(b))
            .filter(|group| group.len() > 1 && group[0].0.len() >= made as usize);
        let is_lost = |group: &&[Played]| {
            search
                .fewest(state_of(group, played.problem()))
                .is_none_or(|more| made + more > within)
        };
        groups.find(is_lost).map(|group| so_far(&group[0]))
    })
}

fn state_of(cases: &[Played], problem: &Problem) -> State {
    let cases: Vec<Case> = cases.iter().map(|played| played.1).sorted().collect();
    let mut state = State {
        counts: Counts::default(),
        maybe_none: false,
    };
    for ball in cases.chunk_by(|a, b| a.ball() == b.ball()) {
        match (Answer::from(ball[0]), ball.len()) {
            (Answer::AllGood, _) => state.maybe_none = true,
            (_, 2) => state.counts.unknown += 1,
            (Answer::Odd(_, Some(super::Direction::Heavy)), _) => state.counts.heavy += 1,
            _ => state.counts.light += 1,
        }
    }
    state.counts.good = problem.available() - state.counts.suspects() as u32;
    state
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review(text: &str, at_most: Option<u32>) -> Result<Review, ReadError> {
        Review::of(Submission {
            text: text.to_owned(),
            at_most,
            ..Submission::default()
        })
    }

    #[test]
    fn the_first_hopeless_weighing_is_found() {
        let halves = review("Halves:\n1-6 v 7-12\n1-3 v 4-6\n1 v 2", None).unwrap();
        assert_eq!(
            halves
                .lost
                .map(|lost| (lost.after.len(), lost.line, lost.within)),
            Some((1, 2, 3))
        );
        let unfinished = review("1 v 2\n < 1 v 3\n > 1 v 3", None).unwrap();
        assert!(!unfinished.is_valid() && unfinished.lost.is_none());
    }

    #[test]
    fn a_right_plan_can_still_be_too_long() {
        let text = "1 v 2\n2 v 1\n1 v 3";
        assert!(review(text, None).unwrap().is_valid());
        let limited = review(text, Some(2)).unwrap();
        assert!(!limited.is_valid());
        assert_eq!((limited.fewest, limited.lost.unwrap().line), (Some(2), 2));
    }

    #[test]
    fn a_stated_answer_must_be_the_true_one() {
        let ending_in = |answer| {
            review(
                &format!("1 v 2\n < 1 v 3\n > 1 v 3\n = 3 v 1\n  < {answer}"),
                None,
            )
            .unwrap()
        };
        assert!(ending_in("3 light").is_valid());
        let wrong = ending_in("3+");
        assert_eq!((wrong.is_valid(), wrong.wrong_answers[0].line), (false, 5));
    }
}
