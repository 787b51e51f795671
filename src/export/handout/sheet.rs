//! A finished page: its picture, and the order in which that is read.

use std::ops::Range;

use crate::scene::steps::corner;
use crate::scene::{Area, Palette, Scene, Vec2};

pub struct Sheet {
    pub scene: Scene,
    /// In reading order. Together they hold every shape of the scene.
    pub passages: Vec<Passage>,
}

pub struct Passage {
    pub shapes: Range<usize>,
    pub role: Role,
}

/// What a part of a page is, for someone who has it read out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Role {
    /// With its level, from 1.
    Heading(u16),
    /// A paragraph, or a table or a form whose words are read in the order in which they are drawn.
    Words,
    /// A picture, with what is said in its place.
    Figure(String),
    Decoration,
}

impl Sheet {
    pub fn blank(size: Vec2) -> Self {
        let mut paper = Scene::new(size);
        paper.fill(Area::at_origin(size), corner::SQUARE, Palette::PAPER.card);

        let mut sheet = Self {
            scene: Scene::new(size),
            passages: Vec::new(),
        };
        sheet.place(paper, Vec2::ZERO, Role::Decoration);
        sheet
    }

    pub fn place(&mut self, part: Scene, offset: Vec2, role: Role) {
        let start = self.scene.shapes.len();
        self.scene.place(part, offset);
        self.passages.push(Passage {
            shapes: start..self.scene.shapes.len(),
            role,
        });
    }

    pub fn join_last_passages(&mut self) {
        if let [.., before, last] = &mut self.passages[..] {
            before.shapes.end = last.shapes.end;
            self.passages.pop();
        }
    }
}
