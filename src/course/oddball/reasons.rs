//! The reasons that a pupil can give for saying that a challenge can't be done.

use super::Challenge;
use crate::course::{Choice, Quiz};
use crate::oddball::{Game, Impossibility, Obstacle, Openings, room_in};
use crate::words::{counted, grouped};

impl Challenge {
    /// Any challenge with a limit has them, so that their being on offer gives nothing away.
    pub fn reasons_against(&self) -> Option<Quiz> {
        let limit = self.question.at_most?;
        let obstacle = Impossibility::of_classic(&self.question).map(|facts| facts.obstacle);
        let game = Game::through(&self.question, []);
        let best_start = Openings::of(&game, None).closest()?.most_left();
        let weighings = counted(limit, "weighing");

        let too_many = Choice {
            words: format!("There are more possibilities than {weighings} can tell apart."),
            objection: match obstacle {
                Some(Obstacle::TooManyCases { .. }) => None,
                _ => Some(format!(
                    "There are {}, and {weighings} can turn out in {}. That would be enough.",
                    counted(game.cases_left(), "possibility"),
                    counted(room_in(limit), "way")
                )),
            },
        };
        let no_equal_groups = Choice {
            words: "The balls can't be split into three equal groups.".to_owned(),
            objection: Some(
                "The groups need not be equal. Only the two pans must hold equal numbers."
                    .to_owned(),
            ),
        };
        let no_first_weighing = Choice {
            words: "Whatever I weigh first, some outcome leaves too many possibilities for the \
                    other weighings."
                .to_owned(),
            objection: match obstacle {
                Some(Obstacle::NoEvenSplit { .. } | Obstacle::NoFirstWeighing { .. }) => None,
                _ => Some(format!(
                    "There is a first weighing that leaves {} at most. Keep looking for it.",
                    grouped(best_start)
                )),
            },
        };
        let no_luck = Choice {
            words: "I tried many plans, and none of them worked.".to_owned(),
            objection: Some("A plan that you haven't tried might still work.".to_owned()),
        };

        Some(Quiz {
            question: format!("Why can't it be done in {weighings}?"),
            choices: vec![too_many, no_equal_groups, no_first_weighing, no_luck],
        })
    }
}
