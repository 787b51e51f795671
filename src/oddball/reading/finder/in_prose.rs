//! The looser ways in which prose joins two pans. Only listed words may stand between them, so no
//! ball is passed over, and no list is taken from another clause.
//!
//! ```text
//! weighing = pan { "," | "and" | "while" | "put" | separator } pan
//!          | list [ remark ] { "and" | "set" | "it" | ... } "against" { "the" | "group B" | ... } list
//!          | ball "and" ball "against each other"
//! pan      = ( loaded | list [ remark ] [ "go" ] ( "on" | "to" | ... ) side ) [ "of the scale" ] [ remark ]
//! remark   = "(" words that name no ball ")"
//! ```

use itertools::Itertools;

use crate::oddball::reading::balls::{BallList, ListRule};
use crate::oddball::reading::cursor::Cursor;
use crate::oddball::reading::dialect::Dialect;
use crate::oddball::reading::lexer::{Gap, Kind, Token};
use crate::oddball::reading::pans::{self, Pans, Split};
use crate::oddball::reading::vocabulary::{Meaning, Pan};

/// The most tokens in a remark, or in the words that join two pans.
pub const LONGEST_ASIDE: usize = 40;

pub fn weighing(cursor: &mut Cursor, dialect: Dialect) -> Option<Pans> {
    cursor
        .attempt(|cursor| by_sides(cursor, dialect))
        .or_else(|| cursor.attempt(|cursor| set_against(cursor, dialect)))
}

/// Passes the verb of "move 1, 2 to the left", whose 1 would otherwise be the number of a move.
pub fn take_verb_of_moving(cursor: &mut Cursor, dialect: Dialect) -> bool {
    let verb = |cursor: &mut Cursor| {
        cursor.take_if(|token| token.spells("move"))?;
        by_sides(&mut cursor.clone(), dialect).filter(Pans::is_even)
    };
    cursor.attempt(verb).is_some()
}

pub fn by_sides(cursor: &mut Cursor, dialect: Dialect) -> Option<Pans> {
    let first = named_pan(cursor, dialect)?;
    Pans::of_loaded(first, next_pan(cursor, dialect)?)
}

/// Whether an odd number of pans follow one another, so that it isn't clear which are pairs.
pub fn has_a_pan_too_many(mut cursor: Cursor, dialect: Dialect) -> bool {
    /// It is odd, so that a longer run of pans is taken to be in pairs.
    const MOST_LATER_PANS: usize = 7;

    if named_pan(&mut cursor, dialect).is_none() {
        return false;
    }
    let later = std::iter::from_fn(|| next_pan(&mut cursor, dialect));
    later.take(MOST_LATER_PANS).count().is_multiple_of(2)
}

fn next_pan(cursor: &mut Cursor, dialect: Dialect) -> Option<(Pan, BallList)> {
    cursor.take_words(&["of", "the", "scale scales balance"]);
    skip_remark(cursor, dialect);
    skip_a_few(cursor, |token| {
        token.is_among(", ; . and while then") || token.is(Meaning::Weigh) || token.splits_pans()
    });
    named_pan(cursor, dialect)
}

fn named_pan(cursor: &mut Cursor, dialect: Dialect) -> Option<(Pan, BallList)> {
    pans::loaded(cursor, dialect).or_else(|| {
        let balls = ListRule::of_pan(dialect).read(cursor)?;
        skip_remark(cursor, dialect);
        cursor.take(Meaning::Be);
        cursor.take_if(|token| token.is_among("on to in onto into"))?;
        Some((pans::side(cursor, dialect)?, balls))
    })
}

fn set_against(cursor: &mut Cursor, dialect: Dialect) -> Option<Pans> {
    use Meaning::{Among, And, Article, Ball, Be, Good, Keep, On, PanNoun, Pronoun, Side, Weigh};

    let rule = ListRule::of_pan(dialect);
    let left = rule.read(cursor)?;
    skip_remark(cursor, dialect);
    skip_a_few(cursor, |token| {
        let leads_on = matches!(
            token.meaning(),
            Some(And | Weigh | Keep | Be | Pronoun | On | Article | PanNoun | Side(Pan::Left))
        );
        token.gap != Gap::NewLine && (leads_on || token.spells("them"))
    });
    cursor.take_if(|token| token.is(Meaning::Versus) && token.gap != Gap::NewLine)?;

    if cursor.take_words(&["each", "other"]) {
        let is_a_pair = left.len() == 2 && left.flaw.is_none();
        let names = is_a_pair.then(|| left.names())?;
        let [left, right] = names.map(|it| BallList::of_names([it])).collect_array()?;
        return Some(Pans::new(left, right, Split::Word));
    }

    cursor.take(Article);
    let is_group = cursor.take_word("group");
    cursor.take_if(|name| is_group && name.is_letter() && !dialect.has_letters());
    let right = rule.read(cursor).or_else(|| {
        skip_a_few(cursor, |it| {
            matches!(it.meaning(), Some(Good | Among | Ball))
        });
        rule.read(cursor)
    })?;
    Some(Pans::new(left, right, Split::Word))
}

fn skip_a_few(cursor: &mut Cursor, test: impl Fn(&Token) -> bool) {
    let ahead = cursor.0.iter().take(LONGEST_ASIDE);
    cursor.0 = &cursor.0[ahead.take_while(|token| test(token)).count()..];
}

/// Passes words in brackets, unless they may add a ball to the pan.
pub fn skip_remark(cursor: &mut Cursor, dialect: Dialect) {
    cursor.attempt(|cursor| {
        cursor.expect(Kind::Open)?;
        for _ in 0..LONGEST_ASIDE {
            if may_be_a_ball(cursor.0, dialect) {
                return None;
            }
            if cursor.take_if(|_| true)?.is(Kind::Close) {
                return Some(());
            }
        }
        None
    });
}

/// Whether the first of the `tokens` could name a ball, even one of another alphabet.
pub fn may_be_a_ball(tokens: &[Token], dialect: Dialect) -> bool {
    let Some((token, later)) = tokens.split_first() else {
        return false;
    };
    let leads_to_a_word = later.first().is_some_and(|next| next.meaning().is_some());
    if token.is_among("a i") {
        return dialect.has_letters() && !leads_to_a_word;
    }
    let is_spelt = dialect.has_letters() && token.is(Meaning::Unknown) && token.is_in_capitals();
    token.is(Kind::Number) || token.is_letter() || is_spelt
}
