//! Which ball is odd, given the results of some weighings?

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::control::Control;
use crate::oddball::harder::{Effort, Progress};
use crate::oddball::reading::submission::Submission;
use crate::oddball::reading::{self, At, Observation, ReadError};
use crate::oddball::rules::balance::Weighing;
use crate::oddball::rules::case::Case;
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::labels::Labels;
use crate::oddball::rules::problem::Problem;
use crate::oddball::solving::adviser::Adviser;
use crate::oddball::solving::knowledge::Knowledge;
use crate::oddball::solving::needed::Needed;

#[derive(Debug, Clone, PartialEq)]
pub struct Deduction {
    pub problem: Problem,
    pub labels: Labels,
    /// The results as they were written.
    pub text: String,
    /// The lines of the text that the user has chosen to leave out.
    pub leave_out: BTreeSet<usize>,
    /// The harmless words above the first result, which were passed over.
    pub titles: Vec<At<String>>,
    pub observations: Vec<Observation>,
    /// Whether a bare "up" or "down" was taken to speak of the right pan.
    pub speaks_of_right_pan: bool,
    /// Whether the balls are just those that the text names, since nothing gave their number.
    pub assumes_count: bool,
    /// Whether the observations are a file's, and its text would now be read differently.
    pub is_outdated: bool,
    pub cases: Vec<Case>,
    pub outlook: Outlook,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Outlook {
    Settled(Conclusion),
    /// The further weighings at worst, and a next one that keeps to the best plan found.
    Open {
        needed: Needed,
        next: Weighing,
    },
    /// Several cases are left, and no weighings can tell them apart.
    Stuck,
    /// No case fits this line together with those before it.
    Contradicted {
        line: usize,
    },
}

impl Deduction {
    /// If `control` stops it, it says less about how many weighings are left.
    pub fn of(submission: &Submission, control: &Control<Progress>) -> Result<Self, ReadError> {
        let read = reading::read_results(submission)?;
        let text = submission.text.clone();
        Ok(Self {
            leave_out: submission.leave_out.clone(),
            titles: read.titles,
            speaks_of_right_pan: read.speaks_of_right_pan,
            assumes_count: read.assumes_count,
            ..Self::from_observations(read.problem, read.labels, text, read.observations, control)
        })
    }

    /// Reads its text again, and notes what that shows about the observations that a file stored.
    #[must_use]
    pub fn compared_with_its_text(self) -> Self {
        let submission = Submission {
            text: self.text.clone(),
            leave_out: self.leave_out.clone(),
            spare: self.problem.spare().map(|spare| self.labels.ball(spare)),
            variant: self.problem.variant(),
            twists: self.problem.twists(),
            ..Submission::default()
        };
        let in_labels = |observations: &[Observation], labels: &Labels| {
            let written = |seen: &Observation| {
                labels.pans_around(seen.turn.outcome.symbol(), &seen.turn.weighing)
            };
            observations.iter().map(written).collect_vec()
        };
        let stored = in_labels(&self.observations, &self.labels);
        let same_reading = [Some(self.problem.balls().into()), None]
            .into_iter()
            .filter_map(|balls| {
                reading::read_results(&Submission {
                    balls,
                    ..submission.clone()
                })
                .ok()
            })
            .find(|read| in_labels(&read.observations, &read.labels) == stored);
        Self {
            is_outdated: same_reading.is_none(),
            speaks_of_right_pan: same_reading.iter().any(|read| read.speaks_of_right_pan),
            titles: same_reading.map(|read| read.titles).unwrap_or_default(),
            ..self
        }
    }

    /// The line whose outcome was a lie, once the only case that is left shows it.
    pub fn lying_line(&self) -> Option<usize> {
        let &[case] = &self.cases[..] else {
            return None;
        };
        let mut observations = self.observations.iter();
        Some(observations.find(|seen| seen.turn.is_a_lie_in(case))?.line)
    }

    /// The weighings must be legal, with sorted pans.
    pub fn from_observations(
        problem: Problem,
        labels: Labels,
        text: String,
        observations: Vec<Observation>,
        control: &Control<Progress>,
    ) -> Self {
        let mut known = Knowledge::start_of(&problem);
        let mut contradiction = None;
        for Observation { line, turn } in &observations {
            known = known.after_each(&turn.weighing)[turn.outcome].clone();
            if known.cases().next().is_none() {
                contradiction = Some(Outlook::Contradicted { line: *line });
                break;
            }
        }

        let goal = problem.variant().goal;
        let mut adviser = Adviser::under(&problem, Effort::Brief, control.clone());
        let open = || {
            Some(Outlook::Open {
                needed: adviser.needed(&known),
                next: adviser.good_weighing(&known)?,
            })
        };
        let outlook = contradiction
            .or(known.conclusion(goal).map(Outlook::Settled))
            .or_else(open)
            .unwrap_or(Outlook::Stuck);
        Self {
            problem,
            labels,
            text,
            leave_out: BTreeSet::new(),
            titles: Vec::new(),
            observations,
            speaks_of_right_pan: false,
            assumes_count: false,
            is_outdated: false,
            cases: known.cases().sorted_unstable().collect(),
            outlook,
        }
    }
}
