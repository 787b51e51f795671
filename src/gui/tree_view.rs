//! A decision tree that folds, scrolls and zooms.

use egui::{Key, Rect, Sense, Ui, UiBuilder};
use rustc_hash::FxHashSet;

use super::keys;
use super::paint::{Placement, paint, size_of};
use super::theme::palette;
use super::widgets::{self, Button};
use crate::scene::tree::{Branching, Layout, ROW};
use crate::scene::{Area, Palette, Vec2};

pub struct TreeView<Id> {
    open: FxHashSet<Id>,
    /// The point of the tree at the view's top left corner.
    corner: Vec2,
    zoom: f32,
    /// The path that was last shown, and the layout with the palette it was made in.
    path: Vec<Id>,
    layout: Option<(Layout<Id>, &'static Palette)>,
}

impl<Id> Default for TreeView<Id> {
    fn default() -> Self {
        Self {
            open: FxHashSet::default(),
            corner: Vec2::ZERO,
            zoom: 1.0,
            path: Vec::new(),
            layout: None,
        }
    }
}

impl<Id: Copy + Eq + std::hash::Hash + std::fmt::Debug> TreeView<Id> {
    /// Fills `ui` with the tree from the first node of `path`, opened along it and marked up to
    /// its last. Returns the node that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        title: &str,
        tree: &impl Branching<Id = Id>,
        path: &[Id],
    ) -> Option<Id> {
        let (root, palette) = (*path.first()?, palette(ui));
        let [smaller, larger, fit] = widgets::row(ui, |ui| {
            widgets::title(ui, title);
            ui.add_space(ui.available_width() - 124.0);
            [
                Button::new("−").named("Zoom out").width(30.0),
                Button::new("+").named("Zoom in").width(30.0),
                Button::new("Fit").named("Fit the tree").width(48.0),
            ]
            .map(|button| button.clicked(ui))
        });
        let (rect, background) =
            ui.allocate_exact_size(ui.available_size().max(egui::vec2(40.0, 40.0)), Sense::DRAG);
        let has_moved = self.path != path;
        if has_moved {
            if self.path.first() != Some(&root) {
                self.open_top(tree, root, rect.height());
            }
            self.open.extend(&path[..path.len() - 1]);
            (self.path, self.layout) = (path.to_vec(), None);
        }
        let cached = self
            .layout
            .take()
            .filter(|(_, made_in)| *made_in == palette);
        let layout = cached.map_or_else(
            || Layout::new(tree, root, &|node| self.open.contains(&node), palette),
            |cached| cached.0,
        );
        let steps =
            f32::from(larger) - f32::from(smaller) + keys::steps(ui, Key::Minus, Key::Plus) as f32;
        self.steer(ui, &background, steps);
        if fit {
            self.zoom = (size_of(rect) / layout.size).min_element().clamp(0.4, 1.0);
        }
        if let Some(current) = layout
            .nodes
            .iter()
            .find(|node| has_moved && Some(&node.id) == path.last())
        {
            self.reveal(current.area, rect);
        }
        let view = size_of(rect) / self.zoom;
        let slack = (view - layout.size).max(Vec2::ZERO) * Vec2::new(0.0, 0.5);
        self.corner = self.corner.min(layout.size - view).max(Vec2::ZERO);
        let at = Placement {
            origin: rect.min + egui::vec2(-self.corner.x, slack.y - self.corner.y) * self.zoom,
            zoom: self.zoom,
        };
        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect).id_salt("tree"));
        inside.shrink_clip_rect(rect.expand(2.0));
        paint(
            inside.painter(),
            at,
            &layout.draw(
                Area {
                    min: self.corner,
                    size: view,
                },
                path,
                true,
                palette,
            ),
        );
        let (clicked, folded) = self.interact(&inside, &layout, at, rect);
        self.layout = (!folded).then_some((layout, palette));
        if folded {
            ui.ctx().request_repaint();
        }
        clicked
    }

    /// Opens the chain under the root, and level after level for as long as they fit.
    fn open_top(&mut self, tree: &impl Branching<Id = Id>, root: Id, height: f32) {
        let (mut level, mut rows) = (vec![root], 1);
        let below = |&node: &Id| {
            tree.children(node)
                .into_iter()
                .find(|&child| tree.hangs_below(child))
        };
        self.open = std::iter::successors(Some(root), below).take(24).collect();
        if self.open.len() > 1 {
            return;
        }
        for _ in 0..4 {
            let next: Vec<Id> = level.iter().flat_map(|&node| tree.children(node)).collect();
            rows += level
                .iter()
                .map(|&node| tree.children(node).len().saturating_sub(1))
                .sum::<usize>();
            if rows as f32 * ROW > height + ROW {
                return;
            }
            self.open.extend(std::mem::replace(&mut level, next));
        }
    }

    fn steer(&mut self, ui: &Ui, background: &egui::Response, steps: f32) {
        let is_pointed = ui.rect_contains_pointer(background.rect);
        let (scroll, pinch) = if is_pointed {
            ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()))
        } else {
            (egui::Vec2::ZERO, 1.0)
        };
        let (moved, half) = (
            scroll + background.drag_delta(),
            size_of(background.rect) / 2.0,
        );
        let centre = self.corner + (half - Vec2::new(moved.x, moved.y)) / self.zoom;
        self.zoom = (self.zoom * pinch * 1.25f32.powf(steps)).clamp(0.4, 2.0);
        self.corner = centre - half / self.zoom;
    }

    fn reveal(&mut self, area: Area, rect: Rect) {
        self.corner = self
            .corner
            .max(area.max() + Vec2::new(24.0, ROW) - size_of(rect) / self.zoom)
            .min(area.min - Vec2::new(60.0, ROW));
    }

    /// Returns the node that was clicked, and whether one was folded or unfolded.
    fn interact(
        &mut self,
        ui: &Ui,
        layout: &Layout<Id>,
        at: Placement,
        rect: Rect,
    ) -> (Option<Id>, bool) {
        let (mut clicked, mut folded) = (None, false);
        for node in layout
            .nodes
            .iter()
            .filter(|node| rect.expand(2.0 * ROW).intersects(at.rect(node.area)))
        {
            let name = || {
                format!("{} {}", node.label.edge, node.label.text)
                    .trim()
                    .to_owned()
            };
            let response = widgets::hotspot(ui, at.rect(node.area), ("node", node.id), name);
            clicked = clicked.or(response.clicked().then_some(node.id));
            if response.gained_focus() {
                self.reveal(node.area, rect);
            }
            let Some(is_open) = node.is_open else {
                continue;
            };
            let action = || format!("{} {}", if is_open { "Fold" } else { "Unfold" }, name());
            if widgets::hotspot(
                ui,
                at.rect(node.knob()).expand(3.0),
                ("knob", node.id),
                action,
            )
            .clicked()
            {
                folded = if is_open {
                    self.open.remove(&node.id)
                } else {
                    self.open.insert(node.id)
                };
            }
        }
        (clicked, folded)
    }
}
