//! A page or a part of one: its picture, and how that is read out.

use std::ops::Range;

use itertools::iproduct;

use crate::scene::{Canvas, Figure, Palette, Scene, Shape, Vec2};
use crate::wording::Things;

#[derive(Clone, Default)]
pub struct Printed {
    pub scene: Scene,
    /// In reading order. Together they hold every shape of the scene.
    pub passages: Vec<Passage>,
}

#[derive(Clone)]
pub struct Passage {
    pub shapes: Range<usize>,
    pub role: Role,
}

/// What a passage is, for someone who has it read out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    /// With its level, from 1.
    Heading(u16),
    /// A paragraph, or a form whose words are read in the order in which they are drawn.
    Words,
    /// A picture, with what is said in its place.
    Figure(String),
    /// A table's cells follow each other row by row. The first row and column hold its headings.
    Cell {
        row: usize,
        column: usize,
    },
    Decoration,
}

impl Printed {
    pub fn of(scene: Scene, role: Role) -> Self {
        let shapes = 0..scene.shapes.len();
        Self {
            scene,
            passages: vec![Passage { shapes, role }],
        }
    }

    pub fn words(scene: Scene) -> Self {
        Self::of(scene, Role::Words)
    }

    pub fn space(height: f32) -> Self {
        Self::of(Scene::new(Vec2::Y * height), Role::Decoration)
    }

    /// A picture whose own words would mean little if they were read out.
    pub fn picture(scene: Scene, description: impl Into<String>) -> Self {
        Self::of(scene, Role::Figure(description.into()))
    }

    /// A `figure` that has no description of its own is read out as it is drawn.
    pub fn figure(figure: &impl Figure, room: Vec2) -> Self {
        let scene = figure.draw(&Canvas::new(room, &Palette::PAPER)).scene;
        Self::of(scene, figure.in_words().map_or(Role::Words, Role::Figure))
    }

    /// A table whose columns and rows start at these places. Each text belongs to the cell that it
    /// stands in, and all other shapes lie behind.
    pub fn table(scene: Scene, [columns, rows]: [Vec<f32>; 2]) -> Self {
        let index_at = |starts: &[f32], place: f32| {
            starts
                .partition_point(|&start| start <= place)
                .saturating_sub(1)
        };
        let mut behind = Scene::new(scene.size);
        let mut cells = vec![vec![Scene::default(); columns.len()]; rows.len()];
        for shape in scene.shapes {
            let part = match shape {
                Shape::Text { at, .. } => {
                    &mut cells[index_at(&rows, at.y)][index_at(&columns, at.x)]
                }
                _ => &mut behind,
            };
            part.shapes.push(shape);
        }

        let mut table = Self::of(behind, Role::Decoration);
        for (row, column) in iproduct!(0..rows.len(), 0..columns.len()) {
            let cell = std::mem::take(&mut cells[row][column]);
            table.place(Self::of(cell, Role::Cell { row, column }), Vec2::ZERO);
        }
        table
    }

    /// The `parts` one under the other.
    pub fn stacked(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        for part in parts {
            stack.place(part, stack.scene.size.with_x(0.0));
        }
        stack
    }

    pub fn height(&self) -> f32 {
        self.scene.size.y
    }

    /// Adds `part`, to be read next, and grows to hold it.
    pub fn place(&mut self, part: Self, offset: Vec2) {
        let before = self.scene.shapes.len();
        self.scene.size = self.scene.size.max(offset + part.scene.size);
        self.scene.place(part.scene, offset);
        for Passage { shapes, role } in part.passages {
            let shapes = before + shapes.start..before + shapes.end;
            self.passages.push(Passage { shapes, role });
        }
    }

    pub fn join_last_passages(&mut self) {
        if let [.., before, last] = &mut self.passages[..] {
            before.shapes.end = last.shapes.end;
            self.passages.pop();
        }
    }

    /// Has its words and its descriptions speak of `things`.
    pub fn reword(&mut self, things: Things) {
        self.scene.reword(things);
        for passage in &mut self.passages {
            if let Role::Figure(description) = &mut passage.role {
                *description = things.in_place_of_balls(description).into_owned();
            }
        }
    }
}
