//! A decision tree that grows to the right. Only the branches that are open are ever laid out.

mod drawing;
mod layout;

use std::fmt::Debug;
use std::hash::Hash;

use super::steps::text_size;
use super::{Font, Palette, Rgb};

pub use drawing::{Knobs, TreeDrawing};
pub use layout::{Fold, Layout, Placed};

/// The height of one row of the layout.
pub const ROW: f32 = 30.0;

/// A tree whose nodes are worked out when they are asked for.
pub trait Branching {
    type Id: Copy + Eq + Hash + Debug;

    fn children(&self, node: Self::Id) -> Vec<Self::Id>;

    fn label(&self, node: Self::Id, palette: &Palette) -> Label;

    fn is_leaf(&self, node: Self::Id) -> bool {
        self.children(node).is_empty()
    }

    /// Whether `node` goes under its parent and not beside it, which keeps a long chain narrow.
    fn hangs_below(&self, _node: Self::Id) -> bool {
        false
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    /// The outcome that leads here.
    pub edge: &'static str,
    /// A few words over the branch that leads here.
    pub note: String,
    pub text: String,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    /// Something to do.
    Step,
    Answer(Rgb),
    /// Where a plan goes wrong.
    Fault,
    /// An answer for the reader to fill in. Its text only sets its width.
    Blank,
}

fn note_font(colour: Rgb) -> Font {
    Font::regular(text_size::CAPTION, colour)
}

fn label_font(colour: Rgb) -> Font {
    Font::medium(text_size::LABEL, colour)
}
