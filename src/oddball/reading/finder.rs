//! Finds the weighings anywhere in a text, by the grammar of one weighing alone. It says nothing
//! of where they belong in a plan, so a false find can't lead to a false verdict.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::balls::{BallList, ListRule};
use super::cursor::Cursor;
use super::dialect::{Alphabet, Dialect};
use super::error::MOST_MENTIONS;
use super::label::{self, LeadIn};
use super::lexer::{Kind, Token};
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
    if !letters.is_empty() {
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
        let start = place(cursor);
        // The 3 of "2^3 = 8" is part of a formula.
        let is_in_formula = cursor.is_attached()
            && matches!(tokens[start - 1].kind, Kind::Mark('^' | '.' | '/' | '×'));
        let mut sound = |pans: Pans| {
            mentions += if pans.is_even() { pans.len() } else { 0 };
            (!is_in_formula && pans.check(dialect).is_ok()).then_some(pans)
        };

        let spelt = cursor.attempt(|cursor| pans::mnemonic(cursor, dialect).and_then(&mut sound));
        if spelt.is_none() && (label::case(&mut cursor).is_some() || lead_in.take(&mut cursor)) {
            continue;
        }
        let before = std::mem::take(&mut lead_in);
        let weighing = spelt.or_else(|| {
            cursor.attempt(|cursor| {
                let pans = pans::weighing(cursor, dialect, before)
                    .or_else(|| loosely_joined(cursor, dialect))?;
                sound(pans)
                    .filter(|pans| !is_a_fraction_or_time(pans, &tokens[start..place(*cursor)]))
            })
        });
        if let Some(pans) = weighing {
            finds.push(Find {
                tokens: start..place(cursor),
                pans,
            });
        } else if let Some(pans) = cursor.attempt(|cursor| sound(relation(cursor, dialect)?.0)) {
            relations.push(Find {
                tokens: start..place(cursor),
                pans,
            });
        } else if cursor
            .attempt(|cursor| ListRule::of(dialect).read(cursor))
            .is_none()
        {
            // A weighing never starts in the middle of a list, so a whole list is passed at once.
            cursor.take_if(|_| true);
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
    finds
}

/// Reads two lists with a few words of any kind between them, of which one joins them as pans.
fn loosely_joined(cursor: &mut Cursor, dialect: Dialect) -> Option<Pans> {
    const MOST_WORDS_BETWEEN: usize = 10;

    let rule = ListRule::of_pan(dialect);
    let first = rule.read(cursor)?;
    let mut is_against = false;
    let mut first_side = None;
    for _ in 0..MOST_WORDS_BETWEEN {
        let word = cursor
            .take_if(|token| !matches!(token.kind, Kind::Number | Kind::Mark('.' | '?' | ';')))?;
        is_against |= word.is(Meaning::Versus);
        if let Some(Meaning::Side(pan)) = word.meaning() {
            first_side = first_side.or(Some(pan));
        }

        if is_against && cursor.take_word("each") && first.len() == 2 && first.flaw.is_none() {
            cursor.expect(Meaning::Other)?;
            let [left, right] = first
                .names()
                .map(|name| BallList::of_names([name]))
                .collect_array()?;
            return Some(Pans::new(left, right, Split::Word));
        }
        if let Some(side) = first_side
            && let Some(second) = pans::loaded(cursor, dialect)
        {
            return Pans::of_loaded((side, first), second);
        }
        if is_against && let Some(right) = rule.read(cursor) {
            return Some(Pans::new(first, right, Split::Word));
        }
    }
    None
}

fn is_a_fraction_or_time(pans: &Pans, tokens: &[Token]) -> bool {
    let is_one_number = matches!(tokens, [first, mark, last] if first.is(Kind::Number) && mark.is_attached() && last.is_attached());
    is_one_number && matches!(pans.split, Split::Mark('/' | ':')) && pans.len() == 2
}

/// The balls on the two pans, in an order that is the same whichever pan is the left.
fn balls_on(pans: &Pans) -> [Vec<Name>; 2] {
    let sorted = |list: &BallList| list.names().map(Name::folded).sorted().collect_vec();
    let mut both = [sorted(&pans.left), sorted(&pans.right)];
    both.sort();
    both
}

/// The lines that are a weighing and nothing else.
fn whole_lines(tokens: &[Token], dialect: Dialect) -> Vec<Find> {
    let mut finds = Vec::new();
    let mut start = 0;
    for row in super::layout::rows(tokens) {
        let statement = Statement::read_unconditional(Cursor(row), dialect);
        if let Some(pans) = statement.as_ref().ok().and_then(Statement::weighing) {
            finds.push(Find {
                tokens: start..start + row.len(),
                pans: pans.clone(),
            });
        }
        start += row.len();
    }
    finds
}
