//! The first pass over a plan, which reads each line by itself. It finds where the plan begins and
//! where its answer key does, and reports every line that it can't read.

use super::columns::{Columns, LastColumn, whole_list};
use super::dialect::Dialect;
use super::error::{At, Cause, Fault, MOST_FAULTS, Mentions, ReadError};
use super::grid::Grid;
use super::key::{self, KeyLine};
use super::layout::Line;
use super::preamble;
use super::remark::Remark;
use super::statement::{Action, Statement, not_understood};
use super::title::{self, Title};
use super::vocabulary::Pan;
use crate::oddball::rules::outcome::Outcomes;

/// A plan as a list of lines that are each understood.
#[derive(Default)]
pub struct Script<'a> {
    pub statements: Vec<(&'a Line<'a>, Statement)>,
    /// Each row of the answer key that can be checked.
    pub key: Vec<(Outcomes, At<Remark>)>,
    pub titles: Vec<Title<'a>>,
    /// The lines of the answer key that can't be checked.
    pub unchecked: Vec<usize>,
}

/// The part of the text that the next line is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Opening,
    Plan,
    /// A heading such as "Results:" has come, which may start a key or the branches of a tree.
    AfterHeading,
    Key,
}

struct Reader<'a> {
    script: Script<'a>,
    dialect: Dialect<'a>,
    part: Part,
    columns: Option<Columns>,
    weighings: usize,
    has_conditions: bool,
    mentions: Mentions,
}

/// Whether `line` has a weighing on it, or one pan of a weighing.
pub fn holds_a_weighing(line: &Line, dialect: Dialect) -> bool {
    let after_title = Title::at_start_of(line).map(|(_, rest)| rest);
    let mut starts = after_title.into_iter().chain([line.cursor()]);
    starts.any(|start| Statement::read(start, dialect).is_ok_and(|said| said.uses_the_balance()))
}

pub fn read<'a>(
    lines: &'a [Line<'a>],
    grid: Option<&Grid>,
    dialect: Dialect<'a>,
) -> Result<Script<'a>, ReadError> {
    let own_lines = preamble::lines_before_the_plan(lines);
    let dialect = Dialect {
        is_our_own: own_lines > 0,
        ..dialect
    };
    let mut reader = Reader {
        script: Script::default(),
        dialect,
        part: Part::Opening,
        columns: None,
        weighings: 0,
        has_conditions: false,
        mentions: Mentions::default(),
    };
    let mut faults = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let outcome = match grid.filter(|grid| grid.lines.contains(&index)) {
            Some(grid) => match grid.weighing_at(index, dialect) {
                Some(pans) => reader.accept(line, pans.map(Statement::of_weighing)),
                None => Ok(()),
            },
            None if index < own_lines && !holds_a_weighing(line, dialect) => Ok(()),
            None if own_lines > 0 && preamble::is_total(line) => Ok(()),
            None => reader.add(line),
        };
        if let Err(fault) = outcome {
            let spoils_the_rest = matches!(fault.cause, Cause::TooManyMentions | Cause::Columns);
            faults.push(fault);
            if spoils_the_rest || faults.len() == MOST_FAULTS {
                break;
            }
        }
    }

    ReadError::unless_sound(faults)?;
    Ok(reader.script)
}

impl<'a> Reader<'a> {
    fn add(&mut self, line: &'a Line<'a>) -> Result<(), Fault> {
        if self.part == Part::Key {
            return self.add_to_key(line);
        }
        let statement = self.statement(line);
        if self.part == Part::Opening {
            self.add_to_opening(line, statement)
        } else if self.starts_the_key(line, &statement) {
            self.part = Part::Key;
            self.add_to_key(line)
        } else {
            self.accept(line, statement)
        }
    }

    fn starts_the_key(&self, line: &Line, statement: &Result<Statement, Cause>) -> bool {
        // Only a fixed plan has a key.
        if self.has_conditions {
            return false;
        }
        if line.cursor().take_word("truth") {
            return true;
        }
        // What follows a lone weighing is the branches of a tree, even under a heading.
        if self.weighings < 2 {
            return false;
        }
        let goes_on_weighing = statement
            .as_ref()
            .is_ok_and(|statement| statement.action.is_some());
        key::is_row(line) || (self.part == Part::AfterHeading && !goes_on_weighing)
    }

