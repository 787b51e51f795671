//! Proofs from the one-colour table alone. They need no set-up and reach about 24 moves.

use super::one_colour::{ONE_COLOUR, OneColour, Spot};
use super::proof::{Interrupted, Order, Pass, Prover};
use crate::chain::Move;

/// Prunes by the colour that is farthest from solved.
pub struct NearProver;

impl Prover for NearProver {
    fn search(&self, opening: &[Move], pass: &Pass) -> Result<(), Interrupted> {
        let mut descent = Descent {
            table: &ONE_COLOUR,
            pass,
            path: opening.to_vec(),
            nodes: 0,
            visits: 0,
        };
        let searched = descent.visit(
            ONE_COLOUR.spots(pass.bounds.start.after(opening)),
            Order::of(opening),
        );
        pass.bounds.count_nodes(descent.nodes);
        searched
    }
}

struct Descent<'a> {
    table: &'a OneColour,
    pass: &'a Pass<'a>,
    path: Vec<Move>,
    nodes: u64,
    visits: u64,
}

impl Descent<'_> {
    fn visit(&mut self, spots: [Spot; 6], order: Order) -> Result<(), Interrupted> {
        if self.visits.is_multiple_of(4096) && self.pass.control.should_stop() {
            return Err(Interrupted);
        }
        self.visits += 1;
        let around = spots.map(|spot| self.table.neighbours(spot));
        for &step in order.allowed() {
            self.nodes += 1;
            let child = around.map(|next| next[step as usize]);
            let farthest = child.iter().fold(0, |most, spot| spot.distance().max(most)) as usize;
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
