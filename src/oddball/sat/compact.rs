//! The encoding without ball labels.
//!
//! Each top row is unused, or holds a heavy or a light ball. Exactly N rows are used, and in each
//! weighing they put as many balls on the left as on the right. The balls are labelled only after
//! solving. The N! ways to label a plan are thus one model, which is where the speed comes from.

use std::ops::Range;

use itertools::Itertools;

use super::clauses::{Clauses, Literal};
use super::instance::Instance;
use super::model::Model;
use super::running_sum::{Term, add_up_to};
use super::strategy::Strategy;
use crate::oddball::{Direction, Place, Weighing};

/// The key to the variables, for a formula's header.
pub const VARIABLES: &str =
    "Top row r holds a heavy ball (3r + 1), a light ball (3r + 2), or either (3r + 3).";

const VARIABLES_PER_ROW: u32 = 3;

fn holds_variable(row: u32, direction: Direction) -> u32 {
    match direction {
        Direction::Heavy => VARIABLES_PER_ROW * row + 1,
        Direction::Light => VARIABLES_PER_ROW * row + 2,
    }
}

fn used_variable(row: u32) -> u32 {
    VARIABLES_PER_ROW * row + 3
}

fn heavy(row: u32) -> Literal {
    Literal::of(holds_variable(row, Direction::Heavy))
}

fn light(row: u32) -> Literal {
    Literal::of(holds_variable(row, Direction::Light))
}

fn used(row: u32) -> Literal {
    Literal::of(used_variable(row))
}

pub fn named_variables(instance: &Instance) -> u32 {
    VARIABLES_PER_ROW * instance.top_rows().end
}

pub fn encode(instance: &Instance, clauses: &mut Clauses) {
    for row in instance.top_rows() {
        clauses.define_or(used(row), &[heavy(row), light(row)]);
        clauses.not_both(heavy(row), light(row));
    }

    let rows = shuffled(instance.top_rows());
    use_a_row_for_each_ball(instance, &rows, clauses);
    for weighing in 0..instance.weighings() {
        even_the_pans(instance, weighing, &rows, clauses);
    }
    obey_strategies(instance, clauses);
}

/// The rows in a fixed, scattered order. In table order, neighbouring rows agree in most weighings,
/// so a solver whose running sum has gone wrong can't correct it with nearby rows.
fn shuffled(rows: Range<u32>) -> Vec<u32> {
    // A prime that divides no number of top rows, so that stepping by it visits each row once.
    const STRIDE: u32 = 149;
    let count = rows.end;
    rows.map(|index| index * STRIDE % count).collect()
}

fn use_a_row_for_each_ball(instance: &Instance, rows: &[u32], clauses: &mut Clauses) {
    let balls = instance.balls() as i32;
    let counting = |&row: &u32| Term {
        up: used(row),
        down: Literal::FALSE,
    };
    add_up_to(
        clauses,
        &rows.iter().map(counting).collect_vec(),
        balls,
        0..=balls,
    );
}

fn even_the_pans(instance: &Instance, weighing: u32, rows: &[u32], clauses: &mut Clauses) {
    let mut left_minus_right = Vec::new();
    let mut weighed = Vec::new();
    for &row in rows {
        let (up, down) = match instance.place_for(row, Direction::Heavy, weighing) {
            Place::Left => (heavy(row), light(row)),
            Place::Right => (light(row), heavy(row)),
            Place::Aside => continue,
        };
        left_minus_right.push(Term { up, down });
        weighed.push(used(row));
    }

    // A pan never holds more than half the balls, so this range rules out no plan.
    let half = instance.balls() as i32 / 2;
    add_up_to(clauses, &left_minus_right, 0, -half..=half);
    // Even pans imply this, but a solver would need a long time to see it.
    clauses.even(&weighed);
}

/// Whether the strategies give the balls to the used rows in order, leaving no choice of labels.
fn is_ordered(instance: &Instance) -> bool {
    instance.has(Strategy::TruthTableOrdering) || instance.has(Strategy::TruthTableForced)
}

