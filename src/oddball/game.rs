//! The puzzle played one weighing at a time.

use std::sync::OnceLock;

use itertools::Itertools;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::balance::{Weighing, fall};
use super::case::{Ball, Case};
use super::classes::Effort;
use super::conclusion::Conclusion;
use super::knowledge::Knowledge;
use super::needed::Needed;
use super::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use super::problem::{Problem, Question};
use super::prospect::Prospect;
use super::splitting::{Remainder, Splitting};
use super::suspicion::Suspicion;
use super::variant::Goal;

/// The weighings allowed when the puzzle is impossible: enough for the player to see why.
const LIMIT_IF_IMPOSSIBLE: u32 = 2;

/// The player moves the balls one by one, which is not practical with more than this.
pub const MOST_BALLS_IN_A_GAME: u32 = 1100;

/// Who decides how the balance falls. It is kept in the settings under these names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    /// A case picked at random when the game starts. The window calls it "Chance".
    #[default]
    Hidden,
    Adversary,
    /// The user, who weighs real balls.
    RealBalance,
}

/// A weighing that was made.
#[derive(Debug, Clone, PartialEq)]
pub struct Turn {
    pub weighing: Weighing,
    pub outcome: Outcome,
}

impl Turn {
    pub fn is_a_lie_in(&self, case: Case) -> bool {
        fall(case, |ball| self.weighing.place_of(ball)) != self.outcome
    }
}

/// The lie that a hidden balance will tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lie {
    /// Counted from 1.
    pub weighing: usize,
    /// Which of the two wrong outcomes it shows.
    pub is_second: bool,
}

/// A game as it stands at one moment. Each turn makes a new `Game`, so undo just returns to the
/// previous value.
///
/// The pans of every weighing given to it must be sorted.
#[derive(Debug, Clone)]
pub struct Game {
    question: Question,
    /// The weighings allowed.
    limit: usize,
    secret: Case,
    turns: Vec<Turn>,
    known: Knowledge,
    lie: Option<Lie>,
    /// The further weighings that are sure to settle the puzzle. It may take a search, so it is
    /// worked out when it is first asked for.
    needed: OnceLock<Needed>,
}

// The other fields follow from these.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.question == other.question
            && self.secret == other.secret
            && self.lie == other.lie
            && self.turns == other.turns
    }
}

impl Game {
    pub fn new(question: &Question, random: &mut impl rand::Rng) -> Self {
        let secret = question.problem.cases().choose(random);
        let game = Self::hiding(question, secret.unwrap_or(Case::AllGood));
        if !question.problem.twists().has_lie() {
            return game;
        }
        let lies =
            itertools::iproduct!(1..=game.limit, [false, true]).map(|(weighing, is_second)| {
                Some(Lie {
                    weighing,
                    is_second,
                })
            });
        let lie = lies.chain([None]).choose(random).flatten();
        game.telling(lie)
    }

    pub fn hiding(question: &Question, secret: Case) -> Self {
        let mut game = Self {
            question: *question,
            limit: 0,
            secret,
            lie: None,
            turns: Vec::new(),
            known: Knowledge::start_of(&question.problem),
            needed: OnceLock::new(),
        };
        let limit = question
            .at_most
            .or_else(|| game.needed().fair_limit())
            .unwrap_or(LIMIT_IF_IMPOSSIBLE);
        game.limit = (limit as usize).min(MAX_WEIGHINGS);
        game
    }

    #[must_use]
    pub fn telling(self, lie: Option<Lie>) -> Self {
        Self { lie, ..self }
    }

    /// The game after `turns` whose outcomes are given, so that no case need be hidden.
    pub fn through(question: &Question, turns: impl IntoIterator<Item = Turn>) -> Self {
        let start = Self::hiding(question, Case::AllGood);
        turns.into_iter().fold(start, |game, turn| game.after(turn))
    }

    #[must_use]
    pub fn after(&self, turn: Turn) -> Self {
        let mut game = self.clone();
        game.known = self.known.after_each(&turn.weighing)[turn.outcome].clone();
        game.needed = OnceLock::new();
        game.turns.push(turn);
        game
    }

