//! A list of balls.
//!
//! ```text
//! list   = items | "(" items ")"                  brackets of any shape
//! items  = item { [ "," | ";" | "+" | "&" | "and" | ", and" ] item }
//! item   = [ "ball" ] [ "#" ] ( range | chain | balls ) | good
//! range  = ball ( "-" | ".." | "to" ) ball        1-4, A to D
//! chain  = ball "-" ball "-" ball { "-" ball }    1-4-7
//! balls  = a number, a letter, or letters or digits that the dialect runs together
//! good   = [ "a" | "any" | count ] "good" [ "ball" ] [ "(" "e.g." items ")" ]
//! ```

use itertools::Itertools;

use super::cursor::Cursor;
use super::dialect::{Alphabet, Dialect};
use super::error::{Cause, Words};
use super::lexer::{Gap, Kind, Token};
use super::name::Name;
use super::vocabulary::Meaning;
use crate::oddball::rules::problem::MAX_BALLS;

/// Balls whose names follow one another. A range is kept so, since a few characters can name
/// 100,000 balls.
#[derive(Debug, Clone, Copy)]
struct Run {
    first: Name,
    length: u32,
    /// Whether it is a letter that touches the one before it.
    is_in_a_word: bool,
}

/// How two items of a list are joined.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Joint {
    mark: Option<Kind>,
    gap: Gap,
}

#[derive(Debug, Clone, Default)]
pub struct BallList {
    runs: Vec<Run>,
    named: usize,
    /// How many balls it calls only "a good ball".
    pub good: usize,
    /// The balls that it names and calls good, which is a claim to be checked.
    pub called_good: Vec<Name>,
    pub is_bracketed: bool,
    has_range: bool,
    /// Each joint, with the number of balls before it.
    joints: Vec<(usize, Joint)>,
    /// What is wrong with it, though it has the form of a list.
    pub flaw: Option<Cause>,
}

/// What a list may hold at one place in the grammar.
#[derive(Debug, Clone, Copy)]
pub struct ListRule<'a> {
    pub dialect: Dialect<'a>,
    /// Whether one lone v may be a ball. Otherwise it ends the list.
    pub takes_v: bool,
    /// Whether "to" makes a range. Otherwise it ends the list.
    pub takes_to: bool,
    pub takes_good: bool,
    /// Whether words of the vocabulary are spelt out as balls.
    pub spells_vocabulary: bool,
    /// The list ends once it has so many balls.
    pub most: usize,
}

impl<'a> ListRule<'a> {
    pub fn of(dialect: Dialect<'a>) -> Self {
        Self {
            dialect,
            takes_v: true,
            takes_to: true,
            takes_good: false,
            spells_vocabulary: false,
            most: usize::MAX,
        }
    }

    pub fn of_pan(dialect: Dialect<'a>) -> Self {
        Self {
            takes_good: true,
            ..Self::of(dialect)
        }
    }

    pub fn of_mnemonic(dialect: Dialect<'a>) -> Self {
        Self {
            spells_vocabulary: true,
            // No alphabet has more letters. The limit keeps prose from being spelt out at length.
            most: 64,
            ..Self::of(dialect)
        }
    }

    pub fn read(self, cursor: &mut Cursor) -> Option<BallList> {
        let bracketed = cursor.attempt(|cursor| {
            cursor.skip_words(|meaning| meaning == Meaning::Ball);
            cursor.expect(Kind::Open)?;
            let list = self.items(cursor)?;
            cursor.expect(Kind::Close)?;
            Some(BallList {
                is_bracketed: true,
                ..list
            })
        });
        bracketed.or_else(|| self.items(cursor))
    }

    /// Reads the second pan of two, whose first has `count` balls. A comma may end it as well as
    /// join its balls, so it ends at a comma that leaves the pans equal.
    pub fn read_matching(self, cursor: &mut Cursor, count: usize) -> Option<BallList> {
        let mut after_all = *cursor;
        let all = self.read(&mut after_all)?;
        if all.len() > count {
            let limited = Self {
                most: count,
                ..self
            };
            // If nothing but balls follows, the comma is inside a pan that is too full.
            let is_at_pause =
                |cursor: &Cursor| cursor.clone().take_mark(",;") && !after_all.is_at_boundary();
            let list = limited.read(cursor)?;
            if list.len() == count && is_at_pause(cursor) {
                return Some(list);
            }
        }
        *cursor = after_all;
        Some(all)
    }

    fn items(mut self, cursor: &mut Cursor) -> Option<BallList> {
        let mut list = BallList::default();
        cursor.attempt(|cursor| self.item(cursor, &mut list))?;
        while list.len() < self.most {
            let before = list.len();
            let joint = cursor.attempt(|cursor| {
                let joint = joint(cursor)?;
                self.item(cursor, &mut list)?;
                Some(joint)
            });
            match joint {
                Some(joint) => list.joints.push((before, joint)),
                None => break,
            }
        }
        if list.len() > MAX_BALLS as usize + 1 {
            list.flaw = Some(Cause::TooManyBalls);
        }
        Some(list)
    }

