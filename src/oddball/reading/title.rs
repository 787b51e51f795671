//! The words above a plan or a list of results.
//!
//! ```text
//! title     = { harmless word | balls | weighings | odd }
//! balls     = count "balls"                       twelve coins, 12-ball
//! weighings = count "weighings"
//! odd       = ( "one" [ "of" balls ] | "the fake" ) [ "is" ] [ "too" ] ( weight | "fake" )
//! ```
//!
//! No list of dangerous words would ever be complete, so it is the harmless ones that are listed.
//! The three phrases state facts, which must agree with the puzzle. Nothing else is interpreted.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::cursor::Cursor;
use super::error::{At, Cause, Fault, Words};
use super::layout::Line;
use super::lexer::{Kind, Token, written_out};
use super::remark::weight;
use super::vocabulary::Meaning;
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::variant::Odd;

/// However these are put together, they can't negate, count, compare or point at another line.
static HARMLESS_WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    include_str!("harmless_words.txt")
        .split_whitespace()
        .collect()
});

/// Each has a word that could matter anywhere else, as in "the balance has a problem".
const HARMLESS_PHRASES: [&[&str]; 6] = [
    &["odd", "one", "out"],
    &["a the my", "balance"],
    &["balance", "puzzle problem scale"],
    &["ball coin weighing classic logic", "problem"],
    &["final", "plan version answer"],
    &["came come", "up", "with"],
];

/// Anything longer is prose. The limits also keep the time for a text short.
pub const MOST_LINES: usize = 20;
const MOST_TOKENS: usize = 100;

pub struct Title<'t> {
    line: usize,
    tokens: &'t [Token<'t>],
    facts: Vec<Fact>,
}

#[derive(Clone, Copy)]
enum Fact {
    Balls(u32),
    /// The 12 of "a 12-ball plan", which the user may still want to try on more balls.
    BallsOfThePlan(u32),
    Weighings(u32),
    /// Just one ball is odd, and the title may say how.
    OneOdd(Option<Odd>),
}

/// What the titles of a text must agree with.
pub struct Subject {
    pub problem: Problem,
    pub balls_named: usize,
    pub weighings: u32,
}

impl<'t> Title<'t> {
    /// The whole sentences with which `line` starts that can be a title, and the rest of it.
    pub fn at_start_of(line: &Line<'t>) -> Option<(Self, Cursor<'t>)> {
        let start = Cursor(line.whole);
        let mut cursor = start;
        let mut facts = Vec::new();
        let mut last_full_stop = None;
        while start.up_to(cursor).len() < MOST_TOKENS
            && let Some(more) = phrase(&mut cursor)
        {
            facts.extend(more);
            if cursor.is_at_end() || start.up_to(cursor).last()?.is_among(". ! :") {
                last_full_stop = Some((facts.len(), cursor));
            }
        }

        let (fact_count, rest) = last_full_stop?;
        facts.truncate(fact_count);
        let title = Self {
            line: line.number,
            tokens: start.up_to(rest),
            facts,
        };
        (!title.has_two_meanings()).then_some((title, rest))
    }

    /// "Eight balls and one heavy ball" may be nine, and a question states no fact.
    fn has_two_meanings(&self) -> bool {
        let has = |words| self.tokens.iter().any(|token| token.is_among(words));
        let odd_ones = self.facts.iter().filter(|it| matches!(it, Fact::OneOdd(_)));
        match odd_ones.count() {
            0 => false,
            1 => has("?") || (has("and &") && self.counts_balls()),
            _ => true,
        }
    }

    pub fn counts_balls(&self) -> bool {
        let is_count = |fact: &Fact| matches!(fact, Fact::Balls(_) | Fact::BallsOfThePlan(_));
        self.facts.iter().any(is_count)
    }

