//! A list of weighings, each with how it fell.
//!
//! ```text
//! results = { title } [ "1" ] ( { result } | contest )
//! result  = { label | lead-in } ( relation | weighing outcome )
//! outcome = condition | "up" | "down"
//! contest = balls weighings { size list list sign }
//! ```
//!
//! A relation is a condition that names both pans by their balls, such as `1 2 < 3 4`. A bare "up"
//! or "down" speaks of the right pan, as on the contest judges that pose this puzzle. Their input
//! may start with its number of cases, and their other layout has only numbers and signs.

use itertools::Itertools;

use super::balls::BallList;
use super::columns::{Columns, LastColumn};
use super::condition::{Covered, PanName, condition};
use super::cursor::{Cursor, is_pause};
use super::dialect::Dialect;
use super::error::{At, Cause, Fault, MOST_FAULTS, Mentions, ReadError};
use super::label::LeadIn;
use super::layout::{Line, running_text};
use super::lexer::{Gap, Kind, Token};
use super::name::Name;
use super::pans::{self, Pans, Split};
use super::sequence::Sequence;
use super::statement::{may_be_disowned, not_understood, why_no_weighing};
use super::title::{self, Title};
use super::vocabulary::Meaning;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome};

/// A result's label, its two pans and its outcome may each have a line of their own.
const MOST_LINES_IN_A_RESULT: usize = 4;

pub struct WrittenResult {
    pub pans: At<Pans>,
    pub outcome: Outcome,
    pub form: Form,
    /// The place that its label gives it.
    number: Option<u32>,
}

/// How an outcome is written, as far as that can change its meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// A bare "up" or "down".
    OfRightPan,
    /// A word such as "same".
    MayLookBack,
    /// A sign that ends the line. An = there may be waiting for its answer.
    LastSign,
}

#[derive(Default)]
pub struct WrittenResults<'t> {
    pub results: Vec<WrittenResult>,
    pub titles: Vec<Title<'t>>,
    /// The number of balls, where the text states it.
    pub balls: Option<At<u64>>,
}

pub fn holds_a_result(line: &Line, dialect: Dialect) -> bool {
    weighing(&mut line.cursor(), dialect).is_ok()
}

pub fn read<'t>(mut lines: &[Line<'t>], dialect: Dialect) -> Result<WrittenResults<'t>, ReadError> {
    if let [first, _, ..] = lines
        && let Some(&[cases]) = numbers_of(first).as_deref()
    {
        if cases != 1 {
            return Err(Cause::SeveralCases.in_line(first.number).into());
        }
        lines = &lines[1..];
    }
    if let [head, first, sign, ..] = lines
        && let Some(&[balls, weighings]) = numbers_of(head).as_deref()
        && numbers_of(first).and(sign_of(sign)).is_some()
    {
        let mut written = contest(&lines[1..], dialect)?;
        let stated = weighings as usize;
        let found = written.results.len();
        written.balls = Some(At::new(head.number, balls.into()));
        let fault = Cause::OtherLength { stated, found }.in_line(head.number);
        return (stated == found).then_some(written).ok_or(fault.into());
    }

    let mut written = WrittenResults::default();
    let mut faults = Vec::new();
    let mut mentions = Mentions::default();
    let mut sequence = Sequence::default();
    let mut columns = None;
    while let Some(line) = lines.first().filter(|_| faults.len() < MOST_FAULTS) {
        let is_opening = written.results.is_empty() && columns.is_none();
        let taking = |count: usize| Ok((result(&lines[..count], columns, dialect)?, count));
        let mut read = taking(1);
        let mut length = 1;

        if is_opening && let Some(header) = Columns::of_header(line) {
            let header = header.ok().filter(|it| it.last != Some(LastColumn::Aside));
            columns = Some(header.ok_or(Cause::Columns.in_line(line.number))?);
        } else if is_opening
            && read.is_err()
            && written.titles.len() < title::MOST_LINES
            && let Some((title, Cursor([]))) = Title::at_start_of(line)
        {
            written.titles.push(title);
        } else {
            let mut longer = 2..=MOST_LINES_IN_A_RESULT.min(lines.len());
            read = read.or_else(|cause| longer.find_map(|count| taking(count).ok()).ok_or(cause));
            let added = read.and_then(|(result, count)| {
                length = count;
                sequence.add(result.number, line.paragraph, count > 1)?;
                written.add(result)
            });
            match added {
                Ok(balls) => mentions.add(balls, line.number)?,
                Err(cause) if is_opening => {
                    faults.push(title::doubt_about(line, cause).in_line(line.number))
                }
                Err(cause) => faults.push(cause.in_line(line.number)),
            }
        }
        lines = &lines[length..];
    }

    ReadError::unless_sound(faults)?;
    Ok(written)
}