    /// Adds the next item to `list`, which is left alone if there is none.
    fn item(&mut self, cursor: &mut Cursor, list: &mut BallList) -> Option<()> {
        let is_spare = cursor.peek().is_some_and(|token| self.is_spare(token));
        if self.takes_good
            && !is_spare
            && let Some(count) = cursor.attempt(good_balls)
        {
            match cursor.attempt(|cursor| self.example(cursor, count)) {
                Some(example) => {
                    list.extend(example.names());
                    list.called_good.extend(example.names());
                }
                None => list.good += count,
            }
            return Some(());
        }

        let start = *cursor;
        let mut parts = vec![self.balls(cursor)?];
        let mut is_hyphenated = true;
        while let Some((link, next)) =
            cursor.attempt(|cursor| Some((self.link(cursor)?, self.balls(cursor)?)))
        {
            is_hyphenated &= link.is('-');
            parts.push(next);
        }

        let written = || Words::of(start.up_to(*cursor));
        match parts[..] {
            [first, last] => match self.range(first, last) {
                // Two neighbours are the same balls, whichever is meant.
                Some((_, 3..)) if is_hyphenated && self.dialect.has_chains => {
                    list.flaw = Some(Cause::RangeOrChain(written()));
                }
                Some((first, length)) => {
                    list.push(first, length);
                    list.has_range = true;
                }
                None => list.flaw = Some(Cause::NotARange(written())),
            },
            _ if is_hyphenated => parts.iter().for_each(|part| self.add(part, list)),
            _ => list.flaw = Some(Cause::NotARange(written())),
        }
        Some(())
    }

    fn link<'t>(self, cursor: &mut Cursor<'t>) -> Option<&'t Token<'t>> {
        let takes_to = self.takes_to && !self.spells_vocabulary;
        cursor.take_if(|token| {
            token.gap != Gap::NewLine
                && (token.is('-') || token.is(Kind::Dots) || (takes_to && token.is(Meaning::To)))
        })
    }

    /// The next token, if it names one ball or several that are run together.
    fn balls<'t>(&mut self, cursor: &mut Cursor<'t>) -> Option<&'t Token<'t>> {
        if !self.spells_vocabulary {
            cursor.take(Meaning::Ball);
        }
        cursor.take('#');
        let token = cursor.take_if(|token| self.is_spare(token) || self.names_balls(token))?;
        if token.spells("v") && !std::mem::take(&mut self.takes_v) {
            return None;
        }
        Some(token)
    }

    fn is_spare(self, token: &Token) -> bool {
        matches!(self.dialect.spare.0, Some(label) if token.spells(label))
    }

    fn names_balls(self, token: &Token) -> bool {
        let alphabet = self.dialect.alphabet;
        let Kind::Word(meaning) = token.kind else {
            return token.is(Kind::Number) && alphabet == Alphabet::Numbers;
        };
        let is_spelt = match meaning {
            Meaning::Unknown => true,
            Meaning::Versus => false,
            _ => self.spells_vocabulary,
        };
        let fits_alphabet = match alphabet {
            Alphabet::Numbers => false,
            Alphabet::Capitals => token.is_in_capitals(),
            Alphabet::MostlyCapitals => token.is_in_capitals() || token.is_letter(),
            Alphabet::Letters => true,
        };
        is_spelt && fits_alphabet && token.chars().all(char::is_alphabetic)
    }

    /// Adds the balls that `token` names to `list`.
    fn add(self, token: &Token, list: &mut BallList) {
        if self.is_spare(token) {
            list.push(self.dialect.spare.name().unwrap_or(Name::Spare), 1);
        } else if !token.is(Kind::Number) {
            for (place, letter) in token.chars().enumerate() {
                list.push(Name::Letter(letter), 1).is_in_a_word = place > 0;
            }
        } else if self.dialect.has_single_digits {
            let digits = token.chars().filter_map(|digit| digit.to_digit(10));
            list.extend(digits.map(Name::Number));
        } else if let Some(number) = token.number() {
            list.push(Name::Number(number), 1);
        } else {
            list.flaw = Some(Cause::NumberTooLarge(Words::of(&[*token])));
        }
    }

    /// The first ball and the length of the rising range between two tokens.
    fn range(self, first: &Token, last: &Token) -> Option<(Name, u32)> {
        let name_of = |token: &Token| Name::of(&String::from_iter(token.chars()));
        let first = name_of(first)?;
        let places = match (first, name_of(last)?) {
            (Name::Number(from), Name::Number(to)) => to.checked_sub(from)?,
            (Name::Letter(from), Name::Letter(to))
                if from.is_ascii() && to.is_ascii() && from.is_uppercase() == to.is_uppercase() =>
            {
                u32::from(to).checked_sub(from.into())?
            }
            _ => return None,
        };
        let length = places.saturating_add(1);
        (length > 1).then_some((first, length))
    }

    /// Reads `(e.g. 2)`, which says which `count` good balls are meant.
    fn example(self, cursor: &mut Cursor, count: usize) -> Option<BallList> {
        cursor.expect(Kind::Open)?;
        cursor.expect(Meaning::Example)?;
        cursor.take(',');
        let list = Self::of(self.dialect).read(cursor)?;
        cursor.expect(Kind::Close)?;
        (list.len() == count && list.flaw.is_none()).then_some(list)
    }
}

