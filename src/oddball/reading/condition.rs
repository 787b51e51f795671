//! The words that say how the balance fell.
//!
//! ```text
//! condition = [ [ "else" ] "if" | "in case of" ] outcome | "otherwise" | "else" | "if not"
//! outcome   = "<" | "=" | ">" | "≠"
//!           | [ pan [ "and" pan ] ] [ "not" ] "level"
//!           | [ "not" ] "tips" [ "to" side ]
//!           | pan ( "heavier" | "down" ) [ "than" pan ]
//!           | "heavier" "on" side
//!           | pan ( "<" | "=" | ">" | "≠" | "equals" ) pan
//! pan       = side | list
//! ```
//!
//! Each quoted word stands for all those of its meaning, and "lighter" and "up" go where "heavier"
//! and "down" do. Words such as "the", "pan" and "is" may stand between any two parts.

use super::balls::{BallList, ListRule};
use super::cursor::{Cursor, is_pause};
use super::dialect::Dialect;
use super::lexer::{Kind, Token};
use super::pans::{Pans, side};
use super::vocabulary::{Meaning, Pan};
use crate::oddball::rules::case::Direction;
use crate::oddball::rules::outcome::Outcome;

/// The outcomes to which a condition applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Covered {
    Only(Outcome),
    EitherTip,
    /// Every outcome that is not listed beside it.
    TheRest,
}

impl Covered {
    /// Whether it names `outcome` itself, which "otherwise" never does.
    pub fn names(self, outcome: Outcome) -> bool {
        match self {
            Self::Only(own) => own == outcome,
            Self::EitherTip => outcome != Outcome::Balanced,
            Self::TheRest => false,
        }
    }

    /// Whether it says the same of either pan.
    fn is_of_both_pans(self) -> bool {
        matches!(self, Self::Only(Outcome::Balanced) | Self::EitherTip)
    }

    /// What a pan's being heavier or lighter says, if that pan is the left one.
    fn left_being(direction: Direction) -> Self {
        Self::Only(match direction {
            Direction::Heavy => Outcome::LeftHeavier,
            Direction::Light => Outcome::LeftLighter,
        })
    }
}

#[derive(Debug, Clone)]
pub enum PanName {
    Side(Pan),
    Balls(BallList),
}

/// A condition as it was written, before it is matched with a weighing.
#[derive(Debug, Clone)]
pub struct Condition {
    /// What it covers if its subject is the left pan.
    pub covered: Covered,
    pub subject: Option<PanName>,
    /// The pan with which the subject is compared.
    pub object: Option<PanName>,
    /// Whether it has a word such as "same", which may compare it with an earlier tip instead.
    pub may_look_back: bool,
}

impl Condition {
    fn new(covered: Covered, subject: Option<PanName>, object: Option<PanName>) -> Self {
        Self {
            covered,
            subject,
            object,
            may_look_back: false,
        }
    }

    pub fn names_balls(&self) -> bool {
        matches!(self.subject, Some(PanName::Balls(_)))
    }

    /// What it covers after the weighing of `pans`. `None` if it speaks of other balls.
    pub fn after(&self, pans: &Pans) -> Option<Covered> {
        let Some(subject) = &self.subject else {
            return Some(self.covered);
        };
        if self.covered.is_of_both_pans() && self.object.is_none() {
            // As in "1 and 2 balance".
            let PanName::Balls(balls) = subject else {
                return None;
            };
            let has_all = balls.has_the_balls_of(&[&pans.left, &pans.right]);
            return has_all.then_some(self.covered);
        }

        let pan = subject.among(pans)?;
        if let Some(object) = &self.object
            && object.among(pans)? == pan
        {
            return None;
        }
        Some(match (pan, self.covered) {
            (Pan::Right, Covered::Only(outcome)) => Covered::Only(outcome.mirrored()),
            (_, covered) => covered,
        })
    }
}

impl PanName {
    /// The number of its balls, if it names them.
    fn count(&self) -> Option<usize> {
        match self {
            Self::Balls(balls) => Some(balls.len()),
            Self::Side(_) => None,
        }
    }

