//! The encoding of Andrew Mihal's `oddball` tool. The variable numbers are that tool's, so that
//! certificates pass both ways; the clauses are ours.

use itertools::{Itertools, iproduct};

use super::clauses::{Clauses, Literal};
use super::instance::{Instance, Strategy};
use super::model::Model;
use crate::oddball::{Ball, Direction, Outcomes, Place, Weighing};

pub const VARIABLES: &str = "1 + w*N*N + l*N + r: weighing w has ball l on the left, paired with r on the right. \
    1 + W*N*N + 2*(row*N + b) + e: the row names ball b, light (e = 0) or heavy (e = 1).";

fn pair(instance: &Instance, weighing: u32, left: Ball, right: Ball) -> u32 {
    1 + (weighing * instance.balls() + left) * instance.balls() + right
}

fn table(instance: &Instance, row: u32, ball: Ball, direction: Direction) -> u32 {
    pair(instance, instance.weighings(), 0, 0)
        + 2 * (row * instance.balls() + ball)
        + u32::from(direction == Direction::Heavy)
}

pub fn named_variables(instance: &Instance) -> u32 {
    table(instance, instance.top_rows(), 0, Direction::Light) - 1
}

pub fn encode(instance: &Instance, clauses: &mut Clauses) {
    let (balls, rows) = (0..instance.balls(), 0..instance.top_rows());
    let paired = |weighing, left, right| Literal::of(pair(instance, weighing, left, right));
    let names = |row, ball| Direction::BOTH.map(|way| Literal::of(table(instance, row, ball, way)));
    for (weighing, ball) in iproduct!(0..instance.weighings(), balls.clone()) {
        let others = balls.clone().filter(|&other| other != ball);
        let as_left = others
            .clone()
            .map(|other| paired(weighing, ball, other))
            .collect_vec();
        let as_right = others
            .map(|other| paired(weighing, other, ball))
            .collect_vec();
        let (left, right) = (clauses.fresh(), clauses.fresh());
        clauses.any([!paired(weighing, ball, ball)]);
        clauses.define_or(left, &as_left);
        clauses.define_or(right, &as_right);
        clauses.at_most_one(as_left.into_iter().chain(as_right));
        for row in rows.clone() {
            let outcome =
                Outcomes::of_row(row.into(), instance.weighings() as usize).get(weighing as usize);
            for ((direction, named), outcome) in
                iproduct!(Direction::BOTH.into_iter().zip(names(row, ball)), outcome)
            {
                match Place::giving(outcome, direction) {
                    Place::Left => clauses.any([!named, left]),
                    Place::Right => clauses.any([!named, right]),
                    Place::Aside => [left, right]
                        .into_iter()
                        .for_each(|pan| clauses.any([!named, !pan])),
                }
            }
        }
    }
    rows.clone()
        .for_each(|row| clauses.at_most_one(balls.clone().flat_map(|ball| names(row, ball))));
    balls
        .clone()
        .for_each(|ball| clauses.any(rows.clone().flat_map(|row| names(row, ball))));

    if instance.has(Strategy::TruthTableOrdering) {
        // For each ball, whether a row above names it or a higher one.
        let mut passed = vec![Literal::FALSE; balls.len()];
        for row in rows.clone() {
            let mut higher = Literal::FALSE;
            for ball in balls.clone().rev() {
                let (before, now) = (passed[ball as usize], clauses.fresh());
                names(row, ball)
                    .into_iter()
                    .for_each(|named| clauses.any([!named, !before]));
                names(row, ball)
                    .into_iter()
                    .chain([before, higher])
                    .for_each(|cause| clauses.any([!cause, now]));
                (passed[ball as usize], higher) = (now, now);
            }
        }
    }
    if instance.has(Strategy::ZeroPlus) {
        rows.clone()
            .for_each(|row| clauses.any([!names(row, 0)[Direction::Light as usize]]));
    }
    if instance.has(Strategy::Weigh0Ascending) {
        let is_allowed = |left: Ball, right| {
            left.is_multiple_of(2) && right == left + 1 && right + 1 < balls.end
        };
        clauses.any(is_allowed(0, 1).then(|| paired(0, 0, 1)));
        for (left, right) in iproduct!(balls.clone(), balls.clone()) {
            if !is_allowed(left, right) {
                clauses.any([!paired(0, left, right)]);
            } else if left > 0 {
                clauses.any([!paired(0, left, right), paired(0, left - 2, right - 2)]);
            }
        }
    }
    if instance.has(Strategy::TruthTableForced) {
        for ball in balls {
            clauses.any(
                rows.contains(&(ball + 1))
                    .then(|| names(ball + 1, ball))
                    .into_iter()
                    .flatten(),
            );
        }
    }
}

/// The plan in `model`, if the model's table is that plan's.
pub fn decode(instance: &Instance, model: &Model) -> Option<Vec<Weighing>> {
    let (balls, mut plan) = (0..instance.balls(), Vec::new());
    for weighing in 0..instance.weighings() {
        let mut places = vec![Place::Aside; balls.len()];
        for (left, right) in iproduct!(balls.clone(), balls.clone())
            .filter(|&(l, r)| model.is_true(pair(instance, weighing, l, r)))
        {
            for (ball, pan) in [(left, Place::Left), (right, Place::Right)] {
                if std::mem::replace(&mut places[ball as usize], pan) != Place::Aside {
                    return None;
                }
            }
        }
        plan.push(places);
    }
    let table_agrees = iproduct!(balls, Direction::BOTH).all(|(ball, direction)| {
        let own: Outcomes = plan
            .iter()
            .map(|places| places[ball as usize].outcome(direction))
            .collect();
        (0..instance.top_rows()).all(|row| {
            model.is_true(table(instance, row, ball, direction)) == (own.row() == u64::from(row))
        })
    });
    table_agrees.then(|| plan.into_iter().map(Weighing::from_places).collect())
}
