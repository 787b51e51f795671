//! The oddball tasks in which a pupil makes or follows a plan. The key has the solver's.

use itertools::{Itertools, iproduct};

use super::forms::{self, Entry, Field, Table};
use super::oddball_forms::{self, Branch, Pans};
use super::{PlanOnPaper, Task};
use crate::document::OddballDocument;
use crate::export::handout::printed::Printed;
use crate::oddball::{
    Ball, Case, Dash, Direction, Game, Labels, Odd, Openings, Outcome, Outcomes, PlanKind,
    Playthrough, Problem, Question, Weighing, fewest_weighings,
};
use crate::words::{capitalised, counted, grouped};

/// A key has the whole plan if that has no more endings than this.
const MOST_ENDINGS_IN_A_KEY: u64 = 27;
/// More possibilities than this are given as ranges of balls.
const MOST_CASES_LISTED: usize = 10;

/// A puzzle with a plan.
pub struct Solved<'a> {
    pub document: &'a OddballDocument,
    pub played: &'a Playthrough,
}

/// Whether naming a ball says all that there is to say.
fn is_direction_known(problem: &Problem) -> bool {
    let variant = problem.variant();
    variant.odd != Odd::Either && !variant.maybe_none && problem.odd_balls() == 1
}

/// `1–4`, or `1+ 2+ 5− 6−`, or for two odd balls `1 & 2, 1 & 3`.
pub fn list_of_cases(cases: &[Case], problem: &Problem, labels: &Labels) -> String {
    let ranges_of = |direction| {
        let balls = cases.iter().filter_map(|case| match case {
            Case::Odd(balls, its_own) if *its_own == direction => Some(balls.as_slice()[0]),
            _ => None,
        });
        let balls: Vec<Ball> = balls.sorted().collect();
        labels.ranges(&balls, Dash::Typeset).join(", ")
    };
    let [heavy, light] = [Direction::Heavy, Direction::Light].map(ranges_of);

    if cases.is_empty() {
        "This can't happen.".to_owned()
    } else if is_direction_known(problem) {
        heavy + &light
    } else if problem.odd_balls() > 1 {
        let has_signs = problem.variant().odd == Odd::Either;
        let pair = |case: &Case| {
            labels.with_signs(
                case.odd_balls(),
                case.direction().filter(|_| has_signs),
                "&",
            )
        };
        cases.iter().sorted().map(pair).join(", ")
    } else if cases.len() <= MOST_CASES_LISTED {
        cases
            .iter()
            .sorted()
            .map(|&case| labels.signed(case))
            .join(" ")
    } else {
        let none = cases.contains(&Case::AllGood).then(|| "none".to_owned());
        let groups = [(heavy, "heavy"), (light, "light")].into_iter();
        let present = groups.filter(|(balls, _)| !balls.is_empty());
        present
            .map(|(balls, how)| format!("{balls} {how}"))
            .chain(none)
            .join(", or ")
    }
}

/// How [`list_of_cases`] is to be read and written. It is empty where plain numbers do.
pub fn notation(problem: &Problem) -> &'static str {
    match (problem.odd_balls(), problem.variant().odd) {
        (1, _) if is_direction_known(problem) => "",
        (1, _) => " Write 1+ for \"number 1 is heavy\", and 1− for \"number 1 is light\".",
        (_, Odd::Either) => " Write 1+&2+ for \"1 and 2 are heavy\", and 1−&2− if they are light.",
        (_, Odd::Heavy | Odd::Light) => " Write 1&2 for \"1 and 2 are the odd ones\".",
    }
}

fn pans_of(weighing: &Weighing, labels: &Labels) -> Pans {
    [&weighing.left, &weighing.right].map(|balls| labels.ranges(balls, Dash::Typeset).join(", "))
}

