//! One line of a plan. It is read without regard to the others, and every token in it must find a
//! place in this grammar.
//!
//! ```text
//! line    = [ label ] [ condition [ "(" condition ")" ] ] { part }
//! part    = lead-in | remark | aside | action | heading, with pauses or brackets between parts
//! action  = weighing | loaded | mirror | "done"
//! mirror  = "symmetric" [ "to" ( case | "the previous case" | condition ) ]
//!           [ "with heavy and light exchanged" ]
//! heading = "outcomes" | "results" | "truth table"
//! ```
//!
//! A line has at most one action. After that it may only set balls aside or call them good, since
//! an answer there would belong to some outcome that the line doesn't name.

use super::balls::{BallList, ListRule};
use super::condition::{Condition, condition};
use super::cursor::{Cursor, is_pause};
use super::dialect::Dialect;
use super::error::{Cause, Words};
use super::label::{self, CaseNumber, LeadIn};
use super::lexer::{Kind, Token};
use super::pans::{self, Pans};
use super::remark::{self, Remark};
use super::vocabulary::{Meaning, Pan};

/// No real line has more parts. The limit keeps the time for a line in proportion to its length.
const MOST_PARTS: usize = 24;

#[derive(Debug, Clone)]
pub enum Action {
    Weigh(Pans),
    /// One pan of a weighing, whose other pan is on the next line or the one before.
    Load(Pan, BallList),
    Mirror(Twin),
    End,
}

/// How "symmetric" names the branch that it copies.
#[derive(Debug, Clone)]
pub enum Twin {
    Unnamed,
    Previous,
    Case(CaseNumber),
    After(Box<Condition>),
}

#[derive(Debug, Clone, Default)]
pub struct Statement {
    pub lead_in: LeadIn,
    pub condition: Option<Condition>,
    /// The condition again, as it stands in brackets.
    pub restated: Option<Condition>,
    pub remarks: Vec<Remark>,
    pub action: Option<Action>,
    pub aside: Vec<BallList>,
    /// Whether it is a heading such as "Outcomes:".
    pub heads_outcomes: bool,
}

impl Statement {
    pub fn of_weighing(pans: Pans) -> Self {
        Self {
            action: Some(Action::Weigh(pans)),
            ..Self::default()
        }
    }

    /// Reads a whole line, which is taken to start with a condition if it can be.
    pub fn read(line: Cursor, dialect: Dialect) -> Result<Self, Cause> {
        if may_be_disowned(line) {
            return Err(not_understood(line));
        }
        let conditional = match Self::read_conditional(line, dialect) {
            Some(Ok(statement)) => return Ok(statement),
            other => other,
        };
        Self::read_unconditional(line, dialect).or_else(|cause| conditional.unwrap_or(Err(cause)))
    }

    /// `None` if the line doesn't start with a condition.
    fn read_conditional(mut cursor: Cursor, dialect: Dialect) -> Option<Result<Self, Cause>> {
        let mut statement = Self::default();
        for _ in 0..MOST_PARTS {
            statement.condition = condition(&mut cursor, dialect);
            if statement.condition.is_some() {
                statement.restated = cursor.attempt(|cursor| restatement(cursor, dialect));
                return Some(statement.with_parts(cursor, dialect));
            }
            let is_idle =
                |token: &Token| is_pause(token) || token.is(Kind::Open) || token.is(Meaning::Key);
            if cursor.take_if(is_idle).is_none()
                && label::label(&mut cursor).is_none()
                && !cursor.take_word("then")
            {
                return None;
            }
        }
        None
    }

    pub fn read_unconditional(cursor: Cursor, dialect: Dialect) -> Result<Self, Cause> {
        Self::default().with_parts(cursor, dialect)
    }

