//! The encoding of Andrew Mihal's `oddball` tool.
//!
//! A weighing is a set of pairs, each of a ball on the left and a ball on the right, which keeps
//! the pans even. Each ball is named in some top row, and must lie where that row's outcomes
//! demand. The variable numbers are that tool's, so that certificates pass both ways; the clauses
//! are ours.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::clauses::{Clauses, Literal};
use super::instance::Instance;
use super::model::Model;
use super::strategy::Strategy;
use crate::oddball::{Ball, Case, Direction, Loading, Outcomes, Place, Weighing};

/// The key to the variables, for a formula's header.
pub const VARIABLES: &str = "1 + w*N*N + l*N + r: weighing w has ball l on the left, paired with r \
    on the right. 1 + W*N*N + 2*(row*N + b) + e: the row names ball b, light (e = 0) or heavy \
    (e = 1).";

pub fn named_variables(instance: &Instance) -> u32 {
    let one_past_the_last_row = instance.top_rows().end;
    Variables(instance).table(one_past_the_last_row, 0, Direction::Light) - 1
}

pub fn encode(instance: &Instance, clauses: &mut Clauses) {
    let variables = Variables(instance);
    for (weighing, ball) in iproduct!(0..instance.weighings(), variables.balls()) {
        variables.place_ball(weighing, ball, clauses);
    }
    for row in instance.top_rows() {
        clauses.at_most_one(
            variables
                .balls()
                .flat_map(|ball| variables.names_either(row, ball)),
        );
    }
    for ball in variables.balls() {
        clauses.any(
            instance
                .top_rows()
                .flat_map(|row| variables.names_either(row, ball)),
        );
    }

    for strategy in &instance.strategies {
        match strategy {
            Strategy::TruthTableOrdering => variables.order_the_table(clauses),
            Strategy::ZeroPlus => variables.name_ball_zero_heavy(clauses),
            Strategy::Weigh0Ascending => variables.pair_first_weighing_in_order(clauses),
            Strategy::TruthTableForced => variables.force_the_table(clauses),
        }
    }
}

/// The plan in `model`, if the model's table variables match that plan's real truth table.
pub fn decode(instance: &Instance, model: &Model) -> Option<Vec<Weighing>> {
    let variables = Variables(instance);
    let loadings: Vec<Loading> = (0..instance.weighings())
        .map(|weighing| variables.loading_in(model, weighing))
        .collect::<Option<_>>()?;

    for (ball, direction) in iproduct!(variables.balls(), Direction::BOTH) {
        let case = Case::single(ball, direction);
        let outcomes: Outcomes = loadings
            .iter()
            .map(|loading| loading.outcome(case))
            .collect();
        for row in instance.top_rows() {
            let is_named_here = model.is_true(variables.table(row, ball, direction));
            if is_named_here != (outcomes.row() == u64::from(row)) {
                return None;
            }
        }
    }
    Some(loadings.iter().map(Loading::weighing).collect())
}

/// The named variables of an instance.
#[derive(Clone, Copy)]
struct Variables<'a>(&'a Instance);

