//! The puzzle played one weighing at a time.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use crate::control::Control;
use crate::oddball::harder::{Effort, Progress};
use crate::oddball::play::prospect::Prospect;
use crate::oddball::play::splitting::{Remainder, Splitting};
use crate::oddball::rules::balance::{Weighing, fall};
use crate::oddball::rules::case::{Ball, Case};
use crate::oddball::rules::conclusion::Conclusion;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome, Outcomes};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::Question;
use crate::oddball::rules::suspicion::Suspicion;
use crate::oddball::rules::variant::Goal;
use crate::oddball::solving::adviser::Adviser;
use crate::oddball::solving::knowledge::Knowledge;
use crate::oddball::solving::needed::Needed;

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
    /// The weighings allowed. It is `None` while no plan is known, since any limit might then make
    /// the game impossible.
    limit: Option<usize>,
    /// The weighings that are proven necessary from the start.
    at_least: usize,
    secret: Case,
    turns: Vec<Turn>,
    known: Knowledge,
    lie: Option<Lie>,
    /// It may take a search, so it is worked out when it is first asked for. Clones share it.
    advice: Arc<OnceLock<Advice>>,
}

/// What a search says about one moment of a game.
#[derive(Debug)]
struct Advice {
    /// The further weighings that are sure to settle the puzzle.
    needed: Needed,
    /// The first weighing of the shortest plan that is found, or else an even one.
    planned: Option<Weighing>,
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
    /// A game that starts at once. A harder variant may need [`Self::allow`] to get a limit.
    pub fn new(question: &Question, random: &mut impl rand::Rng) -> Self {
        let secret = question.problem.cases().choose(random);
        let game = Self::starting(question, secret.unwrap_or(Case::AllGood), Effort::Glance);
        if !question.problem.twists().has_lie() {
            return game;
        }
        let lies =
            itertools::iproduct!(1..=game.pace(), [false, true]).map(|(weighing, is_second)| {
                Some(Lie {
                    weighing,
                    is_second,
                })
            });
        let lie = lies.chain([None]).choose(random).flatten();
        game.telling(lie)
    }

    pub fn hiding(question: &Question, secret: Case) -> Self {
        Self::starting(question, secret, Effort::Brief)
    }

    /// Unless the question has a limit, `effort` goes into finding a plan that gives one.
    fn starting(question: &Question, secret: Case, effort: Effort) -> Self {
        let known = Knowledge::start_of(&question.problem);
        let needed = match question.at_most {
            Some(limit) => Needed::Exactly(limit),
            None => Adviser::new(&question.problem, effort).needed(&known),
        };
        let limit = match needed {
            Needed::Never => Some(LIMIT_IF_IMPOSSIBLE),
            _ => needed.enough(),
        };
        let capped = |weighings: u32| (weighings as usize).min(MAX_WEIGHINGS);
        Self {
            question: *question,
            limit: limit.map(capped),
            at_least: capped(needed.at_least().unwrap_or(0)),
            secret,
            lie: None,
            turns: Vec::new(),
            known,
            advice: Arc::default(),
        }
    }

    /// Whether it would be fair to [allow](Self::allow) so many `weighings` now. A limit that the
    /// player has begun with is never lowered.
    pub fn would_take_limit(&self, weighings: usize) -> bool {
        let is_open = match self.limit {
            None => self.turns.len() <= weighings,
            Some(limit) => self.turns.is_empty() && weighings < limit,
        };
        is_open && self.question.at_most.is_none()
    }

