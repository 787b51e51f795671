//! The encoding without ball labels: each top row is unused, or holds a heavy or a light ball.
//! The N! ways to label a plan are then one model, which is where its speed comes from.

use itertools::Itertools;

use super::clauses::{Clauses, Literal};
use super::instance::{Instance, Strategy};
use super::model::Model;
use crate::oddball::{Direction, Outcome, Outcomes, Place, Weighing};

pub const VARIABLES: &str =
    "Top row r holds a heavy ball (3r + 1), a light ball (3r + 2), or either (3r + 3).";

fn holds(row: u32, direction: Direction) -> u32 {
    3 * row + 1 + direction as u32
}

fn is_used(row: u32) -> u32 {
    3 * row + 3
}

pub fn named_variables(instance: &Instance) -> u32 {
    3 * instance.top_rows()
}

/// Where the ball must be in `weighing`, for its case to give the outcomes of `row`.
fn place(instance: &Instance, row: u32, direction: Direction, weighing: usize) -> Place {
    Place::giving(
        Outcomes::of_row(row.into(), instance.weighings() as usize)
            .get(weighing)
            .unwrap_or(Outcome::Balanced),
        direction,
    )
}

pub fn encode(instance: &Instance, clauses: &mut Clauses) {
    let (rows, balls) = (0..instance.top_rows(), instance.balls() as i32);
    let used = |row| Literal::of(is_used(row));
    let [heavy, light] = Direction::BOTH.map(|way| move |row| Literal::of(holds(row, way)));
    // In table order, neighbouring rows agree in most weighings, and a solver that has gone wrong
    // can't mend its sums nearby. This factor is prime, so it shuffles any number of rows.
    let mixed = rows
        .clone()
        .map(|index| index * 149 % rows.end)
        .collect_vec();
    for row in rows.clone() {
        clauses.define_or(used(row), &[heavy(row), light(row)]);
        clauses.any([!heavy(row), !light(row)]);
    }
    clauses.running_sum(
        &mixed
            .iter()
            .map(|&row| [used(row), Literal::FALSE])
            .collect_vec(),
        balls,
        0..=balls,
    );

    for weighing in 0..instance.weighings() as usize {
        let left_and_right = |row| match place(instance, row, Direction::Heavy, weighing) {
            Place::Left => Some((used(row), [heavy(row), light(row)])),
            Place::Right => Some((used(row), [light(row), heavy(row)])),
            Place::Aside => None,
        };
        let (weighed, pans): (Vec<_>, Vec<_>) =
            mixed.iter().copied().filter_map(left_and_right).unzip();
        // A pan never holds more than half the balls, so this range rules out no plan.
        clauses.running_sum(&pans, 0, -balls / 2..=balls / 2);
        // Even pans imply it, but a solver would need a long time to see that.
        clauses.even(&weighed);
    }

    let settles_zero = instance.has(Strategy::ZeroPlus) || instance.has(Strategy::Weigh0Ascending);
    let zero_is_heavy = if settles_zero {
        clauses.fresh()
    } else {
        Literal::FALSE
    };
    if instance.has(Strategy::TruthTableForced) {
        rows.clone().for_each(|row| {
            clauses.any([if (1..=instance.balls()).contains(&row) {
                used(row)
            } else {
                !used(row)
            }])
        });
    }
    if instance.has(Strategy::ZeroPlus) {
        clauses.any([zero_is_heavy]);
        clauses.any(rows.clone().map(heavy));
        for row in rows.clone().filter(|_| is_ordered(instance)) {
            clauses.any((0..row).map(used).chain([!light(row)]));
        }
    }
    if instance.has(Strategy::Weigh0Ascending) {
        // The rows that start with `<` come first. In them the left pan's balls are the light ones.
        let tilted = 3u32.pow(instance.weighings() - 1);
        let odd_before = clauses.even(&(0..tilted).map(used).collect_vec());
        clauses.any([!zero_is_heavy]);
        clauses.any((0..tilted).map(used));
        clauses.any((tilted..rows.end).map(used));
        for (row, &odd) in (0..).zip(&odd_before).filter(|_| is_ordered(instance)) {
            clauses.any([!light(row), !odd]);
            clauses.any([!heavy(row), odd]);
        }
    }
}

fn is_ordered(instance: &Instance) -> bool {
    instance.has(Strategy::TruthTableOrdering) || instance.has(Strategy::TruthTableForced)
}

/// The plan in `model`, with its balls labelled so as to keep the strategies.
pub fn decode(instance: &Instance, model: &Model) -> Option<Vec<Weighing>> {
    let mut balls = Vec::new();
    for row in 0..instance.top_rows() {
        let held = Direction::BOTH
            .into_iter()
            .filter(|&way| model.is_true(holds(row, way)))
            .at_most_one()
            .ok()?;
        if held.is_some() != model.is_true(is_used(row)) {
            return None;
        }
        balls.extend(held.map(|direction| (row, direction)));
    }
    if balls.len() != instance.balls() as usize {
        return None;
    }
    if instance.has(Strategy::Weigh0Ascending) && !is_ordered(instance) {
        let at = |pan| {
            balls
                .iter()
                .copied()
                .filter(move |&(row, way)| place(instance, row, way, 0) == pan)
        };
        balls = at(Place::Left)
            .interleave(at(Place::Right))
            .chain(at(Place::Aside))
            .collect();
    } else if instance.has(Strategy::ZeroPlus) && !is_ordered(instance) {
        balls.sort_by_key(|&(_, direction)| direction);
    }
    let weighing = |index| {
        Weighing::from_places(
            balls
                .iter()
                .map(|&(row, way)| place(instance, row, way, index)),
        )
    };
    Some((0..instance.weighings() as usize).map(weighing).collect())
}
