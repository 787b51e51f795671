//! How much of a tree is unfolded when it is first shown.

use rustc_hash::FxHashSet;

use crate::scene::tree::{Branching, ROW};

const LONGEST_CHAIN: usize = 24;
const MOST_LEVELS: usize = 4;

/// The nodes to unfold at first. If a child is drawn under `root` and not beside it, they are
/// `root` and the line of such descendants. Otherwise they are the top levels that fit in `height`.
pub fn at_first<T: Branching>(tree: &T, root: T::Id, height: f32) -> FxHashSet<T::Id> {
    let child_below = |&node: &T::Id| {
        tree.children(node)
            .into_iter()
            .find(|&child| tree.hangs_below(child))
    };
    let chain = std::iter::successors(Some(root), child_below);
    let mut unfolded: FxHashSet<T::Id> = chain.take(LONGEST_CHAIN).collect();
    if unfolded.len() > 1 {
        return unfolded;
    }

    let mut level = vec![root];
    let mut rows = 1;
    for _ in 0..MOST_LEVELS {
        let mut next_level = Vec::new();
        for &node in &level {
            let children = tree.children(node);
            // The children take the place of their parent's row.
            rows += children.len().saturating_sub(1);
            next_level.extend(children);
        }
        if rows as f32 * ROW > height {
            break;
        }
        unfolded.extend(level);
        level = next_level;
    }
    unfolded
}
