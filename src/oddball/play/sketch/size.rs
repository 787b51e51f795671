//! The largest puzzles that can be sketched. Every branch is worked out anew after each click.

use super::Sketch;
use crate::oddball::play::game::MOST_BALLS_IN_A_GAME;
use crate::oddball::rules::problem::Problem;
use crate::words::grouped;

const MOST_HARDER_CASES: u64 = 2200;
/// A lie multiplies the branches.
const MOST_CASES_WITH_A_LIE: u64 = 240;

#[derive(Debug, Clone, thiserror::Error)]
pub enum TooLargeToSketch {
    #[error("For this puzzle, a plan can be built by clicking only with up to {} possibilities.", grouped(*most))]
    Cases { most: u64 },
    #[error(
        "A plan can be built by clicking only with up to {} balls.",
        grouped(MOST_BALLS_IN_A_GAME)
    )]
    Balls,
}

impl Sketch {
    pub fn check_size(problem: &Problem) -> Result<(), TooLargeToSketch> {
        let most = if problem.twists().has_lie() {
            MOST_CASES_WITH_A_LIE
        } else {
            MOST_HARDER_CASES
        };
        if problem.is_harder() && problem.cases_among(problem.balls()) > most {
            Err(TooLargeToSketch::Cases { most })
        } else if problem.balls() > MOST_BALLS_IN_A_GAME {
            Err(TooLargeToSketch::Balls)
        } else {
            Ok(())
        }
    }
}
