//! Which ball is odd, given the results of some weighings?

use super::balance::Weighing;
use super::case::Case;
use super::conclusion::Conclusion;
use super::game::Turn;
use super::knowledge::Knowledge;
use super::labels::Labels;
use super::notation::{self, ReadError};
use super::problem::Problem;
use super::search::Search;
use super::submission::Submission;
use super::variant::Variant;

/// A weighing with its outcome, and the line that it was written on.
#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    pub line: usize,
    pub turn: Turn,
}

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
    /// The fewest more weighings at worst, and a next one that keeps to that.
    Open {
        weighings: u32,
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
    pub fn of(submission: &Submission) -> Result<Self, ReadError> {
        let read = notation::read_results(submission)?;
        let variant = Variant {
            spare: submission.spare.is_some(),
            ..submission.variant
        };
        let problem = Problem::new(read.balls as u64, variant).map_err(ReadError::whole)?;
        Ok(Self {
            speaks_of_right_pan: read.speaks_of_right_pan,
            ..Self::from_observations(
                problem,
                read.labels,
                submission.text.clone(),
                read.observations,
            )
        })
    }

    /// The weighings must be legal, with sorted pans.
    pub fn from_observations(
        problem: Problem,
        labels: Labels,
        text: String,
        observations: Vec<Observation>,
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
        let mut search = Search::new(goal);
        let open = || {
            let weighings = search.fewest(known.state())?;
            Some(Outlook::Open {
                weighings,
                next: known.weighing_for(search.best_split(known.state())?),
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
            cases: known.cases().collect(),
            outlook,
        }
    }
}
