//! A beam search that is ranked and pruned by the big table.
//!
//! It proves nothing. But where the best solution known is one move too long, the proof must run a
//! pass that is nearly four times the one that it needs. A scout often spares it that.

use rayon::prelude::*;

use super::{BATCH, Batch, FarProver, LONGEST_PATH, Node};
use crate::chain::solver::bounds::Bounds;

/// The parents that one thread takes at a time.
const CHUNK: usize = 1024;

impl FarProver<'_> {
    /// Offers `bounds` a shorter solution, if there is one through the `width` most promising
    /// positions at each depth.
    pub fn scout(&self, bounds: &Bounds, width: usize) {
        let limit = bounds.upper().saturating_sub(1).min(LONGEST_PATH) as u8;
        let mut level = vec![self.root];
        while !level.is_empty() && !bounds.control.should_stop() {
            if let Some(solved) = level.iter().find(|node| node.farthest() == 0) {
                return bounds.offer(&solved.moves());
            }

            level = level
                .par_chunks(CHUNK)
                .flat_map_iter(|parents| self.surviving_children(parents, limit))
                .collect();
            if level.len() > width {
                level.select_nth_unstable_by_key(width, total_distance);
                level.truncate(width);
            }
        }
    }

    fn surviving_children(&self, parents: &[Node], limit: u8) -> Vec<Node> {
        let mut batch = Batch::new(self.table);
        let mut children = Vec::new();
        for parents in parents.chunks(BATCH) {
            for parent in parents {
                if parent.depth + parent.farthest() <= limit {
                    batch.add_children(parent, limit);
                }
            }
            batch.push_survivors(limit, &mut children);
        }
        children
    }
}

fn total_distance(node: &Node) -> u16 {
    node.distances.into_iter().map(u16::from).sum()
}