fn joint(cursor: &mut Cursor) -> Option<Joint> {
    let is_joiner = |token: &Token| {
        // A mark that starts a line is its bullet.
        token.gap != Gap::NewLine && matches!(token.kind, Kind::Mark(',' | ';' | '+' | '&'))
    };
    let mark = cursor.take_if(is_joiner);
    let mark = cursor.expect(Meaning::And).or(mark);
    let gap = cursor.peek()?.gap;
    (mark.is_some() || gap != Gap::NewLine).then_some(Joint {
        mark: mark.map(|token| token.kind),
        gap,
    })
}

/// Reads "a good ball" or "three good balls", and gives their number.
fn good_balls(cursor: &mut Cursor) -> Option<usize> {
    let has_article =
        cursor.take(Meaning::Article) || cursor.take_if(|token| token.text == "a").is_some();
    let counter =
        cursor.take_if(|token| matches!(token.kind, Kind::Number | Kind::Word(Meaning::Count(_))));
    // As in "one of the good balls".
    let is_of_many = cursor.take(Meaning::Of) && cursor.take(Meaning::Article);
    cursor.expect(Meaning::Good)?;
    cursor.take('-');
    cursor.take(Meaning::Good);
    let noun = cursor.take_if(|noun| noun.is(Meaning::Ball) || noun.spells("ones"));
    let is_plural = noun.is_some_and(|noun| noun.text.ends_with(['s', 'S']));
    if noun.is_none() && has_article {
        cursor.take(Meaning::Count(1));
    }

    let count = match counter.map(|token| (token.kind, token.number())) {
        Some((Kind::Word(Meaning::Count(count)), _)) => count,
        // With no noun after it, the number in "3 good" may as well be a ball.
        Some((_, number)) => number.filter(|_| noun.is_some())?,
        None => 1,
    };
    (count > 0 && (noun.is_none() || is_of_many || is_plural == (count > 1)))
        .then_some(count as usize)
}

impl BallList {
    pub fn of_names(names: impl IntoIterator<Item = Name>) -> Self {
        let mut list = Self::default();
        list.extend(names);
        list
    }

    fn extend(&mut self, names: impl IntoIterator<Item = Name>) {
        for name in names {
            self.push(name, 1);
        }
    }

    fn push(&mut self, first: Name, length: u32) -> &mut Run {
        self.named += length as usize;
        self.runs.push_mut(Run {
            first,
            length,
            is_in_a_word: false,
        })
    }

    pub fn len(&self) -> usize {
        self.named + self.good
    }

    /// The balls that it names. It must have no flaw, since they may be billions.
    pub fn names(&self) -> impl Iterator<Item = Name> + Clone + '_ {
        let names_in = |run: &Run| {
            let first = run.first;
            (0..run.length).map(move |place| first.later(place))
        };
        self.runs.iter().flat_map(names_in)
    }

    /// Its letters in capitals, run together as they were written. A range gives only its first.
    pub fn words(&self) -> impl Iterator<Item = String> + '_ {
        let words = self.runs.chunk_by(|_, next| next.is_in_a_word);
        words.map(|word| {
            word.iter()
                .filter_map(|run| run.first.folded().letter())
                .collect()
        })
    }

    /// Whether it has just the balls of the `others`, in any order.
    pub fn has_the_balls_of(&self, others: &[&Self]) -> bool {
        if self.len() != others.iter().map(|other| other.len()).sum::<usize>() {
            return false;
        }
        let own = self.names().map(Name::folded).sorted_unstable();
        let theirs = others.iter().flat_map(|other| other.names());
        own.eq(theirs.map(Name::folded).sorted_unstable())
    }

    /// Its two halves, unless anything in it suggests that the pans are split elsewhere: a range,
    /// which may be a dash between the pans, or a joint that stands out more than the middle one.
    pub fn halves(&self) -> Option<[Self; 2]> {
        let is_plain = !self.has_range && self.good == 0 && self.called_good.is_empty();
        if !is_plain || !self.len().is_multiple_of(2) {
            return None;
        }
        let half = self.len() / 2;
        let &(_, middle) = self.joints.iter().find(|&&(before, _)| before == half)?;
        let others = self.joints.iter().filter(|(_, joint)| *joint != middle);
        let is_middle_clear = [0, self.joints.len() - 1].contains(&others.clone().count())
            && others
                .clone()
                .all(|(_, joint)| joint.mark.is_some() || joint.gap < middle.gap);

        is_middle_clear.then(|| {
            <[_; 2]>::from(self.runs.split_at(half)).map(|runs| Self {
                runs: runs.to_vec(),
                named: half,
                ..Self::default()
            })
        })
    }
}
