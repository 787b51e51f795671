//! What a text says about the balls, other than how to weigh them.
//!
//! ```text
//! answer     = ball [ weight ] | weight ball      ball 7 is the fake; 7+; the light one is 7
//! suspects   = answer with more balls, and "or", "one of", "among", "in" or a sign on each
//! weight     = "heavy" | "light" | "heavy or light" | "+" | "-"
//! no ball    = "none" | "no ball is odd" | "all are good"
//! good       = list "good"                        9 is known good
//! impossible = "impossible" | "can't happen"
//! aside      = [ "keep" ] list "aside" | "aside" [ ":" ] list
//! ```
//!
//! Words such as "the", "odd", "ball" and "is" may stand anywhere in an answer or among suspects.
//! Where two balls are odd, an answer has two.

use itertools::Itertools;

use super::balls::{BallList, ListRule};
use super::cursor::Cursor;
use super::dialect::Dialect;
use super::lexer::{Kind, Token};
use super::vocabulary::Meaning;
use crate::oddball::rules::case::Direction;

/// Balls of which the same is said.
#[derive(Debug, Clone)]
pub struct Accused {
    pub balls: BallList,
    pub direction: Option<Direction>,
}

/// Something that is said of one branch, and can be checked there.
#[derive(Debug, Clone)]
pub enum Remark {
    Answer(Accused),
    NoBallIsOdd,
    Suspects(Vec<Accused>),
    Good(BallList),
    Impossible,
}

impl Remark {
    /// The balls that it puts under suspicion.
    pub fn accused(&self) -> &[Accused] {
        match self {
            Self::Answer(accused) => std::slice::from_ref(accused),
            Self::Suspects(accused) => accused,
            Self::NoBallIsOdd | Self::Good(_) | Self::Impossible => &[],
        }
    }

    /// All the balls that it names.
    pub fn lists(&self) -> impl Iterator<Item = &BallList> {
        let good = match self {
            Self::Good(balls) => Some(balls),
            _ => None,
        };
        self.accused().iter().map(|group| &group.balls).chain(good)
    }

    pub fn len(&self) -> usize {
        self.lists().map(BallList::len).sum()
    }

    /// Whether it leaves nothing to find out, so that no weighing can follow it.
    pub fn ends_the_branch(&self) -> bool {
        match self {
            Self::Answer(accused) => accused.direction.is_some(),
            Self::NoBallIsOdd | Self::Impossible => true,
            Self::Suspects(_) | Self::Good(_) => false,
        }
    }
}

pub fn remark(cursor: &mut Cursor, dialect: Dialect) -> Option<Remark> {
    let rules: [fn(&mut Cursor, Dialect) -> Option<Remark>; 4] =
        [impossible, no_ball_is_odd, good, accusation];
    rules.into_iter().find_map(|rule| {
        cursor.attempt(|cursor| rule(cursor, dialect).filter(|_| cursor.is_at_boundary()))
    })
}

fn impossible(cursor: &mut Cursor, _: Dialect) -> Option<Remark> {
    cursor.skip_words(Meaning::is_glue);
    let is_said = cursor.take(Meaning::Impossible)
        || (cursor.take(Meaning::Not) && cursor.take_word("possible"))
        || ((cursor.take_word("can't") || cursor.take_word("cannot"))
            && cursor.take_word("happen"));
    is_said.then_some(Remark::Impossible)
}

fn no_ball_is_odd(cursor: &mut Cursor, _: Dialect) -> Option<Remark> {
    let first = cursor.expect(Meaning::NoBall)?;
    cursor.skip_words(|meaning| matches!(meaning, Meaning::Ball | Meaning::Be));
    let is_said = if first.spells("all") {
        cursor.take(Meaning::Good)
    } else {
        cursor.take(Meaning::Odd) || first.spells("none")
    };
    cursor.take(Meaning::Ball);
    is_said.then_some(Remark::NoBallIsOdd)
}

