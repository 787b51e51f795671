//! The second pass over a plan, which gives each line its place by its depth and its condition.
//! A line that could have two places is refused.

mod fixed;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::balls::BallList;
use super::condition::{Condition, Covered};
use super::dialect::Dialect;
use super::error::{At, Cause, Fault};
use super::label::CaseNumber;
use super::layout::{Depth, Line};
use super::name::Name;
use super::pans::Pans;
use super::remark::Remark;
use super::sequence::Sequence;
use super::statement::{Action, Statement, Twin};
use super::vocabulary::Pan;
use crate::oddball::rules::outcome::{MAX_WEIGHINGS, Outcome};

/// What happens at one branch.
#[derive(Debug, Clone, Default)]
pub enum Instruction {
    /// The text has not said yet. If it never does, the plan ends here.
    #[default]
    Unsaid,
    Weigh(Box<At<Pans>>),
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
    pub step: Instruction,
    pub remarks: Vec<At<Remark>>,
    aside: Vec<At<BallList>>,
    /// Whether its line leads on to a weighing, as "then step 3" does.
    leads_on: bool,
    /// Whether a pan may have gone down on the way to it.
    follows_a_tip: bool,
    /// Its outcomes in the order of the text, each with the index of its branch.
    pub children: Vec<(Covered, usize)>,
}

#[derive(Default)]
pub struct Outline<'a> {
    /// The first is the root. In a fixed plan, each is the next weighing, and none has children.
    pub branches: Vec<Branch>,
    /// The branches that the next line may belong to, from the root down.
    open: Vec<usize>,
    /// One pan of a weighing, whose other pan must come next.
    loaded: Option<At<(Pan, BallList)>>,
    /// The label that has come since the last weighing or outcome.
    label: Label,
    /// The weighings of a fixed plan so far.
    sequence: Sequence,
    /// Whether the last of those stands under a line such as "Step 2:".
    has_numbered_heading: bool,
    dialect: Dialect<'a>,
}

