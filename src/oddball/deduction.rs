//! Which ball is odd, given the results of some weighings?

use itertools::Itertools;

use super::adviser::Adviser;
use super::balance::Weighing;
use super::case::Case;
use super::classes::Effort;
use super::conclusion::Conclusion;
use super::knowledge::Knowledge;
use super::labels::Labels;
use super::needed::Needed;
use super::notation::{self, Observation, ReadError};
use super::problem::Problem;
use super::submission::Submission;

#[derive(Debug, Clone, PartialEq)]
pub struct Deduction {
    pub problem: Problem,
    pub labels: Labels,
    /// The results as they were written.
    pub text: String,
    pub observations: Vec<Observation>,
    /// Whether a bare "up" or "down" was taken to speak of the right pan.
    pub speaks_of_right_pan: bool,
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
    pub fn of(submission: &Submission, effort: Effort) -> Result<Self, ReadError> {
        let read = notation::read_results(submission)?;
        let problem = submission
            .problem(read.balls as u64)
            .map_err(ReadError::whole)?;
        Ok(Self {
            speaks_of_right_pan: read.speaks_of_right_pan,
            ..Self::from_observations(
                problem,
                read.labels,
                submission.text.clone(),
                read.observations,
                effort,
            )
        })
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
        effort: Effort,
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
        let mut adviser = Adviser::new(&problem, effort);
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
            observations,
            speaks_of_right_pan: false,
            cases: known.cases().sorted_unstable().collect(),
            outlook,
        }
    }
}