impl WrittenResults<'_> {
    /// Adds `result`, unless those before it give it a second meaning. Returns its number of balls.
    fn add(&mut self, result: WrittenResult) -> Result<usize, Cause> {
        let earlier = &self.results;
        let mut tips = earlier.iter().filter(|it| it.outcome != Outcome::Balanced);
        let is_new_form = earlier.last().is_some_and(|it| it.form != result.form);
        match (result.form, result.outcome) {
            (Form::MayLookBack, _) if tips.next().is_some() => Err(Cause::MayLookBack),
            // After "left down", a bare "up" may speak of the left pan too.
            (Form::OfRightPan, _) if tips.any(|it| it.form != result.form) => {
                Err(Cause::VagueOutcome)
            }
            (Form::LastSign, Outcome::Balanced) if is_new_form => Err(Cause::NoOutcome),
            _ if earlier.len() == MAX_WEIGHINGS => Err(Cause::TooManyWeighings),
            _ => Ok(self.results.push_mut(result).pans.said.len()),
        }
    }
}

/// The one result that all the `lines` make together.
fn result(
    lines: &[Line],
    columns: Option<Columns>,
    dialect: Dialect,
) -> Result<WrittenResult, Cause> {
    let tokens = running_text(lines);
    let mut cursor = Cursor(&tokens);
    let row = columns.and_then(|columns| columns.row(&lines[0], dialect));
    let (number, pans, relation) = match row.filter(|_| lines.len() == 1) {
        Some(row) => {
            cursor = row.last.unwrap_or(Cursor(&[]));
            (row.number, row.pans, None)
        }
        None => weighing(&mut cursor, dialect)?,
    };
    pans.check(dialect)?;
    if pans.has_good_balls() {
        return Err(Cause::UnnamedBall);
    }

    if lines.iter().any(asks_or_supposes) {
        return Err(Cause::NotAResult);
    }
    // Only a label over the result may be a heading.
    let headings = usize::from(lines.len() > 1 && !holds_a_result(&lines[0], dialect));
    let is_comment = |line: &Line| {
        line.hashes > 0 || matches!(line.whole, [one, two, ..] if one.is('-') && two.is('-'))
    };
    if lines[headings..].iter().any(is_comment) {
        return Err(Cause::CommentedOut);
    }

    let (covered, form) = match relation {
        Some(covered) => (covered, Form::Plain),
        None => outcome_of(&mut cursor, &pans, dialect)?,
    };
    cursor.skip_pauses();
    match covered {
        _ if !cursor.is_at_end() => Err(not_understood(cursor)),
        Covered::EitherTip | Covered::TheRest => Err(Cause::VagueOutcome),
        Covered::Only(outcome) => Ok(WrittenResult {
            pans: At::new(lines[headings].number, pans),
            outcome,
            form,
            number: number.or(lines[0].item),
        }),
    }
}

/// A question may lack its mark, but then its verb comes before its subject.
fn asks_or_supposes(line: &Line) -> bool {
    let asks = |(before, verb, after): (&Token, &Token, &Token)| {
        let is_subject = after.is_among("it they left right") || after.is(Meaning::PanNoun);
        verb.is_among("is are do does was were") && (is_pause(before) || is_subject)
    };
    let words = line.whole.iter().filter(|word| !word.spells("the"));
    let supposes = |word: &Token| word.is(Meaning::If) || word.is_among("? must case");
    line.whole.iter().any(supposes)
        || line.cursor().is_at(Meaning::Be)
        || words.tuple_windows().any(asks)
}

