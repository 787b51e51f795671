//! One weighing.
//!
//! ```text
//! weighing  = list separator list               1 2 v 3 4
//!           | "(" items ")" [ "," ] "(" items ")"
//!           | loaded [ "," ] [ "and" | separator ] loaded
//!           | list "to" list                    only after "compare"
//!           | ball "and" ball                   only after a verb
//!           | items                             halved, in a text that has no separator
//! separator = "v" | "vs" | "versus" | "against" | "with" | "<=>" | "|" | "/" | ":"
//! loaded    = side [ ":" ] list | list [ "on" ] side
//! side      = "left" | "right" | "one side" | "the other", with any of "the", "pan" and "side"
//! ```
//!
//! Any list may be followed by a remark such as "(known good)".

use itertools::Itertools;

use super::balls::{BallList, ListRule};
use super::cursor::Cursor;
use super::dialect::Dialect;
use super::error::Cause;
use super::label::LeadIn;
use super::lexer::{Kind, Token};
use super::name::Name;
use super::vocabulary::{Meaning, Pan};

/// What shows where one pan ends and the other begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Split {
    Word,
    Mark(char),
    /// Brackets round each pan, or the columns of a table.
    Columns,
    Sides,
    Halved,
}

#[derive(Debug, Clone)]
pub struct Pans {
    pub left: BallList,
    pub right: BallList,
    pub split: Split,
}

impl Pans {
    pub fn new(left: BallList, right: BallList, split: Split) -> Self {
        Self { left, right, split }
    }

