//! The first pass over a plan, which reads each line by itself. It finds where the plan begins and
//! where its answer key does, and reports every line that it can't read.

use super::columns::{Columns, LastColumn, whole_list};
use super::dialect::Dialect;
use super::error::{Cause, Fault, MOST_FAULTS, Mentions, ReadError};
use super::grid::Grid;
use super::key::{self, KeyLine};
use super::layout::Line;
use super::opening;
use super::preamble;
use super::remark::Remark;
use super::statement::{Action, Statement, not_understood};
use super::vocabulary::Pan;
use crate::oddball::rules::outcome::Outcomes;

/// A plan as a list of lines that are each understood.
#[derive(Default)]
pub struct Script<'a> {
    pub statements: Vec<(&'a Line<'a>, Statement)>,
    /// Each row of the answer key that can be checked, with its line.
    pub key: Vec<(usize, Outcomes, Remark)>,
    /// The lines of the opening, of which a part or all was passed over.
    pub passed_over: Vec<usize>,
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
    is_own_output: bool,
    mentions: Mentions,
}

/// Whether `line` has a weighing on it, or one pan of a weighing.
pub fn holds_a_weighing(line: &Line, dialect: Dialect) -> bool {
    let mut starts = opening::after_sentences(line, dialect);
    starts.push(line.cursor());
    starts.into_iter().any(|start| {
        Statement::read(start, dialect).is_ok_and(|statement| {
            matches!(statement.action, Some(Action::Weigh(_) | Action::Load(..)))
        })
    })
}

pub fn read<'a>(
    lines: &'a [Line<'a>],
    grid: Option<&Grid>,
    dialect: Dialect<'a>,
) -> Result<Script<'a>, ReadError> {
    let own_lines = preamble::lines_before_the_plan(lines);
    let mut reader = Reader {
        script: Script::default(),
        dialect,
        part: Part::Opening,
        columns: None,
        weighings: 0,
        has_conditions: false,
        is_own_output: own_lines > 0,
        mentions: Mentions::default(),
    };
    let mut faults = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let outcome = match grid.filter(|grid| grid.lines.contains(&index)) {
            Some(grid) => reader.add_from_grid(grid, index, line),
            None if index < own_lines && !holds_a_weighing(line, dialect) => Ok(()),
            None if own_lines > 0 && preamble::is_total(line) => Ok(()),
            None => reader.add(line, lines.get(index + 1)),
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
    fn add(&mut self, line: &'a Line<'a>, next: Option<&Line>) -> Result<(), Fault> {
        if self.part == Part::Key {
            return self.add_to_key(line);
        }
        let statement = self.statement(line);
        if self.part == Part::Opening {
            self.add_to_opening(line, next, statement)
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
        if line
            .tokens
            .first()
            .is_some_and(|first| first.spells("truth"))
        {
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
        next: Option<&Line>,
        statement: Result<Statement, Cause>,
    ) -> Result<(), Fault> {
        if let Some(columns) = Columns::of_header(line) {
            self.columns = Some(columns.map_err(|cause| cause.in_line(line.number))?);
            return Ok(());
        }
        match &statement {
            Ok(statement) if statement.is_only_a_label() => return Ok(()),
            Ok(statement) if statement.action.is_some() || !statement.aside.is_empty() => {}
            _ if opening::is_harmless(line, self.dialect, next) => {
                self.script.passed_over.push(line.number);
                return Ok(());
            }
            Ok(_) => {}
            Err(_) => {
                let mut ends = opening::after_sentences(line, self.dialect).into_iter();
                let weighing = ends.find_map(|end| {
                    let statement = Statement::read_unconditional(end, self.dialect).ok()?;
                    statement.action.is_some().then_some(statement)
                });
                if let Some(statement) = weighing {
                    self.script.passed_over.push(line.number);
                    return self.accept(line, Ok(statement));
                }
            }
        }
        self.accept(line, statement)
    }

    fn add_from_grid(
        &mut self,
        grid: &Grid,
        index: usize,
        line: &'a Line<'a>,
    ) -> Result<(), Fault> {
        let first_row = grid.lines.end - grid.rows.len();
        let Some(row) = index.checked_sub(first_row) else {
            return Ok(());
        };
        let pans = grid.rows[row].clone()?;
        let checked = pans.check(self.dialect);
        self.accept(line, checked.map(|()| Statement::of_weighing(pans)))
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
        match key::read(line, self.weighings, self.is_own_output, self.dialect) {
            KeyLine::Row(outcomes, remark) => {
                self.mentions.add(remark.len(), line.number)?;
                self.script.key.push((line.number, outcomes, remark));
            }
            KeyLine::Idle => {}
            KeyLine::Unchecked if !holds_a_weighing(line, self.dialect) => {
                self.script.unchecked.push(line.number);
            }
            KeyLine::Unchecked | KeyLine::MayWeigh => {
                return Err(Cause::WeighingWithoutOutcome.in_line(line.number));
            }
        }
        Ok(())
    }
}