    fn among(&self, pans: &Pans) -> Option<Pan> {
        match self {
            Self::Side(pan) => Some(*pan),
            Self::Balls(balls) if balls.has_the_balls_of(&[&pans.left]) => Some(Pan::Left),
            Self::Balls(balls) => balls.has_the_balls_of(&[&pans.right]).then_some(Pan::Right),
        }
    }
}

pub fn condition(cursor: &mut Cursor, dialect: Dialect) -> Option<Condition> {
    cursor.attempt(|cursor| {
        let start = *cursor;
        let has_otherwise = cursor.take(Meaning::Otherwise);
        let has_if = cursor.attempt(introduction).is_some();
        let bare_not = |cursor: &mut Cursor| {
            (cursor.take(Meaning::Not) && cursor.is_at_boundary()).then_some(())
        };
        if (has_if && cursor.attempt(bare_not).is_some()) || (has_otherwise && !has_if) {
            return Some(Condition::new(Covered::TheRest, None, None));
        }
        if may_be_an_order(start) {
            return None;
        }

        let rule = ListRule::of(dialect);
        let spelt = ListRule::of_mnemonic(dialect);
        let mut said = cursor
            .attempt(|cursor| outcome(cursor, rule))
            .or_else(|| outcome(cursor, spelt).filter(|_| dialect.is_mnemonic))?;

        let has = |words| start.up_to(*cursor).iter().any(|word| word.is_among(words));
        said.may_look_back = has("same match matches different differs")
            && !has("weigh weighs")
            && said.object.is_none();
        Some(said)
    })
}

/// Whether the words may tell the reader what to do, as "Balance 1 against 3" and "Tip:" do.
fn may_be_an_order(mut words: Cursor) -> bool {
    let is_ball = |token: &Token| match token.meaning() {
        Some(meaning) => matches!(meaning, Meaning::Ball | Meaning::Unknown),
        None => !is_pause(token),
    };
    words.take_word("tip") || (words.take_word("balance match") && words.take_if(is_ball).is_some())
}

/// Reads "if" or "in case of".
fn introduction(cursor: &mut Cursor) -> Option<()> {
    cursor.take(',');
    if !cursor.take(Meaning::If) {
        cursor.take(Meaning::On);
        cursor.expect(Meaning::Case)?;
        cursor.take(Meaning::Of);
    }
    Some(())
}

fn outcome(cursor: &mut Cursor, rule: ListRule) -> Option<Condition> {
    if let Some(covered) = sign(cursor) {
        return Some(Condition::new(covered, None, None));
    }

    let subject = pan_name(cursor, rule, None);
    let partner = cursor.attempt(|cursor| {
        cursor.expect(Meaning::And)?;
        pan_name(cursor, rule, None)
    });
    let before_verb = *cursor;
    let is_negated = verb(cursor);
    // A pan that is lower is heavier, but balls that "weigh lower" or are "lower than" are lighter.
    let verb = before_verb.up_to(*cursor);
    let mut ahead = *cursor;
    let says_weighs = verb.iter().any(|word| word.is_among("weigh weighs"));
    if ahead.take_word("lower higher") && (says_weighs || ahead.is_at(Meaning::Than)) {
        return None;
    }

    let mut said = predicate(cursor, subject, rule)?;
    if let Some(partner) = partner {
        // "Left and right" can be level or different, but not heavier.
        if said.object.is_some() || !said.covered.is_of_both_pans() {
            return None;
        }
        said.object = Some(partner);
    }
    if is_negated {
        said.covered = match said.covered {
            Covered::Only(Outcome::Balanced) => Covered::EitherTip,
            Covered::EitherTip => Covered::Only(Outcome::Balanced),
            Covered::Only(_) | Covered::TheRest => return None,
        };
    }
    Some(said)
}