    /// Its words, if it agrees with `subject`.
    pub fn agreeing_with(&self, subject: &Subject) -> Result<At<String>, Fault> {
        let balls = subject.problem.balls();
        let variant = subject.problem.variant();
        let has_one_odd = subject.problem.odd_balls() == 1 && !variant.maybe_none;
        let agrees = self.facts.iter().all(|&fact| match fact {
            Fact::Balls(count) => count == balls,
            Fact::BallsOfThePlan(count) => count == balls || count as usize == subject.balls_named,
            Fact::Weighings(count) => count == subject.weighings,
            Fact::OneOdd(odd) => has_one_odd && odd.is_none_or(|odd| odd == variant.odd),
        });
        if !agrees {
            return Err(Cause::Disagrees(Words::of(self.tokens)).in_line(self.line));
        }
        Ok(At::new(self.line, written_out(self.tokens)))
    }
}

/// The cause to give for a `line` above the first weighing that is no title, and no weighing either.
pub fn doubt_about(line: &Line, cause: Cause) -> Cause {
    match cause {
        Cause::NotUnderstood(_) if !line.whole.iter().any(Token::splits_pans) => {
            Cause::MayMatter(Words::of(line.whole))
        }
        precise => precise,
    }
}

/// Reads the next word or phrase, and gives the facts that it states.
fn phrase(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    if take_harmless(cursor) {
        return Some(Vec::new());
    }
    let count = |cursor: &mut Cursor| Some(vec![counted(cursor)?]);
    cursor.attempt(odd).or_else(|| cursor.attempt(count))
}

fn take_harmless(cursor: &mut Cursor) -> bool {
    let is_name =
        |word: &Token| word.is(Meaning::Unknown) && word.text.starts_with(char::is_uppercase);
    let is_owner = |word: &Token| is_name(word) && written_out(&[*word]).ends_with("'s");
    let name_length = match cursor.0 {
        [owner, work, ..] if is_owner(owner) && work.is_among("plan solution results") => 2,
        [by, name] if by.spells("by") && is_name(name) => 2,
        _ => 0,
    };
    cursor.0 = &cursor.0[name_length..];

    let is_harmless = |word: &Token| {
        let is_bracket = word.is(Kind::Open) || word.is(Kind::Close);
        is_bracket || HARMLESS_WORDS.contains(&*written_out(&[*word]).to_lowercase())
    };
    name_length > 0
        || HARMLESS_PHRASES
            .iter()
            .any(|words| cursor.take_words(words))
        || cursor.take_if(is_harmless).is_some()
}

fn counted(cursor: &mut Cursor) -> Option<Fact> {
    let number = cursor.take_if(|_| true)?;
    let count = match number.meaning() {
        Some(Meaning::Count(count)) => count,
        _ => number.number()?,
    };
    if cursor.take_words(&["-", "ball coin", "plan solution method"]) {
        return Some(Fact::BallsOfThePlan(count));
    }
    cursor.take('-');
    if cursor.take_word("weighing weighings") {
        return Some(Fact::Weighings(count));
    }
    cursor.expect(Meaning::Ball)?;
    cursor.take_word("problem");
    Some(Fact::Balls(count))
}

fn odd(cursor: &mut Cursor) -> Option<Vec<Fact>> {
    const FAKE: &str = "odd fake counterfeit";

    let is_one = cursor.take_word("one");
    let is_called_fake = cursor.take_word(FAKE);
    let has_noun = cursor.take_word("ball coin marble pearl one");
    let mut facts = Vec::new();
    if is_one && cursor.take_word("of") && !cursor.take_word("them which") {
        cursor.take_word("the");
        facts.push(counted(cursor)?);
    }

    cursor.take_word("is problem");
    cursor.take_word("too slightly");
    let odd = cursor
        .attempt(weight)
        .map(|direction| direction.map_or(Odd::Either, Odd::from));
    cursor.take_words(&["than", "the", "others rest"]);
    facts.push(Fact::OneOdd(odd));
    let is_whole = odd.is_some() || cursor.take_word(FAKE) || (is_called_fake && has_noun);
    (is_whole && (is_one || is_called_fake)).then_some(facts)
}
