//! Where the nodes of a tree go.
//!
//! Each node with no children shown beside it gets a row, and every other node is centred on the
//! children beside it. The columns are placed afterwards, once all the labels are known.

use super::{Branching, Label, ROW, label_font, note_font};
use crate::scene::{Area, Palette, Vec2, vec2};

const NODE_HEIGHT: f32 = 24.0;
/// The room beside a node's text, on both sides together.
const NODE_PADDING: f32 = 18.0;
/// The room between two columns, besides the outcome that is written there.
const COLUMN_GAP: f32 = 40.0;
/// The part of that gap in which a note can stand.
const ROOM_FOR_NOTE: f32 = 7.0;
/// The extra room above a node that hangs below its parent, for the outcome between them.
const HANGING_GAP: f32 = 14.0;
const KNOB_RADIUS: f32 = 7.0;
const KNOB_GAP: f32 = 3.0;

/// Whether a node's children are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fold {
    Leaf,
    Open,
    Folded,
}

pub struct Placed<Id> {
    pub id: Id,
    pub label: Label,
    pub area: Area,
    pub fold: Fold,
    /// Its parent's index among the nodes.
    pub(super) parent: Option<usize>,
    pub(super) hangs_below: bool,
    column: usize,
}

impl<Id> Placed<Id> {
    /// The control that folds and unfolds the node.
    pub fn knob(&self) -> Area {
        let centre = self.area.right_centre() + vec2(KNOB_RADIUS + KNOB_GAP, 0.0);
        Area::of_disc(centre, KNOB_RADIUS)
    }
}

pub struct Layout<Id> {
    /// Each parent comes before its children.
    pub nodes: Vec<Placed<Id>>,
    pub size: Vec2,
}

impl<Id: Copy> Layout<Id> {
    /// The room at the right edge that only the knobs need.
    pub const KNOB_ROOM: f32 = KNOB_GAP + 2.0 * KNOB_RADIUS;

    pub fn new(
        tree: &impl Branching<Id = Id>,
        root: Id,
        is_open: &dyn Fn(Id) -> bool,
        palette: &Palette,
    ) -> Self {
        let mut rows = RowPlacer {
            tree,
            is_open,
            palette,
            nodes: Vec::new(),
            bottom: 0.0,
        };
        rows.place(root, None);

        let mut nodes = rows.nodes;
        let width = place_columns(&mut nodes, palette);
        Self {
            nodes,
            size: vec2(width, rows.bottom),
        }
    }
}

struct RowPlacer<'a, T: Branching> {
    tree: &'a T,
    is_open: &'a dyn Fn(T::Id) -> bool,
    palette: &'a Palette,
    nodes: Vec<Placed<T::Id>>,
    /// The height that is used so far.
    bottom: f32,
}

impl<T: Branching> RowPlacer<'_, T> {
    /// Adds a node and those of its descendants that are shown. Returns the y of its centre.
    fn place(&mut self, id: T::Id, parent: Option<usize>) -> f32 {
        let mut children = self.tree.children(id);
        let fold = if children.is_empty() {
            Fold::Leaf
        } else if (self.is_open)(id) {
            Fold::Open
        } else {
            children.clear();
            Fold::Folded
        };

        let hangs_below = self.tree.hangs_below(id);
        let column = match parent {
            None => 0,
            Some(parent) if hangs_below => self.nodes[parent].column,
            Some(parent) => self.nodes[parent].column + 1,
        };
        let index = self.nodes.len();
        self.nodes.push(Placed {
            id,
            label: self.tree.label(id, self.palette),
            area: Area::at_origin(vec2(0.0, NODE_HEIGHT)),
            fold,
            parent,
            hangs_below,
            column,
        });

        let (below, beside): (Vec<_>, Vec<_>) = children
            .into_iter()
            .partition(|&child| self.tree.hangs_below(child));
        let centres: Vec<f32> = beside
            .into_iter()
            .map(|child| self.place(child, Some(index)))
            .collect();
        let centre = match centres[..] {
            [] => self.take_row(),
            [middle] | [_, middle, _] => middle,
            [first, .., last] => first.midpoint(last),
        };
        self.nodes[index].area.min.y = centre - NODE_HEIGHT / 2.0;

        for child in below {
            self.bottom += HANGING_GAP;
            self.place(child, Some(index));
        }
        centre
    }

    /// Adds a row at the bottom, and returns the y of its centre.
    fn take_row(&mut self) -> f32 {
        self.bottom += ROW;
        self.bottom - ROW / 2.0
    }
}

/// Starts each column past the widest open node of the previous column. Returns the whole width.
fn place_columns<Id>(nodes: &mut [Placed<Id>], palette: &Palette) -> f32 {
    let font = label_font(palette.ink);
    let last_column = nodes.iter().map(|node| node.column).fold(0, usize::max);

    let mut left = 0.0;
    for column in 0..=last_column {
        let mut widest_open_node: f32 = 0.0;
        let mut widest_edge: f32 = 0.0;
        for node in &mut *nodes {
            if node.column == column {
                node.area.min.x = left;
                node.area.size.x = font.width(&node.label.text) + NODE_PADDING;
                if node.fold == Fold::Open {
                    widest_open_node = widest_open_node.max(node.area.size.x);
                }
            } else if node.column == column + 1 && !node.hangs_below {
                let note_width = note_font(palette.ink).width(&node.label.note);
                widest_edge = widest_edge
                    .max(font.width(node.label.edge) + (note_width - ROOM_FOR_NOTE).max(0.0));
            }
        }
        left = left + widest_open_node + widest_edge + COLUMN_GAP;
    }
    nodes
        .iter()
        .map(|node| node.knob().max().x)
        .fold(0.0, f32::max)
}
