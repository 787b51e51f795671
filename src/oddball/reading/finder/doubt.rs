//! What looks like a weighing, but may be something else, or only a part of one.

use std::ops::Range;

use itertools::Itertools;

use super::Find;
use super::in_prose::{LONGEST_ASIDE, may_be_a_ball, skip_remark};
use crate::oddball::reading::cursor::Cursor;
use crate::oddball::reading::dialect::Dialect;
use crate::oddball::reading::lexer::{Gap, Kind, Token};
use crate::oddball::reading::pans::{Pans, Split};
use crate::oddball::reading::vocabulary::Meaning;

/// Whether the tokens in `span`, which read as these `pans`, may be no weighing at all.
pub fn is_something_else(tokens: &[Token], span: Range<usize>, pans: &Pans) -> bool {
    let own = &tokens[span.clone()];
    let before = tokens[..span.start].last();
    let before = before.filter(|_| own[0].gap != Gap::NewLine);
    let after = tokens.get(span.end).filter(|it| it.gap != Gap::NewLine);

    // These are "1 vs 2 vs 3" and "2 × 4 = 8".
    let goes_on = |token: &Token| token.splits_pans() || token.is_among("^ × * ·");
    // These are "H1 vs 2" and "0.5 vs 2".
    let is_in_a_word = |token: &Token| token.meaning().is_some() || token.is(Kind::Number);
    let starts_inside = |token: &Token| is_in_a_word(token) || token.is_among(". /");
    // This is "3 with 2 weighings".
    let is_a_count = |noun: &Token| noun.is(Meaning::Ball) || noun.is(Meaning::Round);
    // This is "swap 1 with 5", which changes an earlier weighing.
    let changes_pans = |verb: &Token| verb.is_among("swap replace exchange switch add");

    let is_cut_at_start = before.is_some_and(|it| {
        goes_on(it) || changes_pans(it) || (own[0].is_attached() && starts_inside(it))
    });
    let is_cut_at_end = after
        .is_some_and(|it| goes_on(it) || is_a_count(it) || (it.is_attached() && is_in_a_word(it)));
    is_cut_at_start || is_cut_at_end || is_split_by_punctuation(own, pans)
}

/// Whether the mark between the pans is that of a fraction, a time or a sentence.
fn is_split_by_punctuation(own: &[Token], pans: &Pans) -> bool {
    let Split::Mark(mark) = pans.split else {
        return false;
    };
    own.iter().tuple_windows().any(|(last, split, next)| {
        let is_one_number = last.is(Kind::Number) && next.is_attached() && pans.len() == 2;
        let ends_a_clause = mark == ':' && !next.is_attached();
        let spans_lines = split.gap == Gap::NewLine || next.gap == Gap::NewLine;
        let is_tight = split.is_attached() && mark != '|';
        split.is(mark) && (spans_lines || (is_tight && (is_one_number || ends_a_clause)))
    })
}

/// Drops each of the `finds` whose first or last list goes on outside it. It may go on into the
/// next find, as in "1 v 2, 3 v 4". The `finds` must be in the order of the text.
pub fn without_parts_of_lists(finds: Vec<Find>, tokens: &[Token], dialect: Dialect) -> Vec<Find> {
    let spans = finds.iter().map(|find| find.tokens.clone()).collect_vec();
    let is_stray_ball = |index: usize| {
        let next = spans.partition_point(|span| span.end <= index);
        let is_found = spans.get(next).is_some_and(|span| span.contains(&index));
        !is_found && may_be_a_ball(&tokens[index..], dialect) && !is_a_label(&tokens[..index])
    };
    let is_whole = |find: &Find| {
        let Range { start, end } = find.tokens;
        let before = item_before(tokens, start, dialect);
        let after = item_after(tokens, end, dialect);
        // A text may be wrapped in the middle of both lists.
        let is_wrapped = start > 0 && is_stray_ball(start - 1) && is_stray_ball(end);
        !is_wrapped && !before.into_iter().chain(after).any(is_stray_ball)
    };
    finds.into_iter().filter(is_whole).collect()
}

fn is_a_joint(token: &Token) -> bool {
    token.is_among(", + & and plus")
}

/// Whether the number after these tokens is that of a step.
fn is_a_label(before: &[Token]) -> bool {
    before
        .last()
        .is_some_and(|noun| noun.is(Meaning::Case) || noun.is_among("step round trial weighing"))
}

/// Where an earlier item would stand, if a list starts at `start`. More words may join it than after
/// a weighing, where "with 5 and 6 aside" is common.
fn item_before(tokens: &[Token], start: usize, dialect: Dialect) -> Option<usize> {
    let may_join = |token: &Token| {
        is_a_joint(token)
            || token.is_among("with together also thru through")
            || matches!(
                token.kind,
                Kind::Dots | Kind::Word(Meaning::Article | Meaning::Ball)
            )
    };
    let is_a_list = may_be_a_ball(&tokens[start..], dialect) || tokens[start].is(Meaning::Ball);
    is_a_list.then_some(())?;
    let last = tokens[..start].iter().rposition(|it| !may_join(it))?;
    let is_joined = last + 1 < start;
    if is_joined && tokens[last].is(Kind::Close) {
        let mut remark = last.saturating_sub(LONGEST_ASIDE)..last;
        let open = remark.rfind(|&index| tokens[index].is(Kind::Open))?;
        return open.checked_sub(1);
    }
    (is_joined || tokens[start].gap != Gap::NewLine).then_some(last)
}

/// Where a further item would stand, if a list stops at `end`.
fn item_after(tokens: &[Token], end: usize, dialect: Dialect) -> Option<usize> {
    let last = &tokens[end - 1];
    (last.is(Kind::Number) || last.is(Meaning::Unknown)).then_some(())?;
    let mut cursor = Cursor(&tokens[end..]);
    skip_remark(&mut cursor, dialect);
    let is_joined = cursor.peek().is_some_and(is_a_joint);
    cursor.skip(is_a_joint);
    cursor.take(Meaning::Ball);
    let is_in_reach = is_joined || cursor.peek()?.gap != Gap::NewLine;
    is_in_reach.then_some(tokens.len() - cursor.0.len())
}
