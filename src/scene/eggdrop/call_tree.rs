//! The calls that plain recursion makes, with those that repeat an earlier one marked.

use crate::eggdrop::Cell;
use crate::scene::steps::{corner, line, text_size};
use crate::scene::{
    Align, Area, Canvas, Figure, Font, Palette, Picture, Scene, Spot, Stroke, Vec2, vec2,
};
use crate::wording::eggdrop::explain::cell_symbol;

const NODE: Vec2 = vec2(58.0, 22.0);
const NODE_GAP: f32 = 4.0;
const LOWEST_LEVEL: f32 = 36.0;
const TALLEST_LEVEL: f32 = 70.0;
/// The room under the tree for its key.
const FOOT: f32 = 28.0;

/// Calls for no floors are left out, since they would double the tree and are answered at once.
pub struct CallTree {
    /// In the order in which the calls are made.
    calls: Vec<Call>,
    remembers: bool,
    /// The index of the latest call, while the tree is still growing.
    latest: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Call {
    pub cell: Cell,
    /// The index of the call that makes this one.
    caller: Option<usize>,
    depth: usize,
    /// Its place across the picture, counted in the calls at the ends of the branches.
    across: f32,
    pub is_repeat: bool,
}

impl CallTree {
    /// The tree of any larger puzzle would not fit a picture.
    pub const LARGEST: Cell = Cell { eggs: 2, floors: 4 };

    /// A program that `remembers` its answers looks a repeat up, and makes no calls for it.
    pub fn of(cell: Cell, remembers: bool) -> Self {
        let mut tree = Self {
            calls: Vec::new(),
            remembers,
            latest: None,
        };
        tree.add(cell, None, &mut 0);
        tree
    }

    /// The tree as it is just after the call at `index`.
    #[must_use]
    pub fn up_to(self, index: usize) -> Self {
        Self {
            latest: Some(index),
            ..self
        }
    }

    pub fn call(&self, index: usize) -> Call {
        self.calls[index]
    }

    pub fn call_count(&self) -> usize {
        self.calls.len()
    }

    pub fn repeat_count(&self) -> usize {
        self.calls.iter().filter(|call| call.is_repeat).count()
    }

    /// `ends` counts the branches that have ended so far.
    fn add(&mut self, cell: Cell, caller: Option<usize>, ends: &mut usize) {
        let index = self.calls.len();
        let is_repeat = self.calls.iter().any(|call| call.cell == cell);
        let depth = caller.map_or(0, |caller| self.calls[caller].depth + 1);
        self.calls.push(Call {
            cell,
            caller,
            depth,
            across: 0.0,
            is_repeat,
        });

        let first_end = *ends;
        let is_known = cell.eggs == 1 || (is_repeat && self.remembers);
        if !is_known {
            let smaller = (1..=cell.floors)
                .flat_map(|floor| [cell.if_breaks(floor), cell.if_survives(floor)]);
            for smaller in smaller.filter(|smaller| smaller.floors > 0) {
                self.add(smaller, Some(index), ends);
            }
        }
        *ends = (*ends).max(first_end + 1);
        self.calls[index].across = (first_end + *ends) as f32 / 2.0;
    }

    fn draw_node(
        &self,
        scene: &mut Scene,
        area: Area,
        words: &str,
        is_repeat: bool,
        palette: &Palette,
    ) {
        // A repeat has a heavy outline as well as a colour, so that it shows in grey too.
        let (colour, width) = match (is_repeat, self.remembers) {
            (false, _) => (palette.metal, line::THIN),
            (true, false) => (palette.heavy, line::BOLD),
            (true, true) => (palette.good, line::BOLD),
        };
        let fill = if is_repeat {
            palette.soft(colour)
        } else {
            palette.card
        };
        scene.outlined(area, corner::ROW, fill, Stroke::new(width, colour));

        let font = Font::medium(text_size::SMALL, colour);
        scene.text_within(area, font, words, NODE_GAP);
    }
}

impl Figure for CallTree {
    fn draw(&self, canvas: &Canvas) -> Picture<Spot> {
        let Canvas { room, palette, .. } = *canvas;
        let deepest = self.calls.iter().map(|call| call.depth).fold(1, usize::max) as f32;
        let ends = 2.0 * self.calls[0].across;
        // In a narrow room the tree grows to the right, so that its calls keep their width.
        let (across, deeper) = if canvas.is_narrow() {
            (
                Vec2::Y * (NODE.y + NODE_GAP),
                Vec2::X * (room.x - NODE.x) / deepest,
            )
        } else {
            let level = ((room.y - FOOT - NODE.y) / deepest).clamp(LOWEST_LEVEL, TALLEST_LEVEL);
            (Vec2::X * room.x / ends, Vec2::Y * level)
        };
        let half = deeper.normalize() * NODE / 2.0;
        let centre_of = |call: &Call| across * call.across + deeper * call.depth as f32 + half;

        let size_of_tree = across * ends + deeper * deepest + 2.0 * half;
        let mut picture = Picture::new(size_of_tree + vec2(0.0, FOOT));
        let scene = &mut picture.scene;
        let made = &self.calls[..self.latest.map_or(self.calls.len(), |latest| latest + 1)];
        for call in made {
            if let Some(caller) = call.caller {
                let ends = [
                    centre_of(&self.calls[caller]) + half,
                    centre_of(call) - half,
                ];
                scene.line(ends, Stroke::new(line::THIN, palette.faint));
            }
        }
        let size = NODE.with_x(NODE.x.min((across + deeper).x - NODE_GAP));
        if let Some(latest) = self.latest {
            let glow = Area::around(centre_of(&self.calls[latest]), size).expanded(NODE_GAP);
            scene.fill(glow, corner::BOX, palette.accent);
        }
        for call in made {
            self.draw_node(
                scene,
                Area::around(centre_of(call), size),
                &cell_symbol(call.cell),
                call.is_repeat,
                palette,
            );
        }

        let sample = Area::new(0.0, scene.size.y - 0.7 * NODE.y, NODE.y, 0.7 * NODE.y);
        self.draw_node(scene, sample, "", true, palette);
        let meaning = if self.remembers {
            "is looked up in the table"
        } else {
            "has been worked out before, and is worked out again"
        };
        let font = Font::regular(text_size::SMALL, palette.muted);
        let start = sample.right_centre() + vec2(2.0 * NODE_GAP, 0.0);
        scene.size.y += scene.legible_text(start, Align::Left, font, meaning, room.x - start.x);
        picture
    }
}
