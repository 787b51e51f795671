//! A decision tree that grows to the right. Only the branches that are open are ever laid out.

mod drops;
mod weighings;

pub use drops::DropNode;
pub use weighings::WeighingTree;

use super::{Align, Area, Font, Palette, Rgb, Scene, Vec2, vec2};

pub const ROW: f32 = 30.0;
const NODE_HEIGHT: f32 = 24.0;
/// The extra room above a node that hangs below its parent, for the outcome between them.
const HANG: f32 = 14.0;
const KNOB: f32 = 7.0;
const FONT_SIZE: f32 = 12.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Something to do.
    Step,
    Answer(Rgb),
    /// Where a plan goes wrong.
    Fault,
    /// An answer for the reader to fill in.
    Blank,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    /// The outcome that leads here.
    pub edge: &'static str,
    pub text: String,
    pub role: Role,
}

/// A tree whose nodes are worked out when they are asked for.
pub trait Branching {
    type Id: Copy + Eq + std::hash::Hash + std::fmt::Debug;

    fn children(&self, node: Self::Id) -> Vec<Self::Id>;

    fn label(&self, node: Self::Id, palette: &Palette) -> Label;

    /// Whether `node` goes under its parent and not beside it, which keeps a long chain narrow.
    fn hangs_below(&self, _node: Self::Id) -> bool {
        false
    }
}

pub struct Placed<Id> {
    pub id: Id,
    pub label: Label,
    pub area: Area,
    /// `None` for a leaf.
    pub is_open: Option<bool>,
    parent: Option<usize>,
    /// Its column.
    depth: usize,
    hangs_below: bool,
}

impl<Id> Placed<Id> {
    /// The control that folds and unfolds the node.
    pub fn knob(&self) -> Area {
        Area::around(
            vec2(self.area.max().x + KNOB + 3.0, self.area.centre().y),
            Vec2::splat(2.0 * KNOB),
        )
    }
}

pub struct Layout<Id> {
    pub nodes: Vec<Placed<Id>>,
    pub size: Vec2,
}

impl<Id: Copy + Eq> Layout<Id> {
    pub fn new(
        tree: &impl Branching<Id = Id>,
        root: Id,
        is_open: &dyn Fn(Id) -> bool,
        palette: &Palette,
    ) -> Self {
        let mut layout = Self {
            nodes: Vec::new(),
            size: Vec2::ZERO,
        };
        layout.place(tree, root, None, is_open, palette);
        let font = Font::medium(FONT_SIZE, palette.ink);
        // Each column starts past the widest open node of the one before.
        let mut lefts = vec![
            0f32;
            layout
                .nodes
                .iter()
                .map(|node| node.depth)
                .max()
                .unwrap_or(0)
                + 2
        ];
        for depth in 0..lefts.len() - 1 {
            let (mut widest, mut edge) = (0f32, 0f32);
            for node in &mut layout.nodes {
                if node.depth == depth {
                    (node.area.min.x, node.area.size.x) =
                        (lefts[depth], font.width(&node.label.text) + 18.0);
                    widest = widest.max(if node.is_open == Some(true) {
                        node.area.size.x
                    } else {
                        0.0
                    });
                    layout.size.x = layout.size.x.max(node.knob().max().x);
                } else if node.depth == depth + 1 && !node.hangs_below {
                    edge = edge.max(font.width(node.label.edge));
                }
            }
            lefts[depth + 1] = lefts[depth] + widest + edge + 40.0;
        }
        layout
    }

    /// Gives each end of a branch a row, and centres each parent on its children. Returns its height.
    fn place(
        &mut self,
        tree: &impl Branching<Id = Id>,
        id: Id,
        parent: Option<usize>,
        is_open: &dyn Fn(Id) -> bool,
        palette: &Palette,
    ) -> f32 {
        let (children, index) = (tree.children(id), self.nodes.len());
        let (open, depth) = (
            (!children.is_empty()).then(|| is_open(id)),
            parent.map_or(0, |parent| {
                self.nodes[parent].depth + usize::from(!tree.hangs_below(id))
            }),
        );
        self.nodes.push(Placed {
            id,
            label: tree.label(id, palette),
            area: Area::new(0.0, 0.0, 0.0, NODE_HEIGHT),
            is_open: open,
            parent,
            depth,
            hangs_below: tree.hangs_below(id),
        });
        let shown = children.into_iter().filter(|_| open == Some(true));
        let (below, beside): (Vec<Id>, Vec<Id>) = shown.partition(|&child| tree.hangs_below(child));
        let heights: Vec<f32> = beside
            .into_iter()
            .map(|child| self.place(tree, child, Some(index), is_open, palette))
            .collect();
        let y = match heights[..] {
            [] => {
                self.size.y += ROW;
                self.size.y - ROW / 2.0
            }
            [middle] | [_, middle, _] => middle,
            [first, .., last] => first.midpoint(last),
        };
        self.nodes[index].area.min.y = y - NODE_HEIGHT / 2.0;
        for child in below {
            self.size.y += HANG;
            self.place(tree, child, Some(index), is_open, palette);
        }
        y
    }