    pub fn problem(&self) -> &Problem {
        &self.question.problem
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn secret(&self) -> Case {
        self.secret
    }

    pub fn lie(&self) -> Option<Lie> {
        self.lie
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn outcomes(&self) -> Outcomes {
        self.turns.iter().map(|turn| turn.outcome).collect()
    }

    pub fn known(&self) -> &Knowledge {
        &self.known
    }

    pub fn weighings_left(&self) -> usize {
        self.limit.saturating_sub(self.turns.len())
    }

    pub fn cases_left(&self) -> u32 {
        self.known.case_count()
    }

    pub fn remainder(&self) -> Remainder {
        Remainder::of(&self.known, self.goal(), self.weighings_left() as u32)
    }

    /// How `weighing` would share out the cases, if it were the next.
    pub fn splitting(&self, weighing: Weighing) -> Splitting {
        let later = self.weighings_left().saturating_sub(1);
        Splitting::of(self.problem(), &self.known, weighing, later as u32)
    }

    pub fn prospect(&self) -> Prospect {
        Prospect {
            cases: self.cases_left(),
            runs_needed: self.remainder().load,
            weighings_left: self.weighings_left() as u32,
        }
    }

    pub fn suspicion(&self, ball: Ball) -> Suspicion {
        self.known.suspicion(ball)
    }

    /// The answer, once it is certain.
    pub fn conclusion(&self) -> Option<Conclusion> {
        self.known.conclusion(self.goal())
    }

    /// The number of the weighing that lied, counted from 1, once the only case left shows it.
    pub fn lie_found(&self) -> Option<usize> {
        let case = self.known.cases().exactly_one().ok()?;
        let index = self.turns.iter().position(|turn| turn.is_a_lie_in(case))?;
        Some(index + 1)
    }

    /// Whether `guess` is right in every case that is left. A lucky guess is not.
    pub fn is_certain(&self, guess: Conclusion) -> bool {
        self.known
            .cases()
            .all(|case| guess.is_right_for(case, self.goal()))
    }

    /// Whether `guess` is right in some case that is left. It may omit the direction, whatever the
    /// goal.
    pub fn is_possible(&self, guess: Conclusion) -> bool {
        self.known
            .cases()
            .any(|case| guess.is_right_for(case, Goal::Find))
    }

    fn needed(&self) -> Needed {
        *self
            .needed
            .get_or_init(|| self.adviser().needed(&self.known))
    }

    /// Whether the weighings left are shown to be enough, however the balance falls.
    pub fn can_win(&self) -> bool {
        self.turns.len() <= self.limit && self.needed().is_within(self.weighings_left() as u32)
    }

    /// Whether they are shown not to be. In a harder variant, neither may be known.
    pub fn is_lost(&self) -> bool {
        self.turns.len() > self.limit || self.needed().exceeds(self.weighings_left() as u32)
    }

    pub fn has_weighings_to_spare(&self) -> bool {
        self.weighings_left()
            .checked_sub(1)
            .is_some_and(|fewer| self.needed().is_within(fewer as u32))
    }

    /// The first weighing of the shortest plan that is found from here, or else an even one.
    pub fn hint(&self) -> Option<Weighing> {
        self.adviser().good_weighing(&self.known)
    }

    /// Whether some case that is left could give `outcome`.
    pub fn can_give(&self, weighing: &Weighing, outcome: Outcome) -> bool {
        self.known.after_each(weighing)[outcome].case_count() > 0
    }

    /// What the balance shows for the case and the lie that were hidden at the start.
    pub fn hidden_outcome(&self, weighing: &Weighing) -> Outcome {
        let truth = fall(self.secret, |ball| weighing.place_of(ball));
        match self.lie {
            Some(lie) if lie.weighing == self.turns.len() + 1 => {
                truth.lies()[usize::from(lie.is_second)]
            }
            _ => truth,
        }
    }

    /// The outcome that leaves the most weighings to do, and then the most to tell apart.
    pub fn worst_outcome(&self, weighing: &Weighing) -> Outcome {
        let known_after = self.known.after_each(weighing);
        let later = self.weighings_left().saturating_sub(1) as u32;
        let mut adviser = self.adviser();
        let difficulty = |&outcome: &Outcome| {
            let known = &known_after[outcome];
            (
                adviser.needed(known).at_least().unwrap_or(u32::MAX),
                known.load(Goal::Name, later),
            )
        };
        Outcome::ALL
            .into_iter()
            .max_by_key(difficulty)
            .expect("there are three outcomes")
    }

    fn goal(&self) -> Goal {
        self.problem().variant().goal
    }

    fn adviser(&self) -> Adviser {
        Adviser::new(self.problem(), Effort::Brief)
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use rand::SeedableRng;

    use super::*;
    use crate::oddball::tests::variants;
    use crate::oddball::{PlanKind, Variant};

    fn game(balls: u64, variant: Variant) -> Game {
        let problem = Problem::new(balls, variant).unwrap();
        let question = Question::new(problem, PlanKind::Adaptive, None);
        Game::new(
            &question,
            &mut rand_chacha::ChaCha8Rng::seed_from_u64(balls),
        )
    }

    /// Plays `game` to its end by following the hints. Checks that it stays winnable, and that the
    /// answer is not certain before the last weighing.
    fn played_by_hints(mut game: Game, opponent: fn(&Game, &Weighing) -> Outcome) -> Game {
        let mut before = game.clone();
        while let Some(weighing) = game.hint() {
            let outcome = opponent(&game, &weighing);
            assert!(game.can_give(&weighing, outcome));
            before = game;
            game = before.after(Turn { weighing, outcome });
            assert!(game.can_win());
        }

        let conclusion = game.conclusion().unwrap();
        assert!(game.is_certain(conclusion));
        assert!(!before.is_certain(conclusion));
        game
    }

    #[test]
    fn hints_beat_the_adversary_just_in_time() {
        for (variant, balls) in iproduct!(variants(), 3..42) {
            let end = played_by_hints(game(balls, variant), Game::worst_outcome);
            assert_eq!(end.turns().len(), end.limit());
        }
    }

    #[test]
    fn hints_find_the_hidden_case() {
        for (variant, balls) in iproduct!(variants(), 3..42) {
            let end = played_by_hints(game(balls, variant), Game::hidden_outcome);
            assert!(
                end.conclusion()
                    .unwrap()
                    .is_right_for(end.secret, variant.goal)
            );
        }
    }

    #[test]
    fn the_adversary_punishes_a_poor_weighing() {
        let start = game(12, Variant::default());
        let weighing = Weighing {
            left: vec![0],
            right: vec![1],
        };
        let outcome = start.worst_outcome(&weighing);

        assert_eq!(outcome, Outcome::Balanced);
        assert!(start.can_win());
        assert!(!start.after(Turn { weighing, outcome }).can_win());
    }
}