fn good(cursor: &mut Cursor, dialect: Dialect) -> Option<Remark> {
    let balls = sound_list(cursor, dialect)?;
    cursor.skip(|token| token.is(Meaning::Be) || token.spells("all") || token.text == "a");
    cursor.expect(Meaning::Good)?;
    cursor.skip_words(|meaning| {
        matches!(
            meaning,
            Meaning::To | Meaning::Be | Meaning::Good | Meaning::Ball
        )
    });
    Some(Remark::Good(balls))
}

/// Reads the balls that stay off the balance.
pub fn aside(cursor: &mut Cursor, dialect: Dialect) -> Option<BallList> {
    let the_word = |cursor: &mut Cursor| {
        cursor.take(Meaning::Keep);
        let is_said = cursor.take(Meaning::Aside)
            || (cursor.take(Meaning::Not)
                && (cursor.take_word("used") || cursor.take_word("weighed")))
            || (cursor.take(Meaning::On)
                && cursor.take(Meaning::Article)
                && cursor.take_word("table"));
        is_said.then_some(())?;
        cursor.skip_words(|meaning| matches!(meaning, Meaning::Article | Meaning::PanNoun));
        Some(())
    };
    let word_first = cursor.attempt(|cursor| {
        the_word(cursor)?;
        cursor.take(':');
        sound_list(cursor, dialect)
    });
    word_first.or_else(|| {
        cursor.attempt(|cursor| {
            cursor.take(Meaning::Keep);
            let balls = sound_list(cursor, dialect)?;
            cursor.take(Meaning::Be);
            the_word(cursor)?;
            Some(balls)
        })
    })
}

fn sound_list(cursor: &mut Cursor, dialect: Dialect) -> Option<BallList> {
    cursor.attempt(|cursor| {
        ListRule::of(dialect)
            .read(cursor)
            .filter(|list| list.flaw.is_none())
    })
}

/// An answer or a list of suspects, part of the way through.
#[derive(Default)]
struct Accusation {
    groups: Vec<Accused>,
    /// How many of the groups have had their weight said after them.
    weighed: usize,
    /// A weight that was said before any ball, and holds for all of them.
    leading_weight: Option<Direction>,
    /// Whether a word has shown that the balls are alternatives.
    has_alternatives: bool,
    /// How many groups have a sign of their own, as in `3+ 7-`.
    signed: usize,
}

fn accusation(cursor: &mut Cursor, dialect: Dialect) -> Option<Remark> {
    let mut said = Accusation::default();
    loop {
        if cursor.take_if(is_idle).is_some() || cursor.attempt(article_a).is_some() {
            continue;
        }
        if cursor.attempt(|cursor| said.connective(cursor)).is_some() {
            continue;
        }
        if let Some(direction) = cursor.attempt(weight) {
            said.add_weight(direction)?;
        } else if let Some(balls) = cursor.attempt(|cursor| said.next_balls(cursor, dialect)) {
            said.groups.push(Accused {
                balls,
                direction: said.leading_weight,
            });
            if let Some(direction) = cursor.attempt(weight_sign) {
                said.add_weight(Some(direction))?;
                said.signed += 1;
            }
        } else {
            return said.finish(dialect);
        }
    }
}

impl Accusation {
    /// Reads a word that comes before balls, and notes whether it makes them alternatives.
    fn connective(&mut self, cursor: &mut Cursor) -> Option<()> {
        let has_balls = !self.groups.is_empty();
        if has_balls {
            cursor.take(',');
            cursor.expect(Meaning::Or)?;
        } else if cursor.take(':') {
            return Some(());
        } else {
            cursor.take_if(|token| {
                matches!(
                    token.meaning(),
                    Some(Meaning::Among | Meaning::On | Meaning::Of)
                )
            })?;
        }
        self.has_alternatives = true;
        Some(())
    }