impl Solved<'_> {
    fn problem(&self) -> &Problem {
        self.played.problem()
    }

    fn labels(&self) -> &Labels {
        &self.document.labels
    }

    fn weighings(&self) -> String {
        counted(self.played.weighings(), "weighing")
    }

    fn weighing_after(&self, outcomes: Outcomes) -> Option<Weighing> {
        let table = self.played.table();
        let is_open = table.can_happen(outcomes) && table.conclusion(outcomes).is_none();
        let weighing = self.played.weighing_after(outcomes).filter(|_| is_open)?;
        Some(weighing.clone().sorted())
    }

    fn cases_after(&self, outcomes: Outcomes) -> String {
        let left = self.played.table().left_after(outcomes);
        let cases = left.iter().map(|played| played.case).collect_vec();
        list_of_cases(&cases, self.problem(), self.labels())
    }

    pub fn plan_two_weighings(&self) -> Task {
        let first = self.weighing_after(Outcomes::NONE).unwrap_or_default();
        let first = pans_of(&first, self.labels());
        let branches = Outcome::LEFT_TO_RIGHT.map(|outcome| {
            let outcomes = Outcomes::NONE.then(outcome);
            Branch {
                still_possible: self.cases_after(outcomes),
                next: self
                    .weighing_after(outcomes)
                    .map(|next| pans_of(&next, self.labels())),
            }
        });
        let lead = match self.problem().variant().odd {
            Odd::Heavy if is_direction_known(self.problem()) => "The heavy ball is one of",
            Odd::Light if is_direction_known(self.problem()) => "The light ball is one of",
            _ => "The answer could still be",
        };
        let hint = if self.played.weighings() > 2 {
            " Each time, try to share out what is still possible evenly among the three outcomes."
        } else {
            ""
        };

        let verb = if self.played.weighings() > 2 {
            "Start"
        } else {
            "Make"
        };

        Task::new(
            format!(
                "{verb} a plan for {} with {}",
                counted(self.problem().balls(), "ball"),
                self.weighings()
            ),
            format!(
                "Write the balls on the pans for your first weighing. Then plan the second \
                 weighing for each outcome.{}{hint}",
                notation(self.problem())
            ),
        )
        .with_form(|filling| {
            Printed::stacked([
                oddball_forms::first_weighing(&first, filling),
                oddball_forms::second_weighings(lead, &branches, filling),
            ])
        })
        .answered("This is one plan. Any other is right too, if it always finishes in time.")
    }

    pub fn last_weighing(&self) -> Task {
        let row = |(first, second): (Outcome, Outcome)| {
            let outcomes = Outcomes::NONE.then(first).then(second);
            let last = match self.weighing_after(outcomes) {
                Some(weighing) => self.labels().weighing(&weighing, Dash::Typeset),
                None => "nothing".to_owned(),
            };
            vec![
                Entry::Given(capitalised(first.in_brief())),
                Entry::Given(capitalised(second.in_brief())),
                Entry::Asked(self.cases_after(outcomes)),
                Entry::Asked(last),
            ]
        };
        let table = Table::new(
            &[
                ("First weighing", 2.0),
                ("Second weighing", 2.0),
                ("What is still possible", 3.0),
                ("My last weighing", 3.0),
            ],
            iproduct!(Outcome::LEFT_TO_RIGHT, Outcome::LEFT_TO_RIGHT).map(row),
        );
        Task::new(
            "Finish your plan",
            "Fill in a row for each way that your first two weighings can turn out. Cross out a \
             row if it can't happen. If one more weighing is not enough, go back and change your \
             plan.",
        )
        .with_form(|filling| table.draw(filling))
        .answered("These rows go on from the plan above.")
    }

    pub fn plan_freely(&self) -> Task {
        let task = Task::new(
            format!("Make a plan with {}", self.weighings()),
            "Say what you weigh first, and what you do after each outcome.",
        );
        self.with_plan_in_the_key(task.with_lines(7))
    }

    pub fn how_few(&self) -> Task {
        let fields = [Field::short(
            "Weighings in the worst case",
            self.played.weighings(),
        )];
        let task = Task::new(
            "How few weighings are always enough?",
            "Give the number, and then say how your plan goes.",
        );
        let task = task
            .with_form(|filling| forms::fields(&fields, filling))
            .with_lines(2);
        self.with_plan_in_the_key(task)
    }

    /// Adds the plan to the answer of `task`, or its start if the whole would say little more.
    pub fn with_plan_in_the_key(&self, mut task: Task) -> Task {
        let Some(first) = self.weighing_after(Outcomes::NONE) else {
            return task;
        };
        let is_short = self.played.table().row_count() <= MOST_ENDINGS_IN_A_KEY;
        let goes_by_thirds = is_direction_known(self.problem())
            && !self.problem().is_harder()
            && self.played.kind() == PlanKind::Adaptive;

        let start = self.labels().weighing(&first, Dash::Typeset);
        task.answer += &if goes_by_thirds {
            format!(
                " Start with {start}. Then split the group that has the odd ball into three in \
                 the same way, until one ball is left."
            )
        } else if is_short {
            task.plan = Some(PlanOnPaper::InTheKey(self.document.clone()));
            " This is one plan, and there may be others.".to_owned()
        } else {
            format!(
                " One plan starts with {} on each pan. It is too long to give here.",
                counted(first.left.len(), "ball")
            )
        };
        task
    }

    /// `None` unless halves can be weighed, and do worse than the plan.
    pub fn beat_halving(&self) -> Option<Task> {
        let question = Question {
            at_most: None,
            ..self.document.question
        };
        let halves = Openings::of(&Game::through(&question, []), None)
            .shown
            .pop()?;
        let left = Problem::new(halves.most_left(), self.problem().variant()).ok()?;
        let by_halving = 1 + fewest_weighings(&left, PlanKind::Adaptive)?;
        if by_halving <= self.played.weighings() {
            return None;
        }

        let first = pans_of(&self.weighing_after(Outcomes::NONE)?, self.labels());
        let fields = [
            Field::short("Your friend's plan takes", by_halving),
            Field::short("Your plan takes", self.played.weighings()),
        ];
        let half = grouped(halves.weighing.left.len());
        let task = Task::new(
            "Beat your friend",
            format!(
                "Your friend starts with {half} balls on each pan. How many weighings does that \
                 take in all, in the worst case? Write a better first weighing on the pans."
            ),
        );
        let task = task.with_form(|filling| {
            Printed::stacked([
                oddball_forms::first_weighing(&first, filling),
                forms::fields(&fields, filling),
            ])
        });
        Some(task.answered(format!(
            "The friend is left with {half} suspects, which need {}. The pans never balance, so \
             one of the three outcomes is wasted.",
            counted(by_halving - 1, "more weighing")
        )))
    }

    pub fn follow_the_plan(&self) -> Task {
        let instruction = match self.played.kind() {
            PlanKind::Fixed => {
                "This plan makes the same weighings whatever happens. For each row of outcomes, \
                 write which ball is odd, or write that the row cannot happen."
            }
            PlanKind::Adaptive => "Follow each branch, and say which ball is odd at its end.",
        };
        Task {
            plan: Some(PlanOnPaper::ToFillIn(self.document.clone())),
            ..Task::new("Follow this plan", instruction)
        }
        .answered(format!("{}.", self.document.summary().headline))
    }
}
