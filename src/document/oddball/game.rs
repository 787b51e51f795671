//! A game of weighings.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::document::log::Log;
use crate::document::{DocumentError, Status};
use crate::oddball::{
    Case, Conclusion, Counts, Game, Labels, Lie, MOST_BALLS_IN_A_GAME, Opponent, Outcome, PlanKind,
    Problem, Question, Turn, Twists, Variant, Weighing,
};
use crate::wording::{self, Summary};
use crate::words::grouped;

#[derive(Debug, Clone, PartialEq)]
pub struct OddballGame {
    /// The game before its first weighing.
    pub start: Game,
    pub opponent: Opponent,
    pub labels: Labels,
    pub turns: Vec<Turn>,
    /// The balls that are on the pans, and not yet weighed.
    pub pans: Weighing,
    /// The answer that the user has given.
    pub named: Option<Conclusion>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    /// Only in a game against chance.
    hidden: Option<String>,
    hidden_lie: Option<Lie>,
    turns: Vec<TurnJson>,
    pans: Option<Weighing>,
    named: Option<String>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct Asked {
    balls: u64,
    weighings: Option<u32>,
    #[serde(flatten)]
    variant: Variant,
    #[serde(flatten)]
    twists: Twists,
    state: Option<Counts>,
    number_from: u32,
    #[serde(with = "OpponentJson")]
    opponent: Opponent,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Opponent", rename_all = "snake_case")]
enum OpponentJson {
    #[serde(rename = "chance")]
    Hidden,
    Adversary,
    RealBalance,
}

#[derive(Serialize, Deserialize)]
struct TurnJson {
    #[serde(flatten)]
    weighing: Weighing,
    outcome: String,
}

impl Asked {
    fn question(&self) -> Result<Question, DocumentError> {
        let problem = Problem::posed(self.balls, self.variant, self.state, self.twists)
            .map_err(DocumentError::wrong)?;
        if problem.balls() > MOST_BALLS_IN_A_GAME {
            let most = grouped(MOST_BALLS_IN_A_GAME);
            return Err(DocumentError::wrong(format!(
                "A game has at most {most} balls."
            )));
        }
        Ok(Question::new(problem, PlanKind::Adaptive, self.weighings))
    }
}

impl OddballGame {
    pub fn body(&self) -> Body {
        let problem = self.start.problem();
        let turn_json = |turn: &Turn| TurnJson {
            weighing: turn.weighing.clone(),
            outcome: turn.outcome.to_string(),
        };
        let hidden = Conclusion::from(self.start.secret());
        Body {
            status: self.status(),
            question: Asked {
                balls: problem.balls().into(),
                weighings: self.start.question().at_most,
                variant: problem.variant(),
                twists: problem.twists(),
                state: problem.state(),
                number_from: u32::from(self.labels != Labels::From(0)),
                opponent: self.opponent,
            },
            hidden: (self.opponent == Opponent::Hidden).then(|| hidden.to_string()),
            hidden_lie: self
                .start
                .lie()
                .filter(|_| self.opponent == Opponent::Hidden),
            turns: self.turns.iter().map(turn_json).collect(),
            pans: (!self.pans.is_empty()).then(|| self.pans.clone()),
            named: self.named.map(|answer| answer.to_string()),
        }
    }

    pub fn read(text: &str) -> Result<Self, DocumentError> {
        let body: Body = serde_json::from_str(text)?;
        let question = body.question.question()?;
        let problem = question.problem;
        let opponent = body.question.opponent;
        if body.question.number_from > 1 {
            return Err(DocumentError::mismatch("number_from"));
        }

        if body.hidden_lie.is_some() && !problem.twists().has_lie() {
            return Err(DocumentError::mismatch("hidden_lie"));
        }
        let hidden = body.hidden.as_deref().and_then(Conclusion::of_symbols);
        // The other opponents hide nothing, so any case will do for them. A puzzle with no case
        // at all is played as if every ball were good.
        let secret = problem
            .cases()
            .pad_using(1, |_| Case::AllGood)
            .find(|&case| opponent != Opponent::Hidden || hidden == Some(case.into()));
        let start = Game::hiding(&question, secret.ok_or(DocumentError::mismatch("hidden"))?)
            .telling(body.hidden_lie);

        let pans = body.pans.unwrap_or_default().sorted();
        if !pans.fits(problem.available()) {
            return Err(DocumentError::mismatch("pans"));
        }
        Ok(Self {
            turns: replayed(&start, opponent, body.turns)?,
            start,
            opponent,
            labels: Labels::From(body.question.number_from),
            pans,
            named: body
                .named
                .map(|text| read_answer(&text, &problem))
                .transpose()?,
        })
    }

    fn end(&self) -> Game {
        let mut game = self.start.clone();
        for turn in &self.turns {
            game = game.after(turn.clone());
        }
        game
    }

    pub fn status(&self) -> Status {
        Status::solved_if(self.end().conclusion().is_some())
    }

    pub fn summary(&self) -> Summary {
        wording::oddball::game::summary(&self.end())
    }

    pub fn log(&self) -> Log {
        Log::of_weighings(self.turns.iter(), &self.labels)
    }
}

/// The `written` turns, if each is legal and its outcome can happen.
fn replayed(
    start: &Game,
    opponent: Opponent,
    written: Vec<TurnJson>,
) -> Result<Vec<Turn>, DocumentError> {
    let mut game = start.clone();
    for (number, TurnJson { weighing, outcome }) in (1..).zip(written) {
        let weighing = weighing.sorted();
        let is_legal = game.may_have_made(&weighing, opponent);
        let can_happen = |&outcome: &Outcome| match opponent {
            Opponent::Hidden => game.hidden_outcome(&weighing) == outcome,
            Opponent::Adversary | Opponent::RealBalance => game.can_give(&weighing, outcome),
        };
        match Outcome::of_symbol(&outcome).filter(can_happen) {
            Some(outcome) if is_legal => game = game.after(Turn { weighing, outcome }),
            _ => {
                return Err(DocumentError::wrong(format!(
                    "Weighing {number} can't have happened."
                )));
            }
        }
    }
    Ok(game.turns().to_vec())
}

fn read_answer(text: &str, problem: &Problem) -> Result<Conclusion, DocumentError> {
    let has_its_balls = |answer: &Conclusion| {
        answer
            .odd_balls()
            .iter()
            .all(|&ball| ball < problem.balls())
    };
    Conclusion::of_symbols(text)
        .filter(has_its_balls)
        .ok_or(DocumentError::mismatch("named"))
}