    fn next_balls(&self, cursor: &mut Cursor, dialect: Dialect) -> Option<BallList> {
        if !self.groups.is_empty() && !cursor.take(',') {
            cursor.take(Meaning::And);
        }
        // A sign belongs to its ball, so "3+ 7+" is not read as a sum, nor "3- 7-" as a range.
        let is_signed = cursor
            .0
            .get(1..)
            .is_some_and(|rest| weight_sign(&mut Cursor(rest)).is_some());
        if is_signed {
            let mut ball = Cursor(&cursor.0[..1]);
            cursor.take_if(|_| true);
            return sound_list(&mut ball, dialect);
        }
        sound_list(cursor, dialect)
    }

    fn add_weight(&mut self, direction: Option<Direction>) -> Option<()> {
        if self.leading_weight.is_some() {
            return None;
        }
        if self.groups.is_empty() {
            self.leading_weight = direction;
            return Some(());
        }
        let unweighed = &mut self.groups[self.weighed..];
        if unweighed.is_empty() {
            return None;
        }
        for group in unweighed {
            group.direction = direction;
        }
        self.weighed = self.groups.len();
        Some(())
    }

    fn finish(self, dialect: Dialect) -> Option<Remark> {
        let count: usize = self.groups.iter().map(|group| group.balls.len()).sum();
        let is_pair = count == 2 && dialect.has_two_odd && !self.has_alternatives;
        if count == 1 || is_pair {
            let mut directions = self.groups.iter().map(|group| group.direction);
            let direction = directions.all_equal_value().ok()?;
            let names = self.groups.iter().flat_map(|group| group.balls.names());
            if !names.clone().map(|name| name.folded()).all_unique() {
                return None;
            }
            let balls = BallList::of_names(names);
            return Some(Remark::Answer(Accused { balls, direction }));
        }

        // With nothing to show that they are suspects, several balls may as well be a weighing.
        let are_suspects = count > 1 && (self.has_alternatives || self.signed == count);
        are_suspects.then_some(Remark::Suspects(self.groups))
    }
}

fn is_idle(token: &Token) -> bool {
    matches!(
        token.meaning(),
        Some(
            Meaning::Article
                | Meaning::Pronoun
                | Meaning::Be
                | Meaning::Ball
                | Meaning::Odd
                | Meaning::Count(1)
        )
    )
}

/// Reads the "a" of "a fake", which is no ball.
fn article_a(cursor: &mut Cursor) -> Option<()> {
    cursor.take_if(|token| token.text == "a")?;
    cursor.is_at(Meaning::Odd).then_some(())
}

/// Reads "heavy", "light", or "heavy or light", which gives no direction. It may stand in brackets
/// or after a pause.
fn weight(cursor: &mut Cursor) -> Option<Option<Direction>> {
    let word = |cursor: &mut Cursor| match cursor.take_if(|_| true)?.meaning()? {
        Meaning::Weight(direction) => Some(direction),
        _ => None,
    };
    let is_bracketed = cursor.take(Kind::Open);
    if !is_bracketed {
        cursor.take_mark(",:-");
        cursor.take(Meaning::And);
    }
    cursor.skip_words(|meaning| matches!(meaning, Meaning::Pronoun | Meaning::Be));

    let direction = word(cursor)?;
    let other = cursor.attempt(|cursor| {
        cursor.expect(Meaning::Or)?;
        word(cursor).filter(|&other| other != direction)
    });
    if is_bracketed {
        cursor.expect(Kind::Close)?;
    }
    Some(other.is_none().then_some(direction))
}

/// Reads the sign of `7+`. It must touch its ball and no other, or else end the line.
fn weight_sign(cursor: &mut Cursor) -> Option<Direction> {
    let is_attached = cursor.is_attached();
    let direction = Direction::BOTH
        .into_iter()
        .find(|direction| cursor.take(direction.sign()))?;
    let joins_next = cursor.is_attached() && !cursor.is_at_boundary();
    (cursor.is_at_end() || (is_attached && !joins_next)).then_some(direction)
}
