//! A list of weighings, each with how it fell.
//!
//! ```text
//! results = { title } ( { result } | contest )
//! result  = { label | lead-in } ( relation | weighing outcome )
//! outcome = condition | "up" | "down"            after the pans, or on the next line
//! contest = balls weighings { size list list sign }
//! ```
//!
//! A relation is a condition that names both pans by their balls, such as `1 2 < 3 4`. A bare "up"
//! or "down" speaks of the right pan, as on the contest judges that pose this puzzle. Their other
//! layout has only numbers, with each sign on a line of its own.

use super::balls::BallList;
use super::columns::{Columns, LastColumn};
use super::condition::{Covered, PanName, condition};
use super::cursor::{Cursor, is_pause};
use super::dialect::Dialect;
use super::error::{Cause, Fault, MOST_FAULTS, Mentions, ReadError};
use super::label::LeadIn;
use super::layout::Line;
use super::lexer::{Kind, Token};
use super::name::Name;
use super::opening;
use super::pans::{self, Pans, Split};
use super::statement::{not_understood, why_no_weighing};
use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome};

pub struct WrittenResult {
    pub line: usize,
    pub pans: Pans,
    pub outcome: Outcome,
    /// Whether its outcome is a bare "up" or "down".
    pub is_of_right_pan: bool,
}

#[derive(Default)]
pub struct WrittenResults {
    pub results: Vec<WrittenResult>,
    /// The number of balls, where the text states it.
    pub balls: Option<u64>,
}

pub fn holds_a_result(line: &Line, dialect: Dialect) -> bool {
    weighing_of(line, None, dialect).is_ok()
}

pub fn read(lines: &[Line], dialect: Dialect) -> Result<WrittenResults, ReadError> {
    if let Some(contest) = contest(lines, dialect) {
        return Ok(contest?);
    }

    let mut results = Vec::new();
    let mut faults = Vec::new();
    let mut mentions = Mentions::default();
    let mut columns = None;
    let mut lines = lines.iter().peekable();
    while let Some(line) = lines.next().filter(|_| faults.len() < MOST_FAULTS) {
        let is_opening = results.is_empty() && faults.is_empty();
        if is_opening && let Some(header) = Columns::of_header(line) {
            let header = header.and_then(|header| {
                (header.last != Some(LastColumn::Aside))
                    .then_some(header)
                    .ok_or(Cause::Columns)
            });
            columns = Some(header.map_err(|cause| cause.in_line(line.number))?);
            continue;
        }

        let two_lines = lines
            .peek()
            .and_then(|next| on_two_lines(line, next, dialect));
        lines.next_if(|_| two_lines.is_some());
        let (pans, mut rest) =
            match two_lines.map_or_else(|| weighing_of(line, columns, dialect), Ok) {
                Ok(read) => read,
                Err(_) if is_only_a_label(line) => continue,
                Err(_) if is_opening && is_title(line, dialect, lines.peek().copied()) => continue,
                Err(cause) => {
                    faults.push(cause.in_line(line.number));
                    continue;
                }
            };
        mentions.add(pans.len(), line.number)?;
        if results.len() == MAX_WEIGHINGS {
            return Err(Cause::TooManyWeighings.in_line(line.number).into());
        }

        if let Rest::Words(words) = &mut rest {
            words.skip_pauses();
            let is_only_an_outcome =
                |next: &&Line| outcome_of(next.cursor(), &pans, dialect).is_ok();
            if words.is_at_end()
                && let Some(next) = lines.next_if(is_only_an_outcome)
            {
                *words = next.cursor();
            }
        }
        let outcome = match rest {
            Rest::Outcome(outcome) => Ok((outcome, false)),
            Rest::Words(words) => outcome_of(words, &pans, dialect),
        };
        match outcome {
            Ok((outcome, is_of_right_pan)) => results.push(WrittenResult {
                line: line.number,
                pans,
                outcome,
                is_of_right_pan,
            }),
            Err(cause) => faults.push(cause.in_line(line.number)),
        }
    }

    ReadError::unless_sound(faults)?;
    Ok(WrittenResults {
        results,
        balls: None,
    })
}

