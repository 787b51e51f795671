//! The second pass over a plan, which gives each line its place by its depth and its condition.
//! A line that could have two places is refused.

mod fixed;

use itertools::Itertools;

use super::balls::BallList;
use super::condition::Covered;
use super::dialect::Dialect;
use super::error::{Cause, Fault};
use super::label::CaseNumber;
use super::layout::{Depth, Line};
use super::name::Name;
use super::pans::Pans;
use super::remark::Remark;
use super::statement::{Action, Statement, Twin};
use super::vocabulary::Pan;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome};

/// Something that a text says, with its line.
#[derive(Debug, Clone)]
pub struct At<T> {
    pub line: usize,
    pub said: T,
}

/// What happens at one branch.
#[derive(Debug, Clone, Default)]
pub enum Step {
    /// The text has not said yet. If it never does, the plan ends here.
    #[default]
    Unsaid,
    Weigh(At<Pans>),
    Mirror(At<Twin>),
    /// The plan is said to end here, in this line.
    End(usize),
}

#[derive(Debug, Default)]
pub struct Branch {
    /// The line of its condition.
    pub line: usize,
    depth: Depth,
    pub case: Option<CaseNumber>,
    pub step: Step,
    pub remarks: Vec<At<Remark>>,
    aside: Vec<At<BallList>>,
    /// Whether its line leads on to a weighing, as "then step 3" does.
    leads_on: bool,
    /// Its outcomes in the order of the text, each with the index of its branch.
    pub children: Vec<(Covered, usize)>,
}

pub struct Outline<'a> {
    /// The first is the root. In a fixed plan, each is the next weighing, and none has children.
    pub branches: Vec<Branch>,
    /// The branches that the next line may belong to, from the root down.
    open: Vec<usize>,
    /// One pan of a weighing, whose other pan must come next.
    loaded: Option<At<(Pan, BallList)>>,
    /// The label that has come since the last weighing or outcome.
    label: Label,
    /// The numbers in the labels of a fixed plan's weighings.
    numbers_used: Vec<u32>,
    dialect: Dialect<'a>,
}

/// What the lines of labels before a weighing or an outcome say of it.
#[derive(Default)]
struct Label {
    exists: bool,
    number: Option<u32>,
    case: Option<CaseNumber>,
    /// Whether it announces outcomes, as "Case 1:" and "Outcomes:" do.
    needs_outcome: bool,
    /// Whether it lies less deep than the last outcome, and so ends that branch.
    ends_branch: bool,
}

impl<'a> Outline<'a> {
    pub fn of(statements: Vec<(&Line, Statement)>, dialect: Dialect<'a>) -> Result<Self, Fault> {
        let mut outline = Self {
            branches: vec![Branch::default()],
            open: vec![0],
            loaded: None,
            label: Label::default(),
            numbers_used: Vec::new(),
            dialect,
        };
        let mut statements = statements.into_iter().peekable();
        while let Some((line, statement)) = statements.next() {
            let next_depth = statements.peek().map(|(next, _)| next.depth);
            outline
                .add(line, statement, next_depth)
                .map_err(|cause| cause.in_line(line.number))?;
        }

        if let Some(pan) = &outline.loaded {
            return Err(Cause::LonePan.in_line(pan.line));
        }
        outline
            .branches
            .iter()
            .try_for_each(|branch| branch.check_aside(dialect))?;
        let leads_nowhere =
            |branch: &&Branch| branch.leads_on && matches!(branch.step, Step::Unsaid);
        if let Some(branch) = outline.branches.iter().find(leads_nowhere) {
            return Err(Cause::LeadsNowhere.in_line(branch.line));
        }
        outline.refuse_codes()?;
        Ok(outline)
    }

    pub fn is_adaptive(&self) -> bool {
        !self.branches[0].children.is_empty()
    }

    pub fn weighings(&self) -> impl Iterator<Item = &At<Pans>> {
        self.branches.iter().filter_map(Branch::weighing)
    }

    fn current(&mut self) -> &mut Branch {
        &mut self.branches[self.open[self.open.len() - 1]]
    }

    fn add(
        &mut self,
        line: &Line,
        mut statement: Statement,
        next_depth: Option<Depth>,
    ) -> Result<(), Cause> {
        if self.loaded.is_some() && !matches!(statement.action, Some(Action::Load(..))) {
            return Err(Cause::LonePan);
        }
        if let Some(answer) = self.answer_in_place_of(line, &statement, next_depth)? {
            statement = answer;
        }
        self.note_label(line, &statement);
        if statement.is_only_a_label() {
            return Ok(());
        }

        let has_own_condition = statement.condition.is_some();
        if has_own_condition {
            self.open_branch(line, &statement)?;
        }
        for remark in statement.remarks {
            self.add_remark(line, remark)?;
        }
        if let Some(action) = statement.action {
            self.add_action(line, action, has_own_condition)?;
        }
        let aside = statement.aside.into_iter().map(|said| At {
            line: line.number,
            said,
        });
        self.current().aside.extend(aside);
        Ok(())
    }

