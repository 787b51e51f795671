//! A table with a row for each weighing, under a header that names the two pans.
//!
//! ```text
//! header = [ "weighing" ] "left" "right" [ "aside" | "result" ]
//! row    = [ label | number ] list list [ list | condition ]
//! ```
//!
//! The cells of a row are split by the mark that splits those of the header, or else by tabs, runs
//! of spaces or brackets.

use super::balls::{BallList, ListRule};
use super::cursor::Cursor;
use super::dialect::Dialect;
use super::error::Cause;
use super::label::LeadIn;
use super::layout::Line;
use super::lexer::{Gap, Kind, Token};
use super::pans::{Pans, Split};
use super::vocabulary::{Meaning, Pan};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LastColumn {
    Aside,
    Outcome,
}

#[derive(Debug, Clone, Copy)]
pub struct Columns {
    has_labels: bool,
    pub last: Option<LastColumn>,
    /// The mark between the cells, if it is more than space.
    mark: Option<char>,
}

pub struct Row<'t> {
    /// The place that its first cell gives it.
    pub number: Option<u32>,
    pub pans: Pans,
    /// The cell after the pans.
    pub last: Option<Cursor<'t>>,
}

impl Columns {
    /// `None` if `line` is no header. One whose columns can't be read is refused, since its rows
    /// would otherwise be read in the usual order.
    pub fn of_header(line: &Line) -> Option<Result<Self, Cause>> {
        let is_idle = |meaning: Meaning| {
            meaning.is_glue() || matches!(meaning, Meaning::Ball | Meaning::On | Meaning::Keep)
        };
        let words = line.tokens.iter().filter_map(Token::meaning);
        let titles: Vec<Meaning> = words.filter(|&meaning| !is_idle(meaning)).collect();
        let is_title = |meaning: &Meaning| {
            use Meaning::{Aside, Key, Lead, NoBall, Round, Side, Weigh};
            matches!(
                meaning,
                Side(_) | Aside | Key | Lead | NoBall | Round | Weigh
            )
        };
        let is_pan = |title: &Meaning| matches!(title, Meaning::Side(_));
        let says_more = |token: &Token| matches!(token.kind, Kind::Number | Kind::Sign(_));
        if titles.iter().copied().filter(is_pan).count() < 2
            || !titles.iter().all(is_title)
            || line.tokens.iter().any(says_more)
        {
            return None;
        }

        let (before_pans, rest) = titles.split_at(titles.iter().position(is_pan)?);
        let is_in_order =
            !before_pans.contains(&Meaning::Aside) && !before_pans.contains(&Meaning::Key);
        let pans = [Pan::Left, Pan::Right].map(Meaning::Side);
        let last = match rest.strip_prefix(&pans).filter(|_| is_in_order) {
            Some([]) => None,
            Some([Meaning::Aside]) => Some(LastColumn::Aside),
            Some([Meaning::Key]) => Some(LastColumn::Outcome),
            _ => return Some(Err(Cause::Columns)),
        };

        let has = |mark: char| line.whole.iter().any(|token| token.is(mark));
        Some(Ok(Self {
            has_labels: !before_pans.is_empty() || (has('#') && (line.hashes == 0 || has('|'))),
            last,
            mark: ['|', ';', ','].into_iter().find(|&mark| has(mark)),
        }))
    }

    /// Whether a row that doesn't split into these columns may be read as an ordinary line.
    pub fn are_plain(self) -> bool {
        self.last != Some(LastColumn::Aside)
    }

    pub fn row<'t>(self, line: &Line<'t>, dialect: Dialect) -> Option<Row<'t>> {
        let mut cells = self.cells(line.whole).into_iter();
        let mut number = None;
        if self.has_labels {
            let mut label = cells.next()?;
            let mut lead_in = LeadIn::default();
            label.skip(|token| token.is_letter() && token.spells("w") || token.is(Meaning::Weigh));
            while lead_in.take(&mut label) {}
            number = label
                .expect(Kind::Number)
                .map_or(lead_in.number, Token::number);
            label.skip_pauses();
            label.is_at_end().then_some(())?;
        }
        let mut pan = || whole_list(cells.next()?, dialect);
        let pans = Pans::new(pan()?, pan()?, Split::Columns);
        let last = cells.next();
        (cells.next().is_none() && (last.is_none() || self.last.is_some())).then_some(Row {
            number,
            pans,
            last,
        })
    }

    fn cells<'t>(self, tokens: &'t [Token<'t>]) -> Vec<Cursor<'t>> {
        let mut cells = Vec::new();
        let mut start = 0;
        let mut is_in_brackets = false;
        for (at, token) in tokens.iter().enumerate() {
            let is_mark = self.mark.is_some_and(|mark| token.is(mark));
            let is_wide = matches!(token.gap, Gap::Tab | Gap::Spaces(2..)) || token.is(Kind::Open);
            if !is_in_brackets && (is_mark || (self.mark.is_none() && is_wide)) {
                cells.push(Cursor(&tokens[start..at]));
                start = at + usize::from(is_mark);
            }
            is_in_brackets = token.is(Kind::Open) || (is_in_brackets && !token.is(Kind::Close));
        }
        cells.push(Cursor(&tokens[start..]));
        cells.retain(|cell| !cell.is_at_end());
        cells
    }
}

/// The balls in a `cell` that holds nothing else.
pub fn whole_list(mut cell: Cursor, dialect: Dialect) -> Option<BallList> {
    let rule = ListRule::of_pan(dialect);
    rule.read(&mut cell).filter(|_| cell.is_at_end())
}
