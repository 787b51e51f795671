//! A game of drops.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::json::TurnJson;
use crate::document::count::Count;
use crate::document::log::Log;
use crate::document::{DocumentError, MOST_DROPS_LISTED, Status};
use crate::eggdrop::{BreaksAt, Cell, EggDrop, Landing, Opponent, Situation};
use crate::wording::{self, Summary};
use crate::words::grouped;

#[derive(Debug, Clone, PartialEq)]
pub struct EggGame {
    pub building: Cell,
    pub opponent: Opponent,
    pub drops: Vec<EggDrop>,
}

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct Body {
    status: Status,
    question: Asked,
    /// Only in a game against chance.
    hidden: Option<String>,
    turns: Vec<TurnJson>,
}

#[derive(Serialize, Deserialize)]
struct Asked {
    eggs: Count,
    floors: Count,
    opponent: OpponentJson,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OpponentJson {
    Chance,
    Adversary,
}

impl EggGame {
    pub fn body(&self) -> Body {
        let (opponent, hidden) = match self.opponent {
            Opponent::Hidden(truth) => (OpponentJson::Chance, Some(truth.to_string())),
            Opponent::Adversary => (OpponentJson::Adversary, None),
        };
        Body {
            status: self.status(),
            question: Asked {
                eggs: Count(self.building.eggs),
                floors: Count(self.building.floors),
                opponent,
            },
            hidden,
            turns: self.drops.iter().copied().map(TurnJson::of).collect(),
        }
    }

    pub fn read(text: &str) -> Result<Self, DocumentError> {
        let body: Body = serde_json::from_str(text)?;
        let building = Cell {
            eggs: body.question.eggs.value(),
            floors: body.question.floors.value(),
        };
        if building.eggs == 0 || building.floors == 0 {
            return Err(DocumentError::wrong("A game needs an egg and a floor."));
        }
        if body.turns.len() as u64 > MOST_DROPS_LISTED {
            let most = grouped(MOST_DROPS_LISTED);
            return Err(DocumentError::wrong(format!(
                "A file lists at most {most} drops."
            )));
        }

        let hidden = body.hidden.and_then(|text| text.parse::<BreaksAt>().ok());
        let opponent = match (body.question.opponent, hidden) {
            (OpponentJson::Adversary, _) => Opponent::Adversary,
            (OpponentJson::Chance, Some(truth)) if truth.is_within(building.floors) => {
                Opponent::Hidden(truth)
            }
            (OpponentJson::Chance, _) => return Err(DocumentError::mismatch("hidden")),
        };
        Ok(Self {
            building,
            opponent,
            drops: replayed(building, opponent, &body.turns)?,
        })
    }

    /// What is known after each drop.
    pub fn situations(&self) -> impl Iterator<Item = Situation> {
        let mut now = Situation::start(self.building);
        self.drops.iter().map(move |&drop| {
            now = now.after(drop);
            now
        })
    }

    fn end(&self) -> Situation {
        self.situations()
            .last()
            .unwrap_or(Situation::start(self.building))
    }

    pub fn status(&self) -> Status {
        Status::solved_if(self.end().is_settled())
    }

    pub fn summary(&self) -> Summary {
        wording::eggdrop::game::summary(self.building, self.end())
    }

    pub fn log(&self) -> Log {
        let row = |drop: &EggDrop| {
            vec![
                format!("Floor {}", drop.floor),
                drop.landing.verb().to_owned(),
            ]
        };
        Log {
            columns: &["Drop", "From", "The egg"],
            rows: self.drops.iter().map(row).collect(),
        }
    }
}

/// The `written` drops, if each is legal and its outcome can happen.
fn replayed(
    building: Cell,
    opponent: Opponent,
    written: &[TurnJson],
) -> Result<Vec<EggDrop>, DocumentError> {
    let mut now = Situation::start(building);
    let mut drops = Vec::new();
    for (number, turn) in (1..).zip(written) {
        let drop = EggDrop {
            floor: turn.floor.value(),
            landing: if turn.broke {
                Landing::Breaks
            } else {
                Landing::Survives
            },
        };
        let can_happen = match opponent {
            Opponent::Hidden(truth) => truth.drop_from(drop.floor) == drop,
            Opponent::Adversary => true,
        };
        if !now.allows(drop.floor) || !can_happen {
            return Err(DocumentError::wrong(format!(
                "Drop {number} can't have happened."
            )));
        }
        now = now.after(drop);
        drops.push(drop);
    }
    Ok(drops)
}
