//! Why a question can't be answered in so many weighings, or in any number.

use super::by_search::needed_by_counting;
use super::needed::Needed;
use crate::oddball::classic::fewest::{fewest_weighings, would_do_with_a_spare};
use crate::oddball::classic::state::State;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::{PlanKind, Question};
use crate::oddball::rules::room::{Unit, room_in};
use crate::oddball::rules::variant::Odd;

/// The facts about a question that has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Impossibility {
    pub obstacle: Obstacle,
    /// What it would take with no limit on the weighings.
    pub needed: Needed,
    /// The limit, if a spare good ball is known to make it enough.
    pub enough_with_a_spare: Option<u32>,
    /// Whether a fixed plan was asked for, and an adaptive one would keep to the limit.
    pub adaptive_would_do: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// No number of weighings will do.
    Twins(Twins),
    /// The `cases` need more `ways` for the balance to fall than the `weighings` have.
    TooManyCases {
        weighings: u32,
        cases: u64,
        ways: u64,
    },
    /// A fixed plan would have to use all but one of the `patterns` of pans that a ball can have.
    UnevenFixedPlan { patterns: u64 },
    /// Every first weighing leaves more than `room` cases after some outcome.
    NoFirstWeighing { room: u64 },
    /// With `pan` balls a side too many cases are left if the pans balance, and with one more too
    /// many are left if they tip, for the `later` weighings.
    NoEvenSplit {
        pan: u64,
        if_it_balances: u64,
        if_a_fuller_one_tips: u64,
        later: u32,
    },
    /// If the first weighings all balance, so many balls are `untouched`, and the cases among them
    /// need more room than the `later` weighings have.
    SmallPans {
        made: u32,
        untouched: u32,
        volume: u64,
        unit: Unit,
        later: u32,
    },
    /// While the pans balance, the balls can't be put on them often enough to rule their cases out.
    TooFewPlacings,
    /// Only the search shows that so many `weighings` are too few.
    RuledOutBySearch { weighings: u32 },
}

/// The puzzles in which two cases give the same outcome in every weighing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Twins {
    OneOfOne,
    OneOfTwo,
    TwoOfTwo,
    TwoOfFour,
}

impl Impossibility {
    /// `None` if a classic `question` has an answer.
    pub fn of_classic(question: &Question) -> Option<Self> {
        let fewest = fewest_weighings(&question.problem, question.kind);
        Self::given(question, Needed::of_fewest(fewest))
    }

    /// `None` unless what is `needed` rules `question` out.
    pub fn given(question: &Question, needed: Needed) -> Option<Self> {
        let problem = &question.problem;
        if needed == Needed::Never {
            return Some(Self::for_good(problem));
        }
        let limit = question.at_most.filter(|&limit| needed.exceeds(limit))?;

        // A remedy for a harder variant would take a search of its own.
        let spare_would_do = !problem.is_harder() && would_do_with_a_spare(problem, limit);
        let adaptive_would_do = question.kind == PlanKind::Fixed
            && !problem.is_harder()
            && fewest_weighings(problem, PlanKind::Adaptive).is_some_and(|fewest| fewest <= limit);
        Some(Self {
            obstacle: Obstacle::to(problem, limit),
            needed,
            enough_with_a_spare: spare_would_do.then_some(limit),
            adaptive_would_do,
        })
    }

    /// For a `problem` that no number of weighings can settle.
    pub fn for_good(problem: &Problem) -> Self {
        let twins = match (problem.odd_balls(), problem.balls()) {
            (1, 1) => Twins::OneOfOne,
            (1, _) => Twins::OneOfTwo,
            (_, 2) => Twins::TwoOfTwo,
            _ => Twins::TwoOfFour,
        };
        Self {
            obstacle: Obstacle::Twins(twins),
            needed: Needed::Never,
            enough_with_a_spare: None,
            adaptive_would_do: false,
        }
    }
}

impl Obstacle {
    /// The plainest reason why `weighings` can't settle `problem`, given that they can't.
    pub fn to(problem: &Problem, weighings: u32) -> Self {
        if problem.is_harder() {
            Self::to_harder(problem, weighings)
        } else {
            Self::to_classic(problem, weighings)
        }
    }

    fn to_classic(problem: &Problem, weighings: u32) -> Self {
        let state = State::start_of(problem);
        let ways = u64::from(state.volume(problem.variant().goal));
        if weighings == 0 || ways > room_in(weighings) {
            return Self::TooManyCases {
                weighings,
                cases: state.cases().into(),
                ways,
            };
        }
        if problem.variant().odd != Odd::Either {
            return Self::UnevenFixedPlan {
                patterns: room_in(weighings) - 1,
            };
        }

        let later = weighings - 1;
        let room = room_in(later);
        if problem.state().is_some() || later == 0 {
            return Self::NoFirstWeighing { room };
        }
        // If the balance tips, each ball on it leaves one case. If the pans balance, each ball set
        // aside leaves two.
        let pan = room / 2;
        Self::NoEvenSplit {
            pan,
            if_it_balances: ways - 4 * pan,
            if_a_fuller_one_tips: 2 * (pan + 1),
            later,
        }
    }

    fn to_harder(problem: &Problem, weighings: u32) -> Self {
        let ways = problem.ways_among(problem.balls(), weighings);
        if ways > room_in(weighings) {
            let cases = problem.cases_among(problem.balls());
            return Self::TooManyCases {
                weighings,
                cases,
                ways,
            };
        }

        let after_balancing = |made: u32| {
            let weighed = 2 * problem.pan_capacity() * made;
            let untouched = problem.balls().checked_sub(weighed)?;
            let later = weighings - made;
            let volume = problem.ways_among(untouched, later);
            let unit = problem.unit();
            (volume > room_in(later)).then_some(Self::SmallPans {
                made,
                untouched,
                volume,
                unit,
                later,
            })
        };
        match (1..=weighings).find_map(after_balancing) {
            Some(obstacle) => obstacle,
            None if needed_by_counting(problem).exceeds(weighings) => Self::TooFewPlacings,
            None => Self::RuledOutBySearch { weighings },
        }
    }
}