    /// Sets the limit to the `weighings` of a plan that has been found.
    pub fn allow(&mut self, weighings: usize) {
        self.limit = Some(weighings);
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
        game.advice = Arc::default();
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

    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    /// The weighings in all that a good player aims for.
    fn pace(&self) -> usize {
        self.limit
            .unwrap_or(self.at_least.max(self.turns.len() + 2))
    }

    /// The weighings that a good player has in hand after the next.
    pub fn later_weighings(&self) -> u32 {
        self.pace().saturating_sub(self.turns.len() + 1) as u32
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
        self.limit
            .unwrap_or(MAX_WEIGHINGS)
            .saturating_sub(self.turns.len())
    }

    pub fn cases_left(&self) -> u32 {
        self.known.case_count()
    }

    pub fn remainder(&self) -> Remainder {
        let weighings = self.pace().saturating_sub(self.turns.len());
        Remainder::of(&self.known, self.goal(), weighings as u32)
    }

    /// How `weighing` would share out the cases, if it were the next.
    pub fn splitting(&self, weighing: Weighing) -> Splitting {
        Splitting::of(
            self.problem(),
            &self.known,
            weighing,
            self.later_weighings(),
        )
    }

    pub fn prospect(&self) -> Prospect {
        Prospect {
            cases: self.cases_left(),
            volume: self.remainder().volume,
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

    /// Whether questions about winning and hints can be answered without a noticeable search.
    pub fn is_advised(&self) -> bool {
        !self.problem().is_harder() || self.advice.get().is_some()
    }

    /// Makes the search behind those questions, for this game and its clones.
    pub fn take_advice(&self, control: &Control<Progress>) {
        let advice = self.search(control.clone());
        if !control.should_stop() {
            // This fails only if another thread was quicker, and it will have found the same.
            self.advice.set(advice).ok();
        }
    }

    fn search(&self, control: Control<Progress>) -> Advice {
        let mut adviser = Adviser::under(self.problem(), Effort::Brief, control);
        Advice {
            needed: adviser.needed(&self.known),
            planned: adviser.good_weighing(&self.known),
        }
    }

    fn advice(&self) -> &Advice {
        self.advice
            .get_or_init(|| self.search(Control::unlimited()))
    }

    fn needed(&self) -> Needed {
        self.advice().needed
    }

    fn is_past_its_limit(&self) -> bool {
        self.limit.is_some_and(|limit| self.turns.len() > limit)
    }

    /// Whether the weighings left are shown to be enough, however the balance falls.
    pub fn can_win(&self) -> bool {
        !self.is_past_its_limit() && self.needed().is_within(self.weighings_left() as u32)
    }

    /// Whether they are shown not to be. In a harder variant, neither may be known.
    pub fn is_lost(&self) -> bool {
        self.is_past_its_limit() || self.needed().exceeds(self.weighings_left() as u32)
    }

    pub fn has_weighings_to_spare(&self) -> bool {
        self.weighings_left()
            .checked_sub(1)
            .is_some_and(|fewer| self.needed().is_within(fewer as u32))
    }

    /// The weighing to make next. In a lost game, a plan with weighings to spare may start with
    /// almost any, so the most even one is suggested instead: it leaves the best chance.
    pub fn hint(&self) -> Option<Weighing> {
        let planned = self.advice().planned.clone()?;
        if !self.is_lost() {
            return Some(planned);
        }
        let most_even = Adviser::new(self.problem(), Effort::Glance).even_weighing(&self.known);
        let most_left = |weighing: &Weighing| self.splitting(weighing.clone()).most_left();
        most_even.into_iter().chain([planned]).min_by_key(most_left)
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

    /// An outcome that leaves the most weighings to do, and then the most to tell apart.
    pub fn worst_outcome(&self, weighing: &Weighing, random: &mut impl rand::Rng) -> Outcome {
        let known_after = self.known.after_each(weighing);
        let later = self.later_weighings();
        // The player waits for this, and the lower bounds that it compares come quickly.
        let mut adviser = Adviser::new(self.problem(), Effort::Glance);
        let difficulty = |&outcome: &Outcome| {
            let known = &known_after[outcome];
            (
                adviser.needed(known).at_least().unwrap_or(u32::MAX),
                known.volume(Goal::Name, later),
            )
        };
        let worst = Outcome::ALL.into_iter().max_set_by_key(difficulty);
        let chosen = worst.into_iter().choose(random);
        chosen.expect("there are three outcomes")
    }

    fn goal(&self) -> Goal {
        self.problem().variant().goal
    }

    /// Whether `ball` can be odd only if the balance has lied.
    pub fn is_suspect_only_by_a_lie(&self, ball: Ball) -> bool {
        self.problem().twists().has_lie()
            && self.suspicion(ball) != Suspicion::Good
            && !self.known().needs_no_lie(ball)
    }

    /// Whether a saved game may go on with `weighing`.
    pub fn may_have_made(&self, weighing: &Weighing, opponent: Opponent) -> bool {
        let problem = self.problem();
        // With a real balance the app goes on guiding past the limit. A harder variant's limit
        // rests on a search, which may have got further since the game was saved.
        let most = if opponent == Opponent::RealBalance || problem.is_harder() {
            MAX_WEIGHINGS
        } else {
            self.limit().unwrap_or(MAX_WEIGHINGS)
        };
        self.turns().len() < most && problem.can_hold(weighing)
    }
}

#[cfg(test)]
mod tests;