/// Passes words such as "the pans are not", and says whether "not" was among them.
fn verb(cursor: &mut Cursor) -> bool {
    cursor.take_if(|hyphen| hyphen.is('-') && hyphen.is_attached());
    skip_glue(cursor);
    // In "the balance is level", the first of those two words is a noun.
    cursor.attempt(|cursor| {
        cursor.take_if(|token| token.spells("balance"))?;
        let next = cursor.peek()?.meaning()?;
        matches!(next, Meaning::Be | Meaning::Not | Meaning::Tips).then_some(())
    });
    skip_glue(cursor);
    let is_negated = cursor.take(Meaning::Not);
    skip_glue(cursor);
    is_negated
}

/// Reads what is said of the `subject`, or of the whole balance if there is none.
fn predicate(cursor: &mut Cursor, subject: Option<PanName>, rule: ListRule) -> Option<Condition> {
    let count = subject.as_ref().and_then(PanName::count);
    if let Some(covered) = sign(cursor) {
        let object = pan_name(cursor, rule, count)?;
        return Some(Condition::new(covered, Some(subject?), Some(object)));
    }

    match cursor.take_if(|_| true)?.meaning()? {
        Meaning::Level => {
            let object = cursor.attempt(|cursor| {
                subject.as_ref()?;
                cursor.take_word("with to as");
                pan_name(cursor, rule, count)
            });
            let level = Covered::Only(Outcome::Balanced);
            Some(Condition::new(level, subject, object))
        }
        Meaning::Tips if subject.is_none() => Some(tipping(cursor, rule)),
        Meaning::Tips => Some(Condition::new(Covered::EitherTip, subject, None)),
        Meaning::Weight(direction) | Meaning::Moves(direction) => {
            one_pan_being(direction, subject, cursor, rule)
        }
        _ => None,
    }
}

/// Reads what follows the "heavier" of "left heavier than right" or "heavier on the left".
fn one_pan_being(
    direction: Direction,
    subject: Option<PanName>,
    cursor: &mut Cursor,
    rule: ListRule,
) -> Option<Condition> {
    let subject = subject.or_else(|| side(cursor, rule.dialect).map(PanName::Side))?;
    // As in "drops down".
    cursor.take(Meaning::Moves(direction));

    let mut object = None;
    if cursor.take(Meaning::Than) {
        object = Some(pan_name(cursor, rule, subject.count())?);
    }
    let covered = Covered::left_being(direction);
    Some(Condition::new(covered, Some(subject), object))
}

/// Reads what follows "tips", which may be "to the left".
fn tipping(cursor: &mut Cursor, rule: ListRule) -> Condition {
    let lower_pan = cursor.attempt(|cursor| {
        cursor.take(Meaning::To);
        side(cursor, rule.dialect)
    });
    let covered = lower_pan.map_or(Covered::EitherTip, |_| {
        Covered::left_being(Direction::Heavy)
    });
    Condition::new(covered, lower_pan.map(PanName::Side), None)
}

fn sign(cursor: &mut Cursor) -> Option<Covered> {
    cursor.attempt(|cursor| match cursor.take_if(|_| true)?.kind {
        Kind::Sign(outcome) => Some(Covered::Only(outcome)),
        Kind::Differs => Some(Covered::EitherTip),
        _ => None,
    })
}

/// `count` is the number of balls on the other pan, where that is known.
fn pan_name(cursor: &mut Cursor, rule: ListRule, count: Option<usize>) -> Option<PanName> {
    if let Some(pan) = side(cursor, rule.dialect) {
        return Some(PanName::Side(pan));
    }
    cursor.attempt(|cursor| {
        let balls = match count {
            Some(count) => rule.read_matching(cursor, count)?,
            None => rule.read(cursor)?,
        };
        balls.flaw.is_none().then_some(PanName::Balls(balls))
    })
}

fn skip_glue(cursor: &mut Cursor) {
    cursor.skip(|token| token.meaning().is_some_and(Meaning::is_glue) || token.spells("weigh"));
    cursor.attempt(|cursor| {
        cursor.take_word("a").then_some(())?;
        cursor.peek().filter(|noun| noun.spells("tie"))
    });
}
