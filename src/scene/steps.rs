//! The few sizes that the window and the pictures share, in points.

/// Sizes of type.
pub mod text_size {
    /// Axes, table headers and the names of groups of inputs.
    pub const CAPTION: f32 = 11.0;
    /// Notes, errors and badges.
    pub const SMALL: f32 = 12.0;
    /// Labels inside pictures, and prose on paper.
    pub const LABEL: f32 = 12.5;
    /// Prose and controls on screen.
    pub const BODY: f32 = 13.0;
    /// The titles of cards and panels, and the sentence of the playback bar.
    pub const TITLE: f32 = 14.0;
    /// The titles of dialogs, and a headline where room is short.
    pub const HEADING: f32 = 18.0;
    pub const HEADLINE: f32 = 22.0;
}

/// The radii of corners.
pub mod corner {
    pub const SQUARE: f32 = 0.0;
    /// Rows of lists, and cells of tables.
    pub const ROW: f32 = 5.0;
    /// Controls, and the nodes of trees.
    pub const CONTROL: f32 = 6.0;
    /// Boxes inside pictures, and notices.
    pub const BOX: f32 = 8.0;
    /// Cards and dialogs.
    pub const CARD: f32 = 10.0;
}

/// The widths of lines.
pub mod line {
    /// The lines that a reader writes on, in a hand-out.
    pub const FINE: f32 = 0.75;
    pub const THIN: f32 = 1.0;
    pub const MEDIUM: f32 = 1.5;
    /// What is chosen, or has the focus.
    pub const BOLD: f32 = 2.0;
}
