//! The puzzle played one weighing at a time.

use rand::seq::IteratorRandom;

use super::adaptive::Knowledge;
use super::case::{Answer, Case, MAX_WEIGHINGS, Outcome};
use super::plan::Weighing;
use super::problem::{Problem, Question};
use super::search::Search;

/// A weighing that was made, and what was known after it.
#[derive(Debug, Clone)]
pub struct Turn {
    pub weighing: Weighing,
    pub outcome: Outcome,
    known: Knowledge,
}

/// A list of turns. Every question is asked as of some number of turns `made`, so undo is a cursor.
#[derive(Debug, Clone)]
pub struct Game {
    pub problem: Problem,
    /// The weighings allowed.
    pub limit: usize,
    start: Knowledge,
    pub turns: Vec<Turn>,
    secret: Case,
    search: Search,
}

impl Game {
    pub fn new(question: &Question, random: &mut impl rand::Rng) -> Self {
        let problem = question.problem;
        let (start, mut search) = (
            Knowledge::start_of(&problem),
            Search::new(problem.variant().goal),
        );
        let limit = question
            .at_most
            .or(search.fewest(start.state()))
            .unwrap_or(2) as usize;
        let secret = problem.cases().choose(random).unwrap_or(Case::AllGood);
        Self {
            problem,
            limit: limit.min(MAX_WEIGHINGS),
            start,
            turns: Vec::new(),
            secret,
            search,
        }
    }

    pub fn known(&self, made: usize) -> &Knowledge {
        made.checked_sub(1)
            .map_or(&self.start, |last| &self.turns[last].known)
    }

    /// The answer, once it is certain.
    pub fn answer(&self, made: usize) -> Option<Answer> {
        self.known(made).answer(self.problem.variant().goal)
    }

    /// Whether `guess` is right in every case that is left. A lucky guess is not.
    pub fn is_certain(&self, made: usize, guess: Answer) -> bool {
        self.known(made)
            .cases()
            .all(|case| guess.is_right_for(case, self.problem.variant().goal))
    }

    /// Whether the weighings left are enough, however the balance falls.
    pub fn can_win(&mut self, made: usize) -> bool {
        let state = self.known(made).state();
        self.search
            .fewest(state)
            .is_some_and(|more| made + more as usize <= self.limit)
    }

    /// The first weighing of a shortest way on.
    pub fn hint(&mut self, made: usize) -> Option<Weighing> {
        self.known(made).clone().best_weighing(&mut self.search)
    }

    /// How the balance falls for the ball hidden at the start.
    pub fn hidden_outcome(&self, weighing: &Weighing) -> Outcome {
        match self.secret {
            Case::Odd(ball, direction) => {
                weighing.places(self.problem.available())[ball as usize].outcome(direction)
            }
            Case::AllGood => Outcome::Balanced,
        }
    }

    /// The outcomes that some remaining case would give.
    pub fn possible_outcomes(&self, made: usize, weighing: &Weighing) -> [bool; 3] {
        self.known(made)
            .after_each(weighing)
            .map(|known| known.state().cases() > 0)
    }

    /// The outcome that leaves the most weighings to do, and then the most cases.
    pub fn worst_outcome(&mut self, made: usize, weighing: &Weighing) -> Outcome {
        let states = self
            .known(made)
            .after_each(weighing)
            .map(|known| known.state());
        let badness = |outcome: &Outcome| {
            let state = states[*outcome as usize];
            (self.search.fewest(state).unwrap_or(u32::MAX), state.cases())
        };
        Outcome::ALL
            .into_iter()
            .max_by_key(badness)
            .unwrap_or(Outcome::Balanced)
    }

    /// Makes a turn after the first `made`, in place of any that were undone. The pans must be sorted.
    pub fn record(&mut self, made: usize, weighing: Weighing, outcome: Outcome) {
        let known = self.known(made).after_each(&weighing)[outcome as usize].clone();
        self.turns.truncate(made);
        self.turns.push(Turn {
            weighing,
            outcome,
            known,
        });
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::super::tests::variants;
    use super::super::{PlanKind, Variant};
    use super::*;

    fn game(balls: u64, variant: Variant) -> Game {
        let question = Question::new(
            Problem::new(balls, variant).unwrap(),
            PlanKind::Adaptive,
            None,
        );
        Game::new(
            &question,
            &mut rand_chacha::ChaCha8Rng::seed_from_u64(balls),
        )
    }

    #[test]
    fn hints_beat_the_adversary_just_in_time_and_find_a_hidden_ball() {
        for (variant, balls, hidden) in itertools::iproduct!(variants(), 3..42, [false, true]) {
            let (mut game, mut made) = (game(balls, variant), 0);
            while let Some(weighing) = game.hint(made) {
                let outcome = if hidden {
                    game.hidden_outcome(&weighing)
                } else {
                    game.worst_outcome(made, &weighing)
                };
                game.record(made, weighing, outcome);
                made += 1;
                assert!(game.can_win(made));
            }
            let answer = game.answer(made).unwrap();
            assert!(game.is_certain(made, answer) && !game.is_certain(made - 1, answer));
            assert!(if hidden {
                answer.is_right_for(game.secret, variant.goal)
            } else {
                made == game.limit
            });
        }
    }

    #[test]
    fn the_adversary_punishes_a_poor_weighing() {
        let (mut game, weighing) = (
            game(12, Variant::default()),
            Weighing {
                left: vec![0],
                right: vec![1],
            },
        );
        assert_eq!(game.worst_outcome(0, &weighing), Outcome::Balanced);
        game.record(0, weighing, Outcome::Balanced);
        assert!(game.can_win(0) && !game.can_win(1));
    }
}
