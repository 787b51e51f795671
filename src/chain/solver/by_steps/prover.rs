//! Proofs in steps: a depth-first search, which turns back wherever some colour alone needs more
//! steps than are left.

use super::step::{Kind, Step};
use super::{Node, StepTable};
use crate::chain::solver::beam::Metric;
use crate::chain::solver::proof::{Interrupted, Pass, Prover, Visits};
use crate::chain::{Fewest, Move, Shape};

impl Prover for StepTable {
    const GROWTH: f64 = 11.5;
    const LONGEST_OPENING: usize = 2;

    fn continuations(shape: Shape, opening: &[Move]) -> Vec<Vec<Move>> {
        let shape = opening.iter().copied().fold(shape, Shape::after);
        let last = opening.last().copied().map(Kind::of);
        let steps = Step::all_from(shape).iter();
        let allowed = steps.filter(|step| step.kind.may_follow(last));
        allowed.map(|step| step.moves().collect()).collect()
    }

    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted> {
        let mut descent = Descent {
            table: self,
            pass,
            opening,
            opening_steps: Fewest::Steps.length_of(opening),
            path: Vec::new(),
            visits: Visits::default(),
        };
        descent.visit(&Node {
            last: opening.last().copied().map(Kind::of),
            ..self.node_at(pass.bounds.start.after(opening))
        })
    }
}

struct Descent<'a> {
    table: &'a StepTable,
    pass: &'a Pass<'a>,
    opening: &'a [Move],
    opening_steps: usize,
    /// The steps from the opening to the position being visited.
    path: Vec<Step>,
    visits: Visits,
}

impl Descent<'_> {
    fn visit(&mut self, node: &Node) -> Result<(), Interrupted> {
        self.visits.count(self.pass)?;

        let farthest = StepTable::farthest(self.table.rows_of(node));
        let child_depth = self.opening_steps + self.path.len() + 1;
        let Some(to_spare) = self.pass.limit().checked_sub(child_depth) else {
            return Ok(());
        };
        for (&step, farthest) in Step::all_from(node.shape).iter().zip(farthest) {
            if usize::from(farthest) > to_spare || !step.kind.may_follow(node.last) {
                continue;
            }
            self.path.push(step);
            if farthest == 0 {
                self.offer_path();
            } else {
                self.visit(&node.after(step))?;
            }
            self.path.pop();
        }
        Ok(())
    }

    fn offer_path(&self) {
        let mut moves = self.opening.to_vec();
        moves.extend(self.path.iter().flat_map(|step| step.moves()));
        self.pass.bounds.offer(&moves);
    }
}