    /// A line such as "2 is heavy" reads both as an outcome and as an answer. This gives the answer
    /// if the line's place shows that it is one.
    fn answer_in_place_of(
        &mut self,
        line: &Line,
        statement: &Statement,
        next_depth: Option<Depth>,
    ) -> Result<Option<Statement>, Cause> {
        let Some(condition) = statement
            .condition
            .as_ref()
            .filter(|said| said.names_balls())
        else {
            return Ok(None);
        };
        let leads_on = line
            .tokens
            .last()
            .is_some_and(|last| last.is(':') || last.is('?'));
        let is_bare = statement.action.is_none() && statement.remarks.is_empty();
        let answer = Statement::read_unconditional(line.cursor(), self.dialect);
        let Some(answer) = answer.ok().filter(|_| is_bare && !leads_on) else {
            return Ok(None);
        };

        let is_deeper = line.depth > self.current().depth;
        let is_waiting = self.open.len() > 1 && matches!(self.current().step, Step::Unsaid);
        let mut above = self
            .open
            .iter()
            .filter_map(|&index| self.branches[index].weighing());
        let fits_a_weighing = above.any(|pans| condition.after(&pans.said).is_some());
        if is_waiting && (is_deeper || !fits_a_weighing) {
            Ok(Some(answer))
        } else if next_depth.is_some_and(|next| next > line.depth) {
            Ok(None)
        } else {
            Err(Cause::OutcomeOrAnswer)
        }
    }

    fn note_label(&mut self, line: &Line, statement: &Statement) {
        let is_shallower = self.open.len() > 1 && line.depth < self.current().depth;
        let label = &mut self.label;
        label.exists |= statement.lead_in.has_words && !statement.lead_in.has_verb;
        label.number = statement.lead_in.number.or(label.number);
        label.needs_outcome |= statement.heads_outcomes || line.case.is_some();
        label.ends_branch |= is_shallower;
        if line.case.is_some() {
            label.case.clone_from(&line.case);
        }
    }

    fn open_branch(&mut self, line: &Line, statement: &Statement) -> Result<(), Cause> {
        let label = std::mem::take(&mut self.label);
        if !self.is_adaptive() && self.branches.len() > 1 {
            return Err(Cause::OutcomeWithoutWeighing);
        }
        let mut sibling_depth = None;
        while self.open.len() > 1 && self.current().depth >= line.depth {
            sibling_depth = Some(self.current().depth);
            self.open.pop();
        }
        // Between two levels, the line could belong to either.
        if self.open.len() > 1 && sibling_depth.is_some_and(|depth| depth != line.depth) {
            return Err(Cause::OutcomeWithoutWeighing);
        }
        if self.open.len() > MAX_WEIGHINGS {
            return Err(Cause::TooManyWeighings);
        }

        let covered = self.covered_by(statement)?;
        if self.may_be_of_the_last_weighing(line, statement) {
            return Err(Cause::OutcomeWithoutWeighing);
        }
        // Case 2.1 must lie under case 2.
        if let Some(own) = label.case.as_deref().filter(|own| own.len() > 1)
            && self
                .current()
                .case
                .as_deref()
                .is_some_and(|above| !own.starts_with(above))
        {
            return Err(Cause::OutcomeWithoutWeighing);
        }

        let index = self.branches.len();
        self.current().children.push((covered, index));
        self.open.push(index);
        self.branches.push(Branch {
            line: line.number,
            depth: line.depth,
            case: label.case,
            leads_on: statement.lead_in.has_verb || statement.lead_in.number.is_some(),
            ..Branch::default()
        });
        Ok(())
    }

    /// Whether an outcome with an answer may as well be that of the weighing just above it. That is
    /// so where nothing is indented, and the answer is one of that weighing's balls.
    fn may_be_of_the_last_weighing(&self, line: &Line, statement: &Statement) -> bool {
        let last = &self.branches[self.branches.len() - 1];
        let is_flat = self.branches.len() > 1
            && line.depth == self.branches[0].depth
            && line.depth == last.depth;
        let Some(weighing) = last
            .weighing()
            .filter(|_| is_flat && statement.action.is_none())
        else {
            return false;
        };
        let accused = statement.remarks.iter().flat_map(Remark::accused);
        let mut single_balls = accused.filter_map(|group| group.balls.names().exactly_one().ok());
        single_balls.any(|ball| weighing.said.names().contains(&ball))
    }

