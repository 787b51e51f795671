//! A decision tree that folds, scrolls and zooms.

mod lens;
mod unfolding;

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Rect, Sense, Ui, UiBuilder};
use lens::Lens;
use rustc_hash::FxHashSet;

use super::cached::Cached;
use super::keys;
use super::paint::{Placement, paint, to_scene};
use super::theme::{CONTROL_HEIGHT, palette, space};
use super::widgets::{self, Button};
use crate::scene::Palette;
use crate::scene::tree::{Branching, Fold, Knobs, Layout, Placed, ROW, TreeDrawing};

const SMALLEST_VIEW: egui::Vec2 = egui::vec2(40.0, 40.0);
const FIT_BUTTON_WIDTH: f32 = 48.0;
/// The knob that folds a node is small, so a click within this distance of it counts too.
const KNOB_REACH: f32 = 3.0;

pub struct TreeView<Id> {
    /// The nodes whose children are shown, wherever the path goes.
    unfolded: FxHashSet<Id>,
    /// The nodes whose children are shown because the path goes through them.
    unfolded_by_path: FxHashSet<Id>,
    /// The path that was marked on the last frame.
    path: Vec<Id>,
    layout: Cached<&'static Palette, Layout<Id>>,
    lens: Lens,
    /// The button that has been clicked since the tree was last shown.
    zoom_asked: Option<ZoomButton>,
}

#[derive(Clone, Copy)]
enum ZoomButton {
    Out,
    In,
    Fit,
}

/// What the user did to a node.
enum Gesture<Id> {
    Clicked(Id),
    Fold(Id),
    Unfold(Id),
}

impl<Id> Default for TreeView<Id> {
    fn default() -> Self {
        Self {
            unfolded: FxHashSet::default(),
            unfolded_by_path: FxHashSet::default(),
            path: Vec::new(),
            layout: Cached::default(),
            lens: Lens::default(),
            zoom_asked: None,
        }
    }
}

impl<Id: Copy + Eq + Hash + Debug> TreeView<Id> {
    /// Fills `ui` with the tree below the first node of `path`, and marks the path in it. Returns
    /// the node that was clicked.
    pub fn show(&mut self, ui: &mut Ui, tree: &impl Branching<Id = Id>, path: &[Id]) -> Option<Id> {
        let root = *path.first()?;
        let size = ui.available_size().max(SMALLEST_VIEW);
        let (rect, background) = ui.allocate_exact_size(size, Sense::DRAG);

        let has_moved = self.path != path;
        if has_moved {
            self.follow(tree, path, rect.height());
        }
        let palette = palette(ui);
        let is_unfolded =
            |node| self.unfolded.contains(&node) || self.unfolded_by_path.contains(&node);
        let layout = &*self
            .layout
            .get(palette, || Layout::new(tree, root, &is_unfolded, palette));

        let lens = &mut self.lens;
        lens.size = to_scene(rect.size());
        lens.fit_unless_zoomed(layout.size);
        steer(lens, ui, &background, self.zoom_asked.take(), layout);
        if has_moved
            && let Some(current) = layout
                .nodes
                .iter()
                .find(|node| Some(&node.id) == path.last())
        {
            lens.reveal(current.area);
        }
        lens.keep_within(layout.size);

        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect).id_salt("tree"));
        inside.shrink_clip_rect(rect.expand(space::HAIR));
        let placement = lens.placement(rect.min, layout.size);
        let drawing = TreeDrawing {
            layout,
            visible: lens.visible(),
            path,
            knobs: Knobs::Shown,
            palette,
        };
        paint(inside.painter(), placement, &drawing.draw());

        match interact(&inside, layout, lens, placement, rect)? {
            Gesture::Clicked(node) => return Some(node),
            Gesture::Fold(node) => {
                self.unfolded.remove(&node) | self.unfolded_by_path.remove(&node)
            }
            Gesture::Unfold(node) => self.unfolded.insert(node),
        };
        self.layout.clear();
        ui.ctx().request_repaint();
        None
    }

    /// Unfolds the tree along a new `path`.
    fn follow(&mut self, tree: &impl Branching<Id = Id>, path: &[Id], height: f32) {
        if self.path.first() != path.first() {
            self.unfolded = unfolding::at_first(tree, path[0], height / Lens::SMALLEST_AT_FIRST);
        }
        if let [above_last @ .., _] = path {
            self.unfolded_by_path = above_last.iter().copied().collect();
        }
        self.path = path.to_vec();
        self.layout.clear();
    }

    pub fn zoom_buttons(&mut self, ui: &mut Ui) {
        let buttons = [
            (ZoomButton::Out, "−", "Zoom out", CONTROL_HEIGHT),
            (ZoomButton::In, "+", "Zoom in", CONTROL_HEIGHT),
            (ZoomButton::Fit, "Fit", "Fit the tree", FIT_BUTTON_WIDTH),
        ];
        for (meaning, label, name, width) in buttons {
            if Button::new(label).named(name).width(width).clicked(ui) {
                self.zoom_asked = Some(meaning);
            }
        }
    }
}

/// Moves and zooms `lens` as the pointer, the keys and the `button` ask.
fn steer<Id>(
    lens: &mut Lens,
    ui: &Ui,
    background: &egui::Response,
    button: Option<ZoomButton>,
    layout: &Layout<Id>,
) {
    let wheel = keys::wheel_over(ui, background.rect);
    lens.drag(to_scene(wheel.scroll + background.drag_delta()));
    lens.magnify(wheel.pinch);
    lens.zoom_by_steps(keys::zoom_steps(ui));
    match button {
        Some(ZoomButton::Out) => lens.zoom_by_steps(-1),
        Some(ZoomButton::In) => lens.zoom_by_steps(1),
        Some(ZoomButton::Fit) => lens.fit(layout.size),
        None => {}
    }
}

/// Makes buttons of the nodes in `view`, and of those just outside so that the Tab key can move the
/// focus to them. Returns what the user did to a node.
fn interact<Id: Copy + Hash + Debug>(
    ui: &Ui,
    layout: &Layout<Id>,
    lens: &mut Lens,
    placement: Placement,
    view: Rect,
) -> Option<Gesture<Id>> {
    let near = view.expand(2.0 * ROW);
    let mut gesture = None;
    for node in &layout.nodes {
        let rect = placement.rect(node.area);
        if !near.intersects(rect) {
            continue;
        }
        let response = widgets::hotspot(ui, rect, ("node", node.id), || name_of(node));
        if response.clicked() {
            gesture = Some(Gesture::Clicked(node.id));
        }
        if response.gained_focus() {
            lens.reveal(node.area);
        }

        let (verb, folding) = match node.fold {
            Fold::Leaf => continue,
            Fold::Open => ("Fold", Gesture::Fold(node.id)),
            Fold::Folded => ("Unfold", Gesture::Unfold(node.id)),
        };
        let knob = placement.rect(node.knob()).expand(KNOB_REACH);
        let name = || format!("{verb} {}", name_of(node));
        if widgets::hotspot(ui, knob, ("knob", node.id), name).clicked() {
            gesture = Some(folding);
        }
    }
    gesture
}

fn name_of<Id>(node: &Placed<Id>) -> String {
    match node.label.edge {
        "" => node.label.text.clone(),
        edge => format!("{edge} {}", node.label.text),
    }
}