impl Variables<'_> {
    fn balls(self) -> Range<Ball> {
        0..self.0.balls()
    }

    fn pair(self, weighing: u32, left: Ball, right: Ball) -> u32 {
        let balls = self.0.balls();
        1 + (weighing * balls + left) * balls + right
    }

    fn table(self, row: u32, ball: Ball, direction: Direction) -> u32 {
        let after_the_pairs = self.pair(self.0.weighings(), 0, 0);
        let is_heavy = direction == Direction::Heavy;
        after_the_pairs + 2 * (row * self.0.balls() + ball) + u32::from(is_heavy)
    }

    fn paired(self, weighing: u32, left: Ball, right: Ball) -> Literal {
        Literal::of(self.pair(weighing, left, right))
    }

    fn names(self, row: u32, ball: Ball, direction: Direction) -> Literal {
        Literal::of(self.table(row, ball, direction))
    }

    fn names_either(self, row: u32, ball: Ball) -> [Literal; 2] {
        Direction::BOTH.map(|direction| self.names(row, ball, direction))
    }

    /// In `weighing`, `ball` is in one pair at most, and on the pan that its row demands.
    fn place_ball(self, weighing: u32, ball: Ball, clauses: &mut Clauses) {
        let others = self.balls().filter(|&other| other != ball);
        let as_left = others
            .clone()
            .map(|other| self.paired(weighing, ball, other))
            .collect_vec();
        let as_right = others
            .map(|other| self.paired(weighing, other, ball))
            .collect_vec();
        let is_left = clauses.fresh();
        let is_right = clauses.fresh();

        clauses.any([!self.paired(weighing, ball, ball)]);
        clauses.define_or(is_left, &as_left);
        clauses.define_or(is_right, &as_right);
        clauses.at_most_one(as_left.into_iter().chain(as_right));

        for (row, direction) in iproduct!(self.0.top_rows(), Direction::BOTH) {
            let named = self.names(row, ball, direction);
            match self.0.place_for(row, direction, weighing) {
                Place::Left => clauses.implies(named, is_left),
                Place::Right => clauses.implies(named, is_right),
                Place::Aside => {
                    clauses.not_both(named, is_left);
                    clauses.not_both(named, is_right);
                }
            }
        }
    }

    fn order_the_table(self, clauses: &mut Clauses) {
        // For each ball, whether a row so far names that ball or a higher-numbered ball.
        let mut passed = vec![Literal::FALSE; self.balls().len()];
        for row in self.0.top_rows() {
            let mut higher_is_passed = Literal::FALSE;
            for ball in self.balls().rev() {
                let [heavy, light] = self.names_either(row, ball);
                let was_passed = passed[ball as usize];
                let is_passed = clauses.fresh();

                clauses.not_both(heavy, was_passed);
                clauses.not_both(light, was_passed);
                for cause in [heavy, light, was_passed, higher_is_passed] {
                    clauses.implies(cause, is_passed);
                }
                passed[ball as usize] = is_passed;
                higher_is_passed = is_passed;
            }
        }
    }

    fn name_ball_zero_heavy(self, clauses: &mut Clauses) {
        for row in self.0.top_rows() {
            clauses.any([!self.names(row, 0, Direction::Light)]);
        }
    }

    /// The pairs of the first weighing are 0 with 1, 2 with 3, and so on without a gap.
    fn pair_first_weighing_in_order(self, clauses: &mut Clauses) {
        let last_ball = self.0.balls() - 1;
        let is_allowed = |left: Ball, right: Ball| {
            left.is_multiple_of(2) && right == left + 1 && right < last_ball
        };

        let first_pair = if is_allowed(0, 1) {
            self.paired(0, 0, 1)
        } else {
            Literal::FALSE
        };
        clauses.any([first_pair]);
        for (left, right) in iproduct!(self.balls(), self.balls()) {
            let pair = self.paired(0, left, right);
            if !is_allowed(left, right) {
                clauses.any([!pair]);
            } else if left > 0 {
                clauses.implies(pair, self.paired(0, left - 2, right - 2));
            }
        }
    }

    fn force_the_table(self, clauses: &mut Clauses) {
        for ball in self.balls() {
            let row = ball + 1;
            if self.0.top_rows().contains(&row) {
                clauses.any(self.names_either(row, ball));
            } else {
                clauses.any([]);
            }
        }
    }

    /// `None` if some ball is in two pairs.
    fn loading_in(self, model: &Model, weighing: u32) -> Option<Loading> {
        let mut loading = Loading::empty(self.0.balls());
        for (left, right) in iproduct!(self.balls(), self.balls()) {
            if !model.is_true(self.pair(weighing, left, right)) {
                continue;
            }
            for (ball, pan) in [(left, Place::Left), (right, Place::Right)] {
                if loading.place(ball) != Place::Aside {
                    return None;
                }
                loading.put(ball, pan);
            }
        }
        Some(loading)
    }
}
