//! How far a variant goes: the most balls that 1, 2, 3, … weighings can settle.
//!
//! Fewer balls are not always easier. Two balls that may be heavy or light can't be done at all, and
//! three can. So each number is found by coming down from the most that counting allows.

use itertools::Itertools;

use super::needed::Needed;
use crate::control::Control;
use crate::oddball::classic::fewest::fewest_weighings;
use crate::oddball::harder::{ClassSearch, Classes, Effort, Progress};
use crate::oddball::rules::problem::Problem;
use crate::oddball::rules::question::Question;
use crate::oddball::rules::room::room_in;

const ROWS_OF_A_QUICK_TABLE: u32 = 5;
const MOST_ROWS: u32 = 12;

/// One row of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    pub weighings: u32,
    /// The most balls that have a plan, or 0 if no number has.
    pub balls: u32,
    /// False if `balls` is the most that the solvers take, and counting would allow more.
    pub is_the_most: bool,
}

impl Reach {
    /// The first rows for the variant of `question`, which take no noticeable time. In the classic
    /// puzzle they go on to one past what is `needed` for the question itself.
    pub fn quick_table(question: &Question, needed: Needed) -> Vec<Self> {
        let rows = match needed.fewest() {
            Some(fewest) if !question.problem.is_harder() => ROWS_OF_A_QUICK_TABLE.max(fewest + 1),
            _ => ROWS_OF_A_QUICK_TABLE,
        };
        Finder {
            question,
            effort: Effort::Brief,
            control: &Control::unlimited(),
        }
        .table(rows)
    }

    /// As many rows as a full search establishes before the `control` stops it.
    pub fn full_table(question: &Question, control: &Control<Progress>) -> Vec<Self> {
        Finder {
            question,
            effort: Effort::Full,
            control,
        }
        .table(MOST_ROWS)
    }
}

struct Finder<'a> {
    /// Its variant and its kind of plan count, but not its balls or its limit.
    question: &'a Question,
    effort: Effort,
    control: &'a Control<Progress>,
}

impl Finder<'_> {
    /// It ends before the first row that is left undecided. A puzzle that starts from what is known
    /// has no table, since it is about those very balls.
    fn table(&self, rows: u32) -> Vec<Reach> {
        if self.question.problem.state().is_some() {
            return Vec::new();
        }
        (1..=rows)
            .map_while(|weighings| self.row(weighings))
            .take_while_inclusive(|reach| reach.is_the_most)
            .collect()
    }

    fn row(&self, weighings: u32) -> Option<Reach> {
        let rules = self.question.problem;
        let most_by_counting = self.most_by_counting(weighings);
        let with_balls =
            |balls: u32| Problem::posed(balls.into(), rules.variant(), None, rules.twists()).ok();

        let mut reach = Reach {
            weighings,
            balls: 0,
            is_the_most: most_by_counting < rules.odd_balls()
                || with_balls(most_by_counting).is_some(),
        };
        for problem in (1..=most_by_counting).rev().filter_map(with_balls) {
            let needed = self.needed(&problem, weighings);
            if needed.is_within(weighings) {
                reach.balls = problem.balls();
                break;
            }
            if !needed.exceeds(weighings) {
                return None;
            }
        }
        // Sizes past the solvers' limit are open, so a row that ends below it establishes no most.
        let is_at_the_limit = with_balls(reach.balls + 1).is_none();
        (reach.is_the_most || is_at_the_limit).then_some(reach)
    }

    /// No more balls than this leave each case a run of outcomes of its own.
    fn most_by_counting(&self, weighings: u32) -> u32 {
        let rules = self.question.problem;
        // Where heavy or light need not be said, one ball's two cases can share a run.
        let room = room_in(weighings) + 1;
        let by_outcomes = (1..).take_while(|&balls| rules.ways_among(balls, weighings) <= room);

        // If the pans always balance, only the odd balls themselves may be left unweighed.
        let by_pans = rules.twists().pan_limit().map_or(u32::MAX, |limit| {
            limit
                .saturating_mul(2 * weighings)
                .saturating_add(rules.odd_balls())
        });
        by_pans.min(by_outcomes.count() as u32)
    }

    /// Enough about what `problem` needs to say whether so many `weighings` do, if that is found.
    fn needed(&self, problem: &Problem, weighings: u32) -> Needed {
        if !problem.is_harder() {
            return Needed::of_fewest(fewest_weighings(problem, self.question.kind));
        }
        if problem.has_twin_cases() {
            return Needed::Never;
        }
        ClassSearch::new(problem, self.effort, self.control.clone())
            .needed(&Classes::start_of(problem), weighings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oddball::tests::{variant_of, variants};
    use crate::oddball::{Odd, PlanKind, Twists};

    fn question(odd: Odd, twists: Twists) -> Question {
        let problem = Problem::posed(7, variant_of(odd), None, twists).unwrap();
        Question::new(problem, PlanKind::Adaptive, None)
    }

    fn balls_in(table: &[Reach]) -> Vec<u32> {
        table.iter().map(|reach| reach.balls).collect()
    }

    #[test]
    fn a_classic_table_agrees_with_trying_every_size() {
        for (variant, kind) in
            itertools::iproduct!(variants(), [PlanKind::Fixed, PlanKind::Adaptive])
        {
            let problem = |balls: u32| Problem::new(balls.into(), variant).unwrap();
            let question = Question::new(problem(5), kind, None);
            let table = Reach::quick_table(&question, Needed::Exactly(2));

            let most = |weighings| {
                let fewest = |balls| Needed::of_fewest(fewest_weighings(&problem(balls), kind));
                (1..300)
                    .rfind(|&balls| fewest(balls).is_within(weighings))
                    .unwrap_or(0)
            };
            assert_eq!(balls_in(&table), Vec::from_iter((1..=5).map(most)));
        }
    }

    #[test]
    fn the_harder_tables_are_those_of_the_manual() {
        let full = |odd, twists| Reach::full_table(&question(odd, twists), &Control::unlimited());
        let none = Twists::default();

        let two = full(Odd::Either, none.with_two_odd(true));
        assert_eq!(balls_in(&two), [0, 3, 5, 9, 16, 27, 47, 81, 120]);
        assert!(two[7].is_the_most && !two[8].is_the_most);

        let lie = full(Odd::Heavy, none.with_lie(true));
        assert_eq!(balls_in(&lie), [1, 1, 3, 9, 21, 54, 120]);

        // Each weighing after the first takes four more balls.
        let small_pans = full(Odd::Heavy, none.with_pan_limit(Some(2)));
        assert_eq!(balls_in(&small_pans), Vec::from_iter((3..=47).step_by(4)));
    }

    #[test]
    fn a_search_that_is_stopped_claims_no_row_that_it_has_not_settled() {
        let control = Control::unlimited();
        control.stop();
        let two_heavy = question(Odd::Heavy, Twists::default().with_two_odd(true));
        let table = balls_in(&Reach::full_table(&two_heavy, &control));
        assert!([3, 4, 7, 13, 22].starts_with(&table), "{table:?}");
    }
}