    /// The weighing of two pans that were each named, unless both are the same one.
    pub fn of_loaded(first: (Pan, BallList), second: (Pan, BallList)) -> Option<Self> {
        match (first, second) {
            ((Pan::Left, left), (Pan::Right, right)) | ((Pan::Right, right), (Pan::Left, left)) => {
                Some(Self::new(left, right, Split::Sides))
            }
            _ => None,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = Name> + Clone + '_ {
        self.left.names().chain(self.right.names())
    }

    pub fn len(&self) -> usize {
        self.left.len() + self.right.len()
    }

    pub fn words(&self) -> impl Iterator<Item = String> {
        self.left.words().chain(self.right.words())
    }

    pub fn called_good(&self) -> impl Iterator<Item = &Name> {
        self.left.called_good.iter().chain(&self.right.called_good)
    }

    /// Whether it speaks of good balls, named or not.
    pub fn has_good_balls(&self) -> bool {
        self.left.good + self.right.good > 0 || self.called_good().next().is_some()
    }

    pub fn is_even(&self) -> bool {
        self.left.len() == self.right.len()
    }

    /// Refuses a weighing that can't be made.
    pub fn check(&self, dialect: Dialect) -> Result<(), Cause> {
        if let Some(flaw) = self.left.flaw.as_ref().or(self.right.flaw.as_ref()) {
            return Err(flaw.clone());
        }
        let fault = if !self.is_even() {
            Cause::Uneven {
                left: self.left.len(),
                right: self.right.len(),
            }
        } else if let Some(name) = self.names().duplicates_by(|name| name.folded()).next() {
            Cause::Twice(name.label(dialect.spare))
        } else {
            return Ok(());
        };

        if self.words().any(|word| word.chars().count() > 1) {
            return Err(Cause::InLetters(Box::new(fault)));
        }
        Err(fault)
    }
}

/// Reads a weighing in words of the vocabulary, such as `MA DO / LIKE`, if the dialect has those.
pub fn mnemonic(cursor: &mut Cursor, dialect: Dialect) -> Option<Pans> {
    if !dialect.is_mnemonic {
        return None;
    }
    let rule = ListRule::of_mnemonic(dialect);
    cursor.attempt(|cursor| {
        let pans = separated_at_either_v(cursor, rule).or_else(|| halved(cursor, rule))?;
        pans.check(dialect).is_ok().then_some(pans)
    })
}

/// Reads a weighing, which may yet fail [`Pans::check`].
pub fn weighing(cursor: &mut Cursor, dialect: Dialect, lead_in: LeadIn) -> Option<Pans> {
    let rule = ListRule::of_pan(dialect);
    cursor
        .attempt(|cursor| by_sides(cursor, dialect))
        .or_else(|| separated_at_either_v(cursor, rule))
        .or_else(|| cursor.attempt(|cursor| compared(cursor, rule, lead_in)))
        .or_else(|| halved(cursor, rule))
}

/// The first lone v is the separator, unless the pans are only even with it as a ball.
fn separated_at_either_v(cursor: &mut Cursor, rule: ListRule) -> Option<Pans> {
    let reading = |takes_v| {
        let mut after = *cursor;
        Some((separated(&mut after, ListRule { takes_v, ..rule })?, after))
    };
    let (pans, after) = match reading(false) {
        Some(first) if first.0.is_even() => first,
        first => reading(true)
            .filter(|second| second.0.is_even())
            .or(first)?,
    };
    *cursor = after;
    Some(pans)
}

fn separated(cursor: &mut Cursor, rule: ListRule) -> Option<Pans> {
    let right_rule = ListRule {
        takes_v: true,
        ..rule
    };
    let left = pan(cursor, |cursor| rule.read(cursor))?;

    let is_label_form = left.len() == 1 && cursor.is_attached();
    let split = match separator(cursor) {
        // A colon that is written as in "3: 12" says something about the 3.
        Some(Split::Mark(':')) if is_label_form && !cursor.is_attached() => return None,
        Some(split) => split,
        None if left.is_bracketed => {
            cursor.take_mark(",;");
            Split::Columns
        }
        None => return None,
    };
    let right = pan(cursor, |cursor| {
        right_rule.read_matching(cursor, left.len())
    })?;
    (split != Split::Columns || right.is_bracketed).then_some(Pans { left, right, split })
}

/// The one place that says what may stand between two pans.
pub fn separator(cursor: &mut Cursor) -> Option<Split> {
    let token = cursor.peek()?;
    let split = match token.kind {
        Kind::Word(Meaning::Versus | Meaning::With) => Split::Word,
        Kind::Word(_) if token.spells("v") => Split::Word,
        Kind::Mark(mark @ ('|' | '/' | ':')) => Split::Mark(mark),
        _ => return None,
    };
    cursor.take_if(|_| true);
    if split == Split::Word {
        cursor.take_if(|dot| dot.is('.') && dot.is_attached());
    }
    Some(split)
}

/// Reads the balls of one pan by `list`, and any remark such as "(known good)" after them.
fn pan(
    cursor: &mut Cursor,
    list: impl FnOnce(&mut Cursor) -> Option<BallList>,
) -> Option<BallList> {
    let mut balls = list(cursor)?;
    let remark = cursor.attempt(|cursor| {
        cursor.expect(Kind::Open)?;
        cursor.skip_words(|meaning| meaning.is_glue() || meaning == Meaning::NoBall);
        cursor.expect(Meaning::Good)?;
        cursor.skip_words(|meaning| matches!(meaning, Meaning::Good | Meaning::Ball));
        cursor.expect(Kind::Close)
    });
    // The remark may be about the last ball or about all, so it must be true of all.
    if remark.is_some() && balls.flaw.is_none() {
        balls.called_good = balls.names().collect();
    }
    Some(balls)
}

/// Reads the rest of "compare 1 to 4" or "weigh 1 and 4".
fn compared(cursor: &mut Cursor, rule: ListRule, lead_in: LeadIn) -> Option<Pans> {
    let rule = ListRule {
        takes_to: false,
        ..rule
    };
    let by_to = cursor.attempt(|cursor| {
        let left = rule.read(cursor)?;
        (lead_in.has_compare && cursor.take_word("to")).then_some(left)
    });
    let left = by_to.or_else(|| {
        let left = ListRule { most: 1, ..rule }.read(cursor)?;
        cursor.expect(Meaning::And)?;
        (lead_in.has_verb && left.len() == 1).then_some(left)
    })?;
    let right = rule.read(cursor)?;
    Some(Pans::new(left, right, Split::Word))
}

fn halved(cursor: &mut Cursor, rule: ListRule) -> Option<Pans> {
    if !rule.dialect.halves {
        return None;
    }
    cursor.attempt(|cursor| {
        let start = *cursor;
        let list = rule.read(cursor).filter(|list| list.flaw.is_none())?;
        // A small v between two balls is more likely to be a separator with a ball missing.
        let tokens = start.up_to(*cursor);
        let inner = tokens.get(1..tokens.len() - 1)?;
        let has_v = inner.iter().any(|token| token.text == "v");
        // "Balls 1 2 3 4" only lists them.
        if has_v || (start.is_at(Meaning::Ball) && !rule.spells_vocabulary) {
            return None;
        }
        let [left, right] = list.halves()?;
        Some(Pans::new(left, right, Split::Halved))
    })
}

fn by_sides(cursor: &mut Cursor, dialect: Dialect) -> Option<Pans> {
    let first = loaded(cursor, dialect)?;
    cursor.take_mark(",;.");
    if !cursor.take(Meaning::And) {
        separator(cursor);
    }
    cursor.take(Meaning::Weigh);
    Pans::of_loaded(first, loaded(cursor, dialect)?)
}

/// Reads one pan that is named together with its balls.
pub fn loaded(cursor: &mut Cursor, dialect: Dialect) -> Option<(Pan, BallList)> {
    let rule = ListRule::of_pan(dialect);
    let side_first = cursor.attempt(|cursor| {
        let side = side(cursor, dialect)?;
        cursor.take_if(|token| token.is(':') || token.text == "=");
        Some((side, pan(cursor, |cursor| rule.read(cursor))?))
    });
    side_first.or_else(|| {
        cursor.attempt(|cursor| {
            let balls = pan(cursor, |cursor| rule.read(cursor))?;
            let is_bracketed = cursor.take(Kind::Open);
            if !cursor.take(Meaning::On) && !is_bracketed {
                return None;
            }
            let side = side(cursor, dialect).or_else(|| unnamed_side(cursor))?;
            (!is_bracketed || cursor.take(Kind::Close)).then_some((side, balls))
        })
    })
}

/// Reads "the left pan" or "right-hand side". Where the balls are numbers, L and R will do.
pub fn side(cursor: &mut Cursor, dialect: Dialect) -> Option<Pan> {
    let named_by = |token: &Token| match token.meaning()? {
        Meaning::Side(pan) => Some(pan),
        _ if dialect.has_letters() => None,
        _ if token.spells("l") => Some(Pan::Left),
        _ => token.spells("r").then_some(Pan::Right),
    };
    cursor.attempt(|cursor| {
        cursor.take(Meaning::On);
        cursor.take(Meaning::Article);
        let pan = named_by(cursor.take_if(|_| true)?)?;
        cursor.attempt(|cursor| {
            cursor.expect('-')?;
            cursor.expect(Meaning::PanNoun)
        });
        cursor.skip_words(|meaning| meaning == Meaning::PanNoun);
        Some(pan)
    })
}

/// Reads "one side" as the left pan, and "the other" as the right.
fn unnamed_side(cursor: &mut Cursor) -> Option<Pan> {
    cursor.take(Meaning::Article);
    let pan = if cursor.take(Meaning::Count(1)) {
        Pan::Left
    } else {
        cursor.expect(Meaning::Other)?;
        Pan::Right
    };
    cursor.take(Meaning::PanNoun);
    Some(pan)
}

/// Reads `[] <=> []`, which a SAT plan has for a weighing that it doesn't need.
pub fn empty(cursor: &mut Cursor) -> Option<Pans> {
    cursor.attempt(|cursor| {
        let is_empty = cursor.take_words(&["[", "]", "<=>", "[", "]"]);
        is_empty.then(|| Pans::new(BallList::default(), BallList::default(), Split::Word))
    })
}