    /// The outcomes of the current weighing that `statement` speaks of, if no other line has.
    fn covered_by(&self, statement: &Statement) -> Result<Covered, Cause> {
        let parent = &self.branches[self.open[self.open.len() - 1]];
        let weighing = parent.weighing().ok_or(Cause::OutcomeWithoutWeighing)?;
        let conditions = statement.condition.iter().chain(&statement.restated);
        let covered: Vec<Covered> = conditions
            .map(|condition| condition.after(&weighing.said))
            .collect::<Option<_>>()
            .ok_or(Cause::OtherPans(weighing.line))?;
        let covered = covered
            .into_iter()
            .all_equal_value()
            .map_err(|_| Cause::RestatedDifferently)?;

        let is_named = |outcome| {
            parent
                .children
                .iter()
                .any(|(other, _)| other.names(outcome))
        };
        let named = Outcome::ALL
            .into_iter()
            .filter(|&outcome| is_named(outcome))
            .count();
        let follows_the_rest = parent
            .children
            .iter()
            .any(|&(other, _)| other == Covered::TheRest);
        if follows_the_rest || (covered == Covered::TheRest && !(1..=2).contains(&named)) {
            return Err(Cause::MisplacedOtherwise);
        }

        let overlaps = |other: Covered| {
            Outcome::ALL
                .iter()
                .any(|&outcome| other.names(outcome) && covered.names(outcome))
        };
        match parent.children.iter().find(|&&(other, _)| overlaps(other)) {
            Some(&(_, earlier)) => Err(Cause::OutcomeRepeated {
                earlier: self.branches[earlier].line,
                weighing: weighing.line,
            }),
            None => Ok(covered),
        }
    }

    fn add_remark(&mut self, line: &Line, remark: Remark) -> Result<(), Cause> {
        let is_in_branch =
            self.open.len() > 1 && !self.label.ends_branch && !self.label.needs_outcome;
        let branch = self.current();
        let is_placed = is_in_branch && matches!(branch.step, Step::Unsaid | Step::End(_));
        match remark {
            // Next to a weighing, a ball may be called good for a time before it or after it.
            Remark::Good(_) if !is_placed => {}
            _ if !is_placed => return Err(Cause::AnswerWithoutOutcome),
            said => branch.remarks.push(At {
                line: line.number,
                said,
            }),
        }
        Ok(())
    }

    fn add_action(
        &mut self,
        line: &Line,
        action: Action,
        has_own_condition: bool,
    ) -> Result<(), Cause> {
        let at = |said| At {
            line: line.number,
            said,
        };
        let step = match action {
            Action::Weigh(pans) => Step::Weigh(at(pans)),
            Action::Load(pan, balls) => {
                let Some(first) = self.loaded.take() else {
                    self.loaded = Some(At {
                        line: line.number,
                        said: (pan, balls),
                    });
                    return Ok(());
                };
                let pans = Pans::of_loaded(first.said, (pan, balls)).ok_or(Cause::LonePan)?;
                pans.check(self.dialect)?;
                Step::Weigh(at(pans))
            }
            Action::Mirror(twin) => Step::Mirror(At {
                line: line.number,
                said: twin,
            }),
            Action::End => Step::End(line.number),
        };

        let label = std::mem::take(&mut self.label);
        if label.needs_outcome || label.ends_branch {
            return Err(Cause::WeighingWithoutOutcome);
        }
        if !self.is_adaptive() {
            return self.add_to_fixed_plan(line, step, &label);
        }
        if !has_own_condition && self.may_follow_several_outcomes(line) {
            return Err(Cause::WeighingWithoutOutcome);
        }

        let branch = self.current();
        let last_word = branch
            .remarks
            .iter()
            .find(|remark| remark.said.ends_the_branch());
        match (&branch.step, last_word) {
            (Step::End(end), _) => Err(Cause::AfterTheEnd(*end)),
            (Step::Weigh(_) | Step::Mirror(_), _) => Err(Cause::WeighingWithoutOutcome),
            (Step::Unsaid, Some(answer)) if !matches!(step, Step::End(_)) => {
                Err(Cause::AfterTheEnd(answer.line))
            }
            (Step::Unsaid, _) => {
                branch.step = step;
                Ok(())
            }
        }
    }

    /// Whether a weighing on a `line` of its own may be meant for the outcome before the last too.
    fn may_follow_several_outcomes(&self, line: &Line) -> bool {
        let [.., parent, current] = self.open[..] else {
            return false;
        };
        let [.., (_, previous), _] = self.branches[parent].children[..] else {
            return false;
        };
        let previous = &self.branches[previous];
        let current = &self.branches[current];
        let has_own_words = !current.remarks.is_empty() && line.depth <= current.depth;
        matches!(previous.step, Step::Unsaid) && (previous.remarks.is_empty() || has_own_words)
    }

    /// The names of the balls that are set aside, with their lines.
    pub fn set_aside(&self) -> impl Iterator<Item = &At<BallList>> {
        self.branches.iter().flat_map(|branch| &branch.aside)
    }
}

impl Branch {
    pub fn weighing(&self) -> Option<&At<Pans>> {
        match &self.step {
            Step::Weigh(weighing) => Some(weighing),
            _ => None,
        }
    }

    fn check_aside(&self, dialect: Dialect) -> Result<(), Fault> {
        let Some(weighing) = self.weighing().filter(|_| !self.aside.is_empty()) else {
            return Ok(());
        };
        let on_pans: rustc_hash::FxHashSet<Name> =
            weighing.said.names().map(Name::folded).collect();
        for aside in &self.aside {
            if let Some(name) = aside
                .said
                .names()
                .find(|name| on_pans.contains(&name.folded()))
            {
                return Err(Cause::AsideOnPan(name.label(dialect.spare)).in_line(aside.line));
            }
        }
        Ok(())
    }
}