/// Reads a weighing, with the number in its label and, if it is a relation, its outcome.
fn weighing(
    cursor: &mut Cursor,
    dialect: Dialect,
) -> Result<(Option<u32>, Pans, Option<Covered>), Cause> {
    if may_be_disowned(*cursor) {
        return Err(not_understood(*cursor));
    }
    let mut lead_in = LeadIn::default();
    loop {
        cursor.skip_pauses();
        if cursor.is_at_end() {
            return Err(Cause::LeadsNowhere);
        }
        if let Some(pans) = pans::mnemonic(cursor, dialect) {
            return Ok((lead_in.number, pans, None));
        }
        if !lead_in.take(cursor) {
            break;
        }
    }
    if let Some((pans, covered)) = cursor.attempt(|cursor| relation(cursor, dialect)) {
        return Ok((lead_in.number, pans, Some(covered)));
    }
    let pans = pans::weighing(cursor, dialect, lead_in);
    let pans = pans.ok_or_else(|| why_no_weighing(*cursor, dialect))?;
    Ok((lead_in.number, pans, None))
}

/// Reads a condition that names both pans by their balls.
pub fn relation(cursor: &mut Cursor, dialect: Dialect) -> Option<(Pans, Covered)> {
    let said = condition(cursor, dialect)?;
    let (PanName::Balls(left), PanName::Balls(right)) = said.subject.zip(said.object)? else {
        return None;
    };
    Some((Pans::new(left, right, Split::Word), said.covered))
}

/// Reads the outcome that follows the `pans`.
fn outcome_of(
    cursor: &mut Cursor,
    pans: &Pans,
    dialect: Dialect,
) -> Result<(Covered, Form), Cause> {
    let is_last_sign = cursor.0.iter().all(|token| token.meaning().is_none())
        && cursor
            .peek()
            .is_some_and(|it| it.is_among("< = >") && it.gap != Gap::NewLine);
    cursor.skip(|it| it.is_among(": , ; . - | ( and") || it.is(Kind::Arrow) || it.is(Meaning::Key));

    let start = *cursor;
    if let Some(said) = condition(cursor, dialect) {
        let form = match (is_last_sign, said.may_look_back) {
            (true, _) => Form::LastSign,
            (_, true) => Form::MayLookBack,
            _ => Form::Plain,
        };
        Ok((said.after(pans).ok_or_else(|| not_understood(start))?, form))
    } else if cursor.take_word("up") {
        Ok((Covered::Only(Outcome::LeftHeavier), Form::OfRightPan))
    } else if cursor.take_word("down") {
        Ok((Covered::Only(Outcome::LeftLighter), Form::OfRightPan))
    } else if cursor.is_at_end() || cursor.is_at('?') {
        Err(Cause::NoOutcome)
    } else {
        Err(not_understood(start))
    }
}

fn numbers_of(line: &Line) -> Option<Vec<u32>> {
    line.whole.iter().map(Token::number).collect()
}

fn sign_of(line: &Line) -> Option<Outcome> {
    match (line.whole.len(), line.whole[0].kind) {
        (1, Kind::Sign(outcome)) => Some(outcome),
        _ => None,
    }
}

/// Reads the `lines` of a contest's numeric layout that follow its counts.
fn contest<'t>(lines: &[Line], dialect: Dialect) -> Result<WrittenResults<'t>, Fault> {
    let result = |pair: &[Line]| {
        let numbers = numbers_of(&pair[0]).unwrap_or_default();
        let (&size, names) = numbers.split_first().ok_or(Cause::NoSeparator)?;
        let (left, right) = names.split_at(names.len().min(size as usize));
        let list = |numbers: &[u32]| BallList::of_names(numbers.iter().copied().map(Name::Number));
        let pans = Pans::new(list(left), list(right), Split::Halved);
        pans.check(dialect)?;
        Ok(WrittenResult {
            pans: At::new(pair[0].number, pans),
            outcome: pair
                .get(1)
                .filter(|_| !left.is_empty())
                .and_then(sign_of)
                .ok_or(Cause::NoOutcome)?,
            form: Form::Plain,
            number: None,
        })
    };
    let mut written = WrittenResults::default();
    for pair in lines.chunks(2) {
        let added = result(pair).and_then(|result| written.add(result));
        added.map_err(|cause| cause.in_line(pair[0].number))?;
    }
    Ok(written)
}
