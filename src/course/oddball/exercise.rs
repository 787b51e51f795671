//! The tasks that an oddball worksheet can set.

use crate::document::OddballDocument;
use crate::oddball::{Odd, PlanKind};

/// Pupils can list no more pairs than this.
const MOST_PAIRS_LISTED: usize = 27;
/// Past this, a table of the last weighings would fill pages.
const WEIGHINGS_PLANNED_IN_FULL: u32 = 3;

/// A puzzle's tasks either tell the number of weighings or ask for it, so that none gives another
/// away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Exercise {
    /// Say what each outcome means for three balls. The first is worked.
    ReadTheBalance,
    /// Choose the first weighing, and the second for each outcome. It tells the number.
    PlanTwoWeighings,
    /// Choose the third weighing on every branch.
    LastWeighing,
    /// Write a whole plan, in any form. It tells the number.
    PlanFreely,
    TestOnAPartner,
    /// Play one game, and note its weighings.
    PlayAPartner,
    /// Improve on putting half of the balls on each pan.
    BeatHalving,
    /// It asks for the number.
    HowFew,
    CountPossibilities,
    /// It tells the number.
    WhyNotFewer,
    /// Count what each first weighing leaves. The first row is worked.
    CompareOpenings,
    CanItBeDone,
    /// Give the most balls for 1, 2, 3, … weighings.
    Reach,
    /// Fill in the answers of a plan that is given.
    FollowThePlan,
}

impl Exercise {
    /// Whether it is about one idea whatever the puzzle, so that one lesson sets it only once.
    pub fn is_general(self) -> bool {
        matches!(
            self,
            Self::TestOnAPartner | Self::BeatHalving | Self::CompareOpenings | Self::Reach
        )
    }

    /// The tasks for a puzzle that stands alone.
    pub fn all_for(document: &OddballDocument) -> Vec<Self> {
        let mut exercises = vec![Self::ReadTheBalance];
        exercises.extend(Self::after_the_example(document));
        exercises
    }

    fn after_the_example(document: &OddballDocument) -> Vec<Self> {
        let question = document.question;
        let problem = question.problem;
        let played = document.played().filter(|played| played.weighings() > 0);

        if !document.is_built() {
            return vec![played.map_or(Self::CanItBeDone, |_| Self::FollowThePlan)];
        }
        // The tasks are the same whether or not it can be done, or they would give that away.
        if question.at_most.is_some_and(|limit| limit > 0) {
            return vec![
                Self::PlayAPartner,
                Self::CountPossibilities,
                Self::CompareOpenings,
                Self::CanItBeDone,
            ];
        }
        let Some(played) = played else {
            return vec![Self::CountPossibilities, Self::CanItBeDone];
        };
        if question.kind == PlanKind::Fixed || played.weighings() == 1 {
            return vec![Self::HowFew, Self::TestOnAPartner, Self::CountPossibilities];
        }

        // With a lie, a list of the possibilities that are left says little.
        let has_many_pairs =
            problem.twists().has_two_odd() && played.table().cases().len() > MOST_PAIRS_LISTED;
        let mut exercises = if problem.twists().has_lie() || has_many_pairs {
            vec![Self::PlanFreely]
        } else if played.weighings() == WEIGHINGS_PLANNED_IN_FULL {
            vec![Self::PlanTwoWeighings, Self::LastWeighing]
        } else {
            vec![Self::PlanTwoWeighings]
        };
        exercises.extend([Self::TestOnAPartner, Self::CountPossibilities]);

        if document.fewest() == Some(played.weighings()) {
            exercises.push(Self::WhyNotFewer);
        }
        let is_plain = !problem.is_harder() && problem.state().is_none();
        if is_plain && problem.variant().odd != Odd::Either {
            exercises.push(Self::Reach);
        }
        exercises
    }
}
