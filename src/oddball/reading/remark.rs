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
use super::cursor::{Cursor, is_pause};
use super::dialect::Dialect;
use super::lexer::{Kind, Token};
use super::name::Name;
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
    Answer {
        accused: Accused,
        /// Whether it is a ball and no more, which may as well number whatever follows it.
        is_bare: bool,
    },
    NoBallIsOdd,
    Suspects(Vec<Accused>),
    Good(BallList),
    Impossible,
}

impl Remark {
    /// The balls that it puts under suspicion.
    pub fn accused(&self) -> &[Accused] {
        match self {
            Self::Answer { accused, .. } => std::slice::from_ref(accused),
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
            Self::Answer { accused, is_bare } => *is_bare || accused.direction.is_some(),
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
        || cursor.take_words(&["not isn't", "possible"])
        || cursor.take_words(&["can't cannot", "happen"]);
    is_said.then_some(Remark::Impossible)
}

fn no_ball_is_odd(cursor: &mut Cursor, dialect: Dialect) -> Option<Remark> {
    let first = cursor.expect(Meaning::NoBall)?;
    cursor.skip_words(|meaning| matches!(meaning, Meaning::Ball | Meaning::Be));
    let is_said = if first.spells("all") {
        cursor.take(Meaning::Good)
    } else {
        // In any other puzzle, a bare "none" more likely says that no weighing follows.
        cursor.take(Meaning::Odd) || (first.spells("none") && dialect.may_be_none)
    };
    cursor.take(Meaning::Ball);
    is_said.then_some(Remark::NoBallIsOdd)
}

fn good(cursor: &mut Cursor, dialect: Dialect) -> Option<Remark> {
    let balls = sound_list(cursor, dialect)?;
    cursor.skip(|token| token.is(Meaning::Be) || token.spells("all") || token.text == "a");
    // By itself, "3 is known" may say that 3 is the odd one.
    if cursor.take_word("known") {
        cursor.skip(|token| token.is('-') || token.is_among("to be"));
    }
    cursor.expect(Meaning::Good)?;
    cursor.take(Meaning::Ball);
    Some(Remark::Good(balls))
}

/// Reads the balls that stay off the balance.
pub fn aside(cursor: &mut Cursor, dialect: Dialect) -> Option<BallList> {
    let the_word = |cursor: &mut Cursor| {
        cursor.take(Meaning::Keep);
        let is_said = cursor.take(Meaning::Aside)
            || cursor.take_words(&["not", "used weighed"])
            || cursor.take_words(&["on", "the", "table"]);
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
    let list = |cursor: &mut Cursor| ListRule::of(dialect).read(cursor);
    cursor.attempt(|cursor| list(cursor).filter(|list| list.flaw.is_none()))
}

/// Reads an answer, or a list of suspects.
fn accusation(cursor: &mut Cursor, dialect: Dialect) -> Option<Remark> {
    let start = *cursor;
    skip_idle(cursor);
    let leading_weight = cursor.attempt(weight).flatten();
    skip_idle(cursor);
    // With a weight before it, "of" asks for a weighing, as in "the heavier of 7 and 8".
    let is_choice = |word: &Token| word.is(Meaning::Among) || word.is(Meaning::Of);
    let mut are_alternatives = cursor.take(Meaning::On)
        || (leading_weight.is_none() && cursor.take_if(is_choice).is_some());
    cursor.take(':');

    let mut groups = vec![accused(cursor, dialect)?];
    while let Some((follows_or, group)) = cursor.attempt(|cursor| {
        let has_joint = cursor.take(',') || cursor.take(Meaning::And);
        let follows_or = cursor.take(Meaning::Or);
        // Only a weight ends a list of balls with no mark, as in `3+ 7-`.
        (has_joint || follows_or || groups.last()?.direction.is_some()).then_some(())?;
        Some((follows_or, accused(cursor, dialect)?))
    }) {
        are_alternatives |= follows_or;
        groups.push(group);
    }
    let have_own_weights = groups
        .iter()
        .all(|it| it.balls.len() == 1 && it.direction.is_some());
    if leading_weight.is_some() && groups.iter().any(|group| group.direction.is_some()) {
        return None;
    }
    // In "1 or 2 is heavy", the weight is that of both.
    let mut later_weight = leading_weight;
    for group in groups.iter_mut().rev() {
        later_weight = group.direction.or(later_weight);
        group.direction = later_weight;
    }

    let count: usize = groups.iter().map(|group| group.balls.len()).sum();
    if count > 2 || (count == 2 && (are_alternatives || !dialect.has_two_odd)) {
        // With nothing to show that they are suspects, several balls may as well be a weighing.
        return (are_alternatives || have_own_weights).then_some(Remark::Suspects(groups));
    }
    let direction = groups
        .iter()
        .map(|it| it.direction)
        .all_equal_value()
        .ok()?;
    let balls = BallList::of_names(groups.iter().flat_map(|group| group.balls.names()));
    balls.names().map(Name::folded).all_unique().then_some(())?;
    Some(Remark::Answer {
        accused: Accused { balls, direction },
        is_bare: start.up_to(*cursor).len() == 1,
    })
}

/// Reads some balls, and any weight that is said after them.
fn accused(cursor: &mut Cursor, dialect: Dialect) -> Option<Accused> {
    skip_idle(cursor);
    // A sign belongs to its ball, so "3+ 7+" is not read as a sum, nor "3- 7-" as a range.
    let (ball, after_ball) = cursor.0.split_at_checked(1)?;
    let mut after_sign = Cursor(after_ball);
    let mut direction = weight_sign(&mut after_sign);
    let balls = if direction.is_some() {
        *cursor = after_sign;
        sound_list(&mut Cursor(ball), dialect)?
    } else {
        sound_list(cursor, dialect)?
    };

    direction = direction.or_else(|| cursor.attempt(weight_sign));
    skip_idle(cursor);
    direction = direction.or_else(|| cursor.attempt(weight).flatten());
    skip_idle(cursor);
    Some(Accused { balls, direction })
}

fn skip_idle(cursor: &mut Cursor) {
    use Meaning::{Article, Ball, Be, Count, Odd, Pronoun};

    let is_idle = |meaning| matches!(meaning, Article | Pronoun | Be | Ball | Odd | Count(1));
    cursor.skip_words(is_idle);
    // The "a" of "a fake" is no ball.
    if matches!(cursor.0, [article, noun, ..] if article.text == "a" && noun.is(Odd)) {
        cursor.take_word("a");
        cursor.skip_words(is_idle);
    }
}

/// Reads "heavy", "light", or "heavy or light", which gives no direction. It may stand in brackets
/// or after a pause.
pub fn weight(cursor: &mut Cursor) -> Option<Option<Direction>> {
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
    (cursor.0.iter().all(is_pause) || (is_attached && !joins_next)).then_some(direction)
}