    fn with_parts(mut self, mut cursor: Cursor, dialect: Dialect) -> Result<Self, Cause> {
        let whole = cursor;
        for _ in 0..MOST_PARTS {
            cursor.skip_pauses();
            if cursor.is_at_end() {
                // A verb with nothing to weigh must lead on to the next line.
                let leads_on =
                    matches!(whole.0, [.., last] if last.is(':') || last.spells("weighing"));
                let has_object = self.action.is_some() || !self.aside.is_empty();
                if self.lead_in.has_verb && !has_object && !leads_on {
                    return Err(not_understood(whole));
                }
                return Ok(self);
            }
            if !self.take_part(&mut cursor, dialect)? {
                break;
            }
        }
        Err(why_no_weighing(cursor, dialect))
    }

    /// Reads the next part, and says whether there was one.
    fn take_part(&mut self, cursor: &mut Cursor, dialect: Dialect) -> Result<bool, Cause> {
        let start = *cursor;
        let mnemonic = cursor
            .attempt(|cursor| pans::mnemonic(cursor, dialect).filter(|_| cursor.is_at_boundary()));
        if mnemonic.is_none() && self.lead_in.take(cursor) {
            return Ok(true);
        }

        let action = mnemonic.map(Action::Weigh).or_else(|| {
            cursor.attempt(|cursor| {
                self.next_action(cursor, dialect)
                    .filter(|_| cursor.is_at_boundary())
            })
        });
        if let Some(action) = action {
            if let Action::Weigh(pans) = &action {
                pans.check(dialect)?;
            }
            return match self.action.replace(action) {
                Some(_) => Err(Cause::SecondAction(Words::of(start.up_to(*cursor)))),
                None => Ok(true),
            };
        }

        if let Some(balls) = remark::aside(cursor, dialect) {
            self.aside.push(balls);
        } else if let Some(remark) = remark::remark(cursor, dialect) {
            // "Weigh 3" asks for a weighing, and doesn't say that ball 3 is odd.
            let awaits_weighing = self.lead_in.has_verb && self.action.is_none();
            // In "2 is lighter so 1 is odd", the first part may speak of the pan.
            let answers = self.remarks.iter().chain([&remark]);
            let is_second_answer = answers
                .filter(|it| matches!(it, Remark::Answer { .. }))
                .count()
                > 1;
            match (&mut self.action, remark) {
                _ if awaits_weighing || is_second_answer => return Err(not_understood(start)),
                (None | Some(Action::End), remark) => self.remarks.push(remark),
                (Some(Action::Weigh(pans)), Remark::Good(balls)) => {
                    pans.left.called_good.extend(balls.names());
                }
                (Some(_), _) => return Err(Cause::AnswerWithoutOutcome),
            }
        } else if cursor.take(Meaning::Key) {
            self.heads_outcomes = true;
        } else if dialect.is_our_own && cursor.take_word("unfinished") {
            // Some of the cases that are left follow.
            cursor.skip(|token| !token.splits_pans());
        } else if cursor.take_word("answer") && cursor.is_at(Meaning::Key) {
            // This is the first word of "Answer key".
        } else {
            *cursor = start;
            // The mark in "3 (-)" or "3 (?)" is no mere pause.
            let is_plain = !cursor.0.get(1).is_some_and(is_pause);
            return Ok(is_plain && cursor.take(Kind::Open));
        }
        Ok(true)
    }

    fn next_action(&self, cursor: &mut Cursor, dialect: Dialect) -> Option<Action> {
        let weighing =
            pans::empty(cursor).or_else(|| pans::weighing(cursor, dialect, self.lead_in));
        if let Some(pans) = weighing {
            return Some(Action::Weigh(pans));
        }
        if let Some((pan, balls)) = pans::loaded(cursor, dialect) {
            return Some(Action::Load(pan, balls));
        }
        if let Some(twin) = cursor.attempt(|cursor| mirror(cursor, dialect)) {
            return Some(Action::Mirror(twin));
        }
        cursor.take(Meaning::Done).then_some(Action::End)
    }

    pub fn weighing(&self) -> Option<&Pans> {
        match &self.action {
            Some(Action::Weigh(pans)) => Some(pans),
            _ => None,
        }
    }

    /// Whether it has a weighing, or one pan of a weighing.
    pub fn uses_the_balance(&self) -> bool {
        matches!(self.action, Some(Action::Weigh(_) | Action::Load(..)))
    }