/// What a line has besides its weighing.
enum Rest<'t> {
    Outcome(Outcome),
    /// The tokens after the pans, which should be the outcome.
    Words(Cursor<'t>),
}

/// A title says nothing of any outcome or ball, since the answer would not take that into account.
fn is_title(line: &Line, dialect: Dialect, next: Option<&Line>) -> bool {
    let could_matter = |token: &Token| match token.kind {
        Kind::Word(meaning) => meaning.speaks_of_an_outcome() || meaning == Meaning::Good,
        Kind::Sign(_) | Kind::Differs => true,
        _ => false,
    };
    !line.tokens.iter().any(could_matter) && opening::is_harmless(line, dialect, next)
}

/// The weighing of a `line` that has one pan, if the `next` line has the other, and the rest of that.
fn on_two_lines<'t>(line: &Line, next: &Line<'t>, dialect: Dialect) -> Option<(Pans, Rest<'t>)> {
    let mut first = line.cursor();
    let mut second = next.cursor();
    let one = pans::loaded(&mut first, dialect).filter(|_| first.is_at_end())?;
    let pans = Pans::of_loaded(one, pans::loaded(&mut second, dialect)?)?;
    let is_sound = pans.check(dialect).is_ok() && !pans.has_good_balls();
    is_sound.then_some((pans, Rest::Words(second)))
}

fn is_only_a_label(line: &Line) -> bool {
    let mut cursor = line.cursor();
    let mut lead_in = LeadIn::default();
    while lead_in.take(&mut cursor) {}
    cursor.skip_pauses();
    cursor.is_at_end()
}

fn weighing_of<'t>(
    line: &Line<'t>,
    columns: Option<Columns>,
    dialect: Dialect,
) -> Result<(Pans, Rest<'t>), Cause> {
    if let Some(row) = columns.and_then(|columns| columns.row(line, dialect)) {
        row.pans.check(dialect)?;
        return Ok((row.pans, Rest::Words(row.last.unwrap_or(Cursor(&[])))));
    }

    let mut cursor = line.cursor();
    // A number and a colon can't be a pan if a sign or another separator follows.
    let has_sign_inside = |rest: &[Token]| {
        rest.iter()
            .rev()
            .skip(1)
            .any(|token| matches!(token.kind, Kind::Sign(_)))
    };
    cursor.attempt(|cursor| {
        cursor.expect(Kind::Number)?;
        cursor.take_if(|colon| colon.is(':') && colon.is_attached())?;
        (has_sign_inside(cursor.0) || opening::says_to_weigh(cursor.0)).then_some(())
    });

    let mut lead_in = LeadIn::default();
    loop {
        cursor.skip_pauses();
        if let Some(pans) = pans::mnemonic(&mut cursor, dialect) {
            return Ok((pans, Rest::Words(cursor)));
        }
        if !lead_in.take(&mut cursor) {
            break;
        }
    }

    let (pans, rest) = match cursor.attempt(|cursor| relation(cursor, dialect)) {
        Some((pans, covered)) => {
            cursor.skip_pauses();
            if !cursor.is_at_end() {
                return Err(not_understood(cursor));
            }
            (pans, Rest::Outcome(single_outcome(covered)?))
        }
        None => {
            let pans = pans::weighing(&mut cursor, dialect, lead_in)
                .ok_or_else(|| why_no_weighing(cursor, dialect))?;
            (pans, Rest::Words(cursor))
        }
    };
    pans.check(dialect)?;
    if pans.has_good_balls() {
        return Err(Cause::UnnamedBall);
    }
    Ok((pans, rest))
}

/// Reads a condition that names both pans by their balls.
pub fn relation(cursor: &mut Cursor, dialect: Dialect) -> Option<(Pans, Covered)> {
    let said = condition(cursor, dialect)?;
    let (Some(PanName::Balls(left)), Some(PanName::Balls(right))) = (said.subject, said.object)
    else {
        return None;
    };
    let pans = Pans {
        left,
        right,
        split: Split::Word,
    };
    Some((pans, said.covered))
}