    fn statement(&self, line: &Line) -> Result<Statement, Cause> {
        let Some(columns) = self.columns else {
            return Statement::read(line.cursor(), self.dialect);
        };
        let Some(row) = columns.row(line, self.dialect) else {
            let statement = Statement::read(line.cursor(), self.dialect)?;
            let is_sure = columns.are_plain() || statement.action.is_none();
            return is_sure.then_some(statement).ok_or(Cause::RowWidth);
        };

        row.pans.check(self.dialect)?;
        let mut statement = Statement::of_weighing(row.pans);
        statement.lead_in.number = row.number;
        if let Some(cell) = row.last {
            let aside = whole_list(cell, self.dialect)
                .filter(|balls| balls.flaw.is_none() && columns.last == Some(LastColumn::Aside));
            statement
                .aside
                .push(aside.ok_or_else(|| not_understood(cell))?);
        }
        Ok(statement)
    }

    fn add_to_opening(
        &mut self,
        line: &'a Line<'a>,
        statement: Result<Statement, Cause>,
    ) -> Result<(), Fault> {
        if let Some(columns) = Columns::of_header(line) {
            self.columns = Some(columns.map_err(|cause| cause.in_line(line.number))?);
            return Ok(());
        }
        if statement.as_ref().is_ok_and(Statement::uses_the_balance) {
            return self.accept(line, statement);
        }
        let has_room = self.script.titles.len() < title::MOST_LINES;
        if let Some((title, rest)) = Title::at_start_of(line).filter(|_| has_room) {
            let after_title = Statement::read(rest, self.dialect);
            if rest.is_at_end() || after_title.as_ref().is_ok_and(Statement::uses_the_balance) {
                self.script.titles.push(title);
                if rest.is_at_end() {
                    return Ok(());
                }
                return self.accept(line, after_title);
            }
        }

        // A label, or the balls that are set aside, may come before the first weighing.
        let statement = statement.and_then(|said| match (&said.condition, &said.remarks[..]) {
            (None, []) if !said.heads_outcomes => Ok(said),
            _ => Err(not_understood(line.cursor())),
        });
        let statement = statement.map_err(|cause| title::doubt_about(line, cause));
        self.accept(line, statement)
    }

    fn accept(
        &mut self,
        line: &'a Line<'a>,
        statement: Result<Statement, Cause>,
    ) -> Result<(), Fault> {
        // The opening lasts until something is weighed, so that its harmless lines are not marked.
        if self.part != Part::Opening || statement.as_ref().is_ok_and(|said| said.action.is_some())
        {
            self.part = Part::Plan;
        }
        let statement = statement.map_err(|cause| cause.in_line(line.number))?;
        self.mentions.add(statement.len(), line.number)?;

        if statement.heads_outcomes {
            self.part = Part::AfterHeading;
        }
        self.has_conditions |= statement.condition.is_some();
        let completes_a_weighing = matches!(
            statement.action,
            Some(Action::Weigh(_) | Action::Load(Pan::Right, _))
        );
        self.weighings += usize::from(completes_a_weighing);
        self.script.statements.push((line, statement));
        Ok(())
    }

    fn add_to_key(&mut self, line: &Line) -> Result<(), Fault> {
        match key::read(line, self.weighings, self.dialect) {
            KeyLine::Row(outcomes, remark) => {
                self.mentions.add(remark.len(), line.number)?;
                self.script
                    .key
                    .push((outcomes, At::new(line.number, remark)));
            }
            KeyLine::Idle => {}
            _ if holds_a_weighing(line, self.dialect) => {
                return Err(Cause::WeighingWithoutOutcome.in_line(line.number));
            }
            KeyLine::Unchecked => self.script.unchecked.push(line.number),
            KeyLine::Foreign => return Err(not_understood(line.cursor()).in_line(line.number)),
        }
        Ok(())
    }
}
