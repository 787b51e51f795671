//! The shapes of a tree that has been laid out.

use super::layout::{Fold, Layout, Placed};
use super::{ROW, Role, label_font, note_font};
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{Align, Area, Font, Palette, Scene, Stroke, Vec2, vec2};

const BRANCH_WIDTH: f32 = 1.25;
const CURRENT_NODE_OUTLINE: f32 = 2.5;

/// From a hanging node's left edge to the line that it hangs by.
const HANGER_INDENT: f32 = 12.0;
/// From the foot of that line to the outcome written beside it.
const HANGER_LABEL: Vec2 = vec2(6.0, -10.0);

/// The gaps on the two sides of an outcome that is written at the end of a branch.
const BEFORE_OUTCOME: f32 = 4.0;
const AFTER_OUTCOME: f32 = 5.0;

/// From the middle of a note to its branch.
const ABOVE_BRANCH: Vec2 = vec2(0.0, 8.0);

/// Whether the controls that fold the nodes are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Knobs {
    Shown,
    Hidden,
}

pub struct TreeDrawing<'a, Id> {
    pub layout: &'a Layout<Id>,
    /// What lies well outside this is left out.
    pub visible: Area,
    /// The nodes to mark, from the root to the current one.
    pub path: &'a [Id],
    pub knobs: Knobs,
    pub palette: &'a Palette,
}

impl<Id: Eq> TreeDrawing<'_, Id> {
    pub fn draw(&self) -> Scene {
        let mut scene = Scene::new(self.layout.size);
        let near_view = self.visible.expanded(ROW);

        // Sibling branches overlap along their trunk, so the marked ones are drawn last, on top.
        let mut marked = Scene::default();
        for node in &self.layout.nodes {
            let Some(parent) = node.parent else { continue };
            let parent = &self.layout.nodes[parent];
            let from = parent.area.right_centre();
            let to = node.area.left_centre();
            if near_view.touches(Area::between(from.min(to), from.max(to))) {
                let layer = if self.is_on_path(node) {
                    &mut marked
                } else {
                    &mut scene
                };
                self.draw_branch(layer, parent, node);
            }
        }
        scene.append(marked);

        for node in &self.layout.nodes {
            if near_view.touches(node.area) {
                self.draw_node(&mut scene, node);
            }
        }
        scene
    }

    fn is_on_path(&self, node: &Placed<Id>) -> bool {
        self.path.contains(&node.id)
    }

    fn draw_branch(&self, scene: &mut Scene, parent: &Placed<Id>, node: &Placed<Id>) {
        let palette = self.palette;
        let is_marked = self.is_on_path(node);
        let stroke = if is_marked {
            Stroke::new(line::BOLD, palette.accent)
        } else {
            Stroke::new(BRANCH_WIDTH, palette.faint)
        };
        let font = label_font(if is_marked {
            palette.accent
        } else {
            palette.muted
        });
        let outcome = node.label.edge;

        if node.hangs_below {
            let foot = node.area.min + vec2(HANGER_INDENT, 0.0);
            scene.line([foot.with_y(parent.area.max().y), foot], stroke);
            let font = Font {
                size: text_size::CAPTION,
                ..font
            };
            scene.text(foot + HANGER_LABEL, Align::Left, font, outcome);
        } else {
            let start = parent.area.right_centre();
            let trunk = parent.knob().centre().x;
            let outcome_end = node.area.left_centre() - vec2(AFTER_OUTCOME, 0.0);
            let end = outcome_end.with_x(outcome_end.x - font.width(outcome) - BEFORE_OUTCOME);
            scene.line([start, start.with_x(trunk), end.with_x(trunk), end], stroke);
            scene.text(outcome_end, Align::Right, font, outcome);
            if !node.label.note.is_empty() {
                scene.text(
                    end - ABOVE_BRANCH,
                    Align::Right,
                    note_font(font.colour),
                    &node.label.note,
                );
            }
        }
    }

    fn draw_node(&self, scene: &mut Scene, node: &Placed<Id>) {
        let palette = self.palette;
        let (fill, edge, ink) = match node.label.role {
            Role::Step => (palette.ground, palette.edge, Some(palette.ink)),
            Role::Answer(colour) => (palette.card, palette.card, Some(colour)),
            Role::Fault => (
                palette.soft(palette.heavy),
                palette.heavy,
                Some(palette.heavy),
            ),
            Role::Blank => (palette.card, palette.faint, None),
        };
        let outline = if self.path.last() == Some(&node.id) {
            Stroke::new(CURRENT_NODE_OUTLINE, palette.accent)
        } else if self.is_on_path(node) {
            Stroke::new(BRANCH_WIDTH, palette.accent)
        } else {
            Stroke::new(line::THIN, edge)
        };

        scene.outlined(node.area, corner::CONTROL, fill, outline);
        if let Some(ink) = ink {
            scene.text(
                node.area.centre(),
                Align::Centre,
                label_font(ink),
                &node.label.text,
            );
        }
        if self.knobs == Knobs::Shown && node.fold != Fold::Leaf {
            self.draw_knob(scene, node);
        }
    }

    /// A minus on an open node, and a plus on a folded one.
    fn draw_knob(&self, scene: &mut Scene, node: &Placed<Id>) {
        let centre = node.knob().centre();
        let radius = node.knob().radius();
        let rim = Stroke::new(line::THIN, self.palette.muted);
        scene.outlined_disc(centre, radius, self.palette.card, rim);

        let mut bar = |direction: Vec2| {
            let arm = direction * radius / 2.0;
            scene.line(
                [centre - arm, centre + arm],
                Stroke::new(BRANCH_WIDTH, self.palette.ink),
            );
        };
        bar(Vec2::X);
        if node.fold == Fold::Folded {
            bar(Vec2::Y);
        }
    }
}
