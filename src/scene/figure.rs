//! A picture that is one step of an argument, and lays itself out for the room that it is given.

use super::{Palette, Picture, Vec2};

pub trait Figure: Send + Sync {
    /// The picture is as wide as the room. It drops detail to stay within the room's height, but
    /// may be shorter or, in a very low room, taller.
    fn draw(&self, canvas: &Canvas) -> Picture<Spot>;
}

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub room: Vec2,
    /// The part that was clicked, to be shown close up.
    pub opened: Option<usize>,
    pub palette: &'a Palette,
}

impl<'a> Canvas<'a> {
    pub fn new(room: Vec2, palette: &'a Palette) -> Self {
        Self {
            room,
            opened: None,
            palette,
        }
    }
}

/// A part of a figure that can be clicked.
pub struct Spot {
    /// What [`Canvas::opened`] then becomes.
    pub opens: Option<usize>,
    /// For screen readers.
    pub name: String,
}
