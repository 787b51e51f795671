//! Proofs from the one-colour table alone. They need no set-up and reach about 24 moves.
//!
//! This is a plain depth-first search, which turns back wherever some colour alone needs more
//! moves than are left.

use super::one_colour::{OneColour, Spot};
use super::order::Order;
use super::proof::{Interrupted, Pass, Prover, Visits};
use crate::chain::{COLOURS, Move};

impl Prover for OneColour {
    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted> {
        let mut descent = Descent {
            table: self,
            pass,
            path: opening.to_vec(),
            nodes: 0,
            visits: Visits::default(),
        };
        let spots = self.spots(pass.bounds.start.after(opening));
        let searched = descent.visit(spots, Order::of(opening));
        pass.bounds.count_nodes(descent.nodes);
        searched
    }
}

struct Descent<'a> {
    table: &'a OneColour,
    pass: &'a Pass<'a>,
    /// The moves from the start to the position being visited.
    path: Vec<Move>,
    /// The positions generated.
    nodes: u64,
    /// The positions that were not pruned.
    visits: Visits,
}

impl Descent<'_> {
    fn visit(&mut self, spots: [Spot; COLOURS], order: Order) -> Result<(), Interrupted> {
        self.visits.count(self.pass)?;

        let neighbours = spots.map(|spot| self.table.neighbours(spot));
        for &step in order.allowed() {
            self.nodes += 1;
            let child = neighbours.map(|of_colour| of_colour[step.index()]);
            let farthest = child.into_iter().map(Spot::distance).fold(0, u32::max) as usize;

            self.path.push(step);
            if farthest == 0 {
                self.pass.bounds.offer(&self.path);
            } else if self.path.len() + farthest <= self.pass.limit() {
                self.visit(child, order.then(step))?;
            }
            self.path.pop();
        }
        Ok(())
    }
}