    /// Draws what lies within `visible`, with the nodes of `path` marked and its last one most.
    pub fn draw(&self, visible: Area, path: &[Id], knobs: bool, palette: &Palette) -> Scene {
        let (mut scene, mut marked) = (Scene::new(self.size), Scene::default());
        let touches =
            |low: Vec2, high: Vec2| low.cmple(visible.max()).all() && high.cmpge(visible.min).all();
        for node in &self.nodes {
            let Some(parent) = node.parent.map(|parent| &self.nodes[parent]) else {
                continue;
            };
            let (from, to) = (
                vec2(parent.area.max().x, parent.area.centre().y),
                vec2(node.area.min.x, node.area.centre().y),
            );
            if touches(from.min(to) - ROW, from.max(to) + ROW) {
                let on_path = path.contains(&node.id);
                let (layer, width, colour) = if on_path {
                    (&mut marked, 2.0, palette.accent)
                } else {
                    (&mut scene, 1.25, palette.faint)
                };
                let font = Font::medium(
                    FONT_SIZE,
                    if on_path {
                        palette.accent
                    } else {
                        palette.muted
                    },
                );
                if node.hangs_below {
                    let x = node.area.min.x + 12.0;
                    layer.line(
                        [vec2(x, parent.area.max().y), vec2(x, node.area.min.y)],
                        width,
                        colour,
                    );
                    layer.text(
                        vec2(x + 6.0, node.area.min.y - 10.0),
                        Align::Left,
                        Font { size: 11.0, ..font },
                        node.label.edge,
                    );
                    continue;
                }
                let (trunk, label_end) = (parent.knob().centre().x, to.x - 5.0);
                layer.line(
                    [
                        from,
                        vec2(trunk, from.y),
                        vec2(trunk, to.y),
                        vec2(label_end - font.width(node.label.edge) - 4.0, to.y),
                    ],
                    width,
                    colour,
                );
                layer.text(vec2(label_end, to.y), Align::Right, font, node.label.edge);
            }
        }
        scene.place(marked, Vec2::ZERO);
        for node in self
            .nodes
            .iter()
            .filter(|node| touches(node.area.min, node.area.max() + ROW))
        {
            let emphasis = path.contains(&node.id).then(|| {
                if path.last() == Some(&node.id) {
                    2.5
                } else {
                    1.25
                }
            });
            draw_node(&mut scene, node, emphasis, knobs, palette);
        }
        scene
    }
}

fn draw_node<Id>(
    scene: &mut Scene,
    node: &Placed<Id>,
    emphasis: Option<f32>,
    knobs: bool,
    palette: &Palette,
) {
    let (fill, edge, ink) = match node.label.role {
        Role::Step => (palette.ground, palette.edge, palette.ink),
        Role::Answer(colour) => (palette.card, palette.card, colour),
        Role::Fault => (palette.soft(palette.heavy), palette.heavy, palette.heavy),
        Role::Blank => (palette.card, palette.faint, palette.card),
    };
    scene.outlined(
        node.area,
        6.0,
        fill,
        emphasis.map_or((1.0, edge), |width| (width, palette.accent)),
    );
    if node.label.role != Role::Blank {
        scene.text(
            node.area.centre(),
            Align::Centre,
            Font::medium(FONT_SIZE, ink),
            &node.label.text,
        );
    }
    if let Some(is_open) = node.is_open.filter(|_| knobs) {
        let (centre, arms) = (node.knob().centre(), [Vec2::X, Vec2::Y]);
        scene.disc(centre, KNOB, palette.card, Some((1.0, palette.muted)));
        arms[..if is_open { 1 } else { 2 }].iter().for_each(|&arm| {
            scene.line([centre - 3.5 * arm, centre + 3.5 * arm], 1.25, palette.ink)
        });
    }
}
