//! The answer to a question: a verified plan, the bound that a search reached, or an obstacle.

use std::sync::Arc;

use super::needed::Needed;
use super::obstacle::Impossibility;
use super::{by_search, tree_growth};
use crate::control::Control;
use crate::oddball::classic::fewest::fewest_weighings;
use crate::oddball::classic::fixed;
use crate::oddball::harder::Progress;
use crate::oddball::plan::fault::Fault;
use crate::oddball::plan::playthrough::Playthrough;
use crate::oddball::plan::procedure::Procedure;
use crate::oddball::plan::verifier::verify;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::{PlanKind, Question};
use crate::oddball::rules::twists::TwistError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Planned {
    /// A verified plan. One from a file may take more weighings than are `needed`.
    Plan {
        played: Arc<Playthrough>,
        needed: Needed,
    },
    /// A search ended with no plan, and with no proof that there is none.
    Open {
        at_least: u32,
    },
    Impossible(Impossibility),
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum PlanningError {
    #[error(transparent)]
    Refused(#[from] TwistError),
    /// A fault in this library.
    #[error(transparent)]
    Rejected(#[from] Fault),
}

impl Planned {
    /// Only a harder variant takes long enough to heed the `control`. If its time runs out, and no
    /// limit of weighings is given, the search settles for the first plan that it finds.
    pub fn answering(
        question: &Question,
        control: &Control<Progress>,
    ) -> Result<Self, PlanningError> {
        if !question.problem.is_harder() {
            return Ok(Self::of_classic(question)?);
        }
        let (tree, needed) = by_search::plan(question, control)?;
        let played = tree.map(|tree| verify(question, Procedure::Adaptive(tree)));
        Ok(Self::of_search(question, played.transpose()?, needed))
    }

    /// An error is a fault in this library: it built no plan, or one that the verifier rejected.
    pub fn of_classic(question: &Question) -> Result<Self, Fault> {
        let needed = needed_by_formula(question);
        if let Some(impossibility) = Impossibility::given(question, needed) {
            return Ok(Self::Impossible(impossibility));
        }
        let procedure = match question.kind {
            PlanKind::Fixed => fixed::build(&question.problem).map(Procedure::Fixed),
            PlanKind::Adaptive => tree_growth::build(&question.problem).map(Procedure::Adaptive),
        };
        // The question is possible, so a missing plan of this kind is a fault too.
        let played = verify(question, procedure.ok_or(Fault::Kind)?)?.into();
        Ok(Self::Plan { played, needed })
    }

    /// For a verified plan from elsewhere, or the claim that there is none. A harder variant's lower
    /// `bound` is proved again, and lowered if the search can't. `None` if a claim is false.
    pub fn confirming(
        question: &Question,
        played: Option<Playthrough>,
        bound: u32,
        control: &Control<Progress>,
    ) -> Option<Self> {
        if question.problem.is_harder() {
            if played
                .as_ref()
                .is_some_and(|played| played.weighings() < bound)
            {
                return None;
            }
            let needed = by_search::confirm(&question.problem, bound, control)?;
            return Some(Self::of_search(question, played, needed));
        }
        let needed = needed_by_formula(question);
        match played {
            Some(played) => Some(Self::Plan {
                played: played.into(),
                needed,
            }),
            None => Impossibility::given(question, needed).map(Self::Impossible),
        }
    }

    /// Only a plan that is in hand counts as enough, whatever else the search has seen.
    fn of_search(question: &Question, played: Option<Playthrough>, searched: Needed) -> Self {
        let Some(at_least) = searched.at_least() else {
            return Self::Impossible(Impossibility::for_good(&question.problem));
        };
        let needed = Needed::between(at_least, played.as_ref().map(Playthrough::weighings));
        match played {
            Some(played) => Self::Plan {
                played: played.into(),
                needed,
            },
            None => Impossibility::given(question, needed)
                .map_or(Self::Open { at_least }, Self::Impossible),
        }
    }

    /// Refuses a puzzle for which counting shows that no plan would be small enough to hold.
    pub fn check_size(problem: &Problem, at_most: Option<u32>) -> Result<(), TwistError> {
        if !problem.is_harder() {
            return Ok(());
        }
        by_search::check_size(problem, at_most)
    }

    pub fn played(&self) -> Option<&Playthrough> {
        match self {
            Self::Plan { played, .. } => Some(played),
            Self::Open { .. } | Self::Impossible(_) => None,
        }
    }

    /// What is established about the fewest weighings.
    pub fn needed(&self) -> Needed {
        match self {
            Self::Plan { needed, .. } => *needed,
            Self::Open { at_least } => Needed::between(*at_least, None),
            Self::Impossible(impossibility) => impossibility.needed,
        }
    }
}

fn needed_by_formula(question: &Question) -> Needed {
    Needed::of_fewest(fewest_weighings(&question.problem, question.kind))
}
