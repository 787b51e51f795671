//! Finds the weighings anywhere in a text, by the grammar of one weighing alone. It says nothing
//! of where they belong in a plan.
//!
//! A find has exactly the balls that its words name. A missed weighing costs the user a few keys,
//! but a false one costs a wrong verdict, so nothing is found when in doubt.

mod doubt;
mod in_prose;

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::balls::{BallList, ListRule};
use super::cursor::Cursor;
use super::dialect::{Alphabet, Dialect};
use super::error::MOST_MENTIONS;
use super::label::{self, LeadIn};
use super::lexer::Token;
use super::name::Name;
use super::pans::{self, Pans, Split};
use super::results::relation;
use super::statement::Statement;
use super::vocabulary::Meaning;

pub struct Find {
    /// The indices of its tokens.
    pub tokens: Range<usize>,
    pub pans: Pans,
}

/// The weighings among the `tokens`, in the alphabet that has the most.
pub fn weighings(tokens: &[Token], dialect: Dialect) -> Vec<Find> {
    let in_alphabet = |alphabet| Dialect {
        alphabet,
        // Capitals are safe to spell out, since few ordinary words are written in them.
        is_mnemonic: alphabet == Alphabet::Capitals,
        ..dialect
    };
    let numbers = scan(tokens, in_alphabet(Alphabet::Numbers));
    let capitals = scan(tokens, in_alphabet(Alphabet::Capitals));
    let most = std::cmp::max_by_key(capitals, numbers, Vec::len);
    if !most.is_empty() {
        return most;
    }

    // Small letters and lines with no separator are too like prose to be sought beside other finds.
    let letters = scan(tokens, in_alphabet(Alphabet::Letters));
    if !letters.is_empty() || tokens.iter().any(|token| token.is(Meaning::Versus)) {
        return letters;
    }
    let halved = [Alphabet::Letters, Alphabet::Capitals, Alphabet::Numbers].map(|alphabet| {
        let dialect = Dialect {
            alphabet,
            halves: true,
            is_mnemonic: alphabet != Alphabet::Numbers,
            ..dialect
        };
        whole_lines(tokens, dialect)
    });
    halved.into_iter().max_by_key(Vec::len).unwrap_or_default()
}

fn scan(tokens: &[Token], dialect: Dialect) -> Vec<Find> {
    let mut finds = Vec::new();
    let mut relations = Vec::new();
    let mut mentions = 0;
    let mut cursor = Cursor(tokens);
    let mut lead_in = LeadIn::default();
    let place = |cursor: Cursor| tokens.len() - cursor.0.len();

    while !cursor.is_at_end() && mentions <= MOST_MENTIONS {
        if pass_long_run_of_words(&mut cursor) {
            continue;
        }
        let start = place(cursor);
        // What is not found here leaves its words to a later find, as in "2 : 7 vs 8".
        let mut sound = |pans: Pans, end: Cursor| {
            mentions += if pans.is_even() { pans.len() } else { 0 };
            let is_unpaired = pans.split == Split::Sides
                && in_prose::has_a_pan_too_many(Cursor(&tokens[start..]), dialect);
            let is_sound = !is_unpaired
                && pans.check(dialect).is_ok()
                && !doubt::is_something_else(tokens, start..place(end), &pans);
            is_sound.then_some(pans)
        };

        let spelt = cursor.attempt(|cursor| sound(pans::mnemonic(cursor, dialect)?, *cursor));
        if spelt.is_none()
            && (in_prose::take_verb_of_moving(&mut cursor, dialect)
                || label::case(&mut cursor).is_some()
                || lead_in.take(&mut cursor))
        {
            continue;
        }
        let before = std::mem::take(&mut lead_in);
        let weighing = spelt.or_else(|| {
            cursor.attempt(|cursor| {
                let pans = pans::weighing(cursor, dialect, before)
                    .or_else(|| in_prose::weighing(cursor, dialect))?;
                sound(pans, *cursor)
            })
        });
        if let Some(pans) = weighing {
            finds.push(Find {
                tokens: start..place(cursor),
                pans,
            });
        } else if let Some(pans) =
            cursor.attempt(|cursor| sound(relation(cursor, dialect)?.0, *cursor))
        {
            relations.push(Find {
                tokens: start..place(cursor),
                pans,
            });
        } else {
            pass_what_is_no_weighing(&mut cursor, dialect);
        }
    }

    // A relation mostly repeats a weighing in order to give its outcome.
    let mut seen: FxHashSet<_> = finds.iter().map(|find| balls_on(&find.pans)).collect();
    finds.extend(
        relations
            .into_iter()
            .filter(|find| seen.insert(balls_on(&find.pans))),
    );
    finds.sort_by_key(|find| find.tokens.start);
    doubt::without_parts_of_lists(finds, tokens, dialect)
}

/// A weighing never starts in the middle of a list, nor with the second pan of one that can't be
/// made. So each of those is passed at once.
fn pass_what_is_no_weighing(cursor: &mut Cursor, dialect: Dialect) {
    let pans = cursor.attempt(|cursor| in_prose::by_sides(cursor, dialect));
    let rule = ListRule::of(dialect);
    if pans.is_none() && cursor.attempt(|cursor| rule.read(cursor)).is_none() {
        cursor.take_if(|_| true);
    }
}

/// The grammar skips any number of small words, which would take quadratic time if it were tried at
/// each word of a long run. No weighing has so many in a row.
fn pass_long_run_of_words(cursor: &mut Cursor) -> bool {
    const LONGEST_RUN: usize = 60;

    let is_known = |token: &&Token| token.meaning().is_some_and(|it| it != Meaning::Unknown);
    let run = cursor.0.iter().take(2 * LONGEST_RUN).take_while(is_known);
    let is_long = run.count() == 2 * LONGEST_RUN;
    if is_long {
        cursor.0 = &cursor.0[LONGEST_RUN..];
    }
    is_long
}

/// The balls on the two pans, in an order that is the same whichever pan is the left.
fn balls_on(pans: &Pans) -> [Vec<Name>; 2] {
    let sorted = |list: &BallList| list.names().map(Name::folded).sorted().collect_vec();
    let mut both = [sorted(&pans.left), sorted(&pans.right)];
    both.sort();
    both
}

/// The lines that are a weighing with no separator, and nothing else.
fn whole_lines(tokens: &[Token], dialect: Dialect) -> Vec<Find> {
    let mut finds = Vec::new();
    let mut start = 0;
    for row in super::layout::rows(tokens) {
        let statement = Statement::read_unconditional(Cursor(row), dialect);
        let weighing = statement.as_ref().ok().and_then(Statement::weighing);
        if let Some(pans) = weighing.filter(|pans| pans.split == Split::Halved) {
            finds.push(Find {
                tokens: start..start + row.len(),
                pans: pans.clone(),
            });
        }
        start += row.len();
    }
    finds
}