/// What the lines of labels before a weighing or an outcome say of it.
#[derive(Default)]
struct Label {
    exists: bool,
    has_own_line: bool,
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
            dialect,
            ..Self::default()
        };
        let mut statements = statements.into_iter().peekable();
        while let Some((line, statement)) = statements.next() {
            // A label with nothing under it may be an answer, as "2nd" or "the last" would be.
            let next = statements.peek();
            let is_left_hanging =
                next.is_none_or(|(next, said)| said.condition.is_some() && next.depth < line.depth);
            if is_left_hanging && statement.is_only_a_label() && statement.lead_in.has_words {
                return Err(Cause::LeadsNowhere.in_line(line.number));
            }
            outline
                .add(line, statement, next.map(|(next, _)| next.depth))
                .map_err(|cause| cause.in_line(line.number))?;
        }

        if let Some(pan) = &outline.loaded {
            return Err(Cause::LonePan.in_line(pan.line));
        }
        for branch in &outline.branches {
            branch.check_aside(dialect)?;
            if branch.leads_on && matches!(branch.step, Instruction::Unsaid) {
                return Err(Cause::LeadsNowhere.in_line(branch.line));
            }
        }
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
        // A heading that says what to do has a label or an outcome, and more than one sign.
        let has_title = statement.lead_in.number.is_some() || statement.condition.is_some();
        let has_content = statement.action.is_some() || !statement.remarks.is_empty();
        if has_content && (line.hashes == 1 || (line.hashes > 1 && !has_title)) {
            return Err(Cause::CommentedOut);
        }
        // "2 is heavy" reads as an outcome and as an answer. It is the answer if nothing hangs on it.
        let heads_more = next_depth > Some(line.depth)
            || matches!(line.tokens, [.., last] if last.is_among(": ?"));
        if statement.condition.iter().any(Condition::names_balls)
            && statement.action.is_none()
            && statement.remarks.is_empty()
            && !heads_more
            && let Ok(answer) = Statement::read_unconditional(line.cursor(), self.dialect)
        {
            if line.depth <= self.current().depth {
                return Err(Cause::OutcomeOrAnswer);
            }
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
        let aside = statement.aside.into_iter();
        self.current()
            .aside
            .extend(aside.map(|balls| At::new(line.number, balls)));
        Ok(())
    }

    fn note_label(&mut self, line: &Line, statement: &Statement) {
        let is_shallower = self.open.len() > 1 && line.depth < self.current().depth;
        let label = &mut self.label;
        label.exists |= statement.lead_in.has_words && !statement.lead_in.has_verb;
        label.has_own_line |= statement.is_only_a_label();
        label.number = statement.lead_in.number.or(line.item).or(label.number);
        label.exists |= label.number.is_some();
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
        let follows_a_tip = self.current().follows_a_tip;
        if follows_a_tip && statement.condition.iter().any(|said| said.may_look_back) {
            return Err(Cause::MayLookBack);
        }
        if self.may_be_of_the_last_weighing(line, statement) {
            return Err(Cause::OutcomeWithoutWeighing);
        }
        // Case 2.1 must lie under case 2.
        if let Some((own, above)) = label.case.as_ref().zip(self.current().case.as_ref())
            && own.len() > 1
            && !own.starts_with(above)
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
            leads_on: statement.lead_in.has_verb
                || statement.lead_in.number.is_some()
                || (statement.lead_in.has_words && statement.remarks.is_empty()),
            follows_a_tip: follows_a_tip || covered != Covered::Only(Outcome::Balanced),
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
        let mut each = conditions.map(|said| said.after(&weighing.said));
        let covered = each
            .all_equal_value()
            .map_err(|_| Cause::RestatedDifferently)?;
        let covered = covered.ok_or(Cause::OtherPans(weighing.line))?;

        // The outcomes that have a branch already, each with that branch.
        let taken = Outcome::ALL.map(|outcome| Some((outcome, parent.child(outcome)?)));
        let taken = taken.into_iter().flatten().collect_vec();
        if covered == Covered::TheRest && !(1..=2).contains(&taken.len()) {
            return Err(Cause::MisplacedOtherwise);
        }
        match taken.iter().find(|&&(outcome, _)| covered.names(outcome)) {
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
        if !is_in_branch || !matches!(branch.step, Instruction::Unsaid | Instruction::End(_)) {
            return Err(Cause::AnswerWithoutOutcome);
        }
        branch.remarks.push(At::new(line.number, remark));
        Ok(())
    }

    fn add_action(
        &mut self,
        line: &Line,
        action: Action,
        has_own_condition: bool,
    ) -> Result<(), Cause> {
        let at = |pans| Box::new(At::new(line.number, pans));
        let step = match action {
            Action::Weigh(pans) => Instruction::Weigh(at(pans)),
            Action::Load(pan, balls) => {
                let Some(first) = self.loaded.take() else {
                    self.loaded = Some(At::new(line.number, (pan, balls)));
                    return Ok(());
                };
                let pans = Pans::of_loaded(first.said, (pan, balls)).ok_or(Cause::LonePan)?;
                pans.check(self.dialect)?;
                Instruction::Weigh(at(pans))
            }
            Action::Mirror(twin) => Instruction::Mirror(At::new(line.number, twin)),
            Action::End => Instruction::End(line.number),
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
            (Instruction::End(end), _) => Err(Cause::AfterTheEnd(*end)),
            (Instruction::Weigh(_) | Instruction::Mirror(_), _) => {
                Err(Cause::WeighingWithoutOutcome)
            }
            (Instruction::Unsaid, Some(answer)) if !matches!(step, Instruction::End(_)) => {
                Err(Cause::AfterTheEnd(answer.line))
            }
            (Instruction::Unsaid, _) => {
                branch.step = step;
                Ok(())
            }
        }
    }

    /// Whether a weighing on a `line` of its own may be meant for other outcomes than the last.
    fn may_follow_several_outcomes(&self, line: &Line) -> bool {
        let [.., parent, current] = self.open[..] else {
            return false;
        };
        let current = &self.branches[current];
        let has_own_words = !current.remarks.is_empty() && line.depth <= current.depth;
        let [.., (_, previous), _] = self.branches[parent].children[..] else {
            let is_answer = |remark: &At<Remark>| matches!(remark.said, Remark::Answer { .. });
            return has_own_words && current.remarks.iter().any(is_answer);
        };
        let previous = &self.branches[previous];
        matches!(previous.step, Instruction::Unsaid)
            && (previous.remarks.is_empty() || has_own_words)
    }

    /// The names of the balls that are set aside, with their lines.
    pub fn set_aside(&self) -> impl Iterator<Item = &At<BallList>> {
        self.branches.iter().flat_map(|branch| &branch.aside)
    }
}

impl Branch {
    pub fn weighing(&self) -> Option<&At<Pans>> {
        match &self.step {
            Instruction::Weigh(weighing) => Some(weighing),
            _ => None,
        }
    }

    /// The index of the branch that follows `outcome`.
    pub fn child(&self, outcome: Outcome) -> Option<usize> {
        let covers = |covered: Covered| covered.names(outcome) || covered == Covered::TheRest;
        let child = self.children.iter().find(|&&(covered, _)| covers(covered));
        child.map(|&(_, index)| index)
    }

    fn check_aside(&self, dialect: Dialect) -> Result<(), Fault> {
        let Some(weighing) = self.weighing().filter(|_| !self.aside.is_empty()) else {
            return Ok(());
        };
        let on_pans: FxHashSet<Name> = weighing.said.names().map(Name::folded).collect();
        for At { line, said } in &self.aside {
            if let Some(name) = said.names().find(|name| on_pans.contains(&name.folded())) {
                return Err(Cause::AsideOnPan(name.label(dialect.spare)).in_line(*line));
            }
        }
        Ok(())
    }
}
