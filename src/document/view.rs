//! The optional `view` key: where in a document the user was.

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};

use crate::eggdrop::Cell;

/// A view claims nothing, so it is not verified. A part that doesn't fit its document is ignored.
#[serde_as]
#[skip_serializing_none]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// The mode, where more than one can show the document.
    pub mode: Option<String>,
    /// The chosen case: a row of outcomes such as `< = >`, a floor, or `never`.
    pub case: Option<String>,
    /// How far the playback has got. It is a decimal string, since drops pass 2^53.
    #[serde_as(as = "Option<DisplayFromStr>")]
    pub step: Option<u64>,
    /// The size of the egg drop's small table, as eggs and floors: `3x10`.
    pub table: Option<String>,
    /// Who fills that table in: `app` or `me`.
    pub filled_by: Option<String>,
    /// The program that is shown in that table's place: `recursion` or `by_drops`.
    pub method: Option<String>,
}

impl View {
    /// The mode that shows the argument, in both puzzles that have one.
    pub const WHY: &str = "Why";
    /// The mode of an egg-drop plan that is shown as a tree.
    pub const TREE: &str = "Tree";
    /// The mode in which the egg drop's small table is filled.
    pub const FILL: &str = "Fill";

    pub fn at_step(step: u64) -> Self {
        Self {
            step: Some(step),
            ..Self::default()
        }
    }

    pub fn of_case(case: impl ToString, step: u64) -> Self {
        Self {
            case: Some(case.to_string()),
            ..Self::at_step(step)
        }
    }

    #[must_use]
    pub fn in_mode(self, mode: &str) -> Self {
        Self {
            mode: Some(mode.to_owned()),
            ..self
        }
    }

    pub fn is_in_mode(&self, mode: &str) -> bool {
        self.mode.as_deref() == Some(mode)
    }

    /// `3x10`, for the table whose last cell is `corner`.
    pub fn name_of_table(corner: Cell) -> String {
        format!("{}x{}", corner.eggs, corner.floors)
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