    /// Whether it only names what follows, as "Second weighing:" does.
    pub fn is_only_a_label(&self) -> bool {
        self.condition.is_none()
            && self.action.is_none()
            && self.remarks.is_empty()
            && self.aside.is_empty()
    }

    /// How many balls it names.
    pub fn len(&self) -> usize {
        let loaded = match &self.action {
            Some(Action::Weigh(pans)) => pans.len() + pans.called_good().count(),
            Some(Action::Load(_, balls)) => balls.len(),
            _ => 0,
        };
        let remarked = self.remarks.iter().flat_map(Remark::lists);
        let others: usize = remarked.chain(&self.aside).map(BallList::len).sum();
        loaded + others
    }
}

/// Whether `line` is in brackets, or starts with a mark that may negate it or comment it out.
pub fn may_be_disowned(line: Cursor) -> bool {
    match line.0 {
        [open, inside @ .., close] if open.is(Kind::Open) && close.is(Kind::Close) => {
            let mut inside = inside.iter().take_while(|token| !token.is(Kind::Close));
            inside.any(|token| token.splits_pans() || matches!(token.kind, Kind::Sign(_)))
        }
        [first, ..] => matches!(first.kind, Kind::Mark('!' | '?' | ';')),
        [] => false,
    }
}

/// The cause to give for words that should have been a weighing.
pub fn why_no_weighing(cursor: Cursor, dialect: Dialect) -> Cause {
    let mut after = cursor;
    let list = ListRule::of(dialect).read(&mut after);
    let is_a_bare_list = list.is_some_and(|list| list.len() > 1)
        && (after.is_at_boundary() || condition(&mut after, dialect).is_some());
    // Words that merely could be spelt as balls are better quoted.
    let is_balls = |token: &Token| token.is_in_capitals() || token.is_letter();
    match cursor.0 {
        [first, second, ..] if is_a_bare_list && is_balls(first) && is_balls(second) => {
            Cause::NoSeparator
        }
        _ => not_understood(cursor),
    }
}

pub fn not_understood(cursor: Cursor) -> Cause {
    if cursor.0.iter().any(|it| it.is(char::REPLACEMENT_CHARACTER)) {
        return Cause::Encoding;
    }
    Cause::NotUnderstood(Words::of(cursor.0))
}

/// Reads a condition in brackets. At the end of a line, "(3 heavy)" is an answer instead.
fn restatement(cursor: &mut Cursor, dialect: Dialect) -> Option<Condition> {
    cursor.expect(Kind::Open)?;
    let could_be_answer = remark::remark(&mut cursor.clone(), dialect).is_some();
    let restated = condition(cursor, dialect)?;
    cursor.expect(Kind::Close)?;
    let is_last = cursor.0.iter().all(|token| token.is('.'));
    (!could_be_answer || !is_last).then_some(restated)
}

fn mirror(cursor: &mut Cursor, dialect: Dialect) -> Option<Twin> {
    cursor.skip_words(Meaning::is_glue);
    cursor.expect(Meaning::Mirror)?;
    cursor.take_word("image");

    let twin = cursor.attempt(|cursor| {
        cursor.take_if(|token| token.is(Meaning::To) || token.is(Meaning::Of));
        cursor.take(Meaning::Article);
        if let Some(number) = label::case(cursor) {
            return Some(Twin::Case(number));
        }
        let twin = if cursor.take(Meaning::Previous) {
            Twin::Previous
        } else if cursor.take(Meaning::Other) || cursor.take_word("above") {
            Twin::Unnamed
        } else {
            Twin::After(condition(cursor, dialect)?.into())
        };
        cursor.take(Meaning::Case);
        Some(twin)
    });
    if twin.is_none() {
        cursor.take(Meaning::Case);
    }

    cursor.attempt(|cursor| {
        cursor.take_if(|token| token.is(',') || token.is(Kind::Open));
        cursor.take(Meaning::With);
        let is_said = cursor.take_words(&["heavy light", "and /", "heavy light"]);
        cursor.expect(Meaning::Exchanged).filter(|_| is_said)
    });
    Some(twin.unwrap_or(Twin::Unnamed))
}