fn obey_strategies(instance: &Instance, clauses: &mut Clauses) {
    // `ZeroPlus` needs ball 0 to be heavy in its top row, and `Weigh0Ascending` needs it to be
    // light. They share this variable so that the two together are unsatisfiable.
    let concerns_ball_zero =
        instance.has(Strategy::ZeroPlus) || instance.has(Strategy::Weigh0Ascending);
    let zero_is_heavy = if concerns_ball_zero {
        clauses.fresh()
    } else {
        Literal::FALSE
    };

    if instance.has(Strategy::TruthTableForced) {
        for row in instance.top_rows() {
            let has_a_ball = (1..=instance.balls()).contains(&row);
            clauses.any([if has_a_ball { used(row) } else { !used(row) }]);
        }
    }
    if instance.has(Strategy::ZeroPlus) {
        clauses.any([zero_is_heavy]);
        leave_a_heavy_row_for_ball_zero(instance, clauses);
    }
    if instance.has(Strategy::Weigh0Ascending) {
        let_the_first_weighing_alternate(instance, zero_is_heavy, clauses);
    }
}

fn leave_a_heavy_row_for_ball_zero(instance: &Instance, clauses: &mut Clauses) {
    clauses.any(instance.top_rows().map(heavy));
    if is_ordered(instance) {
        for row in instance.top_rows() {
            let an_earlier_row_is_used = (0..row).map(used);
            clauses.any(an_earlier_row_is_used.chain([!light(row)]));
        }
    }
}

fn let_the_first_weighing_alternate(
    instance: &Instance,
    zero_is_heavy: Literal,
    clauses: &mut Clauses,
) {
    // The rows that start with `<` come first. In them the left pan's balls are the light ones.
    let tilted = 0..3u32.pow(instance.weighings() - 1);
    let balanced = tilted.end..instance.top_rows().end;

    let is_odd_ball_number = clauses.even(&tilted.clone().map(used).collect_vec());
    clauses.any([!zero_is_heavy]);
    clauses.any(tilted.clone().map(used));
    clauses.any(balanced.map(used));

    if is_ordered(instance) {
        for (row, is_odd) in tilted.zip(is_odd_ball_number) {
            clauses.implies(light(row), !is_odd);
            clauses.implies(heavy(row), is_odd);
        }
    }
}

/// A ball that has no label yet.
#[derive(Clone, Copy)]
struct UsedRow {
    row: u32,
    direction: Direction,
}

/// The plan in `model`, with its balls labelled so as to keep the strategies.
pub fn decode(instance: &Instance, model: &Model) -> Option<Vec<Weighing>> {
    let mut balls = used_rows(instance, model)?;
    if balls.len() != instance.balls() as usize {
        return None;
    }
    let place = |ball: &UsedRow, weighing| instance.place_for(ball.row, ball.direction, weighing);

    if !is_ordered(instance) {
        if instance.has(Strategy::Weigh0Ascending) {
            let first_at = |wanted| balls.iter().filter(move |ball| place(ball, 0) == wanted);
            let alternating = first_at(Place::Left).interleave(first_at(Place::Right));
            balls = alternating.chain(first_at(Place::Aside)).copied().collect();
        } else if instance.has(Strategy::ZeroPlus) {
            balls.sort_by_key(|ball| ball.direction);
        }
    }

    let weighing = |index| Weighing::from_places(balls.iter().map(|ball| place(ball, index)));
    Some((0..instance.weighings()).map(weighing).collect())
}

/// `None` if the variables of some row disagree.
fn used_rows(instance: &Instance, model: &Model) -> Option<Vec<UsedRow>> {
    let mut rows = Vec::new();
    for row in instance.top_rows() {
        let is_used = model.is_true(used_variable(row));
        let is_heavy = model.is_true(holds_variable(row, Direction::Heavy));
        let is_light = model.is_true(holds_variable(row, Direction::Light));
        let direction = match (is_used, is_heavy, is_light) {
            (false, false, false) => continue,
            (true, true, false) => Direction::Heavy,
            (true, false, true) => Direction::Light,
            _ => return None,
        };
        rows.push(UsedRow { row, direction });
    }
    Some(rows)
}