/// The outcome that all of the `words` state, and whether they are a bare "up" or "down".
fn outcome_of(mut words: Cursor, pans: &Pans, dialect: Dialect) -> Result<(Outcome, bool), Cause> {
    let skip_idle = |words: &mut Cursor| {
        words.skip(|token| {
            is_pause(token)
                || token.is(Kind::Open)
                || token.is(Meaning::Key)
                || token.is(Meaning::And)
        });
    };
    skip_idle(&mut words);
    if words.is_at_end() {
        return Err(Cause::NoOutcome);
    }

    let start = words;
    let has_if = words.is_at(Meaning::If);
    let read = if let Some(said) = condition(&mut words, dialect).filter(|_| !has_if) {
        if !words.is_at_end() && single_outcome(said.covered).is_err() {
            return Err(not_understood(start));
        }
        let covered = said.after(pans).ok_or_else(|| not_understood(start))?;
        (single_outcome(covered)?, false)
    } else if words.take_word("up") {
        (Outcome::LeftHeavier, true)
    } else if words.take_word("down") {
        (Outcome::LeftLighter, true)
    } else {
        return Err(not_understood(start));
    };
    words.skip_pauses();
    if !words.is_at_end() {
        return Err(not_understood(words));
    }
    Ok(read)
}

fn single_outcome(covered: Covered) -> Result<Outcome, Cause> {
    match covered {
        Covered::Only(outcome) => Ok(outcome),
        Covered::EitherTip | Covered::TheRest => Err(Cause::VagueOutcome),
    }
}

/// `None` unless the text starts as a contest's does: with two numbers, more numbers, and a sign.
fn contest(lines: &[Line], dialect: Dialect) -> Option<Result<WrittenResults, Fault>> {
    let numbers_of = |line: &Line| {
        line.tokens
            .iter()
            .map(Token::number)
            .collect::<Option<Vec<u32>>>()
    };
    let sign_of = |line: &Line| match line.tokens {
        [
            Token {
                kind: Kind::Sign(outcome),
                ..
            },
        ] => Some(*outcome),
        _ => None,
    };
    let (head, rest) = lines.split_first()?;
    let [balls, weighings] = numbers_of(head)?[..] else {
        return None;
    };
    numbers_of(rest.first()?)?;
    sign_of(rest.get(1)?)?;

    let result = |pair: &[Line]| {
        let line = pair[0].number;
        let numbers = numbers_of(&pair[0]).unwrap_or_default();
        let (_, names) = numbers
            .split_first()
            .filter(|&(&size, names)| size > 0 && names.len() == 2 * size as usize)
            .ok_or_else(|| not_understood(pair[0].cursor()).in_line(line))?;
        let (left, right) = names.split_at(names.len() / 2);
        let list = |numbers: &[u32]| BallList::of_names(numbers.iter().copied().map(Name::Number));
        let pans = Pans {
            left: list(left),
            right: list(right),
            split: Split::Halved,
        };
        pans.check(dialect).map_err(|cause| cause.in_line(line))?;
        Ok(WrittenResult {
            line,
            pans,
            outcome: pair
                .get(1)
                .and_then(sign_of)
                .ok_or(Cause::NoOutcome.in_line(line))?,
            is_of_right_pan: false,
        })
    };
    let results: Result<Vec<_>, Fault> = rest.chunks(2).map(result).collect();
    Some(results.and_then(|results| {
        let cause = if results.len() > MAX_WEIGHINGS {
            Cause::TooManyWeighings
        } else if results.len() != weighings as usize {
            Cause::OtherLength {
                stated: weighings as usize,
                found: results.len(),
            }
        } else {
            return Ok(WrittenResults {
                results,
                balls: Some(balls.into()),
            });
        };
        Err(cause.in_line(head.number))
    }))
}
